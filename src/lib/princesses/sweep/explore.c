/* The first half of making a graph: forwards, finding the states and the seats they have left.
 *
 * Each partition of a stage is explored by itself, with numbers of its own for its states. When all
 * their sizes are known, they are laid side by side in the graph's layers. */
#include "lib/base/parallel.h"
#include "lib/princesses/common/memo.h"
#include "lib/princesses/sweep/graph.h"

#include <string.h>

#define MAX_SLAB_STATES (1 << 20)
#define STATES_BETWEEN_CHECKS 65536
#define NANOSECONDS_PER_STATE 40
#define MIN_STATES_FOR_PARTITIONS 256

/* What one partition has found, by the steps into the stage. Its states start from GS_STATE_FIRST.
 */
typedef struct {
  gpointer states[GS_MAX_STAGE_STEPS + 1];
  guint n_states[GS_MAX_STAGE_STEPS + 1];
  gpointer frontiers[2];
  gpointer index; /* a hash table of the latest states, and in the end their numbers in the graph */
  guint places[GS_N_PARTITIONS]; /* how many of them go to each of the next partitions, and then
                                    where */
} Finder;

typedef struct {
  GsWork *work;
  GsGraph *graph;
  GsStage stage;
  GsStage next_stage;
  gpointer frontiers; /* of the stage's first layer */
  Finder finders[GS_N_PARTITIONS];
  GsState *slab_next;
  gsize slab_room;
  gsize n_states;
} Explorer;

/* A partition's part of a layer, while it is being found. */
typedef struct {
  GsState *states;
  GsFrontier *frontiers;
  guint n_states;
  guint32 *index;
  guint index_bits;
  int n_seats_after;
  GsSweepStep next_step;
} Found;

static inline guint
discover (Found *found, GsFrontier frontier, int least_left, int most_left)
{
  least_left = MAX (least_left, 0);
  most_left = MIN (most_left, frontier == GS_FRONTIER_DONE ? 0 : found->n_seats_after);
  if (frontier == GS_FRONTIER_DEAD || least_left > most_left)
    return GS_STATE_DEAD;
  frontier = gs_step_simplify (&found->next_step, frontier);

  gsize i = gs_hash_to_bits (frontier, found->index_bits);
  guint id;

  while ((id = found->index[i]) != GS_STATE_DEAD && found->frontiers[id] != frontier)
    i = (i + 1) & (((gsize) 1 << found->index_bits) - 1);

  if (id == GS_STATE_DEAD) {
    id = found->index[i] = found->n_states++;
    found->frontiers[id] = frontier;
  } else {
    least_left = MIN (least_left, found->states[id].least_left);
    most_left = MAX (most_left, found->states[id].most_left);
  }
  found->states[id] = (GsState){ .least_left = least_left, .most_left = most_left };
  return id;
}

/* Gives edges to @n_states at @depth in the stage, and so finds those at the next depth. */
static gboolean
explore_step (const Explorer *self, Finder *finder, guint depth, GsState *states,
              const GsFrontier *frontiers, gsize n_states)
{
  const GsSweepStep step = self->graph->steps[self->stage.first + depth];
  gsize most = GS_STATE_FIRST + 2 * n_states;
  guint index_bits = g_bit_storage (most) + 1;
  Found found = {
    .states = gs_block_reserve (self->work, &finder->states[depth + 1], most * sizeof (GsState)),
    .frontiers = gs_block_reserve (self->work, &finder->frontiers[(depth + 1) % 2],
                                   most * sizeof (GsFrontier)),
    .n_states = GS_STATE_FIRST,
    .index = gs_block_reserve (self->work, &finder->index, sizeof (guint32) << index_bits),
    .index_bits = index_bits,
    .n_seats_after = (int) (self->graph->n_steps - self->stage.first - depth - 1),
  };

  if (found.states == NULL || found.frontiers == NULL || found.index == NULL)
    return FALSE;
  if (most > GS_MAX_LAYER_STATES)
    return gs_work_fail_too_large (self->work);
  if (found.n_seats_after > 0)
    found.next_step = self->graph->steps[self->stage.first + depth + 1];
  memset (found.index, 0, sizeof (guint32) << index_bits);

  for (gsize i = 0; i < n_states; i++) {
    GsState state = states[i];

    if (i % STATES_BETWEEN_CHECKS == 0 && !gs_work_check (self->work))
      return FALSE;
    state.skipped =
        discover (&found, gs_step_skip (&step, frontiers[i]), state.least_left, state.most_left);
    state.taken = discover (&found, gs_step_take (&step, frontiers[i]), state.least_left - 1,
                            state.most_left - 1);
    states[i] = state;
  }
  finder->n_states[depth + 1] = found.n_states - GS_STATE_FIRST;
  return TRUE;
}

