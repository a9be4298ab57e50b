/* The solver against the oracle, on seeded random boards. */
#include "oracle.h"
#include "support/boards.h"

static void
test_random_boards (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < 300; i++) {
    g_autoptr (GsBoard) board = random_board (rand, GS_KIND_PRINCESSES, 6, i % 2 ? "SY" : "SSYY.");
    int k = g_rand_int_range (rand, 1, 9);
    GsRules rules = { k, g_rand_int_range (rand, 0, k + 2) };
    g_autoptr (GsSolution) counted = gs_solve (board, rules, NULL);
    g_autoptr (GsSolution) solution = gs_solve_extras (counted, NULL);

    assert_matches_oracle (solution, g_rand_int_range (rand, 0, (int) gs_board_area (board)));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/princesses/brute-force/random-boards", test_random_boards);
  return g_test_run ();
}
