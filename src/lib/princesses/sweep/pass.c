#include "lib/princesses/sweep/pass.h"

#include "lib/base/parallel.h"

#include <string.h>

#define ENTRIES_PER_NANOSECOND 2
#define CHUNKS_BETWEEN_CHECKS 16
#define ENTRIES_PER_LINE 16

typedef struct {
  const GsPass *pass;
  const GsLayer *layer; /* the one before the step */
  GsMove take;
  const guint32 *beginnings;
  const guint32 *endings;
  guint32 *out;
  gssize endings_start; /* the entries of their layers that these buffers start from */
  gssize out_start;
  guint n_shares;
  atomic_uint_least64_t n_through;
} Step;

/* The rows of a state's table that lead to rows of the next: from @first up to @end. */
typedef struct {
  guint first;
  guint end;
} Rows;

static Rows
find_rows (GsState state, GsState next, guint n_taken)
{
  return (Rows){ MAX (state.least_left, next.least_left + n_taken),
                 MIN (state.most_left, next.most_left + n_taken) + 1 };
}

/* Whether @row is one of @rows. Lowers @end to the next row for which that is different. */
static gboolean
is_among (Rows rows, guint row, guint *end)
{
  if (row < rows.first)
    *end = MIN (*end, rows.first);
  else if (row < rows.end)
    *end = MIN (*end, rows.end);
  return row >= rows.first && row < rows.end;
}

static guint
count_threads (const GsPass *self, gsize n_entries)
{
  return gs_threads_worth (self->threads, n_entries / ENTRIES_PER_NANOSECOND);
}

/* Room for a partition of any layer inside a stage, as a buffer with a lead. */
static gsize
get_scratch_entries (const GsGraph *graph)
{
  return gs_table_layout_size (&graph->layout) + graph->max_partition_entries + ENTRIES_PER_LINE;
}

gboolean
gs_pass_init (GsPass *self, GsWork *work, const GsGraph *graph, guint threads)
{
  *self = (GsPass){ work, graph, .threads = threads };
  self->scratch = gs_block_new (work, 2 * get_scratch_entries (graph) * sizeof (guint32) *
                                          MIN (threads, GS_N_PARTITIONS));
  return self->scratch != NULL;
}

void
gs_pass_clear (GsPass *self)
{
  g_clear_pointer (&self->scratch, gs_block_free);
}

static const guint32 *
get_endings (const Step *step, GsState next, gsize entry)
{
  return step->endings + ((gssize) (next.table + entry) - step->endings_start);
}

static void
gather_state (const Step *step, GsState state)
{
  const GsGraph *graph = step->pass->graph;
  GsState skipped = step->layer[1].states[state.skipped];
  GsState taken = step->layer[1].states[state.taken];
  Rows skipping = find_rows (state, skipped, 0);
  Rows taking = find_rows (state, taken, 1);

  for (guint row = state.least_left, end; row <= state.most_left; row = end) {
    end = state.most_left + 1;

    gboolean skips = is_among (skipping, row, &end);
    gboolean takes = is_among (taking, row, &end);
    GsPairing pairing = gs_table_layout_pair (&graph->layout, takes ? step->take : GS_MOVE_SKIP,
                                              row, end, step->pass->modulus);

    step->pass->work->kernels->gather (
        &step->out[state.table + pairing.at - step->out_start],
        skips ? get_endings (step, skipped, pairing.at) : graph->zeros,
        takes ? get_endings (step, taken, pairing.partner) : graph->zeros, &pairing.stretch);
  }
}

static gboolean
gather_states (const Step *step, guint first, guint end)
{
  guint between_checks = step->pass->graph->chunk_size * CHUNKS_BETWEEN_CHECKS;

  for (guint id = first, next_check = first + between_checks; id < end; id++) {
    gather_state (step, step->layer->states[id]);
    if (id == next_check) {
      if (!gs_work_check (step->pass->work))
        return FALSE;
      next_check += between_checks;
    }
  }
  return TRUE;
}

/* Only the waiting frontier has all K seats left. */
static void
note_onward (const GsPass *self, guint layer, const guint32 *endings)
{
  GsRules rules = self->graph->layout.rules;

  if (self->onward != NULL)
    self->onward[layer * self->onward_pitch] = gs_graph_read (
        self->graph, layer, endings, GS_STATE_FIRST, gs_group_size (rules), gs_min_s (rules));
}

typedef struct {
  const GsPass *pass;
  guint first;
  guint end;
  const guint32 *next;
  guint32 *endings;
} BackwardSteps;

static gboolean
gather_chunk (gsize chunk, guint worker, gpointer data)
{
  const BackwardSteps *steps = data;
  const GsGraph *graph = steps->pass->graph;
  Step step = { steps->pass, &graph->layers[steps->first], gs_graph_get_take (graph, steps->first),
                .endings = steps->next, .out = steps->endings };
  guint first = (guint) chunk * graph->chunk_size;

  return gather_states (&step, first, MIN (first + graph->chunk_size, step.layer->n_states)) &&
         (chunk % CHUNKS_BETWEEN_CHECKS != 0 || gs_work_check (steps->pass->work));
}

