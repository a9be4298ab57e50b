/* Counting by shapes: every shape of K cells is tried on every cell, through a diagram that shares
 * their common parts. It takes any board, at a cost that grows 1.8 times with each step of K. */
#include "lib/princesses/common/needs.h"
#include "lib/princesses/heat-private.h"
#include "lib/princesses/rules.h"
#include "lib/princesses/shapes/evaluate.h"
#include "lib/princesses/shapes/incremental-heat.h"
#include "lib/princesses/shapes/slices.h"
#include "lib/princesses/shapes/tally.h"

#define MIN_AREA_FOR_EARLY_UNFOLDING 2048

/* The diagrams depend on K alone. The rest is about the last boards that were finished. */
typedef struct {
  GsDiagram *polyominoes;
  GsDiagram *covering;
  GsIncrementalHeat *incremental;
  GsTally *counted;
  GsTally *mapped;
  GsHeat *heat; /* of @mapped */
} Cache;

static void
clear_cache (Cache *cache)
{
  g_clear_pointer (&cache->polyominoes, gs_diagram_unref);
  g_clear_pointer (&cache->covering, gs_diagram_unref);
  g_clear_pointer (&cache->incremental, gs_incremental_heat_free);
  g_clear_pointer (&cache->counted, gs_tally_unref);
  g_clear_pointer (&cache->mapped, gs_tally_unref);
  g_clear_pointer (&cache->heat, gs_heat_unref);
}

static void
free_cache (gpointer cache)
{
  clear_cache (cache);
  g_free (cache);
}

static gsize
get_diagram_bytes (const GsDiagram *diagram)
{
  return diagram != NULL ? diagram->capacity * sizeof (GsShapeNode) : 0;
}

/* Drops what was kept for another K, and counts the rest against the memory limit. */
static Cache *
open_cache (GsWork *work, gpointer *place, guint group_size)
{
  Cache *cache = *place != NULL ? *place : (*place = g_new0 (Cache, 1));

  if (cache->polyominoes != NULL && cache->polyominoes->group_size != group_size)
    clear_cache (cache);

  gsize bytes = get_diagram_bytes (cache->polyominoes) + get_diagram_bytes (cache->covering);

  return gs_work_charge (work, bytes) ? cache : NULL;
}

static gboolean
can_update (const GsTally *earlier, const GsTally *tally)
{
  return earlier != NULL && gs_rules_equal (earlier->rules, tally->rules) &&
         earlier->board->rows == tally->board->rows &&
         earlier->board->columns == tally->board->columns;
}

static GsShapesTally *
tally_new (const GsWork *work, const GsBoard *board, GsRules rules, guint through)
{
  GsShapesTally *self = gs_tally_alloc (sizeof *self, &gs_shapes_method, work, board, rules);

  self->through = through;
  return self;
}

static void
clear_tally (gpointer data)
{
  GsShapesTally *self = data;

  g_clear_pointer (&self->polyominoes, gs_diagram_unref);
  gs_count_map_clear (&self->starts);
  g_free (self->row_totals);
}

/* Fitted to the benchmark. A node takes longer to make as the diagram outgrows the cache. */
static guint64
estimate_cost (const GsBoard *board, GsRules rules)
{
  guint64 n_nodes = gs_diagram_estimate_nodes (gs_group_size (rules));
  guint64 n_lanes =
      (guint64) gs_board_area (board) * gs_count_needs (rules, gs_group_size (rules) / 2);

  return n_nodes * (300 + n_nodes / 200 + n_lanes / 16);
}

static GsTally *
plan (GsWork *work, const GsBoard *board, GsRules rules, guint64 to_beat)
{
  if (gs_group_size (rules) > GS_SHAPES_MAX_GROUP_SIZE || gs_min_s (rules) > gs_group_size (rules))
    return NULL;

  guint64 cost = estimate_cost (board, rules);

  if (cost >= to_beat)
    return NULL;

  GsTally *tally = &tally_new (work, board, rules, GS_NO_CELL)->base;

  tally->cost = cost;
  return tally;
}

/* A million cells times the shapes of 20 cells is far below 2^64. */
static void
add_up (GsShapesTally *self)
{
  guint64 total = 0;

  self->row_totals = g_new (guint64, self->starts.rows);
  for (guint row = 0; row < self->starts.rows; row++)
    total += self->row_totals[row] = gs_count_map_sum_row (&self->starts, row);
  mpz_import (self->base.total, 1, 1, sizeof total, 0, 0, &total);
}

static gboolean
count_starts (GsWork *work, GsShapesTally *self, const GsTally *counted)
{
  const GsBoard *board = self->base.board;
  GsRules rules = self->base.rules;

  if (can_update (counted, &self->base))
    return gs_diagram_evaluate (self->polyominoes, work, board, rules, counted->board,
                                &((const GsShapesTally *) counted)->starts, &self->starts);
  if (gs_slices_suit (self->polyominoes, board))
    return gs_slices_evaluate (self->polyominoes, work, board, rules, &self->starts);
  return gs_diagram_evaluate (self->polyominoes, work, board, rules, NULL, NULL, &self->starts);
}

