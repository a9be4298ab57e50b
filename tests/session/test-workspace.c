#include "app/session/case-answers.h"
#include "app/session/walkthrough.h"
#include "app/session/workspace-cases.h"
#include "lib/model/commands.h"
#include "lib/surveillance/solver.h"
#include "session/fixture.h"

#define assert_shows(workspace, literal)                                                           \
  assert_board_is (gs_workspace_get_board (workspace), literal)

static void
test_a_selection_floats (void)
{
  g_autoptr (GsWorkspace) workspace = open_workspace (GS_KIND_SURVEILLANCE, "12345/66666");
  GsEditor *editor = gs_workspace_get_editor (workspace);

  gs_workspace_select (workspace, (GsRect){ 0, 0, 1, 2 });
  for (int column = 1; column <= 3; column++)
    gs_workspace_move_selection (workspace, (GsPoint){ 0, column });
  assert_shows (workspace, "00312/66666");
  gs_workspace_transform_selection (workspace, GS_TURN_CLOCKWISE);
  assert_shows (workspace, "00315/66626");

  /* A second drag goes on from the first. */
  gs_workspace_set_tool (workspace, GS_TOOL_SELECT);
  drag (workspace, 0, (GsPoint[]){ { 0, 3 }, { 0, 2 } }, 2);
  drag (workspace, 0, (GsPoint[]){ { 0, 2 }, { 0, 0 } }, 2);
  assert_shows (workspace, "10345/26666");

  gs_editor_undo (editor);
  assert_shows (workspace, "12345/66666");
  g_assert_false (gs_editor_can_undo (editor));
  settle (workspace);
}

static void
test_a_dropped_selection_stays (void)
{
  g_autoptr (GsWorkspace) workspace = open_workspace (GS_KIND_SURVEILLANCE, "1234");
  g_autoptr (GsBoard) block = gs_board_new_from_literal (GS_KIND_SURVEILLANCE, "66");

  gs_workspace_paste (workspace, block);
  gs_workspace_move_selection (workspace, (GsPoint){ 0, 2 });
  assert_shows (workspace, "1266");
  gs_workspace_select_none (workspace);
  gs_workspace_select (workspace, (GsRect){ 0, 2, 1, 2 });
  gs_workspace_move_selection (workspace, (GsPoint){ 0, 0 });
  assert_shows (workspace, "6600");
  gs_workspace_erase (workspace);
  assert_shows (workspace, "1200");
  settle (workspace);
}

static void
count_consistent_call (GsWorkspace *workspace, GsChanges changes, guint *n_calls)
{
  const GsBoard *board = gs_workspace_get_board (workspace);
  const GsSolution *solution = gs_live_answer_get_solution (gs_workspace_get_answer (workspace));

  g_assert_cmpuint (gs_workspace_get_cursor_cell (workspace), <, gs_board_area (board));
  g_assert_cmpuint (gs_workspace_make_scene (workspace).board->columns, ==, board->columns);
  g_assert_true (solution == NULL || solution->board == board);
  ++*n_calls;
}

static void
test_one_change_is_one_signal (void)
{
  g_autoptr (GsWorkspace) workspace = open_workspace (GS_KIND_SURVEILLANCE, "1000/0000 1");
  guint n_calls = 0;

  gs_workspace_set_cursor (workspace, (GsPoint){ 1, 3 });
  g_signal_connect (workspace, "changed", G_CALLBACK (count_consistent_call), &n_calls);
  gs_editor_set_current (gs_workspace_get_editor (workspace), 1);
  g_assert_cmpuint (n_calls, ==, 1);
  settle (workspace);
}

static void
assert_selected (GsWorkspace *workspace, const guint *expected, guint n_expected)
{
  g_autoptr (GArray) selected = gs_workspace_dup_selected_cases (workspace);

  g_assert_cmpmem (selected->data, selected->len * sizeof (guint), expected,
                   n_expected * sizeof (guint));
}

