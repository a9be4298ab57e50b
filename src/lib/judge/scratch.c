/* A mirrored folder's small plain files are copied, so that a program may overwrite its own
 * "output.txt" from an earlier day. Everything else is a link, which a contained program can read
 * through but not write through.
 *
 * The folder and the copies are dated 1970. Any change gives them a later date, so a run that
 * changed nothing costs no more than a look at the dates. */
#include "lib/judge/scratch.h"

#include "lib/formats/file.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <utime.h>

#define MAX_COPIES 256
#define MAX_COPY_SIZE (256 << 10)
#define MAX_ANSWER_SIZE 64

struct GsScratch {
  char *path;
  char *mirrored;
  GHashTable *copies; /* sets of names */
  GHashTable *links;
};

static void
mark_unchanged (const char *path)
{
  g_utime (path, &(struct utimbuf){ 0, 0 });
}

static gboolean
is_unchanged (const char *path)
{
  GStatBuf status;

  return g_lstat (path, &status) == 0 && status.st_mtime == 0;
}

static gboolean
is_small_file (const char *path, goffset max_size)
{
  GStatBuf status;

  return g_lstat (path, &status) == 0 && S_ISREG (status.st_mode) && status.st_size <= max_size;
}

static void
list_mirrored (GsScratch *self)
{
  g_autoptr (GDir) folder = g_dir_open (self->mirrored, 0, NULL);

  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;) {
    g_autofree char *path = g_build_filename (self->mirrored, name, NULL);
    gboolean is_copied = g_hash_table_size (self->copies) < MAX_COPIES && name[0] != '.' &&
                         is_small_file (path, MAX_COPY_SIZE) &&
                         !g_file_test (path, G_FILE_TEST_IS_EXECUTABLE);

    g_hash_table_add (is_copied ? self->copies : self->links, g_strdup (name));
  }
}

GsScratch *
gs_scratch_new (const char *parent, const char *mirrored, GError **error)
{
  g_autofree char *path = g_build_filename (parent, "run-XXXXXX", NULL);

  if (g_mkdtemp (path) == NULL) {
    g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (errno), g_strerror (errno));
    return NULL;
  }

  GsScratch *self = g_new (GsScratch, 1);

  self->path = g_steal_pointer (&path);
  self->mirrored = g_strdup (mirrored);
  self->copies = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->links = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  if (mirrored != NULL)
    list_mirrored (self);
  gs_scratch_reset (self);
  return self;
}

void
gs_scratch_free (GsScratch *self)
{
  g_autoptr (GFile) folder = g_file_new_for_path (self->path);

  gs_remove_tree (folder);
  g_free (self->path);
  g_free (self->mirrored);
  g_hash_table_unref (self->copies);
  g_hash_table_unref (self->links);
  g_free (self);
}

const char *
gs_scratch_get_path (const GsScratch *self)
{
  return self->path;
}

char *
gs_scratch_find_answer_file (const GsScratch *self)
{
  g_autoptr (GDir) folder = g_dir_open (self->path, 0, NULL);

  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;) {
    g_autofree char *path = g_build_filename (self->path, name, NULL);
    g_autofree char *text = NULL;

    if (!is_unchanged (path) && is_small_file (path, MAX_ANSWER_SIZE) &&
        g_file_get_contents (path, &text, NULL, NULL) &&
        g_ascii_string_to_signed (g_strstrip (text), 10, G_MININT64, G_MAXINT64, NULL, NULL))
      return g_filename_display_name (name);
  }
  return NULL;
}

static void
remove_strangers (const GsScratch *self)
{
  g_autoptr (GDir) folder = g_dir_open (self->path, 0, NULL);

  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;) {
    g_autofree char *path = g_build_filename (self->path, name, NULL);
    gboolean belongs =
        g_hash_table_contains (self->copies, name) ||
        (g_hash_table_contains (self->links, name) && g_file_test (path, G_FILE_TEST_IS_SYMLINK));

    if (!belongs) {
      g_autoptr (GFile) file = g_file_new_for_path (path);

      gs_remove_tree (file);
    }
  }
}

/* Does nothing to a link that is there. */
static void
restore_link (gpointer name, gpointer value, gpointer user_data)
{
  const GsScratch *self = user_data;
  g_autofree char *original = g_build_filename (self->mirrored, name, NULL);
  g_autoptr (GFile) link = g_file_new_build_filename (self->path, name, NULL);

  g_file_make_symbolic_link (link, original, NULL, NULL);
}

/* Whatever has the name is removed first: writing to it could follow a link out of the folder. */
static void
restore_copy (gpointer name, gpointer value, gpointer user_data)
{
  const GsScratch *self = user_data;
  g_autofree char *path = g_build_filename (self->path, name, NULL);

  if (is_unchanged (path))
    return;

  g_autoptr (GFile) original = g_file_new_build_filename (self->mirrored, name, NULL);
  g_autoptr (GFile) copy = g_file_new_for_path (path);

  gs_remove_tree (copy);
  if (g_file_copy (original, copy, G_FILE_COPY_TARGET_DEFAULT_PERMS, NULL, NULL, NULL, NULL))
    mark_unchanged (path);
}

void
gs_scratch_reset (GsScratch *self)
{
  gboolean has_same_names = is_unchanged (self->path);

  if (!has_same_names) {
    g_chmod (self->path, 0700);
    remove_strangers (self);
    g_hash_table_foreach (self->links, restore_link, self);
  }
  g_hash_table_foreach (self->copies, restore_copy, self);
  if (!has_same_names)
    mark_unchanged (self->path);
}
