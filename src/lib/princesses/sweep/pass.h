/* Filling in the tables of a graph, one layer at a time and modulo one prime. */
#pragma once

#include "lib/princesses/sweep/graph.h"

typedef struct {
  GsWork *work;
  const GsGraph *graph;
  guint32 modulus;
  guint threads;
} GsPass;

/* Backwards: in how many ways a group can be finished from each entry of @layer, given the same
 * for the @next layer. For the last layer @next is not read. */
gboolean gs_pass_count_endings (const GsPass *self, guint layer, const guint32 *next,
                                guint32 *endings);

/* Forwards: in how many ways each entry of the layer after step @index is reached, given the same
 * for the layer before, as @beginnings. With the @endings after the step, that also gives
 * @n_through, the groups that take its seat. */
gboolean gs_pass_count_beginnings (const GsPass *self, guint index, const guint32 *beginnings,
                                   const guint32 *endings, guint32 *next, guint32 *n_through);
