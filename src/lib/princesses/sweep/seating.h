/* The seats of a board as a graph. A seat is named by its place in a grid with an empty border, so
 * that looking at its neighbours needs no test for the edge. */
#pragma once

#include "lib/model/board.h"
#include "lib/princesses/common/work.h"
#include "lib/princesses/sweep/step.h"

typedef struct {
  GsWork *work; /* Once that stops, the calls below end early, and their results mean nothing. */
  guint stride;
  guint n_places;
  int sides[4];   /* from a place to its neighbours */
  char *seats;    /* GS_SEAT_S, GS_SEAT_Y, or 0 for none that a valid group could hold */
  guint32 *marks; /* scratch for each place, which whoever uses it leaves as zeros */
} GsSeating;

/* Some seats, in the order in which to decide them. */
typedef struct {
  guint32 *places;
  guint length;
} GsRoute;

/* How hard a route is to sweep. */
typedef struct {
  guint width;           /* the most slots in use at once */
  guint64 n_states;      /* an estimate, summed over the steps */
  guint64 n_wide_states; /* the part of that from steps wider than GS_SWEEP_MAX_WIDTH */
} GsRouteSize;

gboolean gs_seating_init (GsSeating *self, GsWork *work, const GsBoard *board, GsRules rules);
void gs_seating_clear (GsSeating *self);

/* Fills in @steps, but for the flags other than GS_STEP_IS_S. If the frontier runs out of slots
 * it stops, and the width is above GS_FRONTIER_SLOTS. */
GsRouteSize gs_seating_make_steps (GsSeating *self, GsRoute route, GsSweepStep *steps);

/* Extends @route, breadth first, by the seats within @n_moves of it whose entry in @ranks is at
 * least @least_rank; by any if @ranks is NULL. It stops early once it is longer than @max_length.
 */
void gs_seating_spread (GsSeating *self, GsRoute *route, const guint32 *ranks, guint32 least_rank,
                        guint n_moves, guint max_length);

/* For loops over seats: whether to give up at the one numbered @i. */
static inline gboolean
gs_seating_should_stop (const GsSeating *self, guint i)
{
  return i % 65536 == 65535 && !gs_work_check (self->work);
}

/* Marks each seat of @route with one more than its index, or with 0 again. */
void gs_seating_mark (GsSeating *self, GsRoute route);
void gs_seating_unmark (GsSeating *self, GsRoute route);

/* About how many frontiers there are on a straight edge of @width seats. */
guint64 gs_estimate_states (guint width);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GsSeating, gs_seating_clear)
