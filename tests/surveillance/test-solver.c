#include "lib/model/reshape.h"
#include "lib/surveillance/solver.h"
#include "surveillance/brute-force.h"

static GsSolution *
solve (const GsBoard *board, const GsBudget *budget)
{
  GsRequest request = { .board = board, .budget = *budget };

  return gs_surveillance_solver.solve (NULL, &request);
}

static void
test_matches_brute_force (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  GsBudget budget = { .threads = 1 };

  for (guint i = 0; i < 1000; i++) {
    g_autoptr (GsBoard) board = random_office (rand, 9, 6);
    g_autoptr (GsSolution) solution = solve (board, &budget);
    g_autoptr (GsSolution) extras = gs_surveillance_solver.add_extras (NULL, solution, &budget);
    const GsBestLayouts *best = gs_surveillance_solution (extras)->best_layouts;
    g_auto (GsCount) count = GS_COUNT_INIT (count);
    BruteForce expected = brute_force (board);

    g_assert_true (solution->proven);
    g_assert_cmpuint (mpz_get_ui (solution->answer), ==, expected.fewest_blind);
    g_assert_true (gs_best_layouts_count (best, count));
    g_assert_cmpuint (mpz_get_ui (count), ==, expected.n_best_layouts);
    mpz_sub_ui (count, count, 1);

    g_autoptr (GsLayout) last = gs_best_layouts_get (best, count);
    g_assert_cmpuint (recount_blind (last), ==, expected.fewest_blind);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/surveillance/solver/matches-brute-force", test_matches_brute_force);
  return g_test_run ();
}
