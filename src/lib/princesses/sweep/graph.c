#include "lib/princesses/sweep/graph.h"

#include "lib/princesses/sweep/residues.h"

#include <math.h>
#include <string.h>

#define ENTRIES_PER_CHUNK 65536
#define MAX_CHUNK_SIZE 1024

typedef struct {
  GsWork *work;
  GsGraph *graph;
  gpointer scratch[2]; /* for the even layers and the odd */
} Maker;

/* Narrows the ranges of @layer to what the next can finish, and closes up the states that leaves.
 * @renumbered gets their new numbers, as @next_renumbered has those of the next layer. */
static void
trim_layer (GsLayer *layer, guint32 *renumbered, const guint32 *next_renumbered)
{
  const GsState *next = layer[1].states;
  guint n_kept = GS_STATE_FIRST;
  GsPartition *partition = layer->partitions;

  renumbered[GS_STATE_DEAD] = GS_STATE_DEAD;
  for (guint id = GS_STATE_FIRST; id < layer->n_states; id++) {
    GsState state = layer->states[id];
    guint taken = next_renumbered[state.taken];
    guint skipped = next_renumbered[state.skipped];
    int least = MIN (next[skipped].least_left, next[taken].least_left + 1);
    int most = MAX (next[skipped].most_left, next[taken].most_left + (taken != GS_STATE_DEAD));

    for (; partition->first == id; partition++)
      partition->first = n_kept;
    least = MAX (least, state.least_left);
    most = MIN (most, state.most_left);
    layer->states[n_kept] =
        (GsState){ .taken = taken, .skipped = skipped, .least_left = least, .most_left = most };
    renumbered[id] = least <= most ? n_kept : GS_STATE_DEAD;
    n_kept += least <= most;
  }
  for (; partition <= &layer->partitions[GS_N_PARTITIONS]; partition++)
    partition->first = n_kept;
  layer->n_states = n_kept;
}

/* Backwards, drops what cannot be finished. The last layer has at most the done frontier. */
static gboolean
trim (Maker *maker)
{
  static const guint32 last_layer[] = { GS_STATE_DEAD, GS_STATE_FIRST };
  const guint32 *next_renumbered = last_layer;

  for (guint i = maker->graph->n_steps; i-- > 0;) {
    GsLayer *layer = &maker->graph->layers[i];
    guint32 *renumbered =
        gs_block_reserve (maker->work, &maker->scratch[i % 2], layer->n_states * sizeof (guint32));

    if (renumbered == NULL || !gs_work_check (maker->work))
      return FALSE;
    trim_layer (layer, renumbered, next_renumbered);
    next_renumbered = renumbered;
  }
  return TRUE;
}

/* Places the tables of @layer one after another, after a lead of @lead entries. A kernel may write
 * a strip too far, so that much is left free wherever another thread may start. */
static void
place_tables (GsLayer *layer, const guint16 *row_starts, gsize lead, guint chunk_size)
{
  gsize at = lead;
  guint next_chunk = chunk_size;

  for (GsPartition *partition = layer->partitions; partition < &layer->partitions[GS_N_PARTITIONS];
       partition++) {
    for (guint id = partition[0].first; id < partition[1].first; id++) {
      GsState *state = &layer->states[id];

      state->table = (guint32) (at - row_starts[state->least_left]);
      at += row_starts[state->most_left + 1] - row_starts[state->least_left];
      if (id + 1 == next_chunk || id + 1 == partition[1].first)
        at += GS_STRIP_LENGTH;
      if (id + 1 == next_chunk)
        next_chunk += chunk_size;
    }
    partition[1].entry = (guint32) (at - lead);
  }
  layer->n_entries = at - lead;
}

static void
add_ways (double *restrict to, const GsState *state, const double *restrict from,
          const GsState *next, int n_taken)
{
  const int run = 4; /* Compilers make vector instructions of a loop whose length is fixed. */
  int first = MAX (state->least_left, next->least_left + n_taken);
  int n = MIN (state->most_left, next->most_left + n_taken) + 1 - first;

  if (n <= 0)
    return;
  to += state->table + first;
  from += next->table + first - n_taken;
  for (; n >= run; n -= run, to += run, from += run)
    for (int i = 0; i < run; i++)
      to[i] += from[i];
  for (int i = 0; i < n; i++)
    to[i] += from[i];
}

/* Residues identify a count only if it is below the product of the primes, so this needs an
 * upper bound. It counts the groups as if T were 0, which can only give more, in floating point
 * and with tables of one entry a row. Sums of positive numbers lose far less than the percent
 * that gs_moduli_count_for() allows. */
