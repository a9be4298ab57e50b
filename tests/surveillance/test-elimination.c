#include "lib/surveillance/search/eliminate.h"
#include "surveillance/brute-force.h"
#include "surveillance/trial.h"

static void
assert_eliminates (const GsProblem *problem, GsSearchWork *work)
{
  GsPick *picks = random_picks (problem, problem->options, work);
  GsElimination elimination;
  const GsPick *best;

  g_assert_true (gs_eliminate (&elimination, problem, G_MAXSIZE, work));
  g_assert_cmpuint (elimination.cost, ==, least_cost (problem, problem->options, NULL, work));
  gs_elimination_pick (&elimination, picks);
  g_assert_cmpuint (gs_problem_cost (problem, picks, work), ==, elimination.cost);

  best = gs_search_work_copy (work, GsPick, problem->n_choices, picks);
  gs_elimination_pick (&elimination, picks);
  g_assert_cmpmem (picks, problem->n_choices, best, problem->n_choices);
}

static void
test_finds_the_least (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < 1000; i++) {
    g_autoptr (Trial) trial = trial_new (
        random_office (rand, 9, 6), i % 2 ? GS_TECHNIQUE_DOMINANCE | GS_TECHNIQUE_COMPONENTS : 0);
    GsSplit split = trial_split (trial, GS_KEEP_ALL_BEST);

    for (guint part = 0; part < split.n_parts; part++)
      assert_eliminates (&split.parts[part].problem, &trial->work);
  }
}

static void
test_refuses_a_wide_problem (void)
{
  g_autoptr (Trial) trial = trial_new (hard_office (), 0);
  GsSplit split = trial_split (trial, GS_KEEP_ONE_BEST);
  GsElimination elimination;

  g_assert_false (gs_eliminate (&elimination, &split.parts[0].problem, G_MAXSIZE, &trial->work));
  g_assert_no_error (trial->work.error);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/surveillance/elimination/finds-the-least", test_finds_the_least);
  g_test_add_func ("/surveillance/elimination/refuses-a-wide-problem", test_refuses_a_wide_problem);
  return g_test_run ();
}
