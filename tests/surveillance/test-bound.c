#include <math.h>

#include "lib/surveillance/search/ascent.h"
#include "lib/surveillance/search/bound.h"
#include "lib/surveillance/search/cuts.h"
#include "lib/surveillance/search/warm-start.h"
#include "surveillance/trial.h"

#define UNREDUCED (GS_TECHNIQUE_DOMINANCE | GS_TECHNIQUE_PAIRS | GS_TECHNIQUE_COMPONENTS)

static const char *const mixes[] = { "1", "12", "123", "14", "1234" };

/* The relaxation of the largest part. FALSE if there is no part. */
static gboolean
relax (Trial *trial, GsRelaxation *relaxation)
{
  GsSplit split = trial_split (trial, GS_KEEP_ONE_BEST);

  return split.n_parts > 0 &&
         gs_relaxation_init (relaxation, &split.parts[split.n_parts - 1].problem, &trial->work);
}

static guint
tighten (GsRelaxation *relaxation, GsTechniques cuts, GsSearchWork *work)
{
  GsBound bound;

  for (guint round = 0; round < 4; round++) {
    gs_ascend (relaxation, 40, work);
    if (cuts & GS_TECHNIQUE_LINE_CUTS)
      gs_add_line_cuts (relaxation, work);
    if (cuts & GS_TECHNIQUE_CYCLE_CUTS)
      gs_add_cycle_cuts (relaxation, 300, work);
  }
  gs_bound_init (&bound, relaxation, work);
  gs_bound_update (&bound, work);
  return gs_bound_cells (&bound);
}

static void
assert_rows_hold (const GsRelaxation *relaxation, const GsPick *picks, GsSearchWork *work)
{
  GS_SCRATCH (work);
  guint8 *facts = gs_search_work_new (work, guint8, relaxation->n_columns);
  int cost = relaxation->constant_cost;

  gs_relaxation_find_facts (relaxation, picks, facts, work);
  for (guint c = 0; c < relaxation->n_columns; c++)
    cost += relaxation->costs[c] * facts[c];
  g_assert_cmpint (cost, ==, gs_problem_cost (relaxation->problem, picks, work));

  for (const GsRelaxationRow *row = relaxation->rows; row < relaxation->rows + relaxation->n_rows;
       row++) {
    int sum = 0;

    for (guint i = 0; i < row->n_terms; i++)
      sum += row->terms[i].factor * facts[row->terms[i].column];
    g_assert_cmpint (sum, >=, row->rhs);
  }
}

/* Returns how many cuts there were. A cut has few terms, so random layouts try most of its cases.
 */
static guint
assert_cuts_hold (const GsRelaxation *relaxation, GsSearchWork *work)
{
  for (guint i = 0; i < 200; i++)
    assert_rows_hold (relaxation,
                      random_picks (relaxation->problem, relaxation->problem->options, work), work);
  return relaxation->n_rows - relaxation->n_gap_rows;
}

static guint
assert_inherited_cuts_hold (const GsRelaxation *parent, GsSearchWork *work)
{
  const GsProblem *problem = parent->problem;
  const GsPick *picks = random_picks (problem, problem->options, work);
  GsOptions *options = gs_search_work_copy (work, GsOptions, problem->n_choices, problem->options);
  guint n_cuts = 0;
  GsSplit split;

  for (guint choice = 0; choice < problem->n_choices; choice += 4)
    options[choice] &= gs_search_work_random (work) | 1U << picks[choice];
  g_assert_true (gs_split (&split, problem, options, picks, GS_KEEP_ONE_BEST, work));
  for (guint part = 0; part < split.n_parts; part++) {
    GsRelaxation child;

    g_assert_true (gs_relaxation_init (&child, &split.parts[part].problem, work));
    gs_relaxation_warm_start (&child, &(GsAncestry){ parent, &split, part }, work);
    n_cuts += assert_cuts_hold (&child, work);
  }
  return n_cuts;
}

