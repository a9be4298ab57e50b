/* Counting the groups of one section, in a pass for each modulus.
 *
 * Passes never wait for one another, so threads take whole passes as far as there are moduli and
 * memory to go round. Where they do not come out even, threads take turns at the last few, so that
 * those end together. Threads that are left over share the work inside a pass. */
#include "lib/base/parallel.h"
#include "lib/princesses/sweep/pass.h"
#include "lib/princesses/sweep/tally.h"

#define TURNS_PER_PASS 12

typedef struct {
  GsPass pass;
  guint32 *endings;
  guint32 *spare;
  atomic_uint layer; /* of @endings */
  atomic_bool is_taken;
} Runner;

typedef struct {
  const GsSectionJob *job;
  const GsGraph *graph;
  Runner runners[GS_MAX_MODULI];
  guint n_runners;
  guint first_modulus;
  guint threads_each;
  guint32 *onward;
} Race;

static void
race_clear (Race *self)
{
  for (Runner *runner = self->runners; runner < &self->runners[GS_MAX_MODULI]; runner++) {
    gs_pass_clear (&runner->pass);
    gs_block_free (runner->endings);
    gs_block_free (runner->spare);
  }
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Race, race_clear)

/* NULL when every runner is done or in another thread's hands. That thread will see it through. */
static Runner *
take_hindmost (Race *self)
{
  for (;;) {
    Runner *hindmost = NULL;
    guint highest = 0;

    for (Runner *runner = self->runners; runner < &self->runners[self->n_runners]; runner++) {
      guint layer = atomic_load (&runner->layer);

      if (layer > highest && !atomic_load (&runner->is_taken)) {
        hindmost = runner;
        highest = layer;
      }
    }
    if (hindmost == NULL || !atomic_exchange (&hindmost->is_taken, TRUE))
      return hindmost;
  }
}

static gboolean
run_turn (const Race *self, Runner *runner)
{
  guint end = atomic_load (&runner->layer);
  guint goal = end - MIN (end, self->graph->n_steps / TURNS_PER_PASS + 1);

  while (end > goal) {
    guint first = gs_graph_find_stage (self->graph, end);
    guint32 *endings = runner->spare;

    if (!gs_pass_count_endings (&runner->pass, first, end, runner->endings, endings) ||
        !gs_section_advance (self->job, self->graph, end - first))
      return FALSE;
    runner->spare = runner->endings;
    runner->endings = endings;
    end = first;
  }
  atomic_store (&runner->layer, end);
  return TRUE;
}

static gboolean
take_turns (gsize item, guint worker, gpointer data)
{
  for (Runner *runner; (runner = take_hindmost (data)) != NULL;) {
    if (!run_turn (data, runner))
      return FALSE;
    atomic_store (&runner->is_taken, FALSE);
  }
  return TRUE;
}

/* A runner keeps its buffers from one race to the next. Fresh memory is slow enough to be worth
 * getting in parallel. */
static gboolean
line_up (gsize item, guint worker, gpointer data)
{
  Race *self = data;
  Runner *runner = &self->runners[item];
  const GsGraph *graph = self->graph;
  GsWork *work = self->job->work;
  gsize modulus = self->first_modulus + item;

  if (runner->endings == NULL) {
    runner->endings = gs_graph_new_buffer (graph, work, graph->max_entries);
    runner->spare = gs_graph_new_buffer (graph, work, graph->max_entries);
  }
  if (runner->pass.threads != self->threads_each) {
    gs_pass_clear (&runner->pass);
    gs_pass_init (&runner->pass, work, graph, self->threads_each);
  }
  if (!gs_work_check (work))
    return FALSE;
  runner->pass.modulus = self->job->tally->moduli.primes[modulus];
  runner->pass.onward = &self->onward[modulus];
  runner->pass.onward_pitch = graph->n_moduli;
  gs_pass_start_endings (&runner->pass, runner->endings);
  atomic_store (&runner->layer, graph->n_steps);
  return TRUE;
}

GBytes *
gs_section_count (const GsSectionJob *job)
{
  g_autoptr (GsGraph) graph = gs_section_make_graph (job);

  if (graph == NULL)
    return NULL;

  g_autofree guint32 *onward = g_new (guint32, (gsize) graph->n_steps * graph->n_moduli);
  /* A runner has two buffers, and its strands' scratch seldom comes to a third. */
  gsize n_affordable = MIN (job->memory, gs_work_get_spare_memory (job->work)) / 3 /
                       gs_graph_get_buffer_bytes (graph);
  g_auto (Race) race = { .job = job, .graph = graph, .onward = onward };

  for (; race.first_modulus < graph->n_moduli; race.first_modulus += race.n_runners) {
    guint n_left = graph->n_moduli - race.first_modulus;

    race.n_runners =
        (guint) CLAMP (n_affordable, 1, n_left < 2 * job->threads ? n_left : job->threads);

    guint at_once = MIN (race.n_runners, job->threads);

    race.threads_each = job->threads / at_once;
    if (!gs_parallel_for (race.n_runners, at_once, line_up, &race) ||
        !gs_parallel_for (at_once, at_once, take_turns, &race))
      return NULL;
  }
  return gs_section_make_result (graph, g_steal_pointer (&onward));
}
