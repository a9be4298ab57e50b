#include "formats/writing.h"
#include "support/scratch.h"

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
test_replace (void)
{
  scratch_write ("문서", "old");
  g_assert_true (write_text ("문서", "new\n", GS_OUTPUT_REPLACE, NULL));
  assert_folder (1, "문서", "new\n");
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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  scratch_add_test ("/output/create-never-replaces", test_create_never_replaces);
  scratch_add_test ("/output/replace", test_replace);
  scratch_add_test ("/output/cancelled", test_cancelled);
  return g_test_run ();
}
