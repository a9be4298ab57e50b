/* Progress and cancelling, which the command line cannot be made to show at a chosen moment. */
#include "draw/booklet/booklet.h"
#include "draw/page/page.h"
#include "lib/packs/pack.h"

#include <glib/gstdio.h>

#define N_CASES 12

typedef struct {
  GsDocument *document;
  GCancellable *cancellable;
  GsExportJob job;
  double progress;
  double cancel_at;
} Fixture;

static void
on_progress (double fraction, gpointer user_data)
{
  Fixture *fixture = user_data;

  g_assert_cmpfloat (fraction, >=, fixture->progress);
  g_assert_cmpfloat (fraction, <=, 1);
  fixture->progress = fraction;
  if (fraction >= fixture->cancel_at)
    g_cancellable_cancel (fixture->cancellable);
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  GsBudget budget = { .threads = 1, .progress = on_progress, .progress_data = fixture };

  fixture->document = gs_document_new (GS_KIND_SURVEILLANCE);
  for (guint i = 0; i < N_CASES; i++) {
    g_autoptr (GsBoard) board = gs_board_new (GS_KIND_SURVEILLANCE, 1 + i / 4, 1 + i % 4);

    gs_document_add (fixture->document, board, "");
  }
  budget.cancellable = fixture->cancellable = g_cancellable_new ();
  fixture->cancel_at = 0.5;
  gs_export_job_init (&fixture->job, fixture->document, &budget);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  gs_export_job_clear (&fixture->job);
  g_object_unref (fixture->cancellable);
  gs_document_free (fixture->document);
}

static void
test_cases_with_different_rules_are_not_packed (void)
{
  g_autoptr (GsDocument) document = gs_document_new_blank (GS_KIND_PRINCESSES);
  const GsBoard *board = gs_document_get_case (document, 0)->board;

  gs_document_add (document, board, "");
  gs_document_add (document, board, "")->rules.values[0]++;
  for (const GsPackFormat *const *format = gs_pack_formats (); *format != NULL; format++) {
    g_autoptr (GError) error = NULL;
    g_auto (GsExportJob) job;

    gs_export_job_init (&job, document, NULL);
    g_assert_false (gs_pack_check (&job, &(GsPackRequest){ .format = *format }, &error));
    g_assert_error (error, GS_ERROR, GS_ERROR_INVALID);
    g_assert_true (g_pattern_match_simple ("*case 3 (*8*) have different rules*", error->message));
  }
}

static void
test_cancelled_pack_leaves_nothing (Fixture *fixture, gconstpointer data)
{
  for (const GsPackFormat *const *format = gs_pack_formats (); *format != NULL; format++) {
    g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
    g_autoptr (GFile) file = g_file_new_build_filename (folder, "pack", NULL);
    GsPackRequest request = { .format = *format, .destination = &(GsDestination){ .file = file } };
    g_autoptr (GError) error = NULL;

    fixture->progress = 0;
    g_cancellable_reset (fixture->cancellable);
    g_assert_false (gs_pack_write (&fixture->job, &request, &error));
    g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_assert_cmpfloat (fixture->progress, <, 0.7);
    g_assert_no_errno (g_rmdir (folder));
  }
}

static GBytes *
write_booklet (Fixture *fixture, GError **error)
{
  GsBookletOptions options = { gs_paper_get_default (), GS_USUAL_PUZZLES_A_PAGE, .key = TRUE };

  return gs_booklet_write (&fixture->job, &options, error);
}

static void
test_cancelled_booklet (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (write_booklet (fixture, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_cancelled_page (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (gs_page_write (&fixture->job, &(GsPageOptions){ .hints = TRUE }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_booklet_changes_nothing (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GsDocument) before = gs_document_copy (fixture->document);
  g_autoptr (GBytes) pdf = NULL;

  fixture->cancel_at = G_MAXDOUBLE;
  pdf = write_booklet (fixture, NULL);
  g_assert_cmpmem (g_bytes_get_data (pdf, NULL), 4, "%PDF", 4);
  g_assert_cmpfloat (fixture->progress, >, 0.9);
  g_assert_true (gs_document_equal (before, fixture->document));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/jobs/cases-with-different-rules-are-not-packed",
                   test_cases_with_different_rules_are_not_packed);
  g_test_add ("/jobs/cancelled-pack-leaves-nothing", Fixture, NULL, set_up,
              test_cancelled_pack_leaves_nothing, tear_down);
  g_test_add ("/jobs/cancelled-booklet", Fixture, NULL, set_up, test_cancelled_booklet, tear_down);
  g_test_add ("/jobs/booklet-changes-nothing", Fixture, NULL, set_up, test_booklet_changes_nothing,
              tear_down);
  g_test_add ("/jobs/cancelled-page", Fixture, NULL, set_up, test_cancelled_page, tear_down);
  return g_test_run ();
}
