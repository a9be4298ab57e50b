/* Mapping the groups of one section. */
#include "lib/princesses/sweep/pass.h"
#include "lib/princesses/sweep/tally.h"

#include <math.h>

/* The heat map keeps every layer if they fit in the first. Otherwise it keeps enough to compute
 * none more than twice, as long as those fit in the second. */
#define AMPLE_CHECKPOINT_BYTES ((gsize) 32 << 20)
#define MAX_CHECKPOINT_BYTES ((gsize) 768 << 20)

/* Fewer than this would take many times as long, so they are kept if the limit allows at all. */
#define MIN_CHECKPOINTS 6

/* The heat map needs the endings from first to last, but they are computed from last to first and
 * are too large to keep. So some are kept on a stack, and the rest computed again from those. */
typedef struct {
  guint32 **buffers; /* one for each checkpoint */
  guint *layers;
  guint capacity;
  guint depth;
  guint32 *spare;
} Checkpoints;

/* Where to put the next checkpoint on the way down @n_layers, with room for @n_free more. With c
 * free, computing no layer more than t times covers C(c + t, t) - 1 layers (Griewank's rule). */
static guint
choose_distance (guint n_layers, guint n_free)
{
  guint64 binomial = 1;

  for (guint64 t = 1; binomial * (n_free + t) / t <= n_layers; t++)
    binomial = binomial * (n_free + t) / t;
  return (guint) binomial;
}

/* Each call must be for a later @layer than the one before. */
static const guint32 *
get_endings (Checkpoints *self, const GsPass *pass, guint layer)
{
  while (self->layers[self->depth - 1] < layer)
    self->depth--;

  while (self->layers[self->depth - 1] > layer) {
    guint from = self->layers[self->depth - 1];
    guint to = from - choose_distance (from - layer, self->capacity - self->depth);
    const guint32 *next = self->buffers[self->depth - 1];

    for (guint end = from, first; end > to; end = first) {
      guint32 *endings = self->spare;

      first = MAX (gs_graph_find_stage (pass->graph, end), to);
      if (!gs_pass_count_endings (pass, first, end, next, endings))
        return NULL;
      self->spare = self->buffers[self->depth];
      next = self->buffers[self->depth] = endings;
    }
    self->layers[self->depth++] = to;
  }
  return self->buffers[self->depth - 1];
}

/* Besides the checkpoints there are three more buffers, and the graph. */
static guint
count_checkpoints (const GsSectionJob *job, const GsGraph *graph)
{
  gsize bytes = gs_graph_get_buffer_bytes (graph);
  gsize n_possible = MIN (job->memory, gs_work_get_spare_memory (job->work)) / bytes;
  gsize n_wanted = MAX (AMPLE_CHECKPOINT_BYTES / bytes, (gsize) sqrt (2.0 * graph->n_steps) + 2);

  n_wanted = MIN (n_wanted, MAX (MAX_CHECKPOINT_BYTES / bytes, MIN_CHECKPOINTS));
  return (guint) CLAMP (MIN (n_wanted, MAX (n_possible, 3) - 3), 2, graph->n_steps + 1);
}

static gboolean
map_residues (const GsSectionJob *job, const GsPass *pass, Checkpoints *checkpoints,
              guint32 *const beginnings[2], guint32 *heat)
{
  const GsGraph *graph = pass->graph;

  gs_pass_start_endings (pass, checkpoints->buffers[0]);
  checkpoints->layers[0] = graph->n_steps;
  checkpoints->depth = 1;
  /* The first layer's one entry, if it has any, is that of a group not yet begun. */
  beginnings[0][gs_table_layout_size (&graph->layout)] = 1;

  for (guint i = 0; i < graph->n_steps; i++) {
    const guint32 *endings = get_endings (checkpoints, pass, i + 1);

    if (endings == NULL ||
        !gs_pass_count_beginnings (pass, i, beginnings[i % 2], endings, beginnings[(i + 1) % 2],
                                   &heat[i * graph->n_moduli]) ||
        !gs_section_advance (job, graph, 1))
      return FALSE;
  }
  return TRUE;
}

GBytes *
gs_section_map (const GsSectionJob *job)
{
  g_autoptr (GsGraph) graph = gs_section_make_graph (job);

  if (graph == NULL)
    return NULL;

  g_auto (GsPass) pass = { 0 };

  if (!gs_pass_init (&pass, job->work, graph, job->threads))
    return NULL;

  guint n_checkpoints = count_checkpoints (job, graph);
  g_autoptr (GPtrArray) blocks = g_ptr_array_new_with_free_func (gs_block_free);
  g_autofree guint *layers = g_new (guint, n_checkpoints);
  g_autofree guint32 *heat = g_new (guint32, (gsize) graph->n_steps * graph->n_moduli);

  while (blocks->len < 3 + n_checkpoints) {
    g_ptr_array_add (blocks, gs_graph_new_buffer (graph, job->work, graph->max_entries));
    if (!gs_work_check (job->work))
      return NULL;
  }

  g_autofree guint32 **buffers = g_memdup2 (blocks->pdata, blocks->len * sizeof (guint32 *));
  Checkpoints checkpoints = { &buffers[3], layers, n_checkpoints, .spare = buffers[2] };

  for (guint m = 0; m < graph->n_moduli; m++) {
    pass.modulus = job->tally->moduli.primes[m];
    if (!map_residues (job, &pass, &checkpoints, buffers, &heat[m]))
      return NULL;
  }
  return gs_section_make_result (graph, g_steal_pointer (&heat));
}