static gboolean
gather_partition (gsize partition, guint worker, gpointer data)
{
  const BackwardSteps *steps = data;
  const GsPass *pass = steps->pass;
  Step step = { .pass = pass, .endings = steps->next };

  for (guint i = steps->end; i-- > steps->first;) {
    gboolean is_inside = i > steps->first;

    step.layer = &pass->graph->layers[i];
    step.take = gs_graph_get_take (pass->graph, i);
    step.out = is_inside ? &pass->scratch[(2 * worker + i % 2) * get_scratch_entries (pass->graph)]
                         : steps->endings;
    step.out_start = is_inside ? step.layer->partitions[partition].entry : 0;
    if (!gather_states (&step, step.layer->partitions[partition].first,
                        step.layer->partitions[partition + 1].first))
      return FALSE;
    if (partition == 0 && is_inside)
      note_onward (pass, i, step.out);
    step.endings = step.out;
    step.endings_start = step.out_start;
  }
  return gs_work_check (pass->work);
}

void
gs_pass_start_endings (const GsPass *self, guint32 *endings)
{
  /* The one entry, if there is any, is that of a finished group. */
  endings[gs_table_layout_size (&self->graph->layout)] = 1;
}

gboolean
gs_pass_count_endings (const GsPass *self, guint first, guint end, const guint32 *next,
                       guint32 *endings)
{
  BackwardSteps steps = { self, first, end, next, endings };
  guint threads = count_threads (self, self->graph->layers[first].n_entries * (end - first));

  /* A single step may have a single partition, so threads share it in chunks. */
  if (end - first == 1 ? !gs_parallel_for (gs_graph_count_chunks (self->graph, first), threads,
                                           gather_chunk, &steps)
                       : !gs_parallel_for (GS_N_PARTITIONS, threads, gather_partition, &steps))
    return FALSE;
  note_onward (self, first, endings);
  return TRUE;
}

/* Returns the groups that go this way, if it takes the seat. */
static guint32
scatter_state (const Step *step, GsState state, guint to, GsMove move)
{
  const GsKernels *kernels = step->pass->work->kernels;
  GsState next = step->layer[1].states[to];
  Rows rows = find_rows (state, next, move != GS_MOVE_SKIP);

  if (rows.first >= rows.end)
    return 0;

  GsPairing pairing = gs_table_layout_pair (&step->pass->graph->layout, move, rows.first, rows.end,
                                            step->pass->modulus);
  const guint32 *beginnings = &step->beginnings[state.table + pairing.at];
  gsize partner = next.table + pairing.partner;

  kernels->scatter (&step->out[partner], beginnings, &pairing.stretch);
  return move == GS_MOVE_SKIP
             ? 0
             : kernels->multiply (beginnings, &step->endings[partner], &pairing.stretch);
}

static gboolean
clear_tables (const Step *step, guint first, guint end)
{
  const GsGraph *graph = step->pass->graph;
  const guint16 *row_starts = graph->layout.row_starts;

  for (guint id = MAX (first, GS_STATE_FIRST); id < end; id++) {
    GsState state = step->layer[1].states[id];
    gsize n_entries = row_starts[state.most_left + 1] - row_starts[state.least_left];

    if (id % (graph->chunk_size * CHUNKS_BETWEEN_CHECKS) == 0 && !gs_work_check (step->pass->work))
      return FALSE;
    memset (&step->out[state.table + row_starts[state.least_left]], 0,
            n_entries * sizeof (guint32));
  }
  return TRUE;
}

/* Many states lead to one, so threads share out the states that are led to. */
static gboolean
scatter_share (gsize share, guint worker, gpointer data)
{
  Step *step = data;
  const GsGraph *graph = step->pass->graph;
  guint n_next = step->layer[1].n_states;
  guint share_size = (n_next / graph->chunk_size / step->n_shares + 1) * graph->chunk_size;
  guint first = (guint) share * share_size;
  guint64 n_through = 0;

  if (!clear_tables (step, first, MIN (first + share_size, n_next)))
    return FALSE;
  for (guint chunk = 0; chunk < step->layer->n_states; chunk += graph->chunk_size) {
    for (guint id = chunk; id < MIN (chunk + graph->chunk_size, step->layer->n_states); id++) {
      GsState state = step->layer->states[id];

      if (state.skipped - first < share_size)
        scatter_state (step, state, state.skipped, GS_MOVE_SKIP);
      if (state.taken - first < share_size)
        n_through += scatter_state (step, state, state.taken, step->take);
    }
    if (!gs_work_check (step->pass->work))
      return FALSE;
  }
  atomic_fetch_add (&step->n_through, n_through);
  return TRUE;
}

gboolean
gs_pass_count_beginnings (const GsPass *self, guint index, const guint32 *beginnings,
                          const guint32 *endings, guint32 *next, guint32 *n_through)
{
  const GsLayer *layer = &self->graph->layers[index];
  Step step = { self,
                layer,
                gs_graph_get_take (self->graph, index),
                beginnings,
                endings,
                next,
                .n_shares = count_threads (self, layer->n_entries) };
  gboolean finished = gs_parallel_for (step.n_shares, step.n_shares, scatter_share, &step);

  *n_through = (guint32) (atomic_load (&step.n_through) % self->modulus);
  return finished;
}
