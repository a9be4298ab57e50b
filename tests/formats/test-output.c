#include "formats/scratch.h"
#include "lib/formats/file.h"
#include "lib/formats/output.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

static GFile *
scratch_file (const char *name)
{
  g_autofree char *path = scratch_path (name);

  return g_file_new_for_path (path);
}

static gboolean
write_text (const char *name, const char *text, GsOutputMode mode, GError **error)
{
  g_autoptr (GFile) file = scratch_file (name);
  g_autoptr (GBytes) contents = g_bytes_new_static (text, strlen (text));

  return gs_write_file (&(GsDestination){ .file = file, .mode = mode }, contents, NULL, error);
}

/* The folder must hold @n_files, so that no temporary file is left in it. */
static void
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

static gpointer
create_as (gpointer text)
{
  return write_text ("a", text, GS_OUTPUT_CREATE, NULL) ? text : NULL;
}

static void
test_create_never_replaces (void)
{
  g_autoptr (GError) error = NULL;
  GThread *one = g_thread_new (NULL, create_as, "one");
  GThread *other = g_thread_new (NULL, create_as, "other");
  const char *written[] = { g_thread_join (one), g_thread_join (other) };

  g_assert_true ((written[0] == NULL) != (written[1] == NULL));
  g_assert_false (write_text ("a", "late", GS_OUTPUT_CREATE, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS);
  assert_folder (1, "a", written[written[0] == NULL]);
}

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
test_cancelled (void)
{
  g_autoptr (GFile) file = scratch_file ("a");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GBytes) contents = g_bytes_new_static ("text", 4);
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_false (gs_write_file (&(GsDestination){ .file = file }, contents, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  assert_folder (0, "a", NULL);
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
  scratch_add_test ("/output/create-never-replaces", test_create_never_replaces);
  scratch_add_test ("/output/replace-keeps-link-and-mode", test_replace_keeps_link_and_mode);
  scratch_add_test ("/output/link-climbs-from-its-real-folder",
                    test_link_climbs_from_its_real_folder);
  scratch_add_test ("/output/remove-tree", test_remove_tree);
  scratch_add_test ("/output/cancelled", test_cancelled);
  scratch_add_test ("/output/full-disk", test_full_disk);
  return g_test_run ();
}
