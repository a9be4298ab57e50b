/* Counting and mapping the groups of one section. */
#include "lib/base/parallel.h"
#include "lib/princesses/sweep/pass.h"
#include "lib/princesses/sweep/tally.h"

#include <math.h>

/* Of a job's progress, the part for making the graph. */
#define GRAPH_SHARE 0.2

/* The heat map keeps every layer if they fit in the first. Otherwise it keeps enough to compute
 * none more than twice, as long as those fit in the second. */
#define AMPLE_CHECKPOINT_BYTES ((gsize) 32 << 20)
#define MAX_CHECKPOINT_BYTES ((gsize) 768 << 20)

/* Fewer than this would take many times as long, so they are kept if the limit allows at all. */
#define MIN_CHECKPOINTS 6

GsRules
gs_section_relax_rules (const GsSection *section, GsRules rules)
{
  guint n_steps;
  const GsStep *steps = gs_section_get_steps (section, &n_steps);
  guint n_y = 0;

  for (guint i = 0; i < n_steps; i++)
    n_y += !(steps[i].flags & GS_STEP_IS_S);
  if (n_y <= rules.group_size - rules.min_s)
    rules.min_s = 0;
  return rules;
}

void
gs_section_read_result (const GsSweepTally *tally, guint section, GBytes *result, guint step,
                        mpz_t count)
{
  gsize bytes;
  const guint32 *residues = g_bytes_get_data (result, &bytes);
  guint n_steps;

  gs_section_get_steps (&g_array_index (tally->sections, GsSection, section), &n_steps);

  gsize n_moduli = bytes / sizeof (guint32) / n_steps;

  gs_moduli_combine (&tally->moduli, &residues[step * n_moduli], (guint) n_moduli, count);
}

static GsGraph *
make_graph (const GsSectionJob *job)
{
  GsRules rules = gs_section_relax_rules (job->section, job->tally->base.rules);
  GsSeed start = { GS_FRONTIER_WAITING, rules.group_size };
  GsGraphRequest request = { .rules = rules,
                             .seeds = &start,
                             .n_seeds = 1,
                             .threads = job->threads,
                             .share = job->share * GRAPH_SHARE };

  request.steps = gs_section_get_steps (job->section, &request.n_steps);
  return gs_graph_new (job->work, &request);
}

static gboolean
advance_one_step (const GsSectionJob *job, const GsGraph *graph)
{
  return gs_work_advance (job->work,
                          job->share * (1 - GRAPH_SHARE) / graph->n_steps / graph->n_moduli);
}

static GBytes *
make_result (const GsGraph *graph, guint32 *residues)
{
  return g_bytes_new_take (residues, sizeof (guint32) * graph->n_steps * graph->n_moduli);
}

static gsize
get_buffer_bytes (const GsGraph *graph)
{
  return (gs_table_layout_size (&graph->layout) + graph->max_entries) * sizeof (guint32);
}

typedef struct {
  const GsSectionJob *job;
  const GsGraph *graph;
  guint32 *onward;
  guint first_modulus;
  guint threads_each;
} Passes;

static gboolean
count_residues (gsize item, guint worker, gpointer data)
{
  const Passes *passes = data;
  const GsSectionJob *job = passes->job;
  const GsGraph *graph = passes->graph;
  GsRules rules = graph->layout.rules;
  gsize m = passes->first_modulus + item;
  GsPass pass = { job->work, graph, job->tally->moduli.primes[m], passes->threads_each };
  gs_autoblock guint32 *even = gs_graph_new_buffer (graph, job->work, graph->max_entries);
  gs_autoblock guint32 *odd = gs_graph_new_buffer (graph, job->work, graph->max_entries);
  guint32 *buffers[] = { even, odd };

  if (even == NULL || odd == NULL)
    return FALSE;
  gs_pass_count_endings (&pass, graph->n_steps, NULL, buffers[graph->n_steps % 2]);
  for (guint i = graph->n_steps; i-- > 0;) {
    if (!gs_pass_count_endings (&pass, i, buffers[(i + 1) % 2], buffers[i % 2]) ||
        !advance_one_step (job, graph))
      return FALSE;
    /* Only the waiting frontier has all K seats left. */
    passes->onward[i * graph->n_moduli + m] =
        gs_graph_read (graph, i, buffers[i % 2], GS_STATE_FIRST, rules.group_size, rules.min_s);
  }
  return TRUE;
}

/* Threads that take a modulus each never wait for one another, so they do that while there are
 * moduli and memory to go round. For the rest they share each layer. */
GBytes *
gs_section_count (const GsSectionJob *job)
{
  g_autoptr (GsGraph) graph = make_graph (job);

  if (graph == NULL)
    return NULL;

  g_autofree guint32 *onward = g_new (guint32, (gsize) graph->n_steps * graph->n_moduli);
  gsize n_affordable =
      MIN (job->memory, gs_work_get_spare_memory (job->work)) / 2 / get_buffer_bytes (graph);
  Passes passes = { .job = job, .graph = graph, .onward = onward };

  while (passes.first_modulus < graph->n_moduli) {
    guint at_once =
        (guint) CLAMP (MIN (n_affordable, job->threads), 1, graph->n_moduli - passes.first_modulus);

    passes.threads_each = job->threads / at_once;
    if (!gs_parallel_for (at_once, at_once, count_residues, &passes))
      return NULL;
    passes.first_modulus += at_once;
  }
  return make_result (graph, g_steal_pointer (&onward));
}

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

    for (guint i = from; i-- > to;) {
      guint32 *endings = (i - to) % 2 == 0 ? self->buffers[self->depth] : self->spare;

      if (!gs_pass_count_endings (pass, i, next, endings))
        return NULL;
      next = endings;
    }
    self->layers[self->depth++] = to;
  }
  return self->buffers[self->depth - 1];
}

/* Besides the checkpoints there are three more buffers, and the graph. */
static guint
count_checkpoints (const GsSectionJob *job, const GsGraph *graph)
{
  gsize bytes = get_buffer_bytes (graph);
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

  gs_pass_count_endings (pass, graph->n_steps, NULL, checkpoints->buffers[0]);
  checkpoints->layers[0] = graph->n_steps;
  checkpoints->depth = 1;
  /* The first layer's one entry, if it has any, is that of a group not yet begun. */
  beginnings[0][gs_table_layout_size (&graph->layout)] = 1;

  for (guint i = 0; i < graph->n_steps; i++) {
    const guint32 *endings = get_endings (checkpoints, pass, i + 1);

    if (endings == NULL ||
        !gs_pass_count_beginnings (pass, i, beginnings[i % 2], endings, beginnings[(i + 1) % 2],
                                   &heat[i * graph->n_moduli]) ||
        !advance_one_step (job, graph))
      return FALSE;
  }
  return TRUE;
}

GBytes *
gs_section_map (const GsSectionJob *job)
{
  g_autoptr (GsGraph) graph = make_graph (job);

  if (graph == NULL)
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

  guint32 **buffers = (guint32 **) blocks->pdata;
  Checkpoints checkpoints = { &buffers[3], layers, n_checkpoints, .spare = buffers[2] };

  for (guint m = 0; m < graph->n_moduli; m++) {
    GsPass pass = { job->work, graph, job->tally->moduli.primes[m], job->threads };

    if (!map_residues (job, &pass, &checkpoints, buffers, &heat[m]))
      return NULL;
  }
  return make_result (graph, g_steal_pointer (&heat));
}
