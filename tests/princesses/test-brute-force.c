/* Each method against the oracle, on seeded random boards. */
#include "oracle.h"
#include "solving.h"
#include "support/boards.h"

typedef struct {
  const char *path;
  const GsMethod *method;
  const GsKernels *(*get_kernels) (void);
} Way;

static void
check (const Way *way, GRand *rand, const GsBoard *board, guint k, guint t)
{
  gpointer context = gs_princesses_context_new (way->method, way->get_kernels ());
  g_autoptr (GsSolution) solution =
      count_and_map (context, board, gs_group_rules (k, t), &one_thread);

  assert_matches_oracle (solution, g_rand_int_range (rand, 0, (int) gs_board_area (board)));
  gs_princesses_solver.context_free (context);
}

static void
test_random_boards (gconstpointer data)
{
  static const char *const mixes[] = { "SY", "SSYY.", "SYYY", "SSSY", "SY.", "S" };
  const Way *way = data;
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < 150; i++) {
    g_autoptr (GsBoard) board =
        random_board (rand, GS_KIND_PRINCESSES, 6, mixes[i % G_N_ELEMENTS (mixes)]);
    int k = g_rand_int_range (rand, 1, 8);

    /* T above K is left to the solver's own choice of method. */
    check (way, rand, board, k, g_rand_int_range (rand, 0, k + (way->method != NULL ? 1 : 3)));
  }
  for (guint i = 0; i < 20; i++) {
    g_autoptr (GsBoard) board = random_board_of_size (rand, GS_KIND_PRINCESSES, 4, 4, "SSSSYYYY.");
    int k = g_rand_int_range (rand, 8, way->method == &gs_shapes_method ? 12 : 18);

    check (way, rand, board, k, g_rand_int_range (rand, 0, k + 1));
  }
  /* Long enough to be cut into sections. */
  for (guint i = 0; i < 20; i++) {
    g_autoptr (GsBoard) board = random_board_of_size (rand, GS_KIND_PRINCESSES, i % 2 + 1,
                                                      64 / (i % 2 + 1), "SSSSSSSYYYYYYY.");
    int k = g_rand_int_range (rand, 1, 5);

    check (way, rand, board, k, g_rand_int_range (rand, 0, k + 1));
  }
}

int
main (int argc, char **argv)
{
  static const Way ways[] = {
    { "/princesses/brute-force/chosen", NULL, gs_kernels_get_best },
    { "/princesses/brute-force/shapes", &gs_shapes_method, gs_kernels_get_best },
    { "/princesses/brute-force/shapes-portable", &gs_shapes_method, gs_kernels_get_portable },
    { "/princesses/brute-force/sweep", &gs_sweep_method, gs_kernels_get_best },
    { "/princesses/brute-force/sweep-portable", &gs_sweep_method, gs_kernels_get_portable },
  };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (ways); i++)
    g_test_add_data_func (ways[i].path, &ways[i], test_random_boards);
  return g_test_run ();
}
