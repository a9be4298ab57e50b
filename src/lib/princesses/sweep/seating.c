#include "lib/princesses/sweep/seating.h"

#include "lib/princesses/method.h"
#include "lib/princesses/rules.h"

gboolean
gs_seating_init (GsSeating *self, GsWork *work, const GsBoard *board, GsRules rules)
{
  int stride = (int) board->columns + 1;
  gboolean y_is_usable = gs_min_s (rules) < gs_group_size (rules);

  *self =
      (GsSeating){ work, stride, stride * (board->rows + 2), .sides = { -stride, -1, 1, stride } };
  self->seats = gs_block_new0 (work, self->n_places);
  self->marks = gs_block_new0 (work, self->n_places * sizeof (guint32));
  if (self->seats == NULL || self->marks == NULL)
    return FALSE;

  for (guint row = 0; row < board->rows; row++)
    for (guint column = 0; column < board->columns; column++) {
      char seat = gs_board_get (board, row, column);

      if (seat != GS_NO_SEAT && (y_is_usable || seat == GS_SEAT_S))
        self->seats[(row + 1) * stride + column] = seat;
    }
  return TRUE;
}

void
gs_seating_clear (GsSeating *self)
{
  g_clear_pointer (&self->seats, gs_block_free);
  g_clear_pointer (&self->marks, gs_block_free);
}

void
gs_seating_mark (GsSeating *self, GsRoute route)
{
  for (guint i = 0; i < route.length; i++)
    self->marks[route.places[i]] = i + 1;
}

void
gs_seating_unmark (GsSeating *self, GsRoute route)
{
  for (guint i = 0; i < route.length; i++)
    self->marks[route.places[i]] = 0;
}

void
gs_seating_spread (GsSeating *self, GsRoute *route, const guint32 *ranks, guint32 least_rank,
                   guint n_moves, guint max_length)
{
  guint level_end = route->length;

  gs_seating_mark (self, *route);
  for (guint i = 0; i < route->length && route->length <= max_length; i++) {
    if (i == level_end) {
      level_end = route->length;
      n_moves--;
    }
    if (n_moves == 0 || gs_seating_should_stop (self, i))
      break;
    for (gsize side = 0; side < G_N_ELEMENTS (self->sides); side++) {
      guint32 place = route->places[i] + self->sides[side];

      if (self->seats[place] && !self->marks[place] && (!ranks || ranks[place] >= least_rank)) {
        route->places[route->length++] = place;
        self->marks[place] = route->length;
      }
    }
  }
  gs_seating_unmark (self, *route);
}

guint64
gs_estimate_states (guint width)
{
  static const guint32 n_states[GS_FRONTIER_SLOTS + 1] = {
    2, 3, 6, 12, 27, 64, 160, 400, 1000, 2700, 7200, 19000, 52000, 140000, 390000, 1100000,
  };

  return n_states[width];
}

/* The mark of whichever comes last of the seat at @place and its neighbours. */
static guint32
find_last_contact (const GsSeating *self, guint32 place)
{
  guint32 last = self->marks[place];

  for (gsize side = 0; side < G_N_ELEMENTS (self->sides); side++)
    last = MAX (last, self->marks[place + self->sides[side]]);
  return last;
}

static void
add_neighbour (GsSweepStep *step, guint8 slot, gboolean released)
{
  step->neighbours[step->n_neighbours++] = released ? step->neighbours[step->n_released] : slot;
  if (released)
    step->neighbours[step->n_released++] = slot;
}

/* Makes the step for the seat at @place, but for its own slot. */
static GsSweepStep
begin_step (const GsSeating *self, guint32 place, const GsSweepStep *steps)
{
  guint32 mark = self->marks[place];
  GsSweepStep step = {
    .cell = place - self->stride - (place / self->stride - 1),
    .slot = GS_NO_SLOT,
    .flags = self->seats[place] == GS_SEAT_S ? GS_STEP_IS_S : 0,
  };

  for (gsize side = 0; side < G_N_ELEMENTS (self->sides); side++) {
    guint32 neighbour = place + self->sides[side];

    if (self->marks[neighbour] != 0 && self->marks[neighbour] < mark)
      add_neighbour (&step, steps[self->marks[neighbour] - 1].slot,
                     find_last_contact (self, neighbour) == mark);
  }
  return step;
}

GsRouteSize
gs_seating_make_steps (GsSeating *self, GsRoute route, GsSweepStep *steps)
{
  GsRouteSize size = { 0 };
  guint used_slots = 0; /* a bit for each */
  guint width = 0;

  gs_seating_mark (self, route);
  for (guint i = 0; i < route.length; i++) {
    steps[i] = begin_step (self, route.places[i], steps);
    for (guint j = 0; j < steps[i].n_released; j++, width--)
      used_slots &= ~(1U << steps[i].neighbours[j]);
    if (find_last_contact (self, route.places[i]) > i + 1) {
      steps[i].slot = (guint8) __builtin_ctz (~used_slots);
      used_slots |= 1U << steps[i].slot;
      width++;
    }
    size.width = MAX (size.width, width);
    if (width > GS_FRONTIER_SLOTS || gs_seating_should_stop (self, i))
      break;
    size.n_states += gs_estimate_states (width);
    size.n_wide_states += width > GS_SWEEP_MAX_WIDTH ? gs_estimate_states (width) : 0;
  }
  gs_seating_unmark (self, route);
  return size;
}
