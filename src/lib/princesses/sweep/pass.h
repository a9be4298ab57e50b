/* Filling in the tables of a graph, modulo one prime.
 *
 * The undecided seats touch the decided ones only at the frontier. So the ways to finish a group
 * depend only on the state, the seats left to take and the need, and each of them either skips
 * the step's seat or takes it:
 *
 *   endings (state, left, need) = endings (skipped, left, need)
 *                               + endings (taken, left - 1, need after this seat)
 *
 * The last layer has only the finished frontier, which a connected group alone reaches, with one
 * ending for no seats and no need. Beginnings follow the same edges forwards. A group that takes
 * a seat is one beginning before its step and one ending after it, so the sum of their products
 * is that seat's heat. All this only adds and multiplies, so it is right modulo any prime. */
#pragma once

#include "lib/princesses/sweep/graph.h"

typedef struct {
  GsWork *work;
  const GsGraph *graph;
  guint threads;
  guint32 *scratch; /* two buffers of a partition's size for each thread */

  /* For the caller to set. */
  guint32 modulus;
  guint32 *onward;    /* if not NULL, gets the groups that start at or after each layer's step, */
  gsize onward_pitch; /* this far apart */
} GsPass;

gboolean gs_pass_init (GsPass *self, GsWork *work, const GsGraph *graph, guint threads);
void gs_pass_clear (GsPass *self);

/* The endings of a layer say in how many ways a group can be finished from each of its entries.
 * These are the last layer's. */
void gs_pass_start_endings (const GsPass *self, guint32 *endings);

/* Backwards: makes the @endings of layer @first from those of layer @end, in @next. The steps
 * between must be in one stage. The layers between are made a partition at a time. */
gboolean gs_pass_count_endings (const GsPass *self, guint first, guint end, const guint32 *next,
                                guint32 *endings);

/* Forwards: in how many ways each entry of the layer after step @index is reached, given the same
 * for the layer before, as @beginnings. With the @endings after the step, that also gives
 * @n_through, the groups that take its seat. */
gboolean gs_pass_count_beginnings (const GsPass *self, guint index, const guint32 *beginnings,
                                   const guint32 *endings, guint32 *next, guint32 *n_through);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GsPass, gs_pass_clear)
