/* The first half of making a graph: forwards, finding the states and the seats they have left. */
#include "lib/base/parallel.h"
#include "lib/princesses/common/memo.h"
#include "lib/princesses/sweep/graph.h"

#include <string.h>

#define MAX_SLAB_STATES (1 << 20)
#define STATES_BETWEEN_CHECKS 65536
#define NANOSECONDS_PER_STATE 50

/* Threads split a layer by the slots that its step leaves alone, so no two find the same state.
 * The slots of the latest steps are not used for that: they differ from one state to the next. */
#define MAX_SHARES 4
#define RECENT_STEPS 6

/* Threads number their new states in batches. What is left of the last one stays dead. */
#define BATCH_SIZE 128

typedef struct {
  GsWork *work;
  GsGraph *graph;
  guint threads;
  gpointer frontiers[2];        /* of the even layers and the odd */
  gpointer indexes[MAX_SHARES]; /* hash tables of the states that each share has found */
  GsState *slab_next;
  gsize slab_room;
  gsize n_states;

  /* About the current step. */
  guint step;
  guint n_shares;
  guint64 sharing_slots;
  guint index_bits;
  atomic_uint n_numbered;
} Explorer;

/* One thread's view of the next layer. */
typedef struct {
  GsState *states;
  GsFrontier *frontiers;
  guint32 *index;
  guint index_bits;
  int n_seats_after;
  guint next_id;
  guint end_id;
  atomic_uint *n_numbered;
} Share;

static inline guint
number_state (Share *share)
{
  if (share->next_id == share->end_id) {
    share->next_id = atomic_fetch_add (share->n_numbered, BATCH_SIZE);
    share->end_id = share->next_id + BATCH_SIZE;
  }
  return share->next_id++;
}

static inline guint
discover (Share *share, GsFrontier frontier, int least_left, int most_left)
{
  least_left = MAX (least_left, 0);
  most_left = MIN (most_left, frontier == GS_FRONTIER_DONE ? 0 : share->n_seats_after);
  if (frontier == GS_FRONTIER_DEAD || least_left > most_left)
    return GS_STATE_DEAD;

  gsize i = gs_hash_to_bits (frontier, share->index_bits);
  guint id;

  while ((id = share->index[i]) != GS_STATE_DEAD && share->frontiers[id] != frontier)
    i = (i + 1) & (((gsize) 1 << share->index_bits) - 1);

  if (id == GS_STATE_DEAD) {
    id = share->index[i] = number_state (share);
    share->frontiers[id] = frontier;
  } else {
    least_left = MIN (least_left, share->states[id].least_left);
    most_left = MAX (most_left, share->states[id].most_left);
  }
  share->states[id] = (GsState){ .least_left = least_left, .most_left = most_left };
  return id;
}

/* Gives back the rest of the last batch, unless another has been taken since. */
static void
close_share (Share *share)
{
  guint end_id = share->end_id;

  if (atomic_compare_exchange_strong (share->n_numbered, &end_id, share->next_id))
    return;
  for (guint id = share->next_id; id < share->end_id; id++) {
    share->states[id] = GS_DEAD_STATE;
    share->frontiers[id] = GS_FRONTIER_DEAD;
  }
}

/* The waiting and the done frontier belong to the first share, as do all that lead to them. */
static guint
find_share (GsFrontier frontier, guint64 sharing_slots, guint n_shares)
{
  guint n_taken = ((gs_frontier_taken (frontier) & sharing_slots) * GS_FRONTIER_ONES) >> 60;

  return n_taken & (n_shares - 1);
}

static gboolean
explore_share (gsize item, guint worker, gpointer data)
{
  Explorer *self = data;
  const GsStep step = self->graph->steps[self->step];
  const GsLayer layer = self->graph->layers[self->step];
  const GsFrontier *frontiers = self->frontiers[self->step % 2];
  const guint64 sharing_slots = self->sharing_slots;
  const guint n_shares = self->n_shares;
  Share share = {
    .states = self->slab_next,
    .frontiers = self->frontiers[(self->step + 1) % 2],
    .index = memset (self->indexes[item], 0, sizeof (guint32) << self->index_bits),
    .index_bits = self->index_bits,
    .n_seats_after = (int) (self->graph->n_steps - self->step - 1),
    .next_id = item == 0 ? GS_STATE_FIRST : 0,
    .end_id = item == 0 ? BATCH_SIZE : 0,
    .n_numbered = &self->n_numbered,
  };

  for (guint id = GS_STATE_FIRST; id < layer.n_states; id++) {
    if (id % STATES_BETWEEN_CHECKS == 0 && !gs_work_check (self->work))
      return FALSE;
    if (find_share (frontiers[id], sharing_slots, n_shares) != item)
      continue;

    GsState state = layer.states[id];

    state.skipped =
        discover (&share, gs_step_skip (&step, frontiers[id]), state.least_left, state.most_left);
    state.taken = discover (&share, gs_step_take (&step, frontiers[id]), state.least_left - 1,
                            state.most_left - 1);
    layer.states[id] = state;
  }
  close_share (&share);
  return TRUE;
}

