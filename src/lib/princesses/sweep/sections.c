#include "lib/princesses/sweep/sections.h"

#include "lib/princesses/rules.h"
#include "lib/princesses/sweep/seat-order.h"

#include <stdlib.h>
#include <string.h>

#define SECOND G_GUINT64_CONSTANT (1000000000)

/* What is in reach. Pieces that are wider than promised are taken only when they are quick. */
#define MAX_COST (2 * 3600 * SECOND)
#define MAX_WIDE_COST SECOND

/* When another method will do, a piece too large to be a straight strip is not looked into. */
#define MAX_OPTIONAL_PIECE (GS_FRONTIER_SLOTS * GS_MAX_SIDE)

/* Each section repeats about a group's span of the next, so it is made this many spans long if
 * that keeps it within the number of states. */
#define SPANS_PER_SECTION 8
#define STATES_PER_SECTION (8 << 20)

typedef struct {
  GsWork *work;
  GsRules rules;
  GsSeating seating;
  guint32 *ranks; /* of each seat in its piece's order */
  guint32 *piece_places;
  guint32 *section_places;
  GArray *sections;
  guint64 to_beat;
  guint64 cost;
  guint64 wide_cost;
} Planner;

static void
planner_clear (Planner *self)
{
  gs_seating_clear (&self->seating);
  gs_block_free (self->ranks);
  gs_block_free (self->piece_places);
  gs_block_free (self->section_places);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Planner, planner_clear)

static void
clear_section (gpointer section)
{
  g_bytes_unref (((GsSection *) section)->steps);
}

GArray *
gs_sections_new (void)
{
  GArray *sections = g_array_new (FALSE, FALSE, sizeof (GsSection));

  g_array_set_clear_func (sections, clear_section);
  return sections;
}

/* Fitted to the benchmark, in whole numbers so that every machine makes the same choices. */
static void
estimate (Planner *self, GsRouteSize size, guint n_seats, GsSection *section)
{
  guint k = gs_group_size (self->rules);
  guint64 n_rows = MIN (k, n_seats - k) / 2 + 1;
  guint64 row_length = MIN (gs_min_s (self->rules), k - gs_min_s (self->rules)) * 2 / 3 + 1;
  guint64 n_passes = MIN (2 * k, n_seats) / 31 + 1;
  guint64 per_state = 40 + n_passes * (10 + n_rows * row_length / 3);

  /* A group that leaves out only a few seats has few frontiers, however wide they are. */
  guint64 n_states = n_seats;

  for (guint n_out = n_seats - k; n_out > 0 && n_states < size.n_states; n_out--)
    n_states *= size.width + 1;
  n_states = MIN (n_states, size.n_states);

  section->cost = n_states * per_state;
  section->bytes = n_states * 12 + gs_estimate_states (size.width) * n_rows * row_length * 16;
  self->cost += section->cost;
  self->wide_cost += MIN (size.n_wide_states, n_states) * per_state;
}

static gboolean
could_hold_group (const Planner *self, GsRoute route)
{
  guint n_s = 0;

  for (guint i = 0; i < route.length && n_s < gs_min_s (self->rules); i++)
    n_s += self->seating.seats[route.places[i]] == GS_SEAT_S;
  return route.length >= gs_group_size (self->rules) && n_s >= gs_min_s (self->rules);
}

/* The frontier of a section is a part of its piece's, so it has slots enough. */
static gboolean
add_section (Planner *self, GsRoute route, guint n_starts)
{
  if (!could_hold_group (self, route))
    return TRUE;

  GsSweepStep *steps = g_new (GsSweepStep, route.length);
  GsRouteSize size = gs_seating_make_steps (&self->seating, route, steps);

  for (guint i = 0; i + 1 < n_starts; i++)
    steps[i].flags |= GS_STEP_MAY_WAIT;

  GsSection section = { .steps = g_bytes_new_take (steps, route.length * sizeof (GsSweepStep)) };

  estimate (self, size, route.length, &section);
  g_array_append_val (self->sections, section);
  return self->cost < MIN (self->to_beat, MAX_COST) && self->wide_cost < MAX_WIDE_COST &&
         gs_work_check (self->work);
}

static int
compare_ranks (gconstpointer a, gconstpointer b, gpointer data)
{
  const guint32 *ranks = data;

  return (int) ranks[*(const guint32 *) a] - (int) ranks[*(const guint32 *) b];
}

static gboolean
cut_piece (Planner *self, GsRoute piece, guint width)
{
  guint span = gs_group_size (self->rules) * MAX (width, 1);
  guint affordable = (guint) (STATES_PER_SECTION / gs_estimate_states (width));
  guint n_starts = CLAMP (affordable, span, SPANS_PER_SECTION * span);
  guint first = 0;

  for (guint i = 0; i < piece.length; i++)
    self->ranks[piece.places[i]] = i;

  for (; piece.length - first > n_starts + span; first += n_starts) {
    GsRoute route = { self->section_places, n_starts };

    memcpy (route.places, &piece.places[first], n_starts * sizeof (guint32));
    gs_seating_spread (&self->seating, &route, self->ranks, first, gs_group_size (self->rules) - 1,
                       G_MAXUINT);
    g_qsort_with_data (&route.places[n_starts], (int) (route.length - n_starts), sizeof (guint32),
                       compare_ranks, self->ranks);
    if (!add_section (self, route, n_starts))
      return FALSE;
  }
  return add_section (self, (GsRoute){ &piece.places[first], piece.length - first },
                      piece.length - first);
}

/* Plans the piece that holds @place, and takes its seats away. */
static gboolean
plan_piece (Planner *self, guint32 place)
{
  guint max_length = self->to_beat == G_MAXUINT64 ? G_MAXUINT : MAX_OPTIONAL_PIECE;
  GsRoute piece = { self->piece_places, 1 };
  guint width;

  piece.places[0] = place;
  gs_seating_spread (&self->seating, &piece, NULL, 0, G_MAXUINT, max_length);
  if (piece.length > max_length || !gs_work_check (self->work))
    return FALSE;
  if (could_hold_group (self, piece) &&
      !(gs_order_piece (&self->seating, piece, &width) && width <= GS_FRONTIER_SLOTS &&
        cut_piece (self, piece, width)))
    return FALSE;
  for (guint i = 0; i < piece.length; i++)
    self->seating.seats[piece.places[i]] = 0;
  return TRUE;
}

GArray *
gs_sections_plan (GsWork *work, const GsBoard *board, GsRules rules, guint64 to_beat)
{
  g_autoptr (GArray) sections = gs_sections_new ();
  g_auto (Planner) self = { work, rules, .sections = sections, .to_beat = to_beat };

  if (gs_min_s (rules) > gs_group_size (rules))
    return g_steal_pointer (&sections);
  if (!gs_seating_init (&self.seating, work, board, rules))
    return NULL;

  self.ranks = gs_block_new (work, self.seating.n_places * sizeof (guint32));
  self.piece_places = gs_block_new (work, gs_board_area (board) * sizeof (guint32));
  self.section_places = gs_block_new (work, gs_board_area (board) * sizeof (guint32));
  if (!gs_work_check (work))
    return NULL;

  for (guint32 place = 0; place < self.seating.n_places; place++)
    if (self.seating.seats[place] && !plan_piece (&self, place))
      return NULL;
  return g_steal_pointer (&sections);
}
