/* Writing a folder so that it is either complete or untouched.
 *
 * The files are first written to a hidden staging folder. A new folder then appears by one rename.
 * An existing one may hold the user's own files, so it is updated by a rename for each file, and
 * all of those are undone if one fails. */
#include "lib/packs/file-set.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#define STAGING_NAME ".gridsmith-XXXXXX"

typedef struct {
  const char *target;
  char *staging;
  GPtrArray *moves; /* the source and the destination of each rename so far, in turn */
} Update;

static gboolean
fail (const char *path, int code, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (code), _ ("Cannot write “%1$s”: %2$s"),
               name, g_strerror (code));
  return FALSE;
}

static gboolean
is_real_folder (const char *path)
{
  GStatBuf status;

  return g_lstat (path, &status) == 0 && S_ISDIR (status.st_mode);
}

static void
remove_tree (const char *path)
{
  g_autoptr (GDir) folder = is_real_folder (path) ? g_dir_open (path, 0, NULL) : NULL;

  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;) {
    g_autofree char *child = g_build_filename (path, name, NULL);

    remove_tree (child);
  }
  g_remove (path);
}

static gboolean
make_parents (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);

  return g_mkdir_with_parents (folder, 0777) == 0;
}

static gboolean
stage_files (const Update *update, const GPtrArray *files, GCancellable *cancellable,
             GError **error)
{
  for (guint i = 0; i < files->len; i++) {
    const GsPackFile *file = g_ptr_array_index (files, i);
    g_autofree char *path = g_build_filename (update->staging, file->path, NULL);
    g_autoptr (GError) cause = NULL;
    gsize size;
    const char *data = g_bytes_get_data (file->contents, &size);

    if (g_cancellable_set_error_if_cancelled (cancellable, error))
      return FALSE;
    if (!make_parents (path))
      return fail (update->target, errno, error);
    if (!g_file_set_contents_full (path, data, (gssize) size, G_FILE_SET_CONTENTS_NONE, 0666,
                                   &cause)) {
      g_autofree char *name = g_filename_display_name (update->target);

      g_set_error (error, G_IO_ERROR, g_io_error_from_file_error (cause->code),
                   _ ("Cannot write “%1$s”: %2$s"), name, cause->message);
      return FALSE;
    }
  }
  return TRUE;
}

static gboolean
move (Update *update, const char *source, const char *destination)
{
  if (g_rename (source, destination) != 0)
    return FALSE;
  g_ptr_array_add (update->moves, g_strdup (source));
  g_ptr_array_add (update->moves, g_strdup (destination));
  return TRUE;
}

static gboolean
undo_moves (const Update *update)
{
  gboolean undone = TRUE;

  for (guint i = update->moves->len; i > 0; i -= 2)
    undone &= g_rename (update->moves->pdata[i - 1], update->moves->pdata[i - 2]) == 0;
  return undone;
}

/* Moves a file of the target, if it is there, to where it is removed with the staging folder. */
static gboolean
set_aside (Update *update, const char *path, GError **error)
{
  g_autofree char *aside = g_strdup_printf ("%s/.old-%u", update->staging, update->moves->len);

  if (is_real_folder (path))
    return fail (path, EISDIR, error);
  return move (update, path, aside) || errno == ENOENT || fail (path, errno, error);
}

/* Looks in the folders that @files use, and so never strays into the user's own. */
static gboolean
set_aside_obsolete (Update *update, const GPtrArray *files, const char *obsolete, GError **error)
{
  g_autoptr (GHashTable) searched = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GRegex) pattern = g_regex_new (obsolete, G_REGEX_RAW, 0, NULL);

  for (guint i = 0; i < files->len; i++) {
    char *below = g_path_get_dirname (((const GsPackFile *) files->pdata[i])->path);
    g_autofree char *path = g_build_filename (update->target, below, NULL);
    g_autoptr (GDir) folder =
        g_hash_table_add (searched, below) ? g_dir_open (path, 0, NULL) : NULL;

    for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;) {
      g_autofree char *relative = g_build_filename (below, name, NULL);
      g_autofree char *child = g_build_filename (path, name, NULL);

      if (g_regex_match (pattern, relative, 0, NULL) && !set_aside (update, child, error))
        return FALSE;
    }
  }
  return TRUE;
}

static gboolean
merge (Update *update, const GPtrArray *files, const char *obsolete, GError **error)
{
  if (obsolete != NULL && !set_aside_obsolete (update, files, obsolete, error))
    return FALSE;
  for (guint i = 0; i < files->len; i++) {
    const GsPackFile *file = g_ptr_array_index (files, i);
    g_autofree char *staged = g_build_filename (update->staging, file->path, NULL);
    g_autofree char *path = g_build_filename (update->target, file->path, NULL);

    if (!set_aside (update, path, error))
      return FALSE;
    if (!make_parents (path) || !move (update, staged, path))
      return fail (path, errno, error);
  }
  return TRUE;
}

gboolean
gs_file_set_write_folder (const GPtrArray *files, const char *path, GsOutputMode mode,
                          const char *obsolete, GCancellable *cancellable, GError **error)
{
  gboolean exists = g_file_test (path, G_FILE_TEST_EXISTS);
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autofree char *parent = g_path_get_dirname (absolute);
  g_autofree char *staging = g_build_filename (exists ? path : parent, STAGING_NAME, NULL);
  g_autoptr (GPtrArray) moves = g_ptr_array_new_with_free_func (g_free);
  Update update = { path, staging, moves };
  gboolean ok;

  if (exists && mode == GS_OUTPUT_CREATE)
    return fail (path, EEXIST, error);
  if (g_mkdtemp_full (staging, 0777) == NULL)
    return fail (path, errno, error);

  ok = stage_files (&update, files, cancellable, error);
  if (ok && exists)
    ok = merge (&update, files, obsolete, error);
  else if (ok)
    ok = g_rename (staging, path) == 0 || fail (path, errno, error);

  /* If the old files cannot be put back, the staging folder has their only copies. */
  if (ok || undo_moves (&update))
    remove_tree (staging);
  return ok;
}
