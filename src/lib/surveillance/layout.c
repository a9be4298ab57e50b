#include "lib/surveillance/layout.h"

#include <stdlib.h>
#include <string.h>

#include "lib/surveillance/scan.h"

/* Multiplying by this spreads neighbouring numbers over the top bits. */
#define SCATTER 0x9e3779b9U

/* The sight that leaves a camera towards @direction, given what arrives from behind it. */
static inline guint8
pass_camera (guint8 arriving, const GsCamera *camera, GsDirection direction)
{
  guint8 own = arriving & direction ? GS_SIGHT_DOUBLED : direction;

  return arriving | GS_SIGHT_IN_REACH | (camera->facing & direction ? own : 0);
}

/* Carries sight east and west through one row, from each camera to the next wall or camera. */
static void
trace_row (GsLayout *self, guint row, const GsCamera *first, const GsCamera *end)
{
  const char *cells = self->board->cells;
  gssize row_start = (gssize) row * self->board->columns;
  gssize row_end = row_start + self->board->columns;
  guint8 *sight = self->sight;
  guint8 carried = 0;

  for (const GsCamera *camera = first; camera < end; camera++) {
    gssize cell = camera->cell + 1;

    sight[camera->cell] |= carried;
    carried = pass_camera (carried, camera, GS_EAST);
    for (; cell < row_end && cells[cell] == GS_FLOOR; cell++)
      sight[cell] |= carried;
    carried = cell < row_end && cells[cell] != GS_WALL ? carried : 0;
  }
  for (const GsCamera *camera = end; camera-- > first;) {
    gssize cell = (gssize) camera->cell - 1;

    sight[camera->cell] |= carried;
    carried = pass_camera (carried, camera, GS_WEST);
    for (; cell >= row_start && cells[cell] == GS_FLOOR; cell--)
      sight[cell] |= carried;
    carried = cell >= row_start && cells[cell] != GS_WALL ? carried : 0;
  }
}

/* Carries the sight in every column through one row, in a loop that compilers vectorise. */
static void
trace_columns (GsLayout *self, guint row, const GsCamera *first, const GsCamera *end,
               GsDirection direction, guint8 *restrict carried)
{
  gsize columns = self->board->columns;
  const char *restrict cells = self->board->cells + row * columns;
  guint8 *restrict sight = self->sight + row * columns;

  for (gsize column = 0; column < columns; column++) {
    carried[column] &= -(cells[column] != GS_WALL);
    sight[column] |= carried[column];
  }
  for (const GsCamera *camera = first; camera < end; camera++) {
    gsize column = camera->cell - row * columns;

    carried[column] = pass_camera (carried[column], camera, direction);
  }
}

static void
count_blind (GsLayout *self, guint row)
{
  gsize columns = self->board->columns;
  const char *cells = self->board->cells + row * columns;
  const guint8 *sight = self->sight + row * columns;
  guint16 n_floor = 0;
  guint16 n_blind = 0;
  guint16 n_out_of_reach = 0;

  for (gsize column = 0; column < columns; column++) {
    n_floor += cells[column] == GS_FLOOR;
    n_blind += (cells[column] == GS_FLOOR) & !(sight[column] & GS_SIGHT_BEAMS);
    n_out_of_reach += (cells[column] == GS_FLOOR) & (sight[column] == 0);
  }
  self->out_of_reach += n_out_of_reach;
  self->floor_cells += n_floor;
  self->blind_cells += n_blind;
}

static void
trace (GsLayout *self)
{
  guint columns = self->board->columns;
  const GsCamera *first = self->cameras;
  const GsCamera *end = first;
  guint8 carried[GS_MAX_SIDE];

  memset (carried, 0, columns);
  for (guint row = 0; row < self->board->rows; row++, first = end) {
    while (end < self->cameras + self->n_cameras && end->cell < (row + 1) * columns)
      end++;
    trace_row (self, row, first, end);
    trace_columns (self, row, first, end, GS_SOUTH, carried);
  }

  memset (carried, 0, columns);
  for (guint row = self->board->rows; row-- > 0; end = first) {
    while (first > self->cameras && first[-1].cell >= row * columns)
      first--;
    trace_columns (self, row, first, end, GS_NORTH, carried);
    count_blind (self, row);
  }
}

GsLayout *
gs_layout_new_take (const GsBoard *board, GsCamera *cameras, guint n_cameras)
{
  GsLayout *self = g_atomic_rc_box_new0 (GsLayout);

  self->board = gs_board_ref (board);
  self->cameras = cameras;
  self->n_cameras = n_cameras;
  self->sight = g_new0 (guint8, gs_board_area (board));
  trace (self);
  return self;
}

static GsCamera *
find_cameras (const GsBoard *board, guint *n_cameras)
{
  GsCamera *cameras = g_new (GsCamera, gs_count_between (board, '1', '5') + 1);
  guint16 found[GS_MAX_SIDE + 1];
  guint n = 0;

  for (guint start = 0; start < gs_board_area (board); start += board->columns) {
    guint n_found = gs_find_obstacles (board->cells + start, board->columns, found);

    for (guint i = 0; i < n_found; i++) {
      char value = board->cells[start + found[i]];

      cameras[n] = (GsCamera){ start + found[i], value - '0', 0 };
      n += value != GS_WALL;
    }
  }
  *n_cameras = n;
  return cameras;
}

GsLayout *
gs_layout_new (const GsBoard *board, const guint8 *facings)
{
  guint n;
  GsCamera *cameras = find_cameras (board, &n);

  for (guint i = 0; i < n; i++)
    cameras[i].facing = facings != NULL ? facings[i] : gs_camera_facing (cameras[i].type, 0);
  return gs_layout_new_take (board, cameras, n);
}

/* A cell's place in reading order on the widest board, by which boards of any width compare. */
static guint
place_of (const GsBoard *board, const GsCamera *camera)
{
  return camera->cell / board->columns * GS_MAX_SIDE + camera->cell % board->columns;
}

GsLayout *
gs_layout_new_like (const GsBoard *board, const GsLayout *other)
{
  guint n;
  GsCamera *cameras = find_cameras (board, &n);
  guint n_others = other != NULL ? other->n_cameras : 0;

  for (guint i = 0, j = 0; i < n; i++) {
    GsCamera *camera = &cameras[i];
    guint place = place_of (board, camera);

    while (j < n_others && place_of (other->board, &other->cameras[j]) < place)
      j++;
    if (j < n_others && place_of (other->board, &other->cameras[j]) == place &&
        other->cameras[j].type == camera->type)
      camera->facing = other->cameras[j].facing;
    else
      camera->facing = gs_camera_facing (camera->type, place * SCATTER >> 30);
  }
  return gs_layout_new_take (board, cameras, n);
}

GsLayout *
gs_layout_new_turned (const GsLayout *self, guint camera, guint facing)
{
  GsCamera *cameras = g_memdup2 (self->cameras, self->n_cameras * sizeof *cameras);

  cameras[camera].facing = facing;
  return gs_layout_new_take (self->board, cameras, self->n_cameras);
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
