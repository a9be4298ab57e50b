#include "lib/model/shapes.h"

#include <math.h>
#include <string.h>

GsRect
gs_rect_from_corners (GsPoint a, GsPoint b)
{
  return (GsRect){ MIN (a.row, b.row), MIN (a.column, b.column), ABS (a.row - b.row) + 1,
                   ABS (a.column - b.column) + 1 };
}

void
gs_board_draw_line (GsBoard *board, GsPoint from, GsPoint to, char value)
{
  int steps = MAX (ABS (to.row - from.row), ABS (to.column - from.column));

  for (int i = 0; i <= steps; i++) {
    double share = steps > 0 ? (double) i / steps : 0;
    int row = from.row + (int) lround (share * (to.row - from.row));
    int column = from.column + (int) lround (share * (to.column - from.column));

    if (gs_board_contains (board, row, column))
      gs_board_set (board, row, column, value);
  }
}

void
gs_board_fill_rect (GsBoard *board, GsRect rect, char value)
{
  rect = gs_board_clip (board, rect);
  for (int row = rect.row; row < rect.row + rect.rows; row++)
    memset (&board->cells[row * board->columns + rect.column], value, rect.columns);
}

/* Adds a seed for each run of @value among the cells from @start up to @end. */
static void
seed_runs (const GsBoard *board, guint start, guint end, char value, GArray *seeds)
{
  for (guint cell = start; cell < end; cell++) {
    if (board->cells[cell] == value && (cell == start || board->cells[cell - 1] != value))
      g_array_append_val (seeds, cell);
  }
}

void
gs_board_flood (GsBoard *board, guint cell, char value)
{
  char old = board->cells[cell];
  g_autoptr (GArray) seeds = g_array_new (FALSE, FALSE, sizeof (guint));

  if (old != value)
    g_array_append_val (seeds, cell);
  while (seeds->len > 0) {
    guint start = g_array_index (seeds, guint, seeds->len - 1);
    guint end = start;
    guint row_start = start - start % board->columns;

    g_array_set_size (seeds, seeds->len - 1);
    if (board->cells[start] != old)
      continue;
    while (start > row_start && board->cells[start - 1] == old)
      start--;
    while (end < row_start + board->columns && board->cells[end] == old)
      end++;
    memset (&board->cells[start], value, end - start);
    if (row_start > 0)
      seed_runs (board, start - board->columns, end - board->columns, old, seeds);
    if (row_start + board->columns < gs_board_area (board))
      seed_runs (board, start + board->columns, end + board->columns, old, seeds);
  }
}