/* Slot 0 is left out because the waiting and the done frontier seem to take it. */
static guint64
find_sharing_slots (const GsGraph *graph, guint index)
{
  guint64 slots = GS_FRONTIER_ONES & ~gs_slot_bit (0);

  for (guint i = index - MIN (index, RECENT_STEPS); i <= index; i++) {
    const GsStep *step = &graph->steps[i];

    for (guint j = 0; j < step->n_neighbours; j++)
      slots &= ~gs_slot_bit (step->neighbours[j]);
    if (step->slot != GS_NO_SLOT)
      slots &= ~gs_slot_bit (step->slot);
  }
  return slots;
}

/* Makes room for layer @index at the open end of the current slab, and for its frontiers. */
static gboolean
open_layer (Explorer *self, guint index, gsize n_states)
{
  if (n_states > GS_MAX_LAYER_STATES)
    return gs_work_fail_too_large (self->work);
  if (self->slab_room < n_states) {
    self->slab_room = MAX (4 * n_states, MIN (2 * self->n_states, MAX_SLAB_STATES));
    self->slab_next = gs_block_new (self->work, self->slab_room * sizeof (GsState));
    if (self->slab_next == NULL)
      return FALSE;
    g_ptr_array_add (self->graph->slabs, self->slab_next);
  }
  self->slab_next[GS_STATE_DEAD] = GS_DEAD_STATE;
  return gs_block_reserve (self->work, &self->frontiers[index % 2],
                           n_states * sizeof (GsFrontier)) != NULL;
}

static void
close_layer (Explorer *self, guint index, guint n_states)
{
  self->graph->layers[index] = (GsLayer){ .states = self->slab_next, .n_states = n_states };
  self->slab_next += n_states;
  self->slab_room -= n_states;
  self->n_states += n_states;
}

static gboolean
explore_step (Explorer *self)
{
  gsize n_states = self->graph->layers[self->step].n_states;
  guint threads = gs_threads_worth (self->threads, n_states * NANOSECONDS_PER_STATE);

  self->n_shares = threads >= MAX_SHARES ? MAX_SHARES : MIN (threads, 2);
  self->sharing_slots = find_sharing_slots (self->graph, self->step);
  self->index_bits = g_bit_storage (2 * n_states) + (self->n_shares == 1);
  atomic_store (&self->n_numbered, BATCH_SIZE);
  for (guint i = 0; i < self->n_shares; i++)
    if (!gs_block_reserve (self->work, &self->indexes[i], sizeof (guint32) << self->index_bits))
      return FALSE;

  if (!open_layer (self, self->step + 1, 2 * n_states + (gsize) self->n_shares * BATCH_SIZE) ||
      !gs_parallel_for (self->n_shares, self->n_shares, explore_share, self))
    return FALSE;
  close_layer (self, self->step + 1, atomic_load (&self->n_numbered));
  return TRUE;
}

static gboolean
plant_seeds (Explorer *self, const GsSeed *seeds, guint n_seeds)
{
  if (!open_layer (self, 0, GS_STATE_FIRST + n_seeds))
    return FALSE;

  GsFrontier *frontiers = self->frontiers[0];

  for (guint i = 0; i < n_seeds; i++) {
    frontiers[GS_STATE_FIRST + i] = seeds[i].frontier;
    self->slab_next[GS_STATE_FIRST + i] =
        (GsState){ .least_left = seeds[i].n_left, .most_left = seeds[i].n_left };
  }
  close_layer (self, 0, GS_STATE_FIRST + n_seeds);
  return TRUE;
}

gboolean
gs_graph_explore (GsGraph *graph, GsWork *work, const GsGraphRequest *request)
{
  Explorer self = { .work = work, .graph = graph, .threads = request->threads };
  gboolean going = plant_seeds (&self, request->seeds, request->n_seeds);

  for (; going && self.step < graph->n_steps; self.step++)
    going = explore_step (&self) && gs_work_advance (work, request->share / graph->n_steps);

  for (gsize i = 0; i < G_N_ELEMENTS (self.frontiers); i++)
    gs_block_free (self.frontiers[i]);
  for (gsize i = 0; i < G_N_ELEMENTS (self.indexes); i++)
    gs_block_free (self.indexes[i]);
  return going;
}
