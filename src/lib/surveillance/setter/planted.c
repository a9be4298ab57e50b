#include "lib/surveillance/setter/planted.h"

#include "lib/surveillance/facings.h"

/* A beam is named place * 4 + side. As a flaw, a blind cell takes the name of its place's first
 * beam, which is free since it has no camera. */
struct GsPlantedCell {
  char value;
  guint8 facing;
  guint16 n_beams;     /* that pass over it */
  guint32 beams;       /* their names, joined by exclusive or */
  guint16 n_own[4];    /* for each beam that starts here */
  guint32 position[4]; /* in the list of flaws, of those that are in it */
};

static guint
place_of (const GsPlantedBoard *self, guint cell)
{
  return cell + cell / self->board->columns + self->strides[2];
}

static guint
name_beam (const GsPlantedBoard *self, guint place, guint side)
{
  return place * 4 + (self->places[place].value == '2' ? side & 1 : side);
}

static void
add_flaw (GsPlantedBoard *self, guint flaw)
{
  self->places[flaw / 4].position[flaw % 4] = self->n_flaws;
  self->flaws[self->n_flaws++] = flaw;
}

static void
remove_flaw (GsPlantedBoard *self, guint flaw)
{
  guint position = self->places[flaw / 4].position[flaw % 4];
  guint last = self->flaws[--self->n_flaws];

  self->flaws[position] = last;
  self->places[last / 4].position[last % 4] = position;
}

/* A floor cell is a flaw if it has no beam, and belongs to its beam if it has one. */
static inline void
count_floor (GsPlantedBoard *self, guint place)
{
  const GsPlantedCell *cell = &self->places[place];

  if (cell->n_beams == 0)
    add_flaw (self, place * 4);
  else if (cell->n_beams == 1 && self->places[cell->beams / 4].n_own[cell->beams % 4]++ == 0)
    remove_flaw (self, cell->beams);
}

static inline void
uncount_floor (GsPlantedBoard *self, guint place)
{
  const GsPlantedCell *cell = &self->places[place];

  if (cell->n_beams == 0)
    remove_flaw (self, place * 4);
  else if (cell->n_beams == 1 && --self->places[cell->beams / 4].n_own[cell->beams % 4] == 0)
    add_flaw (self, cell->beams);
}

/* Adds or removes the part of @beam that lies beyond @place. */
static void
trace (GsPlantedBoard *self, guint beam, guint place, int stride, int change)
{
  for (place += stride; self->places[place].value != GS_WALL; place += stride) {
    GsPlantedCell *cell = &self->places[place];

    if (cell->value == GS_FLOOR)
      uncount_floor (self, place);
    cell->n_beams += change;
    cell->beams ^= beam;
    if (cell->value == GS_FLOOR)
      count_floor (self, place);
  }
}

/* Adds or removes, from @place on, every beam that arrives there. It must not be a wall. */
static void
trace_crossing (GsPlantedBoard *self, guint place, int change)
{
  self->places[place].n_beams = 0;
  self->places[place].beams = 0;
  for (guint side = 0; side < 4; side++) {
    int stride = self->strides[side];

    for (guint from = place - stride; self->places[from].value != GS_WALL; from -= stride) {
      if (self->places[from].facing & 1 << side) {
        guint beam = name_beam (self, from, side);

        self->places[place].n_beams++;
        self->places[place].beams ^= beam;
        trace (self, beam, place, stride, change);
      }
    }
  }
}

static void
trace_camera (GsPlantedBoard *self, guint place, int change)
{
  GS_FOR_EACH_SIDE (side, self->places[place].facing)
    trace (self, name_beam (self, place, side), place, self->strides[side], change);
}

/* The sides that name a camera's beams. */
static guint
find_named_sides (const GsPlantedCell *cell)
{
  return cell->value == '2' ? cell->facing & (GS_NORTH | GS_EAST) : cell->facing;
}

