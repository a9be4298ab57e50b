/* Boards too large for the oracle: the methods against each other, and against identities. */
#include "lib/model/reshape.h"
#include "lib/princesses/shapes/evaluate.h"
#include "lib/princesses/shapes/slices.h"
#include "solving.h"
#include "support/boards.h"

static GsSolution *
map_by (const GsMethod *method, const GsKernels *kernels, const GsBoard *board, GsRules rules)
{
  gpointer context = gs_princesses_context_new (method, kernels);
  GsSolution *solution = count_and_map (context, board, rules, &one_thread);

  gs_princesses_solver.context_free (context);
  return solution;
}

static void
assert_filter_counts_heat (const GsSolution *solution, guint cell)
{
  g_autoptr (GsGroups) groups = gs_groups_new (solution, cell, &one_thread, NULL);
  g_auto (GsCount) count = GS_COUNT_INIT (count);
  g_auto (GsCount) heat = GS_COUNT_INIT (heat);

  gs_groups_count (groups, count);
  gs_heat_get (gs_princesses_solution (solution)->heat, cell, heat);
  assert_counts_equal (count, heat);
}

static void
assert_methods_agree (const GsBoard *board, GsRules rules, gboolean portable)
{
  const GsKernels *kernels = portable ? gs_kernels_get_portable () : gs_kernels_get_best ();
  g_autoptr (GsSolution) shapes = map_by (&gs_shapes_method, kernels, board, rules);
  g_autoptr (GsSolution) sweep = map_by (&gs_sweep_method, kernels, board, rules);

  assert_solutions_agree (shapes, sweep);
  assert_heat_adds_up (shapes);
  assert_filter_counts_heat (shapes, gs_board_area (board) / 3);
  assert_filter_counts_heat (sweep, gs_board_area (board) / 3);
}

static void
test_agree (void)
{
  static const struct {
    guint rows, columns;
    const char *mix;
    GsRules rules;
  } cases[] = {
    { 7, 7, "SY", { { 13, 7 } } },       { 5, 700, "SSSSYYYY.", { { 8, 4 } } },
    { 900, 3, "SY", { { 9, 2 } } },      { 8, 8, "SSSY", { { 12, 11 } } },
    { 150, 170, "SY...", { { 6, 3 } } }, { 60, 60, "SSYY....", { { 10, 5 } } },
    { 6, 30, "SYYYY", { { 11, 1 } } },   { 40, 40, "SYY", { { 7, 7 } } },
  };
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GsBoard) board = random_board_of_size (rand, GS_KIND_PRINCESSES, cases[i].rows,
                                                      cases[i].columns, cases[i].mix);

    assert_methods_agree (board, cases[i].rules, i % 2 == 0);
  }
}

static void
assert_slices_match_diagram (const GsBoard *board, GsRules rules, const GsKernels *kernels)
{
  GsWork work = { .budget = &one_thread, .kernels = kernels };
  g_autoptr (GsDiagram) polyominoes = gs_diagram_new_polyominoes (&work, gs_group_size (rules));
  g_auto (GsCountMap) expected = { 0 };
  g_auto (GsCountMap) sliced = { 0 };

  g_assert_true (gs_diagram_evaluate (polyominoes, &work, board, rules, NULL, NULL, &expected));
  g_assert_true (gs_slices_evaluate (polyominoes, &work, board, rules, &sliced));
  g_assert_cmpmem (sliced.lanes, gs_board_area (board) * sliced.lane_bytes, expected.lanes,
                   gs_board_area (board) * expected.lane_bytes);
}

/* The sizes leave the last band and the last unit of a row anywhere from empty to full. */
static void
test_slices (void)
{
  static const char *const mixes[] = { "SY", "S", "SSSYYY." };
  g_autoptr (GRand) rand = g_rand_new_with_seed (9);

  for (guint k = 2; k <= GS_SLICE_MAX_GROUP_SIZE; k++)
    for (guint t = 0; t <= k; t++) {
      guint rows = g_rand_int_range (rand, 1, 42);
      guint columns = t % 4 == 1 ? 127 + k % 3 : (guint) g_rand_int_range (rand, 1, 300);
      g_autoptr (GsBoard) board =
          random_board_of_size (rand, GS_KIND_PRINCESSES, rows, columns, mixes[(k + t) % 3]);

      assert_slices_match_diagram (board, gs_group_rules (k, t), gs_kernels_get_best ());
      assert_slices_match_diagram (board, gs_group_rules (k, t), gs_kernels_get_portable ());
    }
}

