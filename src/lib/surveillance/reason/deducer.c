#include "lib/surveillance/reason/deducer.h"

#include <glib/gi18n-lib.h>

#include "lib/base/count.h"
#include "lib/surveillance/reason/cover.h"

#define MAX_AREA (128 * 128)
#define MAX_CAMERAS 2500

/* In cells visited: about two seconds in all, and a tenth of a second for one step's counting. */
#define MAX_EFFORT 1000000000
#define MAX_STEP_EFFORT 30000000

void
gs_finding_clear (GsFinding *self)
{
  g_clear_pointer (&self->chain, g_array_unref);
  g_clear_pointer (&self->count, gs_blind_count_free);
}

gboolean
gs_deducer_check_size (const GsBoard *board, GError **error)
{
  if (gs_board_area (board) <= MAX_AREA && gs_board_count (board, GS_CAMERAS) <= MAX_CAMERAS)
    return TRUE;

  g_autofree char *cells = gs_number_format (MAX_AREA);
  g_autofree char *cameras = gs_number_format (MAX_CAMERAS);

  g_set_error (error, GS_ERROR, GS_ERROR_OUT_OF_REACH,
               _ ("This board is too large to explain: the limit is %1$s cells and %2$s cameras"),
               cells, cameras);
  return FALSE;
}

void
gs_deducer_init (GsDeducer *self, const GsLayout *best, GsAlternatives *alternatives,
                 const guint8 *held, const GsBudget *budget)
{
  *self = (GsDeducer){
    .alternatives = alternatives,
    .budget = budget,
    .answer = best->blind_cells,
    .best = g_new (guint8, best->n_cameras + 1),
    .max_level = GS_DIFFICULTY_EXPERT,
    .may_choose = TRUE,
    .skipped = g_new0 (guint8, best->n_cameras + 1),
  };
  gs_candidates_init (&self->candidates, best->board);
  for (guint camera = 0; camera < best->n_cameras; camera++) {
    self->best[camera] = gs_alternatives_get_facing (alternatives, camera);
    if (held != NULL && held[camera] != 0)
      gs_candidates_narrow (&self->candidates, camera, gs_facing_set_of (held[camera]), GS_NO_CELL);
  }
}

void
gs_deducer_clear (GsDeducer *self)
{
  gs_candidates_clear (&self->candidates);
  g_free (self->best);
  g_free (self->skipped);
  g_clear_error (&self->stopped);
}

/* The best step seen so far. Its size is that of its reason. */
typedef struct {
  GsFinding *finding;
  guint64 rank;
} Shortlist;

static guint
measure_distance (const GsDeducer *self, guint camera)
{
  int columns = (int) self->candidates.board->columns;
  int from = (int) self->last_cell;
  int to = (int) self->candidates.cameras[camera].cell;

  return ABS (from / columns - to / columns) + ABS (from % columns - to % columns);
}

/* Takes what @finding owns. Of reasons of one @size, a reader likes best one that goes on with the
 * same camera, then one that leaves few facings, then one that is near. */
static void
offer (const GsDeducer *self, Shortlist *list, GsFinding finding, guint size)
{
  guint distance = measure_distance (self, finding.camera);
  guint n_left =
      __builtin_popcount (self->candidates.cameras[finding.camera].facings & ~finding.ruled_out);
  guint64 rank = (guint64) size << 32 | (distance > 0 ? n_left << 16 | distance : n_left);

  if (rank < list->rank) {
    gs_finding_clear (list->finding);
    *list->finding = finding;
    list->rank = rank;
  } else {
    gs_finding_clear (&finding);
  }
}

static gboolean
is_subject (const GsDeducer *self, guint camera)
{
  return !self->skipped[camera] && !gs_candidates_is_settled (&self->candidates, camera);
}

static gboolean
find_only_watcher (GsDeducer *self, Shortlist *list)
{
  GsCandidates *candidates = &self->candidates;

  for (guint i = 0; i < candidates->n_lone; i++) {
    guint cell = candidates->lone_cells[i];
    guint ray = candidates->cells[cell].rays;

    if (gs_candidates_is_lone (candidates, cell) && is_subject (self, ray / 4))
      offer (
          self, list,
          (GsFinding){ GS_RULE_ONLY_WATCHER, GS_DIFFICULTY_EASY, ray / 4,
                       candidates->cameras[ray / 4].facings & ~gs_facing_set_looking (1 << ray % 4),
                       .cell = cell },
          1);
  }
  candidates->effort += candidates->n_lone;
  return list->finding->ruled_out != 0;
}

static gboolean
find_pointless (GsDeducer *self, Shortlist *list)
{
  for (guint camera = 0; camera < self->candidates.n_cameras; camera++) {
    GsFacingSet pointless =
        is_subject (self, camera) ? gs_cover_find_pointless (&self->candidates, camera) : 0;

    if (pointless != 0)
      offer (self, list,
             (GsFinding){ GS_RULE_POINTLESS, GS_DIFFICULTY_EASY, camera, .ruled_out = pointless },
             1);
  }
  return list->finding->ruled_out != 0;
}