static void
test_selected_cases_follow_their_moves (void)
{
  g_autoptr (GsWorkspace) workspace = open_workspace (GS_KIND_SURVEILLANCE, "1 2 3 4");
  g_autoptr (GArray) chosen = g_array_new (FALSE, FALSE, sizeof (guint));
  GsEditor *editor = gs_workspace_get_editor (workspace);
  guint id = gs_document_get_case (gs_editor_get_document (editor), 3)->id;
  guint index;

  gs_workspace_select_cases (workspace, g_array_append_vals (chosen, (guint[]){ 1, 3 }, 2));
  assert_shows (workspace, "2");
  gs_editor_move_cases (editor, chosen, 0);
  assert_selected (workspace, (guint[]){ 0, 1 }, 2);
  g_assert_true (gs_editor_find_case (editor, id, &index));
  g_assert_cmpuint (index, ==, 1);
  gs_editor_set_current (editor, 3);
  assert_selected (workspace, (guint[]){ 3 }, 1);

  gs_editor_remove_cases (editor, chosen);
  g_assert_false (gs_editor_find_case (editor, id, &index));
  gs_editor_undo (editor);
  g_assert_true (gs_editor_find_case (editor, id, &index));
  settle (workspace);
}

static void
test_added_cases_replace_an_untouched_board (void)
{
  const char *blank = "YYYYY/YYYYY/YYYYY/YYYYY/YYYYY";
  g_autoptr (GsWorkspace) workspace = open_workspace (GS_KIND_PRINCESSES, blank);
  g_autoptr (GsBoard) pair = gs_board_new_from_literal (GS_KIND_PRINCESSES, "SY");
  g_autoptr (GPtrArray) cases = gs_cases_new ();
  GsEditor *editor = gs_workspace_get_editor (workspace);
  const GsDocument *document = gs_editor_get_document (editor);

  /* A test set may hold the blank board itself. */
  g_ptr_array_add (cases, gs_case_new (pair, ""));
  g_ptr_array_add (cases, gs_case_copy (gs_editor_get_case (editor)));
  gs_workspace_add_cases (workspace, cases);
  g_assert_cmpuint (document->cases->len, ==, 2);
  assert_board_is (gs_document_get_case (document, 0)->board, "SY");
  assert_board_is (gs_document_get_case (document, 1)->board, blank);

  gs_editor_undo (editor);
  g_assert_true (gs_document_is_blank (document));
  click (workspace, 0, 0, 0);
  gs_workspace_add_cases (workspace, cases);
  g_assert_cmpuint (document->cases->len, ==, 3);
  settle (workspace);
}

static void
test_answers_pass_slow_cases (void)
{
  g_autoptr (GsWorkspace) workspace = open_workspace (GS_KIND_SURVEILLANCE, "1");
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GPtrArray) cases = gs_cases_new ();
  g_autoptr (GsBoard) quick = gs_board_new_from_literal (GS_KIND_SURVEILLANCE, "100/000");
  g_autofree char *values = g_strnfill (140, '0');

  /* Open halls of one-way cameras, whose proofs are nowhere in sight. */
  values[0] = '1';
  for (guint i = 0; i < 2; i++) {
    g_autoptr (GsBoard) hall = random_board_of_size (rand, GS_KIND_SURVEILLANCE, 200, 200, values);

    g_ptr_array_add (cases, gs_case_new (hall, ""));
  }
  g_ptr_array_add (cases, gs_case_new (quick, ""));
  gs_workspace_add_cases (workspace, cases);
  gs_editor_set_current (gs_workspace_get_editor (workspace), 0);

  g_autoptr (GsCaseAnswers) answers = gs_case_answers_new (workspace);

  for (guint i = 1; i <= 3; i++)
    gs_case_answers_get (answers, i);
  while (gs_case_answers_get (answers, 3)->text == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpstr (gs_case_answers_get (answers, 3)->text, ==, "3");
  g_assert_null (gs_case_answers_get (answers, 1)->text);
  g_assert_null (gs_case_answers_get (answers, 2)->text);
  g_clear_object (&answers);
  settle (workspace);
}