static GsState *
get_found_states (const Finder *finder, guint depth)
{
  return (GsState *) finder->states[depth] + GS_STATE_FIRST;
}

static const GsFrontier *
get_found_frontiers (const Finder *finder, guint depth)
{
  return (const GsFrontier *) finder->frontiers[depth % 2] + GS_STATE_FIRST;
}

static gboolean
explore_partition (gsize partition, guint worker, gpointer data)
{
  Explorer *self = data;
  Finder *finder = &self->finders[partition];
  const GsLayer *layer = &self->graph->layers[self->stage.first];
  guint first = layer->partitions[partition].first;
  guint length = self->stage.end - self->stage.first;

  if (!explore_step (self, finder, 0, &layer->states[first], (GsFrontier *) self->frontiers + first,
                     layer->partitions[partition + 1].first - first))
    return FALSE;
  for (guint depth = 1; depth < length; depth++)
    if (!explore_step (self, finder, depth, get_found_states (finder, depth),
                       get_found_frontiers (finder, depth), finder->n_states[depth]))
      return FALSE;

  memset (finder->places, 0, sizeof finder->places);
  for (guint i = 0; i < finder->n_states[length]; i++)
    finder->places[gs_stage_find_partition (self->next_stage,
                                            get_found_frontiers (finder, length)[i])]++;
  return TRUE;
}

/* Moves the states after the stage to their next partitions, and notes where each went. */
static void
deal_out (const Explorer *self, Finder *finder)
{
  guint length = self->stage.end - self->stage.first;
  const GsFrontier *frontiers = get_found_frontiers (finder, length);
  guint32 *renumbered = finder->index;

  renumbered[GS_STATE_DEAD] = GS_STATE_DEAD;
  for (guint i = 0; i < finder->n_states[length]; i++) {
    guint id = finder->places[gs_stage_find_partition (self->next_stage, frontiers[i])]++;

    self->graph->layers[self->stage.end].states[id] = get_found_states (finder, length)[i];
    ((GsFrontier *) self->frontiers)[id] = frontiers[i];
    renumbered[GS_STATE_FIRST + i] = id;
  }
}

static gboolean
lay_partition (gsize partition, guint worker, gpointer data)
{
  Explorer *self = data;
  Finder *finder = &self->finders[partition];
  const guint32 *renumbered = finder->index;

  deal_out (self, finder);
  for (guint step = self->stage.first; step < self->stage.end; step++) {
    const GsLayer *layer = &self->graph->layers[step];
    guint first = layer->partitions[partition].first;
    guint n_states = layer->partitions[partition + 1].first - first;
    guint shift = layer[1].partitions[partition].first - GS_STATE_FIRST;
    const GsState *found = step == self->stage.first
                               ? &layer->states[first]
                               : get_found_states (finder, step - self->stage.first);

    for (guint i = 0; i < n_states; i++) {
      GsState state = found[i];

      if (step + 1 == self->stage.end) {
        state.taken = renumbered[state.taken];
        state.skipped = renumbered[state.skipped];
      } else {
        state.taken += state.taken != GS_STATE_DEAD ? shift : 0;
        state.skipped += state.skipped != GS_STATE_DEAD ? shift : 0;
      }
      layer->states[first + i] = state;
    }
    if (!gs_work_check (self->work))
      return FALSE;
  }
  return TRUE;
}

/* Gives @layer room for partitions of these @sizes, at the open end of the current slab. */
static gboolean
open_layer (Explorer *self, GsLayer *layer, const gsize sizes[GS_N_PARTITIONS])
{
  gsize n_states = GS_STATE_FIRST;

  for (guint partition = 0; partition < GS_N_PARTITIONS; partition++) {
    layer->partitions[partition].first = (guint) n_states;
    n_states += sizes[partition];
  }
  if (n_states > GS_MAX_LAYER_STATES)
    return gs_work_fail_too_large (self->work);
  if (self->slab_room < n_states) {
    self->slab_room = MAX (4 * n_states, MIN (2 * self->n_states, MAX_SLAB_STATES));
    self->slab_next = gs_block_new (self->work, self->slab_room * sizeof (GsState));
    if (self->slab_next == NULL)
      return FALSE;
    g_ptr_array_add (self->graph->slabs, self->slab_next);
  }
  layer->n_states = layer->partitions[GS_N_PARTITIONS].first = (guint) n_states;
  layer->states = self->slab_next;
  layer->states[GS_STATE_DEAD] = GS_DEAD_STATE;
  self->slab_next += n_states;
  self->slab_room -= n_states;
  self->n_states += n_states;
  return TRUE;
}

