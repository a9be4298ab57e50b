/* Painting on an unshared board. Whatever falls outside it is ignored. */
#pragma once

#include "lib/model/reshape.h"

/* A place on the board, or beyond it. */
typedef struct {
  int row;
  int column;
} GsPoint;

/* The rectangle with these two opposite corner cells. */
GsRect gs_rect_from_corners (GsPoint a, GsPoint b);

/* Each cell of the line touches the next, by an edge or a corner. */
void gs_board_draw_line (GsBoard *board, GsPoint from, GsPoint to, char value);
void gs_board_fill_rect (GsBoard *board, GsRect rect, char value);

/* Paints @cell and all the cells of its value that shared edges connect to it. */
void gs_board_flood (GsBoard *board, guint cell, char value);

static inline GsPoint
gs_board_locate (const GsBoard *board, guint cell)
{
  return (GsPoint){ (int) (cell / board->columns), (int) (cell % board->columns) };
}

/* GS_NO_CELL for a point beyond the board. */
static inline guint
gs_board_cell_at (const GsBoard *board, GsPoint point)
{
  return gs_board_contains (board, point.row, point.column)
             ? point.row * board->columns + point.column
             : GS_NO_CELL;
}

/* The point on the board that is nearest to @point. */
static inline GsPoint
gs_board_clamp (const GsBoard *board, GsPoint point)
{
  return (GsPoint){ CLAMP (point.row, 0, (int) board->rows - 1),
                    CLAMP (point.column, 0, (int) board->columns - 1) };
}

static inline gboolean
gs_point_equal (GsPoint a, GsPoint b)
{
  return a.row == b.row && a.column == b.column;
}