static void
test_the_grade_follows_each_stroke (void)
{
  g_autoptr (GsWorkspace) workspace = open_workspace (GS_KIND_SURVEILLANCE, "00100");
  const GsGrade *grade = gs_workspace_get_grade (workspace);

  g_assert_true (grade->known);
  g_assert_cmpint (grade->difficulty, ==, GS_DIFFICULTY_NONE);
  g_assert_cmpuint (gs_surveillance_solution (grade->candidates)->facings[0], ==,
                    gs_facing_set_of (GS_EAST) | gs_facing_set_of (GS_WEST));
  click (workspace, 0, 0, 1);
  g_assert_cmpint (grade->difficulty, ==, GS_DIFFICULTY_EASY);
}

static void
test_make_unique_is_one_step (void)
{
  g_autoptr (GsWorkspace) workspace = open_workspace (GS_KIND_SURVEILLANCE, "00100");
  g_autoptr (GsWalkthrough) walkthrough = gs_walkthrough_new (workspace);
  const GsWalkthroughState *state = gs_walkthrough_get_state (walkthrough);

  gs_walkthrough_make_unique (walkthrough);
  settle (workspace);
  assert_shows (workspace, "00100");

  g_autoptr (GsBoard) previewed = gs_board_ref (gs_workspace_make_scene (workspace).board);

  gs_walkthrough_apply (walkthrough);
  settle (workspace);
  g_assert_null (state->heading);
  g_assert_true (gs_board_equal (previewed, gs_workspace_get_board (workspace)));
  g_assert_cmpint (gs_workspace_get_grade (workspace)->difficulty, !=, GS_DIFFICULTY_NONE);
  gs_editor_undo (gs_workspace_get_editor (workspace));
  assert_shows (workspace, "00100");
  settle (workspace);
}

static void
test_an_edit_ends_the_explanation (void)
{
  g_autoptr (GsWorkspace) workspace =
      open_workspace (GS_KIND_SURVEILLANCE, "00401/06060/01000/01000/30000");
  g_autoptr (GsWalkthrough) walkthrough = gs_walkthrough_new (workspace);
  const GsWalkthroughState *state = gs_walkthrough_get_state (walkthrough);

  gs_walkthrough_explain (walkthrough);
  settle (workspace);
  gs_workspace_step (workspace, 1);
  g_assert_true (g_str_has_prefix (state->heading, "Step 2 of "));
  g_assert_cmpuint (gs_workspace_get_overlay (workspace)->highlights->len, >, 0);
  click (workspace, 0, 0, 0);
  g_assert_null (state->heading);
  g_assert_false (gs_workspace_is_illustrating (workspace));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  scratch_add_test ("/workspace/a-selection-floats", test_a_selection_floats);
  scratch_add_test ("/workspace/a-dropped-selection-stays", test_a_dropped_selection_stays);
  scratch_add_test ("/workspace/one-change-is-one-signal", test_one_change_is_one_signal);
  scratch_add_test ("/workspace/selected-cases-follow-their-moves",
                    test_selected_cases_follow_their_moves);
  scratch_add_test ("/workspace/added-cases-replace-an-untouched-board",
                    test_added_cases_replace_an_untouched_board);
  scratch_add_test ("/workspace/answers-pass-slow-cases", test_answers_pass_slow_cases);
  scratch_add_test ("/workspace/the-grade-follows-each-stroke", test_the_grade_follows_each_stroke);
  scratch_add_test ("/workspace/make-unique-is-one-step", test_make_unique_is_one_step);
  scratch_add_test ("/workspace/an-edit-ends-the-explanation", test_an_edit_ends_the_explanation);
  return g_test_run ();
}
