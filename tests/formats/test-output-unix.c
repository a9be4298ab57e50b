/* Writing files where there are links, modes and limits, which Windows lacks. */
#include "formats/writing.h"
#include "lib/formats/file.h"
#include "support/scratch.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

static void
test_replace_keeps_link_and_mode (void)
{
  g_autofree char *real = scratch_path ("real");
  g_autofree char *link = scratch_path ("link");
  GStatBuf status;

  scratch_write ("real", "old");
  g_assert_no_errno (g_chmod (real, 0640));
  g_assert_no_errno (symlink ("real", link));
  g_assert_true (write_text ("link", "new", GS_OUTPUT_REPLACE, NULL));
  assert_folder (2, "real", "new");
  g_assert_no_errno (g_stat (real, &status));
  g_assert_cmpuint (status.st_mode & 0777, ==, 0640);
}

/* The link is in a folder that is itself reached through a link, so its ".." is not the test's. */
static void
test_link_climbs_from_its_real_folder (void)
{
  g_autofree char *link = scratch_path ("deep/down/link");
  g_autofree char *shortcut = scratch_path ("shortcut");

  g_assert_no_errno (symlink ("../real", link));
  g_assert_no_errno (symlink ("deep/down", shortcut));
  g_assert_true (write_text ("shortcut/link", "new", GS_OUTPUT_REPLACE, NULL));
  assert_folder (2, "deep/real", "new");
}

static void
test_remove_tree (void)
{
  g_autofree char *closed = scratch_path ("tree/closed");
  g_autofree char *link = scratch_path ("tree/link");
  g_autoptr (GFile) tree = scratch_file ("tree");

  scratch_write ("tree/closed/a", "");
  scratch_write ("kept/a", "mine");
  g_assert_no_errno (g_chmod (closed, 0));
  g_assert_no_errno (symlink ("../kept", link));
  gs_remove_tree (tree);
  assert_folder (1, "kept/a", "mine");
}

/* A limit on the size of files fails a write just as a full disk does. */
static void
test_full_disk (void)
{
  g_autoptr (GError) error = NULL;
  struct rlimit usual;

  scratch_write ("a", "old");
  signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 4, usual.rlim_max }));

  gboolean written = write_text ("a", "too long", GS_OUTPUT_REPLACE, &error);

  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));
  g_assert_false (written);
  g_assert_nonnull (strstr (error->message, g_strerror (EFBIG)));
  assert_folder (1, "a", "old");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  scratch_add_test ("/output/replace-keeps-link-and-mode", test_replace_keeps_link_and_mode);
  scratch_add_test ("/output/link-climbs-from-its-real-folder",
                    test_link_climbs_from_its_real_folder);
  scratch_add_test ("/output/remove-tree", test_remove_tree);
  scratch_add_test ("/output/full-disk", test_full_disk);
  return g_test_run ();
}
