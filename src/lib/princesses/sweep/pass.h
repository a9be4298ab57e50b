/* Filling in the tables of a graph, modulo one prime. */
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
