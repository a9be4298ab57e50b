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
} Counter;

typedef struct {
  const GsSectionJob *job;
  const GsGraph *graph;
  Counter counters[GS_MAX_MODULI];
  guint n_counters;
  guint first_modulus;
  guint threads_each;
  guint32 *onward;
} Batch;

static void
batch_clear (Batch *self)
{
  for (Counter *counter = self->counters; counter < &self->counters[GS_MAX_MODULI]; counter++) {
    gs_pass_clear (&counter->pass);
    gs_block_free (counter->endings);
    gs_block_free (counter->spare);
  }
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Batch, batch_clear)

/* NULL when every counter is done or in another thread's hands. That thread will see it through. */
static Counter *
take_furthest_behind (Batch *self)
{
  for (;;) {
    Counter *furthest_behind = NULL;
    guint highest = 0;

    for (Counter *counter = self->counters; counter < &self->counters[self->n_counters];
         counter++) {
      guint layer = atomic_load (&counter->layer);

      if (layer > highest && !atomic_load (&counter->is_taken)) {
        furthest_behind = counter;
        highest = layer;
      }
    }
    if (furthest_behind == NULL || !atomic_exchange (&furthest_behind->is_taken, TRUE))
      return furthest_behind;
  }
}

static gboolean
run_turn (const Batch *self, Counter *counter)
{
  guint end = atomic_load (&counter->layer);
  guint goal = end - MIN (end, self->graph->n_steps / TURNS_PER_PASS + 1);

  while (end > goal) {
    guint first = gs_graph_find_stage (self->graph, end);
    guint32 *endings = counter->spare;

    if (!gs_pass_count_endings (&counter->pass, first, end, counter->endings, endings) ||
        !gs_section_advance (self->job, self->graph, end - first))
      return FALSE;
    counter->spare = counter->endings;
    counter->endings = endings;
    end = first;
  }
  atomic_store (&counter->layer, end);
  return TRUE;
}

static gboolean
take_turns (gsize item, guint worker, gpointer data)
{
  for (Counter *counter; (counter = take_furthest_behind (data)) != NULL;) {
    if (!run_turn (data, counter))
      return FALSE;
    atomic_store (&counter->is_taken, FALSE);
  }
  return TRUE;
}

/* A counter keeps its buffers from one batch to the next. Fresh memory is slow enough to be worth
 * getting in parallel. */
static gboolean
start_counter (gsize item, guint worker, gpointer data)
{
  Batch *self = data;
  Counter *counter = &self->counters[item];
  const GsGraph *graph = self->graph;
  GsWork *work = self->job->work;
  gsize modulus = self->first_modulus + item;

  if (counter->endings == NULL) {
    counter->endings = gs_graph_new_buffer (graph, work, graph->max_entries);
    counter->spare = gs_graph_new_buffer (graph, work, graph->max_entries);
  }
  if (counter->pass.threads != self->threads_each) {
    gs_pass_clear (&counter->pass);
    gs_pass_init (&counter->pass, work, graph, self->threads_each);
  }
  if (!gs_work_check (work))
    return FALSE;
  counter->pass.modulus = self->job->tally->moduli.primes[modulus];
  counter->pass.onward = &self->onward[modulus];
  counter->pass.onward_pitch = graph->n_moduli;
  gs_pass_start_endings (&counter->pass, counter->endings);
  atomic_store (&counter->layer, graph->n_steps);
  return TRUE;
}

GBytes *
gs_section_count (const GsSectionJob *job)
{
  g_autoptr (GsGraph) graph = gs_section_make_graph (job);

  if (graph == NULL)
    return NULL;

  g_autofree guint32 *onward = g_new (guint32, (gsize) graph->n_steps * graph->n_moduli);
  /* A counter has two buffers, and its partitions' scratch seldom comes to a third. */
  gsize n_affordable = MIN (job->memory, gs_work_get_spare_memory (job->work)) / 3 /
                       gs_graph_get_buffer_bytes (graph);
  g_auto (Batch) batch = { .job = job, .graph = graph, .onward = onward };

  for (; batch.first_modulus < graph->n_moduli; batch.first_modulus += batch.n_counters) {
    guint n_left = graph->n_moduli - batch.first_modulus;

    batch.n_counters =
        (guint) CLAMP (n_affordable, 1, n_left < 2 * job->threads ? n_left : job->threads);

    guint at_once = MIN (batch.n_counters, job->threads);

    batch.threads_each = job->threads / at_once;
    if (!gs_parallel_for (batch.n_counters, at_once, start_counter, &batch) ||
        !gs_parallel_for (at_once, at_once, take_turns, &batch))
      return NULL;
  }
  return gs_section_make_result (graph, g_steal_pointer (&onward));
}