static guint
add_sides (const guint counts[4], guint directions)
{
  guint sum = 0;

  GS_FOR_EACH_SIDE (side, directions)
    sum += counts[side];
  return sum;
}

/* A turn surely loses the lone cells on the rays that it gives up, and at best gains the open cells
 * on those that it takes up. If that is fewer, the layout gets worse whatever the others do. If it
 * is as many, it gets no better, and the step is taken only where it loses no best layout: giving
 * one up is a choice, and is called so. */
static GsFinding
weigh_facings (GsDeducer *self, guint camera, guint better, const guint n_lone[4],
               const guint n_open[4])
{
  GsFinding finding = { GS_RULE_OUTWEIGHED, GS_DIFFICULTY_EASY, camera, .better = better,
                        .n_lost = G_MAXUINT };

  GS_FOR_EACH_FACING (facing, self->candidates.cameras[camera].facings) {
    guint n_lost = add_sides (n_lone, better & ~facing);
    guint n_gained = add_sides (n_open, facing & ~better);

    if (n_lost == 0 || MIN (n_lost, finding.n_lost) < MAX (n_gained, finding.n_gained) ||
        (n_lost == n_gained && gs_alternatives_allow (self->alternatives, camera, facing)))
      continue;
    finding.ruled_out |= gs_facing_set_of (facing);
    finding.n_lost = MIN (n_lost, finding.n_lost);
    finding.n_gained = MAX (n_gained, finding.n_gained);
  }
  return finding;
}

static gboolean
find_outweighed (GsDeducer *self, Shortlist *list)
{
  GsCandidates *candidates = &self->candidates;

  for (guint camera = 0; camera < candidates->n_cameras; camera++) {
    GsFacingSet facings = candidates->cameras[camera].facings;
    guint n_lone[4] = { 0 };
    guint n_open[4] = { 0 };

    if (!is_subject (self, camera))
      continue;
    GS_FOR_EACH_SIDE (side, gs_facing_set_union (facings)) {
      GS_FOR_EACH_RAY_CELL (cell, candidates, camera, side) {
        n_lone[side] += gs_candidates_is_lone (candidates, cell);
        n_open[side] += gs_candidates_is_open (candidates, cell);
      }
      candidates->effort += 10 + candidates->cameras[camera].reach[side];
    }
    GS_FOR_EACH_FACING (better, facings) {
      GsFinding finding = weigh_facings (self, camera, better, n_lone, n_open);

      if (finding.ruled_out != 0)
        offer (self, list, finding, 1);
    }
  }
  return list->finding->ruled_out != 0;
}

static gboolean
find_suppose (GsDeducer *self, Shortlist *list, GsDifficulty level)
{
  GsCandidates *candidates = &self->candidates;
  GsCandidatesMark mark = gs_candidates_mark (candidates);

  for (guint camera = 0; level <= self->max_level && camera < candidates->n_cameras; camera++) {
    if (!is_subject (self, camera))
      continue;
    GS_FOR_EACH_FACING (facing, candidates->cameras[camera].facings &
                                    ~gs_facing_set_of (self->best[camera])) {
      GsFinding finding = { GS_RULE_SUPPOSE, level, camera,
                            .ruled_out = gs_facing_set_of (facing) };

      if (gs_cover_suppose (candidates, camera, facing, gs_cover_get_rounds (level),
                            &finding.cell) != 0)
        finding.chain = gs_trace_chain (candidates, mark, finding.cell);
      gs_candidates_undo (candidates, mark);
      if (finding.chain != NULL)
        offer (self, list, finding, finding.chain->len);
    }
  }
  return list->finding->ruled_out != 0;
}

static gboolean
may_be_wrong (guint camera, guint facing, gpointer data)
{
  const GsDeducer *self = data;

  return !self->skipped[camera] && facing != self->best[camera];
}

static gboolean
is_wrong (guint camera, guint facing, gpointer data)
{
  GsDeducer *self = data;

  return may_be_wrong (camera, facing, data) &&
         !gs_alternatives_allow (self->alternatives, camera, facing);
}

static gboolean
find_count (GsDeducer *self, Shortlist *list, const GsCluster *cluster, GsDifficulty level)
{
  if (level > self->max_level)
    return FALSE;

  gboolean by_cases = level == GS_DIFFICULTY_EXPERT;
  guint max_team = by_cases ? G_MAXUINT : level == GS_DIFFICULTY_HARD ? 2 : 1;
  GsBlindCount *count =
      gs_blind_count_find (&self->candidates, cluster, max_team, by_cases ? is_wrong : may_be_wrong,
                           self, self->candidates.effort + MAX_STEP_EFFORT);

  if (count != NULL)
    offer (self, list,
           (GsFinding){ by_cases ? GS_RULE_CASES : GS_RULE_COUNT, level, count->camera,
                        gs_facing_set_of (count->facing), .count = count },
           1);
  return count != NULL;
}

