#include "lib/surveillance/layout.h"

#include <stdlib.h>

/* Records the sight that arrives in a cell from one side, and returns what leaves by the other. */
static inline guint8
pass_through (guint8 arriving, GsDirection direction, char value, guint8 facing, guint8 *sight)
{
  if (value == GS_WALL)
    return 0;
  *sight |= arriving;
  if (facing & direction)
    arriving |= arriving & direction ? GS_SIGHT_DOUBLED : direction;
  return facing != 0 ? arriving | GS_SIGHT_IN_REACH : arriving;
}

/* Carries sight across the board in reading order (south and east), or against it. */
static void
sweep (GsLayout *self, const guint8 *facing_at, gboolean forward)
{
  const GsBoard *board = self->board;
  guint8 in_column[GS_MAX_SIDE] = { 0 };

  for (guint r = 0; r < board->rows; r++) {
    guint row = forward ? r : board->rows - 1 - r;
    guint8 in_row = 0;

    for (guint c = 0; c < board->columns; c++) {
      guint cell = row * board->columns + (forward ? c : board->columns - 1 - c);

      in_row = pass_through (in_row, forward ? GS_EAST : GS_WEST, board->cells[cell],
                             facing_at[cell], &self->sight[cell]);
      in_column[c] = pass_through (in_column[c], forward ? GS_SOUTH : GS_NORTH, board->cells[cell],
                                   facing_at[cell], &self->sight[cell]);
    }
  }
}

GsLayout *
gs_layout_new (const GsBoard *board, const guint8 *facings)
{
  GsLayout *self = g_atomic_rc_box_new0 (GsLayout);
  guint area = gs_board_area (board);
  g_autofree guint8 *facing_at = g_new0 (guint8, area);

  self->board = gs_board_ref (board);
  self->cameras = g_new (GsCamera, gs_board_count (board, GS_CAMERAS) + 1);
  self->sight = g_new0 (guint8, area);
  for (guint cell = 0; cell < area; cell++) {
    if (gs_is_camera (board->cells[cell])) {
      guint8 type = board->cells[cell] - '0';

      facing_at[cell] = facings != NULL ? facings[self->n_cameras] : gs_camera_facing (type, 0);
      self->cameras[self->n_cameras++] = (GsCamera){ cell, type, facing_at[cell] };
    }
  }

  sweep (self, facing_at, TRUE);
  sweep (self, facing_at, FALSE);
  for (guint cell = 0; cell < area; cell++) {
    self->floor_cells += board->cells[cell] == GS_FLOOR;
    self->blind_cells += board->cells[cell] == GS_FLOOR && !(self->sight[cell] & GS_SIGHT_BEAMS);
  }
  return self;
}

GsLayout *
gs_layout_new_turned (const GsLayout *self, guint camera, guint facing)
{
  g_autofree guint8 *facings = g_new (guint8, self->n_cameras);

  for (guint i = 0; i < self->n_cameras; i++)
    facings[i] = i == camera ? facing : self->cameras[i].facing;
  return gs_layout_new (self->board, facings);
}

GsLayout *
gs_layout_ref (const GsLayout *self)
{
  return g_atomic_rc_box_acquire ((GsLayout *) self);
}

static void
clear_layout (gpointer data)
{
  GsLayout *self = data;

  gs_board_unref (self->board);
  g_free (self->cameras);
  g_free (self->sight);
}

void
gs_layout_unref (GsLayout *self)
{
  g_atomic_rc_box_release_full (self, clear_layout);
}

static int
compare_cell_to_camera (const void *cell, const void *camera)
{
  return (int) *(const guint *) cell - (int) ((const GsCamera *) camera)->cell;
}

const GsCamera *
gs_layout_find_camera (const GsLayout *self, guint cell)
{
  return bsearch (&cell, self->cameras, self->n_cameras, sizeof (GsCamera), compare_cell_to_camera);
}

void
gs_layout_count_watched (const GsLayout *self, const GsCamera *camera, guint *watched, guint *alone)
{
  const GsBoard *board = self->board;

  *watched = *alone = 0;
  for (guint direction = GS_NORTH; direction <= GS_WEST; direction <<= 1) {
    int row = (int) (camera->cell / board->columns);
    int column = (int) (camera->cell % board->columns);

    while ((camera->facing & direction) && gs_board_contains (board, row, column) &&
           gs_board_get (board, row, column) != GS_WALL) {
      if (gs_board_get (board, row, column) == GS_FLOOR) {
        *watched += 1;
        *alone += gs_layout_is_watched_once (self, row * board->columns + column);
      }
      row += gs_direction_row_step (direction);
      column += gs_direction_column_step (direction);
    }
  }
}
