#include "lib/base/error.h"
#include "lib/model/commands.h"
#include "lib/model/floating.h"
#include "lib/model/shapes.h"
#include "support/boards.h"

static GsEditor *
editor_with (const char *literal)
{
  g_autoptr (GsBoard) board = gs_board_new_from_literal (GS_KIND_SURVEILLANCE, literal);
  GsDocument *document = gs_document_new (GS_KIND_SURVEILLANCE);

  gs_document_add (document, board, "first");
  return gs_editor_new (document);
}

static guint
below (GRand *rand, guint limit)
{
  return g_rand_int_range (rand, 0, (gint32) limit);
}

static GsPoint
random_point (GRand *rand, const GsBoard *board)
{
  return gs_board_locate (board, below (rand, gs_board_area (board)));
}

static void
change_board_at_random (GsEditor *editor, GRand *rand)
{
  g_autoptr (GsBoard) board = gs_board_copy (gs_editor_get_board (editor));
  GsRect block = gs_rect_from_corners (random_point (rand, board), random_point (rand, board));
  g_auto (GsFloating) floating = { 0 };
  GsStep step = gs_editor_new_step (editor);
  GsAxis axis = below (rand, 2);
  guint line = below (rand, gs_board_lines (board, axis));
  char value = (char) ('0' + below (rand, 7));

  switch (below (rand, 8)) {
  case 0:
    for (guint i = 0; i < 4; i++) {
      gs_board_draw_line (board, random_point (rand, board), random_point (rand, board), value);
      gs_editor_set_cells (editor, step, board);
    }
    break;
  case 1:
    gs_editor_fill_rect (editor, step, block, value);
    break;
  case 2:
    gs_board_flood (board, below (rand, gs_board_area (board)), value);
    gs_editor_set_cells (editor, step, board);
    break;
  case 3:
    gs_editor_resize (editor, GS_OWN_STEP, 1 + below (rand, 20), 1 + below (rand, 20));
    break;
  case 4:
    gs_editor_splice_lines (editor, axis, line, below (rand, 2), below (rand, 3), NULL);
    break;
  case 5:
    gs_floating_lift (&floating, editor, block);
    gs_floating_move (&floating, editor,
                      (GsPoint){ (int) below (rand, 9) - 4, (int) below (rand, 9) - 4 });
    break;
  case 6:
    gs_floating_lift (&floating, editor, block);
    gs_floating_transform (&floating, editor, below (rand, GS_N_TRANSFORMS), NULL);
    break;
  default:
    gs_editor_apply (
        editor, step,
        gs_edit_new_transform (gs_editor_get_current (editor), below (rand, GS_N_TRANSFORMS)));
  }
}

static void
change_document_at_random (GsEditor *editor, GRand *rand)
{
  const GsDocument *document = gs_editor_get_document (editor);
  guint current = gs_editor_get_current (editor);
  g_autoptr (GsCase) copy = gs_case_copy (gs_editor_get_case (editor));
  g_autofree char *text = g_strdup_printf ("text %u", below (rand, 5));
  g_autoptr (GArray) some = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < document->cases->len; i++) {
    if (i == current || below (rand, 4) == 0)
      g_array_append_val (some, i);
  }
  switch (below (rand, 6)) {
  case 0:
    gs_editor_insert_cases (editor, below (rand, document->cases->len + 1), &copy, 1, NULL);
    break;
  case 1:
    gs_editor_remove_cases (editor, some);
    break;
  case 2:
    gs_editor_move_cases (editor, some, below (rand, document->cases->len));
    break;
  case 3:
    gs_set_text (g_rand_boolean (rand) ? &copy->name : &copy->note, text);
    copy->sample = g_rand_boolean (rand);
    gs_editor_apply (editor, GS_OWN_STEP,
                     gs_edit_new_details (current, gs_editor_get_case (editor), copy));
    break;
  case 4:
    gs_editor_apply (editor, GS_OWN_STEP,
                     gs_edit_new_credits (document, text, copy->name, copy->note));
    break;
  default:
    gs_editor_apply (
        editor, GS_OWN_STEP,
        gs_edit_new_rules (document, gs_group_rules (1 + below (rand, 9), below (rand, 9))));
  }
}

static void
test_random_edits (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  g_autoptr (GsEditor) editor = editor_with ("0102/6030/0450");
  const GsDocument *document = gs_editor_get_document (editor);
  g_autoptr (GPtrArray) states = g_ptr_array_new_with_free_func ((GDestroyNotify) gs_document_free);

  g_ptr_array_add (states, gs_document_copy (document));
  while (states->len <= 5000) {
    GsRevision revision = gs_editor_get_revision (editor);

    gs_editor_set_current (editor, below (rand, document->cases->len));
    (below (rand, 3) > 0 ? change_board_at_random : change_document_at_random) (editor, rand);
    if (gs_editor_get_revision (editor) != revision)
      g_ptr_array_add (states, gs_document_copy (document));
    g_assert_true (gs_document_equal (document, states->pdata[states->len - 1]));
  }

  for (guint i = states->len - 1; i > 0; i--) {
    gs_editor_undo (editor);
    g_assert_true (gs_document_equal (document, states->pdata[i - 1]));
  }
  g_assert_false (gs_editor_can_undo (editor));
  g_assert_false (gs_editor_is_modified (editor));
  for (guint i = 1; i < states->len; i++) {
    gs_editor_redo (editor);
    g_assert_true (gs_document_equal (document, states->pdata[i]));
  }
  g_assert_false (gs_editor_can_redo (editor));
}

