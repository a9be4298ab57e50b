#include "lib/model/commands.h"
#include "lib/solve/live-answer.h"
#include "lib/solve/solver.h"
#include "support/boards.h"

static GsEditor *
editor_with (const GsBoard *board)
{
  GsDocument *document = gs_document_new (board->kind);

  gs_document_add (document, board, "");
  return gs_editor_new (document);
}

static void
follow_editor (GsLiveAnswer *live, GsEditor *editor)
{
  gs_live_answer_set_board (live, gs_editor_get_board (editor), gs_editor_get_rules (editor));
}

static void
assert_current (GsLiveAnswer *live, GsEditor *editor)
{
  const GsSolution *shown = gs_live_answer_get_proven (live);

  if (shown != NULL) {
    g_autoptr (GsSolution) fresh =
        gs_solve (gs_editor_get_board (editor), gs_editor_get_rules (editor), NULL);

    g_assert_cmpint (mpz_cmp (shown->answer, fresh->answer), ==, 0);
  }
}

static void
test_never_stale (gconstpointer data)
{
  GsKind kind = GPOINTER_TO_UINT (data);
  const char *values = kind == GS_KIND_SURVEILLANCE ? "00000000126" : "SSSSSYYYYY.";
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  g_autoptr (GsBoard) board = random_board_of_size (rand, kind, 5, 5, values);
  g_autoptr (GsEditor) editor = editor_with (board);
  g_autoptr (GsScheduler) scheduler = gs_scheduler_new ();
  g_autoptr (GsLiveAnswer) live = gs_live_answer_new (board->kind, scheduler);

  g_signal_connect_swapped (editor, "changed", G_CALLBACK (follow_editor), live);
  follow_editor (live, editor);
  g_signal_connect (live, "changed", G_CALLBACK (assert_current), editor);
  for (guint edit = 0; edit < 300; edit++) {
    g_autoptr (GsBoard) next = random_board_of_size (rand, kind, 5, 5, values);
    GsRules rules = gs_group_rules (g_rand_int_range (rand, 1, 8), g_rand_int_range (rand, 0, 5));

    if (g_rand_boolean (rand))
      gs_editor_set_cells (editor, GS_OWN_STEP, next);
    else
      gs_editor_apply (editor, GS_OWN_STEP,
                       gs_edit_new_rules (gs_editor_get_document (editor), rules));
    for (gint32 turns = g_rand_int_range (rand, 0, 4); turns > 0; turns--)
      g_main_context_iteration (NULL, gs_live_answer_is_working (live));
    assert_current (live, editor);
  }
  gs_scheduler_drain (scheduler);
  g_assert_cmpint (gs_live_answer_get_state (live), ==, GS_LIVE_FINISHED);
  g_assert_nonnull (gs_live_answer_get_proven (live));
}

static void
test_stop_and_resume (void)
{
  g_autoptr (GsBoard) board = gs_board_new_from_literal (GS_KIND_SURVEILLANCE, "130/000");
  g_autoptr (GsEditor) editor = editor_with (board);
  g_autoptr (GsScheduler) scheduler = gs_scheduler_new ();
  g_autoptr (GsLiveAnswer) live = gs_live_answer_new (board->kind, scheduler);

  g_signal_connect_swapped (editor, "changed", G_CALLBACK (follow_editor), live);
  follow_editor (live, editor);
  gs_live_answer_stop (live);
  gs_scheduler_drain (scheduler);
  g_assert_cmpint (gs_live_answer_get_state (live), ==, GS_LIVE_STOPPED);
  g_assert_null (gs_live_answer_get_solution (live));
  gs_live_answer_resume (live);
  gs_scheduler_drain (scheduler);
  g_assert_cmpuint (mpz_get_ui (gs_live_answer_get_proven (live)->answer), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/live-answer/never-stale/surveillance",
                        GUINT_TO_POINTER (GS_KIND_SURVEILLANCE), test_never_stale);
  g_test_add_data_func ("/live-answer/never-stale/princesses",
                        GUINT_TO_POINTER (GS_KIND_PRINCESSES), test_never_stale);
  g_test_add_func ("/live-answer/stop-and-resume", test_stop_and_resume);
  return g_test_run ();
}
