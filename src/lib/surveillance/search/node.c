#include "lib/surveillance/search/node.h"

#include "lib/surveillance/search/ascent.h"
#include "lib/surveillance/search/cuts.h"
#include "lib/surveillance/search/local-search.h"

/* The first ascent only has to show where cuts are needed. Later rounds at the root get longer,
 * since by then the problem has proved hard; below the root they start warm and stay short. */
#define FIRST_STEPS 8
#define ROOT_STEPS 20
#define ROOT_STEPS_PER_ROUND 5
#define MAX_ROOT_STEPS 80
#define DEEP_STEPS 30

/* How far the search for each cycle cut looks, likewise. */
#define ROOT_REACH 100
#define ROOT_REACH_PER_ROUND 100
#define MAX_ROOT_REACH 800
#define DEEP_REACH 200

/* A round stalls when it closes less than this share of the gap that is left. The wider the
 * gap, though, the larger the tree to come, and the more a small gain is worth. */
#define STALL 0.03
#define STALL_WHEN_WIDE 8.0
#define MIN_GAP 0.3
#define CHOICES_PER_STALL 2000 /* branching a large root is slow, so it allows more stalls */
#define MAX_ROOT_ROUNDS 300
#define MAX_DEEP_ROUNDS 1

/* Splitting again pays once this share of the spare options has gone. */
#define NARROWED_SHARE 0.17

/* For finding layouts. Temperatures are in cells, and annealings in passes. */
#define ROUNDING_NOISE 0.3F
#define SURE_VALUE 0.95F
#define PLAUSIBLE_VALUE 0.15F
#define SHORT_ANNEALING 2
#define LONG_ANNEALING 20
#define HOT 0.7F
#define WARM 0.33F
#define N_DESCENTS 2
#define MIN_CHOICES_TO_SEARCH_AGAIN 300

gboolean
gs_node_init (GsNode *self, const GsSearch *search, const GsProblem *problem)
{
  GsSearchWork *work = search->work;

  *self = (GsNode){ .search = *search, .problem = problem, .cost = G_MAXUINT };
  if (!gs_search_may_nest (search) || !gs_relaxation_init (&self->relaxation, problem, work) ||
      !gs_search_work_reserve (work, 16 * (gsize) self->relaxation.n_columns))
    return FALSE;

  gs_bound_init (&self->bound, &self->relaxation, work);
  self->options = gs_search_work_copy (work, GsOptions, problem->n_choices, problem->options);
  if (search->ancestry != NULL)
    gs_relaxation_warm_start (&self->relaxation, search->ancestry, work);
  return !gs_search_work_stopped (work);
}

/* Fixing drops layouts that reach the cutoff, so the bound holds only below that. */
void
gs_node_report (const GsNode *self)
{
  const GsReporter *reporter = self->search.reporter;
  GsSearchReport report = { self->picks, self->cost, MIN (self->lower_bound, self->search.cutoff) };

  if (reporter != NULL)
    reporter->func (&report, reporter->data);
}

void
gs_node_offer (GsNode *self, const GsPick *picks)
{
  GsSearchWork *work = self->search.work;

  /* A crossover does nothing once the work is stopped, but the better layout must not be lost. */
  gs_cross_over (self->problem, self->picks, picks, work);
  if (gs_search_work_stopped (work) && gs_problem_cost (self->problem, picks, work) < self->cost)
    memcpy (self->picks, picks, self->problem->n_choices);
  self->cost = gs_problem_cost (self->problem, self->picks, work);
  self->search.cutoff = MIN (self->search.cutoff, self->cost);
  gs_node_report (self);
}

static gboolean
is_closed (const GsNode *self)
{
  return self->lower_bound >= self->search.cutoff || gs_search_work_stopped (self->search.work);
}

/* Rounds the relaxation's values, and anneals the choices that it left fractional. */
static void
round_values (GsNode *self, guint n_passes, float temperature)
{
  GsSearchWork *work = self->search.work;
  GS_SCRATCH (work);
  const GsProblem *problem = self->problem;
  GsPick *picks = gs_search_work_new (work, GsPick, problem->n_choices);
  guint32 *fractional = gs_search_work_new (work, guint32, problem->n_choices);
  GsAnnealing annealing = { n_passes, temperature, fractional, 0 };

  for (guint choice = 0; choice < problem->n_choices; choice++) {
    guint64 random = gs_search_work_random (work);
    float best = -1;
    float largest = 0;

    GS_FOR_EACH_OPTION (option, problem->options[choice]) {
      float value = gs_relaxation_option_value (&self->relaxation, choice, option);
      float score = value + (float) (random >> 8 * option & 0xff) * (ROUNDING_NOISE / 0xff);

      picks[choice] = score > best ? option : picks[choice];
      best = MAX (best, score);
      largest = MAX (largest, value);
    }
    fractional[annealing.n_choices] = choice;
    annealing.n_choices += largest < SURE_VALUE;
  }
  if (gs_search_work_uses (work, GS_TECHNIQUE_LOCAL_SEARCH))
    gs_improve (problem, picks, &annealing, N_DESCENTS, work);
  gs_node_offer (self, picks);
}