static void
take_away (GsPlantedBoard *self, guint place)
{
  GsPlantedCell *cell = &self->places[place];

  if (cell->value == GS_FLOOR) {
    uncount_floor (self, place);
  } else if (cell->value == GS_WALL) {
    trace_crossing (self, place, 1);
    self->n_walls--;
  } else {
    trace_camera (self, place, -1);
    GS_FOR_EACH_SIDE (side, find_named_sides (cell)) {
      cell->n_own[side] -= cell->value == '5';
      if (cell->value != '5')
        remove_flaw (self, place * 4 + side);
    }
    self->n_cameras--;
    self->n_of_type[cell->value - '0']--;
  }
}

static void
put_down (GsPlantedBoard *self, guint place)
{
  GsPlantedCell *cell = &self->places[place];

  if (cell->value == GS_FLOOR) {
    count_floor (self, place);
  } else if (cell->value == GS_WALL) {
    trace_crossing (self, place, -1);
    self->n_walls++;
  } else {
    /* A type 5 camera cannot turn, so its beams need no cell of their own. */
    GS_FOR_EACH_SIDE (side, find_named_sides (cell)) {
      cell->n_own[side] += cell->value == '5';
      if (cell->value != '5')
        add_flaw (self, place * 4 + side);
    }
    trace_camera (self, place, 1);
    self->n_cameras++;
    self->n_of_type[cell->value - '0']++;
  }
}

static void
replace (GsPlantedBoard *self, GsPiece piece)
{
  guint place = place_of (self, piece.cell);

  take_away (self, place);
  self->places[place].value = self->board->cells[piece.cell] = piece.value;
  self->places[place].facing = piece.facing;
  put_down (self, place);
}

void
gs_planted_board_init (GsPlantedBoard *self, const GsBoard *board)
{
  int width = (int) board->columns + 1;
  guint n_places = (board->rows + 2) * width;

  *self = (GsPlantedBoard){
    .board = gs_board_copy (board),
    .n_walls = gs_board_area (board),
    .strides = { -width, 1, width, -1 },
    .places = g_new0 (GsPlantedCell, n_places),
    .flaws = g_new (guint, 4 * (gsize) n_places),
    .history = g_array_new (FALSE, FALSE, sizeof (GsPiece)),
  };
  for (guint place = 0; place < n_places; place++)
    self->places[place].value = GS_WALL;
  for (guint cell = 0; cell < gs_board_area (board); cell++) {
    char value = board->cells[cell];

    replace (self, (GsPiece){ cell, value,
                              gs_is_camera (value) ? gs_camera_facing (value - '0', 0) : 0 });
  }
}

void
gs_planted_board_clear (GsPlantedBoard *self)
{
  gs_board_unref (self->board);
  g_free (self->places);
  g_free (self->flaws);
  g_array_unref (self->history);
}

GsPiece
gs_planted_board_get (const GsPlantedBoard *self, guint cell)
{
  const GsPlantedCell *place = &self->places[place_of (self, cell)];

  return (GsPiece){ cell, place->value, place->facing };
}

void
gs_planted_board_put (GsPlantedBoard *self, GsPiece piece)
{
  GsPiece old = gs_planted_board_get (self, piece.cell);

  if (old.value == piece.value && old.facing == piece.facing)
    return;
  g_array_append_val (self->history, old);
  replace (self, piece);
}

guint
gs_planted_board_get_flaw (const GsPlantedBoard *self, guint index)
{
  guint place = self->flaws[index] / 4 - self->strides[2];

  return place - place / self->strides[2];
}

guint
gs_planted_board_measure (const GsPlantedBoard *self, guint cell, guint side)
{
  int stride = self->strides[side];
  guint length = 0;

  for (guint place = place_of (self, cell) + stride; self->places[place].value != GS_WALL;
       place += stride)
    length++;
  return length;
}

void
gs_planted_board_undo (GsPlantedBoard *self, guint n_changes)
{
  for (guint i = self->history->len; i-- > n_changes;)
    replace (self, g_array_index (self->history, GsPiece, i));
  g_array_set_size (self->history, n_changes);
}

void
gs_planted_board_keep (GsPlantedBoard *self)
{
  g_array_set_size (self->history, 0);
}
