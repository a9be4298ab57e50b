#include "lib/model/reshape.h"

#include <string.h>

GsRect
gs_board_bounds (const GsBoard *board)
{
  return (GsRect){ 0, 0, (int) board->rows, (int) board->columns };
}

guint
gs_board_lines (const GsBoard *board, GsAxis axis)
{
  return axis == GS_AXIS_ROWS ? board->rows : board->columns;
}

GsRect
gs_board_line_rect (const GsBoard *board, GsAxis axis, guint position, guint n_lines)
{
  if (axis == GS_AXIS_ROWS)
    return (GsRect){ (int) position, 0, (int) n_lines, (int) board->columns };
  return (GsRect){ 0, (int) position, (int) board->rows, (int) n_lines };
}

GsRect
gs_board_clip (const GsBoard *board, GsRect rect)
{
  int top = MAX (rect.row, 0);
  int left = MAX (rect.column, 0);
  int bottom = MIN (rect.row + rect.rows, (int) board->rows);
  int right = MIN (rect.column + rect.columns, (int) board->columns);

  if (top >= bottom || left >= right)
    return (GsRect){ 0 };
  return (GsRect){ top, left, bottom - top, right - left };
}

/* Copies @from of @source so that its corner lands on @row, @column, as far as it fits. */
static void
copy_cells (GsBoard *target, int row, int column, const GsBoard *source, GsRect from)
{
  GsRect to = gs_board_clip (target, (GsRect){ row, column, from.rows, from.columns });

  for (int r = to.row; r < to.row + to.rows; r++) {
    guint source_row = from.row + r - row;
    guint source_column = from.column + to.column - column;

    memcpy (&target->cells[r * target->columns + to.column],
            &source->cells[source_row * source->columns + source_column], to.columns);
  }
}

GsBoard *
gs_board_crop (const GsBoard *board, GsRect rect)
{
  GsBoard *block = gs_board_new (board->kind, rect.rows, rect.columns);

  copy_cells (block, 0, 0, board, rect);
  return block;
}

void
gs_board_stamp (GsBoard *board, const GsBoard *block, int row, int column)
{
  copy_cells (board, row, column, block, gs_board_bounds (block));
}

static void
copy_lines (GsBoard *target, GsAxis axis, guint to, const GsBoard *source, guint from, guint n)
{
  GsRect place = gs_board_line_rect (target, axis, to, n);

  copy_cells (target, place.row, place.column, source, gs_board_line_rect (source, axis, from, n));
}

GsBoard *
gs_board_splice (const GsBoard *board, GsAxis axis, guint position, guint n_removed,
                 const GsBoard *inserted)
{
  guint n_inserted = inserted != NULL ? gs_board_lines (inserted, axis) : 0;
  guint n_after = gs_board_lines (board, axis) - position - n_removed;
  GsRect size = gs_board_line_rect (board, axis, 0, position + n_inserted + n_after);
  GsBoard *result = gs_board_new (board->kind, size.rows, size.columns);

  copy_lines (result, axis, 0, board, 0, position);
  if (inserted != NULL)
    copy_lines (result, axis, position, inserted, 0, n_inserted);
  copy_lines (result, axis, position + n_inserted, board, position + n_removed, n_after);
  return result;
}

GsBoard *
gs_board_transform (const GsBoard *board, GsTransform transform)
{
  gboolean turns = transform == GS_TURN_CLOCKWISE || transform == GS_TURN_ANTICLOCKWISE;
  gboolean reverses_rows = transform == GS_FLIP_VERTICAL || transform == GS_TURN_CLOCKWISE;
  GsBoard *result = turns ? gs_board_new (board->kind, board->columns, board->rows)
                          : gs_board_new (board->kind, board->rows, board->columns);

  /* A turn is a flip followed by swapping rows with columns. */
  for (guint row = 0; row < board->rows; row++) {
    for (guint column = 0; column < board->columns; column++) {
      char value = reverses_rows ? gs_board_get (board, board->rows - 1 - row, column)
                                 : gs_board_get (board, row, board->columns - 1 - column);

      gs_board_set (result, turns ? column : row, turns ? row : column, value);
    }
  }
  return result;
}

GsTransform
gs_transform_invert (GsTransform transform)
{
  if (transform == GS_TURN_CLOCKWISE)
    return GS_TURN_ANTICLOCKWISE;
  return transform == GS_TURN_ANTICLOCKWISE ? GS_TURN_CLOCKWISE : transform;
}
