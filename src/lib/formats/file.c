#include "lib/formats/file.h"

#include <string.h>

#define CHUNK_SIZE (64 << 10)
#define MAX_LINKS 40

static GFile *follow_links (GFile *file, guint *n_followed);

/* GIO takes "a/.." to be nothing. The system takes it for the folder above the one that "a" leads
 * to, which differs if "a" is a link, and so do users and their shells. */
static GFile *
resolve_path (GFile *folder, const char *path, guint *n_followed)
{
  const char *below = g_path_is_absolute (path) ? g_path_skip_root (path) : path;
  g_autofree char *root = g_strndup (path, below - path);
  g_auto (GStrv) names = g_strsplit_set (below, "/" G_DIR_SEPARATOR_S, -1);
  GFile *file = below > path ? g_file_new_for_path (root) : g_object_ref (folder);

  for (char **name = names; *name != NULL; name++) {
    g_autoptr (GFile) named = file;
    g_autoptr (GFile) parent =
        g_str_equal (*name, "..") ? follow_links (named, n_followed) : g_object_ref (named);

    file = g_file_resolve_relative_path (parent, *name);
  }
  return file;
}

static GFile *
follow_links (GFile *file, guint *n_followed)
{
  g_autoptr (GFile) named_parent = g_file_get_parent (file);

  if (named_parent == NULL || !g_file_is_native (file))
    return g_object_ref (file);

  g_autoptr (GFile) parent = follow_links (named_parent, n_followed);
  g_autofree char *name = g_file_get_basename (file);
  g_autoptr (GFile) child = g_file_get_child (parent, name);
  g_autofree char *link = g_file_read_link (g_file_peek_path (child), NULL);

  /* On Windows, what is not a link reads as an empty one. */
  if (link == NULL || *link == '\0' || ++*n_followed > MAX_LINKS)
    return g_steal_pointer (&child);

  g_autoptr (GFile) target = resolve_path (parent, link, n_followed);

  return follow_links (target, n_followed);
}

GFile *
gs_file_follow_links (GFile *file)
{
  return follow_links (file, &(guint){ 0 });
}

GFile *
gs_file_new_for_argument (const char *argument)
{
  if (strstr (argument, "://") != NULL)
    return g_file_new_for_commandline_arg (argument);
  if (strstr (argument, "..") == NULL)
    return g_file_new_for_path (argument);

  g_autoptr (GFile) current = g_file_new_for_path (".");

  return resolve_path (current, argument, &(guint){ 0 });
}

char *
gs_file_dup_argument (GFile *file)
{
  return g_file_is_native (file) ? g_file_get_path (file) : g_file_get_uri (file);
}

GFile *
gs_file_new_hidden_child (GFile *folder)
{
  g_autofree char *name = g_strdup_printf (".gridsmith-%08x", g_random_int ());

  return g_file_get_child (folder, name);
}

const char *
gs_io_error_get_cause (const GError *error)
{
  const char *colon = g_strrstr (error->message, ": ");

  return colon != NULL ? colon + 2 : error->message;
}

GBytes *
gs_read_stream (GInputStream *stream, gsize expected, gsize limit, GCancellable *cancellable,
                GError **error)
{
  g_autofree char *data = NULL;
  gsize size = 0;

  /* The extra byte finds the end, or shows that the limit was passed. */
  for (gsize room = MIN (expected > 0 ? expected : CHUNK_SIZE, limit) + 1;;
       room = MIN (room * 4, limit + 1)) {
    gsize n_read;

    data = g_realloc (data, room);
    if (!g_input_stream_read_all (stream, data + size, room - size, &n_read, cancellable, error))
      return NULL;
    size += n_read;
    if (size < room)
      return g_bytes_new_take (g_realloc (g_steal_pointer (&data), MAX (size, 1)), size);
    if (size > limit) {
      gs_refuse_file_size (error);
      return NULL;
    }
  }
}

GBytes *
gs_read_file (GFile *file, gsize limit, GCancellable *cancellable, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, &cause);

  if (stream == NULL) {
    g_set_error_literal (error, cause->domain, cause->code, gs_io_error_get_cause (cause));
    return NULL;
  }

  g_autoptr (GFileInfo) info =
      g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, cancellable, NULL);
  guint64 expected =
      info != NULL ? g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE) : 0;

  if (expected > limit) {
    gs_refuse_file_size (error);
    return NULL;
  }
  return gs_read_stream (G_INPUT_STREAM (stream), expected, limit, cancellable, error);
}

/* On Windows a link to a folder has the type of a folder. */
static gboolean
is_real_folder (GFile *file)
{
  g_autoptr (GFileInfo) info = g_file_query_info (
      file, G_FILE_ATTRIBUTE_STANDARD_TYPE "," G_FILE_ATTRIBUTE_STANDARD_IS_SYMLINK,
      G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL, NULL);

  return info != NULL && g_file_info_get_file_type (info) == G_FILE_TYPE_DIRECTORY &&
         !g_file_info_get_attribute_boolean (info, G_FILE_ATTRIBUTE_STANDARD_IS_SYMLINK);
}

void
gs_remove_tree (GFile *file)
{
  if (g_file_delete (file, NULL, NULL) || !is_real_folder (file))
    return;
  g_file_set_attribute_uint32 (file, G_FILE_ATTRIBUTE_UNIX_MODE, 0700,
                               G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL, NULL);

  g_autoptr (GFileEnumerator) children = g_file_enumerate_children (
      file, G_FILE_ATTRIBUTE_STANDARD_NAME, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL, NULL);
  GFile *child;

  while (children != NULL && g_file_enumerator_iterate (children, NULL, &child, NULL, NULL) &&
         child != NULL)
    gs_remove_tree (child);
  /* Windows removes no folder that is still being listed. */
  g_clear_object (&children);
  g_file_delete (file, NULL, NULL);
}

/* Some network drives give every file the same number, so the time of the last change is added. */
char *
gs_file_dup_identity (GFile *file)
{
  g_autoptr (GFileInfo) info = g_file_query_info (
      file, G_FILE_ATTRIBUTE_ID_FILE "," G_FILE_ATTRIBUTE_ETAG_VALUE, 0, NULL, NULL);

  if (info == NULL)
    return NULL;

  const char *id = g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ID_FILE);

  if (id == NULL)
    return g_file_get_uri (file);
  return g_strjoin (" ", id, g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ETAG_VALUE),
                    NULL);
}

gboolean
gs_file_is_same (GFile *a, GFile *b)
{
  if (g_file_equal (a, b))
    return TRUE;

  g_autofree char *one = gs_file_dup_identity (a);
  g_autofree char *other = gs_file_dup_identity (b);

  return one != NULL && g_strcmp0 (one, other) == 0;
}