static gboolean
reserve_frontiers (Explorer *self, const GsLayer *layer)
{
  return gs_block_reserve (self->work, &self->frontiers, layer->n_states * sizeof (GsFrontier)) !=
         NULL;
}

static gboolean
open_layers (Explorer *self, guint n_partitions)
{
  GsLayer *layers = self->graph->layers;
  gsize sizes[GS_N_PARTITIONS] = { 0 };
  gsize n_placed = GS_STATE_FIRST;

  for (guint i = self->stage.first + 1; i < self->stage.end; i++) {
    for (guint partition = 0; partition < n_partitions; partition++)
      sizes[partition] = self->finders[partition].n_states[i - self->stage.first];
    layers[i].depth = i - self->stage.first;
    if (!open_layer (self, &layers[i], sizes))
      return FALSE;
  }

  for (guint next = 0; next < GS_N_PARTITIONS; next++) {
    sizes[next] = 0;
    for (Finder *finder = self->finders; finder < &self->finders[n_partitions]; finder++) {
      guint n_going = finder->places[next];

      finder->places[next] = (guint) n_placed;
      n_placed += n_going;
      sizes[next] += n_going;
    }
  }
  return open_layer (self, &layers[self->stage.end], sizes) &&
         reserve_frontiers (self, &layers[self->stage.end]);
}

static gboolean
explore_stages (Explorer *self, const GsGraphRequest *request)
{
  const GsGraph *graph = self->graph;
  guint64 slots = 0;

  for (; self->stage.first < graph->n_steps; self->stage = self->next_stage) {
    guint64 n_states = graph->layers[self->stage.first].n_states;
    guint length = self->stage.end - self->stage.first;
    guint n_partitions = self->stage.slots != 0 ? GS_N_PARTITIONS : 1;
    guint threads = gs_threads_worth (request->threads, n_states * length * NANOSECONDS_PER_STATE);

    slots = gs_stage_track_slots (self->stage, graph->steps, slots);
    self->next_stage = gs_stage_plan (graph->steps, graph->n_steps, self->stage.end,
                                      n_states >= MIN_STATES_FOR_PARTITIONS ? slots : 0);
    if (!gs_parallel_for (n_partitions, threads, explore_partition, self) ||
        !open_layers (self, n_partitions) ||
        !gs_parallel_for (n_partitions, threads, lay_partition, self) ||
        !gs_work_advance (self->work, request->share * length / graph->n_steps))
      return FALSE;
  }
  return TRUE;
}

static gboolean
add_start_states (Explorer *self, const GsStartState *starts, guint n_starts)
{
  GsLayer *layer = &self->graph->layers[0];

  if (!open_layer (self, layer, (gsize[GS_N_PARTITIONS]){ n_starts }) ||
      !reserve_frontiers (self, layer))
    return FALSE;
  for (guint i = 0; i < n_starts; i++) {
    ((GsFrontier *) self->frontiers)[GS_STATE_FIRST + i] = starts[i].frontier;
    layer->states[GS_STATE_FIRST + i] =
        (GsState){ .least_left = starts[i].n_left, .most_left = starts[i].n_left };
  }
  return TRUE;
}

static void
explorer_clear (Explorer *self)
{
  gs_block_free (self->frontiers);
  for (Finder *finder = self->finders; finder < &self->finders[GS_N_PARTITIONS]; finder++) {
    for (gsize i = 0; i < G_N_ELEMENTS (finder->states); i++)
      gs_block_free (finder->states[i]);
    gs_block_free (finder->frontiers[0]);
    gs_block_free (finder->frontiers[1]);
    gs_block_free (finder->index);
  }
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Explorer, explorer_clear)

gboolean
gs_graph_explore (GsGraph *graph, GsWork *work, const GsGraphRequest *request)
{
  g_auto (Explorer) self = { work, graph,
                             .stage = gs_stage_plan (graph->steps, graph->n_steps, 0, 0) };

  return add_start_states (&self, request->starts, request->n_starts) &&
         explore_stages (&self, request);
}