/* Searches the small problem that is left where the relaxation and the best layout disagree. */
static void
search_disagreements (GsNode *self)
{
  GsSearchWork *work = self->search.work;
  GS_SCRATCH (work);
  const GsProblem *problem = self->problem;
  GsSearch search = { work, G_MAXUINT, .nesting = self->search.nesting + 1, .heuristic = TRUE };
  GsPick *picks = gs_search_work_copy (work, GsPick, problem->n_choices, self->picks);
  GsOptions *options = gs_search_work_new (work, GsOptions, problem->n_choices);

  for (guint choice = 0; choice < problem->n_choices; choice++) {
    options[choice] = 1 << picks[choice];
    GS_FOR_EACH_OPTION (option, problem->options[choice])
      options[choice] |=
          (gs_relaxation_option_value (&self->relaxation, choice, option) > PLAUSIBLE_VALUE)
          << option;
  }
  if (gs_search_among (&search, &self->relaxation, options, picks) < search.cutoff)
    gs_node_offer (self, picks);
}

static void
look_for_layouts (GsNode *self, guint round)
{
  gboolean at_root = self->search.depth == 0;

  if (at_root || round == 0)
    round_values (self, at_root && round > 0 ? LONG_ANNEALING : SHORT_ANNEALING,
                  round % 2 ? HOT : WARM);
  if (at_root && !self->search.heuristic && round > 0 && round % 2 == 0 &&
      self->problem->n_choices > MIN_CHOICES_TO_SEARCH_AGAIN && !is_closed (self) &&
      gs_search_work_uses (self->search.work, GS_TECHNIQUE_LOCAL_SEARCH))
    search_disagreements (self);
}

static gboolean
narrow (GsNode *self)
{
  guint n_removed =
      gs_bound_narrow (&self->bound, self->search.cutoff, self->options, self->search.work);
  guint n_spare = 0;

  for (guint choice = 0; choice < self->problem->n_choices; choice++)
    n_spare += gs_options_count (self->problem->options[choice]) - 1;
  return n_removed > NARROWED_SHARE * n_spare;
}

static void
add_cuts (GsNode *self, guint round)
{
  GsSearchWork *work = self->search.work;
  guint root_reach = MIN (ROOT_REACH + round * ROOT_REACH_PER_ROUND, MAX_ROOT_REACH);

  gs_relaxation_drop_idle_cuts (&self->relaxation);
  if (gs_search_work_uses (work, GS_TECHNIQUE_LINE_CUTS))
    gs_add_line_cuts (&self->relaxation, work);
  if (gs_search_work_uses (work, GS_TECHNIQUE_CYCLE_CUTS))
    gs_add_cycle_cuts (&self->relaxation, self->search.depth > 0 ? DEEP_REACH : root_reach, work);
}

/* Returns the bound in cells, not rounded. */
static double
raise_bound (GsNode *self, guint round)
{
  guint n_steps = MIN (ROOT_STEPS + round * ROOT_STEPS_PER_ROUND, MAX_ROOT_STEPS);

  if (self->search.depth > 0)
    n_steps = DEEP_STEPS;
  else if (round == 0 && self->search.ancestry == NULL)
    n_steps = FIRST_STEPS;

  gs_ascend (&self->relaxation, n_steps, self->search.work);
  if (!gs_search_work_stopped (self->search.work)) {
    gs_bound_update (&self->bound, self->search.work);
    self->lower_bound = MAX (self->lower_bound, gs_bound_cells (&self->bound));
  }
  return (double) self->bound.value / GS_BOUND_UNIT;
}

GsNodeOutcome
gs_node_tighten (GsNode *self)
{
  gboolean at_root = self->search.depth == 0;
  guint stalls_left = at_root ? self->problem->n_choices / CHOICES_PER_STALL : 0;
  double best = -G_MAXDOUBLE;

  for (guint round = 0; !is_closed (self); round++) {
    double bound = raise_bound (self, round);
    double gap;

    if (self->picks != NULL && !is_closed (self))
      look_for_layouts (self, round);
    if (is_closed (self))
      break;
    if (narrow (self))
      return GS_NODE_NARROWED;

    gap = MAX (self->search.cutoff - 1.0 - bound, MIN_GAP);
    if ((bound < best + MIN (STALL * gap, STALL_WHEN_WIDE / gap) && stalls_left-- == 0) ||
        round >= (at_root ? MAX_ROOT_ROUNDS : MAX_DEEP_ROUNDS))
      return GS_NODE_STALLED;
    best = MAX (best, bound);
    add_cuts (self, round);
  }
  return GS_NODE_CLOSED;
}

void
gs_node_converge (GsNode *self)
{
  double last = -G_MAXDOUBLE;

  for (guint round = 0; round < MAX_ROOT_ROUNDS; round++) {
    double bound = raise_bound (self, round);
    double gap = self->search.cutoff - bound;

    if (gap < MIN_GAP || bound < last + STALL * gap || gs_search_work_stopped (self->search.work))
      return;
    last = bound;
    add_cuts (self, round);
  }
}
