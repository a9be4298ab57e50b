/* A library's caller may have little stack. GThread cannot be given a size, so this is for Unix. */
#include <pthread.h>

#include "lib/surveillance/solver.h"
#include "surveillance/brute-force.h"
#include "surveillance/trial.h"

static gpointer
solve_with_extras (gpointer board)
{
  g_autoptr (GsSolution) proven = gs_solve (board, GS_NO_RULES, NULL);

  return gs_solve_extras (proven, NULL);
}

static void
test_large_board_fits_a_small_stack (void)
{
  g_autoptr (GsBoard) board = scattered_office (1, 400, 400, 200, 100, "12345");
  g_autoptr (GsSolution) solution = NULL;
  pthread_attr_t attributes;
  pthread_t thread;

  pthread_attr_init (&attributes);
  pthread_attr_setstacksize (&attributes, 256 << 10);
  g_assert_cmpint (pthread_create (&thread, &attributes, solve_with_extras, board), ==, 0);
  pthread_join (thread, (gpointer *) &solution);
  pthread_attr_destroy (&attributes);
  g_assert_no_error (solution->stopped);
  g_assert_cmpuint (mpz_get_ui (solution->answer), ==,
                    recount_blind (gs_surveillance_solution (solution)->layout));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/surveillance/stack/large-board-fits-a-small-stack",
                   test_large_board_fits_a_small_stack);
  return g_test_run ();
}
