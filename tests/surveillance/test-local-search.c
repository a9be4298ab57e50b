#include "lib/surveillance/search/local-search.h"
#include "surveillance/brute-force.h"
#include "surveillance/trial.h"

/* The least change in cost from turning one choice. */
static int
best_single_turn (const GsProblem *problem, GsPick *picks, GsSearchWork *work)
{
  int cost = (int) gs_problem_cost (problem, picks, work);
  int best = G_MAXINT;

  for (guint choice = 0; choice < problem->n_choices; choice++) {
    GsPick own = picks[choice];

    GS_FOR_EACH_OPTION (option, problem->options[choice] & ~(1U << own)) {
      picks[choice] = option;
      best = MIN (best, (int) gs_problem_cost (problem, picks, work) - cost);
    }
    picks[choice] = own;
  }
  return best;
}

static void
test_ends_where_no_turn_helps (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < 400; i++) {
    g_autoptr (Trial) trial = trial_new (random_office (rand, 16, 20), 0);
    const GsProblem *problem = &trial->model.problem;
    GsSearchWork *work = &trial->work;
    GsPick *picks = random_picks (problem, problem->options, work);
    GsAnnealing annealing = { 5, 2, NULL, problem->n_choices };
    guint choice;
    GsPick pick;
    int change;

    gs_improve (problem, picks, &annealing, G_MAXUINT, work);
    change = best_single_turn (problem, picks, work);
    g_assert_cmpint (change, >=, 0);
    g_assert_cmpint (gs_find_tie (problem, picks, &choice, &pick, work), ==, change == 0);
  }
}

static void
test_crossover_beats_both (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  guint n_better = 0;

  for (guint i = 0; i < 1000; i++) {
    g_autoptr (Trial) trial = trial_new (random_office (rand, 20, 30), 0);
    const GsProblem *problem = &trial->model.problem;
    GsSearchWork *work = &trial->work;
    GsPick *picks = random_picks (problem, problem->options, work);
    const GsPick *other = random_picks (problem, problem->options, work);
    guint best =
        MIN (gs_problem_cost (problem, picks, work), gs_problem_cost (problem, other, work));

    gs_cross_over (problem, picks, other, work);
    g_assert_cmpuint (gs_problem_cost (problem, picks, work), <=, best);
    n_better += gs_problem_cost (problem, picks, work) < best;
  }
  g_assert_cmpuint (n_better, >, 50);
}

static void
test_reverting_costs_nothing (void)
{
  g_autoptr (Trial) trial = trial_new (scattered_office (1, 40, 40, 100, 100, "1234"), 0);
  const GsProblem *problem = &trial->model.problem;
  GsSearchWork *work = &trial->work;
  GsPick *picks = random_picks (problem, problem->options, work);
  const GsPick *preferred = random_picks (problem, problem->options, work);
  const GsPick *before;

  gs_improve (problem, picks, NULL, G_MAXUINT, work);
  before = gs_search_work_copy (work, GsPick, problem->n_choices, picks);
  gs_revert (problem, picks, preferred, work);
  g_assert_cmpuint (gs_problem_cost (problem, picks, work), <=,
                    gs_problem_cost (problem, before, work));
  g_assert_cmpint (memcmp (picks, before, problem->n_choices), !=, 0);
  for (guint choice = 0; choice < problem->n_choices; choice++)
    g_assert_true (picks[choice] == before[choice] || picks[choice] == preferred[choice]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/surveillance/local-search/ends-where-no-turn-helps",
                   test_ends_where_no_turn_helps);
  g_test_add_func ("/surveillance/local-search/crossover-beats-both", test_crossover_beats_both);
  g_test_add_func ("/surveillance/local-search/reverting-costs-nothing",
                   test_reverting_costs_nothing);
  return g_test_run ();
}
