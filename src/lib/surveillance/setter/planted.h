/* A board that is being made, together with the layout that is meant to solve it.
 *
 * It keeps a list of its flaws, and a change updates the list by tracing only the beams that it
 * touches. A flaw is a floor cell that the layout leaves blind, or a beam with no cell of its own,
 * that is, one which no other beam watches. (The two beams of a type 2 camera count as one.)
 *
 * A camera can be turned without loss just when one of its beams has no cell of its own. So without
 * flaws, the layout is a best one and no other differs from it in a single camera. */
#pragma once

#include "lib/surveillance/rules.h"

typedef struct {
  guint cell;
  char value;
  guint8 facing; /* 0 for a cell with no camera */
} GsPiece;

typedef struct GsPlantedCell GsPlantedCell;

typedef struct {
  GsBoard *board; /* unshared, and changed in place */
  guint n_walls;
  guint n_cameras;
  guint n_of_type[6]; /* cameras, from index 1 */
  guint n_flaws;

  /* Private. Places are cells, numbered as if the board had a frame of walls. */
  int strides[4];
  GsPlantedCell *places;
  guint *flaws;
  GArray *history; /* of GsPiece: what each change replaced */
} GsPlantedBoard;

/* Starts with a copy of @board, whose cameras are unturned. */
void gs_planted_board_init (GsPlantedBoard *self, const GsBoard *board);
void gs_planted_board_clear (GsPlantedBoard *self);

GsPiece gs_planted_board_get (const GsPlantedBoard *self, guint cell);
void gs_planted_board_put (GsPlantedBoard *self, GsPiece piece);

/* The blind cell, or the cell of the camera. @index is below n_flaws. */
guint gs_planted_board_get_flaw (const GsPlantedBoard *self, guint index);

/* How many cells follow @cell on that @side before a wall or the edge. */
guint gs_planted_board_measure (const GsPlantedBoard *self, guint cell, guint side);

/* Takes back changes until only @n_changes are left. */
void gs_planted_board_undo (GsPlantedBoard *self, guint n_changes);

/* The changes since it was last told to keep them. */
static inline guint
gs_planted_board_count_changes (const GsPlantedBoard *self)
{
  return self->history->len;
}

void gs_planted_board_keep (GsPlantedBoard *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GsPlantedBoard, gs_planted_board_clear)
