#include "formats/writing.h"

#include "support/scratch.h"

GFile *
scratch_file (const char *name)
{
  g_autofree char *path = scratch_path (name);

  return g_file_new_for_path (path);
}

gboolean
write_text (const char *name, const char *text, GsOutputMode mode, GError **error)
{
  g_autoptr (GFile) file = scratch_file (name);
  g_autoptr (GBytes) contents = g_bytes_new_static (text, strlen (text));

  return gs_write_file (&(GsDestination){ .file = file, .mode = mode }, contents, NULL, error);
}

void
assert_folder (guint n_files, const char *name, const char *expected)
{
  g_autofree char *path = scratch_path (name);
  g_autoptr (GDir) folder = g_dir_open (scratch_folder (), 0, NULL);
  g_autofree char *contents = NULL;
  guint found = 0;

  while (g_dir_read_name (folder) != NULL)
    found++;
  g_assert_cmpuint (found, ==, n_files);
  g_file_get_contents (path, &contents, NULL, NULL);
  g_assert_cmpstr (contents, ==, expected);
}