/* Only of a camera that has each of its facings in some best layout, so that a choice never stands
 * in for a reason. */
static gboolean
find_choice (GsDeducer *self, Shortlist *list, const GsCluster *cluster)
{
  for (guint i = 0; self->may_choose && i < cluster->cameras->len; i++) {
    guint camera = g_array_index (cluster->cameras, guint, i);
    GsFacingSet others =
        self->candidates.cameras[camera].facings & ~gs_facing_set_of (self->best[camera]);
    gboolean is_free = !self->skipped[camera];

    GS_FOR_EACH_FACING (facing, others)
      is_free = is_free && gs_alternatives_allow (self->alternatives, camera, facing);
    if (is_free) {
      offer (self, list,
             (GsFinding){ GS_RULE_CHOICE, GS_DIFFICULTY_NONE, camera, .ruled_out = others }, 1);
      return TRUE;
    }
  }
  return FALSE;
}

static gboolean
has_subject (const GsDeducer *self, const GsCluster *cluster)
{
  for (guint i = 0; i < cluster->cameras->len; i++) {
    if (!self->skipped[g_array_index (cluster->cameras, guint, i)])
      return TRUE;
  }
  return FALSE;
}

/* Clusters do not affect each other, so it is enough to work on the smallest. While cells may still
 * be left blind, that is the smallest which leaves any: the others wait for the simpler rules that
 * apply once those are done. */
static gboolean
find_in_cluster (GsDeducer *self, Shortlist *list)
{
  g_autoptr (GPtrArray) clusters = gs_find_clusters (&self->candidates, self->best);
  gboolean has_slack = gs_deducer_get_slack (self) > 0;

  for (guint i = 0; i < clusters->len; i++) {
    const GsCluster *cluster = clusters->pdata[i];

    if (!has_subject (self, cluster) || (has_slack && cluster->allowance == 0))
      continue;
    if ((has_slack && (find_count (self, list, cluster, GS_DIFFICULTY_MEDIUM) ||
                       find_count (self, list, cluster, GS_DIFFICULTY_HARD))) ||
        find_choice (self, list, cluster) || find_count (self, list, cluster, GS_DIFFICULTY_EXPERT))
      return TRUE;
    if (self->may_choose)
      break;
  }
  return FALSE;
}

static gboolean
find_step (GsDeducer *self, Shortlist *list)
{
  if (gs_deducer_get_slack (self) > 0)
    return find_pointless (self, list) || find_outweighed (self, list) ||
           find_in_cluster (self, list);
  return find_only_watcher (self, list) || find_pointless (self, list) ||
         find_suppose (self, list, GS_DIFFICULTY_MEDIUM) ||
         find_suppose (self, list, GS_DIFFICULTY_HARD) ||
         find_suppose (self, list, GS_DIFFICULTY_EXPERT) || find_in_cluster (self, list);
}

static gboolean
is_unbounded (const GsDeducer *self)
{
  return self->max_level == GS_DIFFICULTY_EXPERT && self->may_choose &&
         memchr (self->skipped, TRUE, self->candidates.n_cameras) == NULL;
}

gboolean
gs_deducer_find (GsDeducer *self, GsFinding *finding)
{
  if (self->stopped != NULL || !gs_budget_check (self->budget, &self->stopped) ||
      gs_candidates_count_unsettled (&self->candidates) == 0)
    return FALSE;

  gboolean found = find_step (self, &(Shortlist){ finding, G_MAXUINT64 });

  /* A search that was cut short may have been taken for a no, so the finding goes too. */
  if (gs_alternatives_check (self->alternatives, &self->stopped) &&
      self->candidates.effort <= MAX_EFFORT && (found || !is_unbounded (self)))
    return found;
  gs_finding_clear (finding);
  if (self->stopped == NULL)
    gs_set_too_tangled (&self->stopped);
  return FALSE;
}

void
gs_set_too_tangled (GError **error)
{
  g_set_error_literal (
      error, GS_ERROR, GS_ERROR_OUT_OF_REACH,
      _ ("This board cannot be explained: too many of its cameras depend on each other"));
}

void
gs_deducer_apply (GsDeducer *self, const GsFinding *finding)
{
  GsCandidates *candidates = &self->candidates;
  guint camera = finding->camera;
  guint8 *best = &self->best[camera];

  /* Only pointless can rule out a facing of a best layout, and then one that sees more is left. */
  if (gs_facing_set_has (finding->ruled_out, *best)) {
    guint seen = *best & gs_cover_find_useful (candidates, camera);

    GS_FOR_EACH_FACING (facing, candidates->cameras[camera].facings & ~finding->ruled_out) {
      if ((seen & ~facing) == 0)
        *best = facing;
    }
  }
  if (finding->rule == GS_RULE_CHOICE)
    gs_alternatives_hold (self->alternatives, camera, *best);
  gs_candidates_narrow (candidates, camera, ~finding->ruled_out, GS_NO_CELL);
  self->last_cell = candidates->cameras[camera].cell;
}