/* From K = 19 the shapes are counted in 64-bit lanes. */
static void
test_agree_on_the_largest_shapes (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  g_autoptr (GsBoard) board = random_board_of_size (rand, GS_KIND_PRINCESSES, 6, 7, "SSSSSSY");
  g_autoptr (GsSolution) shapes = count_by (&gs_shapes_method, board, gs_group_rules (19, 18));
  g_autoptr (GsSolution) sweep = count_by (&gs_sweep_method, board, gs_group_rules (19, 18));

  g_assert_cmpint (mpz_sgn (shapes->answer), >, 0);
  assert_counts_equal (shapes->answer, sweep->answer);
}

static gboolean
is_in_ring (int row, int column)
{
  return MIN (MIN (row, column), 39 - MAX (row, column)) < 3;
}

static gboolean
is_in_cross (int row, int column)
{
  return ABS (row - 20) < 3 || ABS (column - 20) < 3;
}

static gboolean
is_in_comb (int row, int column)
{
  return column % 20 == 10 || (row % 2 == 0 && column % 20 != 0) || row == 0;
}

static gboolean
is_in_rooms (int row, int column)
{
  return row % 6 != 5 && column % 7 != 6;
}

/* Neither rows nor columns of the whole board keep the frontier of these narrow. */
static void
test_narrow_pieces (void)
{
  gboolean (*const plans[]) (int, int) = { is_in_ring, is_in_cross, is_in_comb, is_in_rooms };
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);

  for (gsize i = 0; i < G_N_ELEMENTS (plans); i++) {
    g_autoptr (GsBoard) board = random_board_of_size (rand, GS_KIND_PRINCESSES, 40, 40, "SY");

    for (int cell = 0; cell < 40 * 40; cell++)
      if (!plans[i](cell / 40, cell % 40))
        board->cells[cell] = '.';
    assert_methods_agree (board, gs_group_rules (9, 5), FALSE);

    g_autoptr (GsSolution) large = count_by (NULL, board, gs_group_rules (23, 12));

    g_bytes_unref (fetch_valid_groups (large, GS_NO_CELL, 60, 10, &one_thread));
  }
}

static const struct {
  guint rows, columns;
  GsRules rules;
} both_methods[] = { { 23, 31, { { 9, 5 } } }, { 6, 19, { { 45, 22 } } } };

static void
test_turning_and_flipping (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);

  for (gsize i = 0; i < G_N_ELEMENTS (both_methods); i++) {
    g_autoptr (GsBoard) board = random_board_of_size (
        rand, GS_KIND_PRINCESSES, both_methods[i].rows, both_methods[i].columns, "SSSSSSYYYYYY.");
    g_autoptr (GsSolution) original =
        count_and_map (NULL, board, both_methods[i].rules, &one_thread);

    g_assert_cmpint (mpz_sgn (original->answer), >, 0);
    for (GsTransform transform = 0; transform < GS_N_TRANSFORMS; transform++) {
      g_autoptr (GsBoard) moved = gs_board_transform (board, transform);
      g_autoptr (GsSolution) solution = count_and_map (NULL, moved, original->rules, &one_thread);
      g_autoptr (GsBoard) levels = gs_board_copy (moved);

      /* A board carries the heat's levels through the inverse transform. */
      memcpy (levels->cells, gs_heat_get_levels (gs_princesses_solution (solution)->heat),
              gs_board_area (board));

      g_autoptr (GsBoard) back = gs_board_transform (levels, gs_transform_invert (transform));

      assert_counts_equal (solution->answer, original->answer);
      g_assert_cmpmem (back->cells, gs_board_area (board),
                       gs_heat_get_levels (gs_princesses_solution (original)->heat),
                       gs_board_area (board));
    }
  }
}

