/* Counting by a sweep: seats are decided one at a time, and partial groups that look the same from
 * the undecided seats are counted together. It takes any K, at a cost that grows 2.7 times with
 * each seat of the board's width. */
#include "lib/base/parallel.h"
#include "lib/princesses/heat-private.h"
#include "lib/princesses/sweep/tally.h"

/* No sweep is quicker than this, and so none is planned against a method that is. */
#define LEAST_COST 200000
#define LEAST_COST_PER_CELL 1000

/* The results for the sections of a tally. */
typedef struct {
  GsTally *tally;
  GPtrArray *results;
} Record;

/* For the last boards that were finished. */
typedef struct {
  Record counted;
  Record mapped;
} Cache;

static void
record_clear (Record *self)
{
  g_clear_pointer (&self->tally, gs_tally_unref);
  g_clear_pointer (&self->results, g_ptr_array_unref);
}

static void
free_cache (gpointer data)
{
  Cache *cache = data;

  record_clear (&cache->counted);
  record_clear (&cache->mapped);
  g_free (cache);
}

static Cache *
open_cache (gpointer *place)
{
  return *place != NULL ? *place : (*place = g_new0 (Cache, 1));
}

static const GsSection *
get_section (const GsSweepTally *self, guint i)
{
  return &g_array_index (self->sections, GsSection, i);
}

/* Takes @sections. */
static GsSweepTally *
tally_new (const GsWork *work, const GsBoard *board, GsRules rules, GArray *sections)
{
  GsSweepTally *self = gs_tally_alloc (sizeof *self, &gs_sweep_method, work, board, rules);

  gs_moduli_init (&self->moduli);
  self->sections = sections;
  for (guint i = 0; i < sections->len; i++)
    self->base.cost += get_section (self, i)->cost;
  return self;
}

static void
clear_tally (gpointer data)
{
  GsSweepTally *self = data;

  g_array_unref (self->sections);
  g_clear_pointer (&self->onward, g_ptr_array_unref);
}

static GsTally *
plan (GsWork *work, const GsBoard *board, GsRules rules, guint64 to_beat)
{
  if (to_beat < LEAST_COST + (guint64) LEAST_COST_PER_CELL * gs_board_area (board))
    return NULL;

  GArray *sections = gs_sections_plan (work, board, rules, to_beat);

  return sections != NULL ? &tally_new (work, board, rules, sections)->base : NULL;
}

/* A result for each section: that of an equal section in @earlier, or NULL. */
static GPtrArray *
recall_results (GsWork *work, const GsSweepTally *self, const Record *earlier)
{
  const GsSweepTally *before = (const GsSweepTally *) earlier->tally;
  GPtrArray *results = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);

  g_ptr_array_set_size (results, (int) self->sections->len);
  if (before == NULL || !gs_rules_equal (before->base.rules, self->base.rules))
    return results;

  g_autoptr (GHashTable) known = g_hash_table_new (g_bytes_hash, g_bytes_equal);

  for (guint i = 0; i < before->sections->len && gs_work_check (work); i++)
    g_hash_table_insert (known, get_section (before, i)->steps, earlier->results->pdata[i]);
  for (guint i = 0; i < results->len && gs_work_check (work); i++) {
    GBytes *result = g_hash_table_lookup (known, get_section (self, i)->steps);

    results->pdata[i] = result != NULL ? g_bytes_ref (result) : NULL;
  }
  return results;
}

typedef struct {
  GsSectionJob job; /* but for what differs between sections */
  GsSectionFunc func;
  GPtrArray *results;
  guint64 cost;
} Batch;

static gboolean
solve_section (gsize item, guint worker, gpointer data)
{
  Batch *batch = data;
  GsSectionJob job = batch->job;

  if (batch->results->pdata[item] == NULL) {
    job.section = get_section (job.tally, (guint) item);
    job.share = (double) job.section->cost / (double) batch->cost;
    batch->results->pdata[item] = batch->func (&job);
  }
  return batch->results->pdata[item] != NULL;
}

/* Fills in the missing results. Threads take a section each as far as there are sections and
 * memory to go round, and share the work on each layer otherwise. */
