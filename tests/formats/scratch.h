/* Files for a test, in the folder that G_TEST_OPTION_ISOLATE_DIRS gives it and then removes. */
#pragma once

#include <gio/gio.h>

static inline char *
scratch_path (const char *name)
{
  char *path = g_build_filename (g_get_user_data_dir (), name, NULL);
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  return path;
}

static inline void
scratch_write (const char *name, const char *contents)
{
  g_autofree char *path = scratch_path (name);

  g_assert_true (g_file_set_contents_full (path, contents, -1, 0, 0644, NULL));
}
