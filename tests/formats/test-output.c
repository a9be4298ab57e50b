#include "formats/scratch.h"
#include "lib/formats/output.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

static gboolean
write_text (const char *name, const char *text, GsOutputMode mode, GError **error)
{
  g_autofree char *path = scratch_path (name);
  g_autoptr (GBytes) contents = g_bytes_new_static (text, strlen (text));

  return gs_write_file (path, contents, mode, NULL, error);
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

static void
test_create_never_replaces (void)
{
  g_autofree char *path = scratch_path ("a");
  g_autoptr (GError) error = NULL;
  GsOutput *late = gs_output_new (path, GS_OUTPUT_CREATE, NULL, NULL);

  g_assert_true (write_text ("a", "first", GS_OUTPUT_CREATE, NULL));
  g_assert_false (write_text ("a", "second", GS_OUTPUT_CREATE, NULL));
  g_assert_false (gs_output_commit (late, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS);
  gs_output_free (late);
  assert_folder (1, "a", "first");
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

static void
test_cancelled (void)
{
  g_autofree char *path = scratch_path ("a");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  GsOutput *output = gs_output_new (path, GS_OUTPUT_CREATE, cancellable, NULL);

  g_assert_true (gs_output_write (output, "half", 4, NULL));
  g_cancellable_cancel (cancellable);
  g_assert_false (gs_output_commit (output, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  gs_output_free (output);
  assert_folder (0, "a", NULL);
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
  scratch_add_test ("/output/cancelled", test_cancelled);
  scratch_add_test ("/output/full-disk", test_full_disk);
  return g_test_run ();
}