static void
test_cuts_exclude_no_layout (void)
{
  guint n_cuts = 0;
  guint n_inherited = 0;

  for (guint seed = 0; seed < 60; seed++) {
    g_autoptr (Trial) trial =
        trial_new (scattered_office (seed, 20, 20, 70, seed % 3 * 40, mixes[seed % 5]), 0);
    GsRelaxation relaxation;

    if (relax (trial, &relaxation)) {
      tighten (&relaxation, GS_ALL_TECHNIQUES, &trial->work);
      n_cuts += assert_cuts_hold (&relaxation, &trial->work);
      n_inherited += assert_inherited_cuts_hold (&relaxation, &trial->work);
    }
  }
  g_assert_cmpuint (n_cuts, >, 300);
  g_assert_cmpuint (n_inherited, >, 100);
}

static void
test_each_kind_of_cut_raises_it (void)
{
  static const GsTechniques cuts[] = { 0, GS_TECHNIQUE_LINE_CUTS, GS_TECHNIQUE_CYCLE_CUTS };
  guint bounds[3];

  for (guint i = 0; i < 3; i++) {
    g_autoptr (Trial) trial = trial_new (scattered_office (1, 64, 64, 40, 30, "1"), 0);
    GsRelaxation relaxation;

    g_assert_true (relax (trial, &relaxation));
    bounds[i] = tighten (&relaxation, cuts[i], &trial->work);
  }
  g_assert_cmpuint (bounds[1], >, bounds[0]);
  g_assert_cmpuint (bounds[2], >, bounds[0]);
}

static void
spoil_prices (GsRelaxation *relaxation, GsSearchWork *work)
{
  static const float spoilt[] = { 0, 0.3F, 7, -1, 1e30F, INFINITY, NAN };

  for (guint r = 0; r < relaxation->n_rows; r += 3)
    relaxation->rows[r].price = spoilt[gs_search_work_random (work) % G_N_ELEMENTS (spoilt)];
  for (guint slot = 0; slot < relaxation->n_slots; slot += 3)
    relaxation->crossing_prices[slot] =
        spoilt[gs_search_work_random (work) % G_N_ELEMENTS (spoilt)];
}

/* Returns how many options fixing took away. */
static guint
assert_bound_is_safe (const GsRelaxation *relaxation, GsSearchWork *work)
{
  const GsProblem *problem = relaxation->problem;
  GsOptions *options = gs_search_work_new (work, GsOptions, problem->n_choices);
  guint n_best[2];
  guint least = least_cost (problem, problem->options, &n_best[0], work);
  guint n_removed;
  GsBound bound;

  gs_bound_init (&bound, relaxation, work);
  gs_bound_update (&bound, work);
  g_assert_cmpuint (gs_bound_cells (&bound), <=, least);
  n_removed = gs_bound_narrow (&bound, least + 1, options, work);
  g_assert_cmpuint (least_cost (problem, options, &n_best[1], work), ==, least);
  g_assert_cmpuint (n_best[1], ==, n_best[0]);
  return n_removed;
}

static void
test_any_prices_are_safe (void)
{
  guint n_removed = 0;

  for (guint seed = 0; seed < 300; seed++) {
    g_autoptr (Trial) trial =
        trial_new (scattered_office (seed, 7, 7, 110, 50, mixes[seed % 5]), UNREDUCED);
    GsRelaxation relaxation;

    if (trial->model.n_cameras <= 6 && relax (trial, &relaxation)) {
      tighten (&relaxation, GS_ALL_TECHNIQUES, &trial->work);
      n_removed += assert_bound_is_safe (&relaxation, &trial->work);
      spoil_prices (&relaxation, &trial->work);
      assert_bound_is_safe (&relaxation, &trial->work);
    }
  }
  g_assert_cmpuint (n_removed, >, 300);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/surveillance/bound/cuts-exclude-no-layout", test_cuts_exclude_no_layout);
  g_test_add_func ("/surveillance/bound/each-kind-of-cut-raises-it",
                   test_each_kind_of_cut_raises_it);
  g_test_add_func ("/surveillance/bound/any-prices-are-safe", test_any_prices_are_safe);
  return g_test_run ();
}