static void
paint (GsEditor *editor, GsStep step, int column, char value)
{
  gs_editor_fill_rect (editor, step, (GsRect){ 0, column, 1, 1 }, value);
}

static void
test_retracting_leaves_no_trace (void)
{
  g_autoptr (GsEditor) editor = editor_with ("000");
  GsStep drag = gs_editor_new_step (editor);

  paint (editor, GS_OWN_STEP, 0, '1');
  gs_editor_undo (editor);
  paint (editor, drag, 1, '6');
  paint (editor, drag, 2, '6');
  g_assert_false (gs_editor_can_redo (editor));
  gs_editor_retract (editor, drag);
  g_assert_false (gs_editor_can_undo (editor));
  g_assert_false (gs_editor_is_modified (editor));
  gs_editor_redo (editor);
  assert_board_is (gs_editor_get_board (editor), "100");

  /* Once something else has happened, the step is closed. */
  paint (editor, drag, 1, '6');
  paint (editor, GS_OWN_STEP, 2, '2');
  gs_editor_retract (editor, drag);
  assert_board_is (gs_editor_get_board (editor), "162");
}

static void
test_modified_follows_the_saved_revision (void)
{
  g_autoptr (GsEditor) editor = editor_with ("000");
  GsStep stroke = gs_editor_new_step (editor);

  paint (editor, stroke, 0, '0');
  g_assert_false (gs_editor_is_modified (editor));
  paint (editor, stroke, 0, '6');
  gs_editor_mark_saved (editor, gs_editor_get_revision (editor));
  paint (editor, stroke, 1, '6');
  g_assert_true (gs_editor_is_modified (editor));
  gs_editor_mark_saved (editor, gs_editor_get_revision (editor));
  gs_editor_undo (editor);
  g_assert_true (gs_editor_is_modified (editor));
  gs_editor_redo (editor);
  g_assert_false (gs_editor_is_modified (editor));
  gs_editor_mark_unsaved (editor);
  g_assert_true (gs_editor_is_modified (editor));
}

static void
test_undo_shows_its_case (void)
{
  g_autoptr (GsEditor) editor = editor_with ("000");
  g_autoptr (GsCase) copy = gs_case_copy (gs_editor_get_case (editor));

  g_assert_true (gs_editor_insert_cases (editor, 1, &copy, 1, NULL));
  paint (editor, GS_OWN_STEP, 0, '6');
  gs_editor_set_current (editor, 0);
  gs_editor_undo (editor);
  g_assert_cmpuint (gs_editor_get_current (editor), ==, 1);

  g_autoptr (GArray) second = g_array_new (FALSE, FALSE, sizeof (guint));

  gs_editor_move_cases (editor, g_array_append_vals (second, &(guint){ 1 }, 1), 0);
  g_assert_cmpuint (gs_editor_get_current (editor), ==, 0);
  gs_editor_undo (editor);
  g_assert_cmpuint (gs_editor_get_current (editor), ==, 1);
}

static void
test_blocks (void)
{
  g_autoptr (GsEditor) editor = editor_with ("1230/0000");
  g_autoptr (GError) error = NULL;
  g_auto (GsFloating) floating = { 0 };

  gs_floating_lift (&floating, editor, (GsRect){ 0, 0, 1, 3 });
  g_assert_false (gs_floating_transform (&floating, editor, GS_TURN_CLOCKWISE, &error));
  g_assert_error (error, GS_ERROR, GS_ERROR_TOO_LARGE);
  gs_floating_move (&floating, editor, (GsPoint){ 5, 5 });
  assert_board_is (gs_editor_get_board (editor), "0000/0123");
  gs_floating_lift (&floating, editor, (GsRect){ 1, 1, 1, 2 });
  g_assert_true (gs_floating_transform (&floating, editor, GS_TURN_CLOCKWISE, NULL));
  assert_board_is (gs_editor_get_board (editor), "0100/0203");
  gs_editor_resize (editor, GS_OWN_STEP, 3, 2);
  assert_board_is (gs_editor_get_board (editor), "01/02/00");
}

static void
test_limits (void)
{
  g_autoptr (GsEditor) editor = editor_with ("0");
  g_autoptr (GPtrArray) cases = gs_cases_new ();

  g_assert_false (gs_editor_splice_lines (editor, GS_AXIS_ROWS, 0, 1, 0, NULL));
  g_assert_false (gs_editor_splice_lines (editor, GS_AXIS_COLUMNS, 0, 0, GS_MAX_SIDE, NULL));
  while (cases->len < GS_MAX_CASES)
    g_ptr_array_add (cases, gs_case_copy (gs_editor_get_case (editor)));
  g_assert_false (gs_editor_append_cases (editor, cases, NULL));
  g_assert_false (gs_editor_can_undo (editor));
  g_ptr_array_remove_index (cases, 0);
  g_assert_true (gs_editor_append_cases (editor, cases, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/editor/random-edits", test_random_edits);
  g_test_add_func ("/editor/retracting-leaves-no-trace", test_retracting_leaves_no_trace);
  g_test_add_func ("/editor/modified", test_modified_follows_the_saved_revision);
  g_test_add_func ("/editor/undo-shows-its-case", test_undo_shows_its_case);
  g_test_add_func ("/editor/blocks", test_blocks);
  g_test_add_func ("/editor/limits", test_limits);
  return g_test_run ();
}
