/* New boards cut, joined and turned from old ones. */
#pragma once

#include "lib/model/board.h"

typedef struct {
  int row;
  int column;
  int rows;
  int columns;
} GsRect;

typedef enum {
  GS_AXIS_ROWS,
  GS_AXIS_COLUMNS,
} GsAxis;

typedef enum {
  GS_FLIP_HORIZONTAL, /* left becomes right */
  GS_FLIP_VERTICAL,
  GS_TURN_CLOCKWISE,
  GS_TURN_ANTICLOCKWISE,
  GS_N_TRANSFORMS,
} GsTransform;

GsRect gs_board_bounds (const GsBoard *board);

/* The number of rows, or of columns. */
guint gs_board_lines (const GsBoard *board, GsAxis axis);

/* The part of @rect that lies on @board; it has no rows and no columns if there is none. */
GsRect gs_board_clip (const GsBoard *board, GsRect rect);

/* @rect must lie on @board. */
GsBoard *gs_board_crop (const GsBoard *board, GsRect rect);

/* Writes @block onto the unshared @board. What hangs over an edge is dropped. */
void gs_board_stamp (GsBoard *board, const GsBoard *block, int row, int column);

/* Replaces @n_removed rows or columns from @position with those of @inserted, which may be NULL.
 * From 1 to GS_MAX_SIDE lines must result. */
GsBoard *gs_board_splice (const GsBoard *board, GsAxis axis, guint position, guint n_removed,
                          const GsBoard *inserted);

GsBoard *gs_board_transform (const GsBoard *board, GsTransform transform);
GsTransform gs_transform_invert (GsTransform transform);

/* @n_lines whole rows or columns of @board, from @position. */
GsRect gs_board_line_rect (const GsBoard *board, GsAxis axis, guint position, guint n_lines);

static inline gboolean
gs_rect_contains (GsRect rect, int row, int column)
{
  return row >= rect.row && row < rect.row + rect.rows && column >= rect.column &&
         column < rect.column + rect.columns;
}

static inline gboolean
gs_rect_equal (GsRect a, GsRect b)
{
  return a.row == b.row && a.column == b.column && a.rows == b.rows && a.columns == b.columns;
}
