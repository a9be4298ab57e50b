#include "lib/model/commands.h"

#include "lib/base/count.h"
#include "lib/base/error.h"
#include "lib/model/shapes.h"

#include <glib/gi18n-lib.h>

gboolean
gs_editor_insert_cases (GsEditor *self, guint position, GsCase *const *cases, guint n_cases,
                        GError **error)
{
  if (gs_editor_get_document (self)->cases->len + n_cases > GS_MAX_CASES) {
    g_autofree char *limit = gs_number_format (GS_MAX_CASES);

    g_set_error (error, GS_ERROR, GS_ERROR_TOO_LARGE, _ ("A document holds at most %s cases"),
                 limit);
    return FALSE;
  }
  gs_editor_apply (self, GS_OWN_STEP, gs_edit_new_list (position, 0, cases, n_cases));
  return TRUE;
}

gboolean
gs_editor_append_cases (GsEditor *self, const GPtrArray *cases, GError **error)
{
  return gs_editor_insert_cases (self, gs_editor_get_document (self)->cases->len,
                                 (GsCase *const *) cases->pdata, cases->len, error);
}

void
gs_editor_remove_case (GsEditor *self, guint index)
{
  const GsDocument *document = gs_editor_get_document (self);
  g_autoptr (GsDocument) blank = gs_document_new_blank (document->kind);
  GsCase *replacement = gs_document_get_case (blank, 0);

  replacement->rules = gs_document_get_rules (document, index);
  gs_editor_apply (self, GS_OWN_STEP,
                   gs_edit_new_list (index, 1, &replacement, document->cases->len == 1));
}

void
gs_editor_move_case (GsEditor *self, guint from, guint to)
{
  if (from == to)
    return;

  GsCase *moved = gs_document_get_case (gs_editor_get_document (self), from);
  GsEdit *insertion = gs_edit_new_list (to, 0, &moved, 1);
  GsStep step = gs_editor_new_step (self);

  gs_editor_apply (self, step, gs_edit_new_list (from, 1, NULL, 0));
  gs_editor_apply (self, step, insertion);
}

void
gs_editor_set_cells (GsEditor *self, GsStep step, const GsBoard *after)
{
  gs_editor_apply (
      self, step,
      gs_edit_new_cells (gs_editor_get_current (self), gs_editor_get_board (self), after));
}

void
gs_editor_fill_rect (GsEditor *self, GsStep step, GsRect rect, char value)
{
  g_autoptr (GsBoard) after = gs_board_copy (gs_editor_get_board (self));

  gs_board_fill_rect (after, rect, value);
  gs_editor_set_cells (self, step, after);
}

static void
resize_axis (GsEditor *self, GsStep step, GsAxis axis, guint wanted)
{
  const GsBoard *board = gs_editor_get_board (self);
  guint lines = gs_board_lines (board, axis);
  guint kept = MIN (lines, wanted);

  gs_editor_apply (self, step,
                   gs_edit_new_lines (gs_editor_get_current (self), board, axis, kept, lines - kept,
                                      wanted - kept));
}

void
gs_editor_resize (GsEditor *self, GsStep step, guint rows, guint columns)
{
  if (step == GS_OWN_STEP)
    step = gs_editor_new_step (self);
  resize_axis (self, step, GS_AXIS_ROWS, rows);
  resize_axis (self, step, GS_AXIS_COLUMNS, columns);
}

gboolean
gs_editor_splice_lines (GsEditor *self, GsAxis axis, guint position, guint n_removed, guint n_blank,
                        GError **error)
{
  const GsBoard *board = gs_editor_get_board (self);
  guint lines = gs_board_lines (board, axis) - n_removed + n_blank;

  if (lines == 0) {
    g_set_error_literal (error, GS_ERROR, GS_ERROR_INVALID,
                         _ ("A board needs at least one row and one column"));
    return FALSE;
  }
  if (lines > GS_MAX_SIDE) {
    g_set_error (error, GS_ERROR, GS_ERROR_TOO_LARGE,
                 _ ("A board has at most %d rows and %d columns"), GS_MAX_SIDE, GS_MAX_SIDE);
    return FALSE;
  }
  gs_editor_apply (
      self, GS_OWN_STEP,
      gs_edit_new_lines (gs_editor_get_current (self), board, axis, position, n_removed, n_blank));
  return TRUE;
}

/* Clears @block and puts @content as near to @row, @column as fits on the board. */
static void
replace_block (GsEditor *self, GsStep step, GsRect *block, const GsBoard *content, int row,
               int column)
{
  g_autoptr (GsBoard) after = gs_board_copy (gs_editor_get_board (self));

  gs_board_fill_rect (after, *block, gs_puzzle_get (after->kind)->blank);
  *block = gs_board_bounds (content);
  block->row = CLAMP (row, 0, (int) after->rows - block->rows);
  block->column = CLAMP (column, 0, (int) after->columns - block->columns);
  gs_board_stamp (after, content, block->row, block->column);
  gs_editor_set_cells (self, step, after);
}

void
gs_editor_move_block (GsEditor *self, GsStep step, GsRect *block, int rows, int columns)
{
  g_autoptr (GsBoard) content = gs_board_crop (gs_editor_get_board (self), *block);

  replace_block (self, step, block, content, block->row + rows, block->column + columns);
}

gboolean
gs_editor_transform_block (GsEditor *self, GsRect *block, GsTransform transform, GError **error)
{
  const GsBoard *board = gs_editor_get_board (self);
  g_autoptr (GsBoard) content = gs_board_crop (board, *block);
  g_autoptr (GsBoard) turned = gs_board_transform (content, transform);

  if (turned->rows > board->rows || turned->columns > board->columns) {
    g_set_error_literal (error, GS_ERROR, GS_ERROR_TOO_LARGE,
                         _ ("Turned, the selection would not fit on the board"));
    return FALSE;
  }
  replace_block (self, GS_OWN_STEP, block, turned, block->row, block->column);
  return TRUE;
}
