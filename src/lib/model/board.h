/* A rectangle of cells.
 *
 * Whoever makes a board may fill it in. Once shared it never changes: an edit makes a new one. So
 * any thread may read a board, and its address identifies a revision. */
#pragma once

#include "lib/model/limits.h"
#include "lib/model/puzzle.h"

/* A cell is named by its place in reading order: row * columns + column, from 0. */
#define GS_NO_CELL G_MAXUINT

struct GsBoard {
  GsKind kind;
  guint rows;
  guint columns;
  char cells[]; /* the characters of GsPuzzle.cells, in reading order */
};

/* A blank board. Both sides are from 1 to GS_MAX_SIDE. */
GsBoard *gs_board_new (GsKind kind, guint rows, guint columns);

/* For boards written in source code, with slashes between the rows: "130/000". */
GsBoard *gs_board_new_from_literal (GsKind kind, const char *literal);
char *gs_board_to_literal (const GsBoard *board);

/* An unshared copy, for the caller to change. */
GsBoard *gs_board_copy (const GsBoard *board);
GsBoard *gs_board_ref (const GsBoard *board);
void gs_board_unref (GsBoard *board);

/* By content, in the form that GHashTable wants. */
gboolean gs_board_equal (gconstpointer a, gconstpointer b);
guint gs_board_hash (gconstpointer board);

/* How many cells hold one of @values. */
guint gs_board_count (const GsBoard *board, const char *values);

gboolean gs_board_is_blank (const GsBoard *board);

/* Returns an array of GsCheck. */
GArray *gs_check_limits (const GsBoard *board, GsRules rules);
gboolean gs_is_within_limits (const GsBoard *board, GsRules rules);

/* Whether the board itself is within the limits, whatever its case's rules. */
gboolean gs_board_fits_contest (const GsBoard *board);

static inline guint
gs_board_area (const GsBoard *board)
{
  return board->rows * board->columns;
}

static inline char
gs_board_get (const GsBoard *board, guint row, guint column)
{
  return board->cells[row * board->columns + column];
}

static inline void
gs_board_set (GsBoard *board, guint row, guint column, char value)
{
  board->cells[row * board->columns + column] = value;
}

static inline gboolean
gs_board_contains (const GsBoard *board, int row, int column)
{
  return (guint) row < board->rows && (guint) column < board->columns;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsBoard, gs_board_unref)
