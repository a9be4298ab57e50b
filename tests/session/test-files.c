/* Drafts and their recovery, without a window. */
#include "app/session/draft.h"
#include "lib/formats/document-file.h"
#include "lib/formats/file.h"
#include "lib/model/commands.h"
#include "support/scratch.h"

#define COMMENTED                                                                                  \
  "# Case: my own comment\n[Gridsmith]\nVersion=1\nKind=surveillance\n\n[Case]\nSize=1x2\n01\n\n[End]\n"

/* Reads and removes the one draft that nobody holds. */
static GsDraftContents
recover (void)
{
  g_autoptr (GPtrArray) files = gs_draft_file_claim_abandoned ();
  g_autoptr (GError) error = NULL;
  GsDraftContents contents = { 0 };

  g_assert_cmpuint (files->len, ==, 1);
  gs_draft_file_read (files->pdata[0], &contents, &error);
  g_assert_no_error (error);
  gs_draft_file_remove (files->pdata[0]);
  gs_draft_file_free (files->pdata[0]);
  return contents;
}

static void
assert_saved_as (const GsDocument *document, const char *expected)
{
  g_autoptr (GBytes) saved = gs_document_file_write (document);

  g_assert_cmpmem (g_bytes_get_data (saved, NULL), g_bytes_get_size (saved), expected,
                   strlen (expected));
}

/* The sample is never to be changed: drafts like it are on people's disks. */
static void
test_released_draft (void)
{
  g_autofree char *sample =
      g_test_build_filename (G_TEST_DIST, "session", "release-0.1.0.draft", NULL);
  g_autofree char *folder = g_build_filename (g_get_user_state_dir (), "gridsmith", "drafts", NULL);
  g_autofree char *path = g_build_filename (folder, "old.gridsmith", NULL);
  g_autoptr (GFile) origin = g_file_new_for_path ("/home/teacher/수업/week 3.gridsmith");
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (sample, &text, NULL, NULL));
  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (path, text, -1, NULL));

  GsDraftContents contents = recover ();

  assert_saved_as (contents.document, strstr (text, "[Gridsmith]"));
  g_assert_true (g_file_equal (contents.origin->file, origin));
  g_assert_true (contents.origin->is_own);
  g_assert_cmpuint (contents.current, ==, 1);
  gs_draft_contents_clear (&contents);
}

/* The second change comes while the first is being written. Neither waits for the timer, which
 * draining the scheduler does not. */
static void
test_flushed_draft (void)
{
  g_autoptr (GsScheduler) scheduler = gs_scheduler_new ();
  g_autoptr (GsEditor) editor =
      gs_editor_new (gs_document_file_read (COMMENTED, strlen (COMMENTED), NULL));
  g_autoptr (GsOrigin) origin = gs_origin_copy (NULL);
  g_autoptr (GString) expected = g_string_new (COMMENTED);

  origin->file = g_file_new_for_uri ("sftp://example.invalid/a%20b/1.in");
  g_ptr_array_add (origin->sources, g_file_new_for_path ("/tests/1\n.out"));

  GsDraft *draft = gs_draft_new (editor, scheduler, origin, NULL);

  for (guint columns = 3; columns <= 4; columns++) {
    gs_editor_resize (editor, GS_OWN_STEP, 1, columns);
    gs_draft_flush (draft);
  }
  gs_scheduler_drain (scheduler);
  g_object_add_weak_pointer (G_OBJECT (draft), (gpointer *) &draft);
  g_object_unref (draft);
  while (draft != NULL)
    g_main_context_iteration (NULL, FALSE);

  GsDraftContents contents = recover ();

  g_string_replace (expected, "1x2\n01", "1x4\n0100", 1);
  assert_saved_as (contents.document, expected->str);
  g_assert_true (g_file_equal (contents.origin->file, origin->file));
  g_assert_cmpuint (contents.origin->sources->len, ==, 1);
  g_assert_true (g_file_equal (contents.origin->sources->pdata[0], origin->sources->pdata[0]));
  gs_draft_contents_clear (&contents);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  scratch_add_test ("/files/released-draft", test_released_draft);
  scratch_add_test ("/files/flushed-draft", test_flushed_draft);
  return g_test_run ();
}