/* A set of K seats has at least T that are S or at least K - T + 1 that are Y, and never both. */
static void
test_swapping_s_and_y (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);
  g_auto (GsCount) sum = GS_COUNT_INIT (sum);

  for (gsize i = 0; i < G_N_ELEMENTS (both_methods); i++) {
    g_autoptr (GsBoard) board = random_board_of_size (
        rand, GS_KIND_PRINCESSES, both_methods[i].rows, both_methods[i].columns, "SSSSSSYYYYYY.");
    g_autoptr (GsBoard) swapped = gs_board_copy (board);
    guint k = gs_group_size (both_methods[i].rules);
    g_autoptr (GsSolution) all = count_by (NULL, board, gs_group_rules (k, 0));

    for (guint cell = 0; cell < gs_board_area (board); cell++)
      if (board->cells[cell] != '.')
        swapped->cells[cell] = board->cells[cell] == 'S' ? 'Y' : 'S';
    for (guint t = 1; t <= k; t += 4) {
      g_autoptr (GsSolution) some = count_by (NULL, board, gs_group_rules (k, t));
      g_autoptr (GsSolution) others = count_by (NULL, swapped, gs_group_rules (k, k - t + 1));

      mpz_add (sum, some->answer, others->answer);
      assert_counts_equal (sum, all->answer);
    }
  }
}

/* Too little memory to keep the layers makes the sweep compute them again, with the same result. */
static void
test_counts_beyond_64_bits (void)
{
  const GsBudget tight = { .threads = 1, .memory_limit = 2500000 };
  const GsRules rules = gs_group_rules (60, 30);
  const guint cell = 77;
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);
  g_autoptr (GsBoard) board = random_board_of_size (rand, GS_KIND_PRINCESSES, 5, 30, "SY");
  g_autoptr (GsSolution) solution = count_and_map (NULL, board, rules, &one_thread);
  g_autoptr (GsSolution) frugal = count_and_map (NULL, board, rules, &tight);

  g_assert_cmpuint (mpz_sizeinbase (solution->answer, 2), >, 64);
  assert_heat_adds_up (solution);
  assert_solutions_agree (solution, frugal);
  assert_filter_counts_heat (solution, cell);

  for (guint percent = 0; percent <= 100; percent += 25) {
    guint through = percent % 50 == 0 ? GS_NO_CELL : cell;
    g_autoptr (GBytes) at_once = fetch_valid_groups (solution, through, percent, 40, &one_thread);
    g_autoptr (GBytes) in_rounds = fetch_valid_groups (solution, through, percent, 40, &tight);

    g_assert_true (g_bytes_equal (at_once, in_rounds));
  }
}

/* A group's number does not depend on the run that it is fetched in. */
static void
test_runs_overlap (void)
{
  enum {
    RUN = 1000,
    STEP = 333
  };
  g_autoptr (GRand) rand = g_rand_new_with_seed (8);
  g_auto (GsCount) index = GS_COUNT_INIT (index);

  for (gsize i = 0; i < G_N_ELEMENTS (both_methods); i++) {
    g_autoptr (GsBoard) board = random_board_of_size (
        rand, GS_KIND_PRINCESSES, both_methods[i].rows, both_methods[i].columns, "SY");
    g_autoptr (GsSolution) solution = count_by (NULL, board, both_methods[i].rules);
    g_autoptr (GsGroups) groups = gs_groups_new (solution, GS_NO_CELL, &one_thread, NULL);
    gsize k = gs_group_size (solution->rules);
    g_autofree guint *run = g_new (guint, RUN * k);
    g_autofree guint *one = g_new (guint, k);

    mpz_fdiv_q_ui (index, solution->answer, 7);
    g_assert_true (gs_groups_get (groups, index, RUN, run, &one_thread, NULL));
    for (gsize j = 0; j < RUN; j += STEP, mpz_add_ui (index, index, STEP)) {
      g_autoptr (GsGroups) fresh = gs_groups_new (solution, GS_NO_CELL, &one_thread, NULL);

      g_assert_true (gs_groups_get (fresh, index, 1, one, &one_thread, NULL));
      g_assert_cmpmem (one, k * sizeof (guint), &run[j * k], k * sizeof (guint));
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/princesses/methods/agree", test_agree);
  g_test_add_func ("/princesses/methods/slices", test_slices);
  g_test_add_func ("/princesses/methods/largest-shapes", test_agree_on_the_largest_shapes);
  g_test_add_func ("/princesses/methods/narrow-pieces", test_narrow_pieces);
  g_test_add_func ("/princesses/methods/turning-and-flipping", test_turning_and_flipping);
  g_test_add_func ("/princesses/methods/swapping-s-and-y", test_swapping_s_and_y);
  g_test_add_func ("/princesses/methods/beyond-64-bits", test_counts_beyond_64_bits);
  g_test_add_func ("/princesses/methods/runs-overlap", test_runs_overlap);
  return g_test_run ();
}