static gboolean
count (GsWork *work, GsTally *tally, gpointer *place)
{
  GsShapesTally *self = (GsShapesTally *) tally;
  Cache *cache = open_cache (work, place, gs_group_size (tally->rules));

  if (cache != NULL && cache->polyominoes == NULL)
    cache->polyominoes = gs_diagram_new_polyominoes (work, gs_group_size (tally->rules));
  if (cache == NULL || cache->polyominoes == NULL)
    return FALSE;
  self->polyominoes = gs_diagram_ref (cache->polyominoes);
  if (!count_starts (work, self, cache->counted))
    return FALSE;
  add_up (self);
  g_clear_pointer (&cache->counted, gs_tally_unref);
  cache->counted = gs_tally_ref (tally);
  return TRUE;
}

static gboolean
make_incremental (GsWork *work, Cache *cache)
{
  if (cache->incremental == NULL)
    cache->incremental = gs_incremental_heat_new (work, cache->covering);
  return cache->incremental != NULL;
}

/* After a map that took much longer, the diagram is unfolded at once to spare the first edit. */
static gboolean
count_first_heat (GsWork *work, const GsTally *tally, Cache *cache, GsCountMap *counts)
{
  if (!gs_diagram_evaluate (cache->covering, work, tally->board, tally->rules, NULL, NULL, counts))
    return FALSE;
  return gs_group_size (tally->rules) > GS_INCREMENTAL_HEAT_MAX_GROUP_SIZE ||
         gs_board_area (tally->board) < MIN_AREA_FOR_EARLY_UNFOLDING ||
         make_incremental (work, cache);
}

static gboolean
count_heat (GsWork *work, const GsTally *tally, Cache *cache, GsCountMap *counts)
{
  if (!can_update (cache->mapped, tally))
    return count_first_heat (work, tally, cache, counts);

  const GsBoard *before = cache->mapped->board;
  const GsCountMap *earlier = gs_heat_get_counts (cache->heat);

  if (!gs_incremental_heat_suits (before, tally->board, tally->rules))
    return gs_diagram_evaluate (cache->covering, work, tally->board, tally->rules, before, earlier,
                                counts);
  return make_incremental (work, cache) &&
         gs_count_map_init (counts, work, before, earlier->lane_bytes, earlier) &&
         gs_incremental_heat_apply (cache->incremental, work, tally->rules, before, tally->board,
                                    counts);
}

static GsHeat *
map (GsWork *work, const GsTally *tally, gpointer *place)
{
  const GsShapesTally *self = (const GsShapesTally *) tally;
  Cache *cache = open_cache (work, place, gs_group_size (tally->rules));
  g_auto (GsCountMap) counts = { 0 };

  if (cache != NULL && cache->polyominoes == NULL)
    cache->polyominoes = gs_diagram_ref (self->polyominoes);
  if (cache != NULL && cache->covering == NULL)
    cache->covering = gs_diagram_new_covering (work, self->polyominoes);
  if (cache == NULL || cache->covering == NULL || !count_heat (work, tally, cache, &counts))
    return NULL;

  GsHeat *heat = gs_heat_new (work, &counts);

  g_clear_pointer (&cache->mapped, gs_tally_unref);
  g_clear_pointer (&cache->heat, gs_heat_unref);
  if (heat != NULL) {
    cache->mapped = gs_tally_ref (tally);
    cache->heat = gs_heat_ref (heat);
  }
  return heat;
}

/* The groups through a cell are those that are lost when its seat is taken away. */
static GsTally *
filter (GsWork *work, const GsTally *tally, guint cell)
{
  const GsShapesTally *all = (const GsShapesTally *) tally;
  GsShapesTally *self = tally_new (work, tally->board, tally->rules, cell);
  g_autoptr (GsTally) result = &self->base;
  g_autoptr (GsBoard) without = gs_board_copy (tally->board);
  g_auto (GsCountMap) left = { 0 };
  g_auto (GsCount) lost = GS_COUNT_INIT (lost);
  g_auto (GsCount) kept = GS_COUNT_INIT (kept);
  int k = (int) gs_group_size (tally->rules);
  int columns = (int) without->columns;
  GsRect near = gs_board_clip (
      without, (GsRect){ (int) cell / columns - k, (int) cell % columns - k, 2 * k, 2 * k });

  without->cells[cell] = GS_NO_SEAT;
  self->polyominoes = gs_diagram_ref (all->polyominoes);
  if (!gs_diagram_evaluate (all->polyominoes, work, without, tally->rules, tally->board,
                            &all->starts, &left) ||
      !gs_count_map_init (&self->starts, work, without, left.lane_bytes, NULL))
    return NULL;

  for (int row = near.row; row < near.row + near.rows; row++)
    for (int column = near.column; column < near.column + near.columns; column++) {
      gs_count_map_get (&all->starts, row * columns + column, lost);
      gs_count_map_get (&left, row * columns + column, kept);
      mpz_sub (lost, lost, kept);
      gs_count_map_set (&self->starts, row * columns + column, lost);
    }
  add_up (self);
  return g_steal_pointer (&result);
}

const GsMethod gs_shapes_method = {
  .plan = plan,
  .count = count,
  .map = map,
  .filter = filter,
  .list = gs_shapes_list,
  .clear_tally = clear_tally,
  .free_cache = free_cache,
};
