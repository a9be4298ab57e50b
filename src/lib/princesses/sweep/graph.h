/* The frontiers that can arise between the steps of a sweep, and which leads to which.
 *
 * Layer i holds the states before step i. Only states on the way to a whole group of K seats are
 * kept, each with the range of seats that it can have left to take. The graph knows nothing of S
 * and Y but the size of its tables. */
#pragma once

#include "lib/princesses/common/work.h"
#include "lib/princesses/sweep/stage.h"
#include "lib/princesses/sweep/table.h"

/* State 0 of every layer is dead: its range is empty. */
#define GS_STATE_DEAD 0
#define GS_STATE_FIRST 1

typedef struct {
  guint32 taken : 24; /* states of the next layer */
  guint32 least_left : 8;
  guint32 skipped : 24;
  guint32 most_left : 8;
  guint32 table; /* where entry 0 would be in the layer's buffer; only its range's rows exist */
} GsState;

#define GS_DEAD_STATE ((GsState){ .least_left = G_MAXUINT8, .most_left = 0 })
#define GS_MAX_LAYER_STATES (1 << 24)

/* Where a partition starts in a layer; it ends where the next starts. */
typedef struct {
  guint32 first; /* state */
  guint32 entry; /* not counting the lead */
} GsPartition;

typedef struct {
  GsState *states;
  guint n_states;
  guint depth; /* steps since its stage began */
  GsPartition partitions[GS_N_PARTITIONS + 1];
  gsize n_entries; /* A buffer holds these after a lead of one whole table, which is never used. */
} GsLayer;

typedef struct {
  const GsSweepStep *steps;
  guint n_steps;
  GsTableLayout layout;
  GsLayer *layers; /* one more than the steps */
  gsize max_entries;
  gsize max_partition_entries; /* inside a stage */
  guint
      chunk_size; /* Threads may fill tables at once if they keep to whole chunks or partitions. */
  guint n_moduli; /* enough for the count from any state that is really reached */
  guint32 *zeros; /* a whole table of them */
  GPtrArray *slabs;
} GsGraph;

typedef struct {
  GsFrontier frontier;
  guint n_left;
} GsStartState;

typedef struct {
  const GsSweepStep *steps; /* borrowed by the graph */
  guint n_steps;
  GsRules rules;
  const GsStartState *starts;
  guint n_starts;
  guint threads;
  double share; /* of the progress */
} GsGraphRequest;

/* The states of layer 0 are those of the start states that lead to a group, in order. While a group
 * can yet start, the waiting frontier is the first state of its layer. */
GsGraph *gs_graph_new (GsWork *work, const GsGraphRequest *request);
void gs_graph_free (GsGraph *self);

/* A part of gs_graph_new(). */
gboolean gs_graph_explore (GsGraph *graph, GsWork *work, const GsGraphRequest *request);

/* What gs_graph_new_buffer() takes for any layer. */
gsize gs_graph_get_buffer_bytes (const GsGraph *self);

/* A block with room for the tables of @n_entries. */
guint32 *gs_graph_new_buffer (const GsGraph *self, GsWork *work, gsize n_entries);

/* An entry of a state's table in @buffer, or 0 if there is no such thing. */
guint32 gs_graph_read (const GsGraph *self, guint layer, const guint32 *buffer, guint state,
                       guint n_left, guint need);

static inline GsMove
gs_graph_get_take (const GsGraph *self, guint step)
{
  return self->steps[step].flags & GS_STEP_IS_S ? GS_MOVE_TAKE_S : GS_MOVE_TAKE_Y;
}

/* The first layer of the stage whose steps lead up to layer @end. */
static inline guint
gs_graph_find_stage (const GsGraph *self, guint end)
{
  return end - 1 - self->layers[end - 1].depth;
}

static inline guint
gs_graph_count_chunks (const GsGraph *self, guint layer)
{
  return (self->layers[layer].n_states + self->chunk_size - 1) / self->chunk_size;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsGraph, gs_graph_free)