static gboolean
count_moduli (Maker *maker)
{
  GsGraph *graph = maker->graph;
  gsize lead = gs_group_size (graph->layout.rules) + 1;
  guint16 row_starts[GS_MAX_TABLE_ROWS + 1];
  double *ways = NULL;
  double bound = graph->n_steps * pow (GS_MAX_SHAPE_GROWTH, gs_group_size (graph->layout.rules));

  /* This takes half as long as a pass, so it is not worth it while the plain bound is low. */
  graph->n_moduli = gs_moduli_count_for (bound);
  if (graph->n_moduli <= 2)
    return TRUE;

  for (guint r = 0; r <= lead; r++)
    row_starts[r] = r;
  for (guint i = graph->n_steps + 1; i-- > 0;) {
    GsLayer *layer = &graph->layers[i];
    const double *next_ways = ways;

    place_tables (layer, row_starts, lead, GS_MAX_LAYER_STATES);
    ways = gs_block_reserve (maker->work, &maker->scratch[i % 2],
                             (lead + layer->n_entries) * sizeof (double));
    if (ways == NULL || !gs_work_check (maker->work))
      return FALSE;
    memset (ways + lead, 0, layer->n_entries * sizeof (double));
    ways[lead] = i == graph->n_steps;
    for (guint id = GS_STATE_FIRST; i < graph->n_steps && id < layer->n_states; id++) {
      const GsState *state = &layer->states[id];

      add_ways (ways, state, next_ways, &layer[1].states[state->skipped], 0);
      add_ways (ways, state, next_ways, &layer[1].states[state->taken], 1);
    }
  }
  bound = 0;
  for (gsize i = 0; i < graph->layers[0].n_entries; i++)
    bound = MAX (bound, ways[lead + i]);
  graph->n_moduli = gs_moduli_count_for (bound);
  return TRUE;
}

static gboolean
place_all_tables (GsGraph *self, GsWork *work)
{
  gsize table_size = gs_table_layout_size (&self->layout);

  self->chunk_size = (guint) MIN (ENTRIES_PER_CHUNK / table_size, MAX_CHUNK_SIZE);
  for (GsLayer *layer = self->layers; layer <= &self->layers[self->n_steps]; layer++) {
    place_tables (layer, self->layout.row_starts, table_size, self->chunk_size);
    self->max_entries = MAX (self->max_entries, layer->n_entries);
    for (guint i = 0; i < GS_N_PARTITIONS && layer->depth > 0; i++)
      self->max_partition_entries = MAX (
          self->max_partition_entries, layer->partitions[i + 1].entry - layer->partitions[i].entry);
    if (!gs_work_check (work))
      return FALSE;
  }
  if (self->max_entries + table_size > G_MAXINT32)
    return gs_work_fail_too_large (work);
  self->zeros = gs_block_new0 (work, table_size * sizeof (guint32));
  return self->zeros != NULL;
}

GsGraph *
gs_graph_new (GsWork *work, const GsGraphRequest *request)
{
  g_autoptr (GsGraph) self = g_new0 (GsGraph, 1);
  Maker maker = { .work = work, .graph = self };

  self->steps = request->steps;
  self->n_steps = request->n_steps;
  self->layers = g_new0 (GsLayer, self->n_steps + 1);
  self->slabs = g_ptr_array_new_with_free_func (gs_block_free);
  gs_table_layout_init (&self->layout, request->rules);

  gboolean made = gs_graph_explore (self, work, request) && trim (&maker) &&
                  count_moduli (&maker) && place_all_tables (self, work);

  gs_block_free (maker.scratch[0]);
  gs_block_free (maker.scratch[1]);
  return made ? g_steal_pointer (&self) : NULL;
}

void
gs_graph_free (GsGraph *self)
{
  g_ptr_array_unref (self->slabs);
  gs_block_free (self->zeros);
  gs_table_layout_clear (&self->layout);
  g_free (self->layers);
  g_free (self);
}

gsize
gs_graph_get_buffer_bytes (const GsGraph *self)
{
  return (gs_table_layout_size (&self->layout) + self->max_entries) * sizeof (guint32);
}

guint32 *
gs_graph_new_buffer (const GsGraph *self, GsWork *work, gsize n_entries)
{
  return gs_block_new (work, (gs_table_layout_size (&self->layout) + n_entries) * sizeof (guint32));
}

guint32
gs_graph_read (const GsGraph *self, guint layer, const guint32 *buffer, guint state, guint n_left,
               guint need)
{
  const GsLayer *holder = &self->layers[layer];
  const GsState *found = &holder->states[state < holder->n_states ? state : GS_STATE_DEAD];

  if (n_left < found->least_left || n_left > found->most_left || need > n_left)
    return 0;
  return buffer[found->table + gs_table_layout_find (&self->layout, n_left, need)];
}