static gboolean
run_batch (Batch *batch)
{
  GsWork *work = batch->job.work;
  guint64 max_cost = 1;
  guint64 max_bytes = 1;

  for (guint i = 0; i < batch->results->len; i++) {
    const GsSection *section = get_section (batch->job.tally, i);

    if (batch->results->pdata[i] == NULL) {
      batch->cost += section->cost;
      max_cost = MAX (max_cost, section->cost);
      max_bytes = MAX (max_bytes, section->bytes);
    }
  }

  gsize memory = gs_work_get_spare_memory (work);
  guint threads = gs_work_get_threads (work, batch->cost);
  guint at_once =
      (guint) CLAMP (MIN (batch->cost / max_cost / 2, memory / max_bytes / 3), 1, threads);

  batch->job.threads = threads / at_once;
  batch->job.memory = at_once == 1 ? memory : memory / at_once - max_bytes;
  return gs_work_check (work) &&
         gs_parallel_for (batch->results->len, at_once, solve_section, batch);
}

/* Replaces @record with one for @self. It stays as it was if the work stops. */
static gboolean
update_record (Record *record, GsWork *work, const GsSweepTally *self, GsSectionFunc func)
{
  g_autoptr (GPtrArray) results = recall_results (work, self, record);
  Batch batch = { .job = { .work = work, .tally = self }, .func = func, .results = results };

  if (!run_batch (&batch))
    return FALSE;
  record_clear (record);
  *record = (Record){ gs_tally_ref (&self->base), g_steal_pointer (&results) };
  return TRUE;
}

static gboolean
count (GsWork *work, GsTally *tally, gpointer *place)
{
  GsSweepTally *self = (GsSweepTally *) tally;
  Record *record = &open_cache (place)->counted;
  g_auto (GsCount) part = GS_COUNT_INIT (part);

  if (!update_record (record, work, self, gs_section_count))
    return FALSE;
  self->onward = g_ptr_array_ref (record->results);
  for (guint i = 0; i < self->sections->len; i++) {
    gs_section_read_result (self, i, self->onward->pdata[i], 0, part);
    mpz_add (tally->total, tally->total, part);
  }
  return TRUE;
}

static void
add_section_heat (const GsSweepTally *self, guint section, GBytes *result, GsCountMap *counts)
{
  g_auto (GsCount) sum = GS_COUNT_INIT (sum);
  g_auto (GsCount) part = GS_COUNT_INIT (part);
  guint n_steps;
  const GsSweepStep *steps = gs_section_get_steps (get_section (self, section), &n_steps);

  for (guint i = 0; i < n_steps; i++) {
    gs_section_read_result (self, section, result, i, part);
    gs_count_map_get (counts, steps[i].cell, sum);
    mpz_add (sum, sum, part);
    gs_count_map_set (counts, steps[i].cell, sum);
  }
}

static GsHeat *
map (GsWork *work, const GsTally *tally, gpointer *place)
{
  const GsSweepTally *self = (const GsSweepTally *) tally;
  Record *record = &open_cache (place)->mapped;
  guint n_words = (guint) (mpz_sizeinbase (tally->total, 2) + 63) / 64;
  g_auto (GsCountMap) counts = { 0 };

  if (!update_record (record, work, self, gs_section_map) ||
      !gs_count_map_init (&counts, work, tally->board, n_words * sizeof (guint64), NULL))
    return NULL;
  for (guint i = 0; i < self->sections->len; i++) {
    if (!gs_work_check (work))
      return NULL;
    add_section_heat (self, i, record->results->pdata[i], &counts);
  }
  return gs_heat_new (work, &counts);
}

/* Adds a copy of @section in which @cell must be taken, if it has that cell. */
static void
add_filtered (GArray *sections, GsSection section, guint cell)
{
  guint n_steps;
  const GsSweepStep *steps = gs_section_get_steps (&section, &n_steps);

  for (guint i = 0; i < n_steps; i++)
    if (steps[i].cell == cell) {
      GsSweepStep *copy = g_memdup2 (steps, n_steps * sizeof (GsSweepStep));

      copy[i].flags |= GS_STEP_REQUIRED;
      section.steps = g_bytes_new_take (copy, n_steps * sizeof (GsSweepStep));
      g_array_append_val (sections, section);
    }
}

static GsTally *
filter (GsWork *work, const GsTally *tally, guint cell)
{
  const GsSweepTally *all = (const GsSweepTally *) tally;
  GArray *sections = gs_sections_new ();
  gpointer cache = NULL;

  for (guint i = 0; i < all->sections->len; i++)
    add_filtered (sections, *get_section (all, i), cell);

  g_autoptr (GsTally) filtered = &tally_new (work, tally->board, tally->rules, sections)->base;
  gboolean counted = count (work, filtered, &cache);

  free_cache (cache);
  return counted ? g_steal_pointer (&filtered) : NULL;
}

const GsMethod gs_sweep_method = {
  .plan = plan,
  .count = count,
  .map = map,
  .filter = filter,
  .list = gs_sweep_list,
  .clear_tally = clear_tally,
  .free_cache = free_cache,
};
