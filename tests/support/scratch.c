/* G_TEST_OPTION_ISOLATE_DIRS would do, but it leaks in GLib 2.74. */
#include "support/scratch.h"

#include "lib/formats/file.h"

#include <glib/gstdio.h>

/* Every test gets the same path, since GLib reads XDG_STATE_HOME only once. */
static char *current;

static void
run_in_folder (gconstpointer test)
{
  if (current == NULL) {
    current = g_dir_make_tmp ("gridsmith-XXXXXX", NULL);
    g_assert_nonnull (current);
    g_setenv ("XDG_STATE_HOME", current, TRUE);
  } else {
    g_assert_no_errno (g_mkdir (current, 0700));
  }
  g_assert_cmpstr (g_get_user_state_dir (), ==, current);
  ((GTestFunc) test) ();

  g_autoptr (GFile) folder = g_file_new_for_path (current);

  gs_remove_tree (folder);
  g_assert_false (g_file_query_exists (folder, NULL));
}

void
scratch_add_test (const char *path, GTestFunc test)
{
  g_test_add_data_func (path, (gconstpointer) test, run_in_folder);
}

const char *
scratch_folder (void)
{
  return current;
}

char *
scratch_path (const char *name)
{
  char *path = g_build_filename (current, name, NULL);
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  return path;
}

void
scratch_write (const char *name, const char *contents)
{
  g_autofree char *path = scratch_path (name);

  g_assert_true (g_file_set_contents_full (path, contents, -1, 0, 0644, NULL));
}
