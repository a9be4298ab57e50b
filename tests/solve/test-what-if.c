/* What If, against solving each changed board afresh. */
#include "lib/model/shapes.h"
#include "lib/princesses/rules.h"
#include "lib/solve/what-if.h"
#include "lib/surveillance/solver.h"
#include "support/boards.h"

static const GsBudget unlimited = { .threads = 3 };

static GsSolutionCount
count_solutions (const GsSolution *solution)
{
  if (solution->board->kind == GS_KIND_PRINCESSES) {
    if (mpz_cmp_ui (solution->answer, 1) > 0)
      return GS_SOLUTIONS_SEVERAL;
    return mpz_sgn (solution->answer) > 0 ? GS_SOLUTIONS_ONE : GS_SOLUTIONS_NONE;
  }

  g_autoptr (GsSolution) counted = gs_solve_extras (solution, NULL);

  return gs_surveillance_solution (counted)->uniqueness == GS_UNIQUENESS_UNIQUE
             ? GS_SOLUTIONS_ONE
             : GS_SOLUTIONS_SEVERAL;
}

/* Returns how many solutions the click leaves. */
static GsSolutionCount
assert_cell_is_right (const GsWhatIf *what_if, guint cell)
{
  const GsSolution *before = gs_what_if_get_solution (what_if);
  const GsClickResult *result = gs_what_if_get_result (what_if, cell);
  GsClick click = gs_what_if_get_click (what_if);
  g_autoptr (GsBoard) board = gs_click_apply (click, before->board, cell);

  if (gs_board_equal (board, before->board)) {
    g_assert_null (result);
    return GS_SOLUTIONS_UNKNOWN;
  }

  g_autoptr (GsSolution) after = gs_solve (board, before->rules, NULL);
  g_auto (GsCount) change = GS_COUNT_INIT (change);
  GsSolutionCount solutions =
      gs_what_if_has_uniqueness (what_if) ? count_solutions (after) : GS_SOLUTIONS_UNKNOWN;

  mpz_sub (change, after->answer, before->answer);
  g_assert_nonnull (result);
  if (mpz_cmp (result->change, change) != 0 || result->solutions != solutions) {
    g_error ("%c on cell %u of %s: %g and %d, not %g and %d", click.value, cell,
             gs_board_to_literal (before->board), mpz_get_d (result->change), result->solutions,
             mpz_get_d (change), solutions);
  }
  return solutions;
}

static GsWhatIf *
start (const GsBoard *board, GsRules rules, GsClick click, gboolean with_uniqueness)
{
  g_autoptr (GsSolution) solution = gs_solve (board, rules, NULL);

  return gs_what_if_new (solution, click, with_uniqueness);
}

/* Checks @n_cells random cells, or all for 0, and returns how many clicks left one solution. */
static guint
check_random_click (GRand *rand, const GsBoard *board, GsRules rules, guint n_cells)
{
  const char *values = gs_puzzle_get (board->kind)->cells;
  gboolean is_symmetric = n_cells == 0 && g_rand_int_range (rand, 0, 5) == 0;
  GsSymmetry symmetry =
      is_symmetric ? GS_SYMMETRY_MIRROR + g_rand_boolean (rand) : GS_SYMMETRY_NONE;
  GsClick click = { values[g_rand_int_range (rand, 0, (int) strlen (values))],
                    n_cells == 0 && g_rand_int_range (rand, 0, 6) == 0, symmetry };
  g_autoptr (GsWhatIf) what_if = start (board, rules, click, n_cells == 0 && g_rand_boolean (rand));
  GsRect first = { g_rand_int_range (rand, -1, (int) board->rows),
                   g_rand_int_range (rand, -1, (int) board->columns), 4, 5 };
  guint area = gs_board_area (board);
  guint n_unique = 0;

  g_assert_true (gs_what_if_try (what_if, first, &unlimited, NULL));
  g_assert_cmpuint (gs_what_if_count_missing (what_if, first), ==, 0);
  g_assert_true (gs_what_if_try (what_if, gs_board_bounds (board), &unlimited, NULL));
  for (guint i = 0; i < (n_cells > 0 ? n_cells : area); i++) {
    guint cell = n_cells > 0 ? (guint) g_rand_int_range (rand, 0, (int) area) : i;

    n_unique += assert_cell_is_right (what_if, cell) == GS_SOLUTIONS_ONE;
  }
  return n_unique;
}

static guint
repeats (guint quick)
{
  return g_test_thorough () ? 30 * quick : quick;
}

static void
test_cameras (void)
{
  static const struct {
    const char *values;
    guint max_side;
  } mixes[] = {
    { "00000000000000000000123456", 8 },
    { "000000001234566", 6 },
    { "0000000000001166", 9 },
    { "00000000000000335", 9 },
    { "00000000000000000000555126", 11 },
    { "000123456", 4 },
    { "000000000024", 7 },
  };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint n_unique = 0;

  for (guint i = 0; i < repeats (280); i++) {
    guint mix = i % G_N_ELEMENTS (mixes);
    g_autoptr (GsBoard) board =
        random_board (rand, GS_KIND_SURVEILLANCE, mixes[mix].max_side, mixes[mix].values);

    n_unique += check_random_click (rand, board, GS_NO_RULES, 0);
  }
  g_assert_cmpuint (n_unique, >, 100);
}

/* Here most of the board is cut away from each click. */
static void
test_many_cameras (void)
{
  static const char *const mixes[] = { "00000000000000000000000000000012345666666",
                                       "0000000000000000000000123666666", "000000000011266666" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (guint i = 0; i < repeats (15); i++) {
    g_autoptr (GsBoard) board =
        random_board_of_size (rand, GS_KIND_SURVEILLANCE, 27, 33, mixes[i % G_N_ELEMENTS (mixes)]);

    check_random_click (rand, board, GS_NO_RULES, 100);
  }
}

/* Without type 5, the cameras hang together in one part that the reductions cannot cut up. Every
 * brush is tried on each kind of cell, since each changes the lines in its own way. */
static void
test_tangled_cameras (void)
{
  static const char *const mixes[] = {
    "000000000000000000000000000000000000000000000000000011266",
    "00000000000000000000000000000000000000000000000000000012346"
  };
  static const char brushes[] = "601532";
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);

  for (guint i = 0; i < repeats (strlen (brushes)); i++) {
    g_autoptr (GsBoard) board =
        random_board_of_size (rand, GS_KIND_SURVEILLANCE, 72, 72, mixes[i / 3 % 2]);
    g_autoptr (GsWhatIf) what_if =
        start (board, GS_NO_RULES, (GsClick){ .value = brushes[i % strlen (brushes)] }, FALSE);
    GsRect area = { 30, 30, 12, 12 };

    g_assert_true (gs_what_if_try (what_if, area, &unlimited, NULL));
    for (guint cell = 0; cell < gs_board_area (board); cell++) {
      GsPoint place = gs_board_locate (board, cell);

      if (gs_rect_contains (area, place.row, place.column) &&
          (board->cells[cell] != GS_FLOOR || cell % 7 == 0))
        assert_cell_is_right (what_if, cell);
    }
  }
}

/* Distant cameras are held still, and a wall can take away what a type 5 camera was sure to see. */
static void
test_walls_among_held_cameras (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);

  for (guint i = 0; i < repeats (4); i++) {
    g_autoptr (GsBoard) board = random_board_of_size (
        rand, GS_KIND_SURVEILLANCE, 40, 40,
        "0000000000000000000000000000000000000000000000000000000000000001112235666666");
    g_autoptr (GsWhatIf) what_if = start (board, GS_NO_RULES, (GsClick){ .value = '6' }, FALSE);

    for (guint cell = 0; cell < gs_board_area (board); cell += 5) {
      GsPoint place = gs_board_locate (board, cell);

      g_assert_true (
          gs_what_if_try (what_if, (GsRect){ place.row, place.column, 1, 1 }, &unlimited, NULL));
      assert_cell_is_right (what_if, cell);
    }
  }
}

static void
test_seats (void)
{
  static const char *const mixes[] = { "SY", "SYYYY", "SSYYY.", "SY.." };
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  guint n_unique = 0;

  for (guint i = 0; i < repeats (200); i++) {
    g_autoptr (GsBoard) board =
        random_board (rand, GS_KIND_PRINCESSES, 9, mixes[i % G_N_ELEMENTS (mixes)]);
    int size = g_rand_int_range (rand, 1, 8);

    n_unique += check_random_click (rand, board,
                                    gs_group_rules (size, g_rand_int_range (rand, 0, size + 2)), 0);
  }
  g_assert_cmpuint (n_unique, >, 10);
}

/* The board is longer than a tile, and the second K has counts beyond 64 bits. */
static void
test_many_seats (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  g_autoptr (GsBoard) long_board =
      random_board_of_size (rand, GS_KIND_PRINCESSES, 3, 150, "SSSYYY.");
  g_autoptr (GsBoard) full = random_board_of_size (rand, GS_KIND_PRINCESSES, 4, 24, "SY");

  for (guint i = 0; i < 4; i++)
    check_random_click (rand, long_board, gs_group_rules (6, 3), 0);
  check_random_click (rand, full, gs_group_rules (60, 25), 4);
}

static void
test_example (void)
{
  static const int expected[2][8] = { { 3, 2, 1, 0, 0, 0, 0, -1 }, { 3, -1, -1, -1, 0, 0, 0, -1 } };
  g_autoptr (GsBoard) board = gs_board_new_from_literal (GS_KIND_SURVEILLANCE, "1000/6660");

  for (int floods = 0; floods < 2; floods++) {
    g_autoptr (GsWhatIf) what_if =
        start (board, GS_NO_RULES, (GsClick){ '6', .floods = floods }, FALSE);

    g_assert_true (gs_what_if_try (what_if, gs_board_bounds (board), &unlimited, NULL));
    g_assert_cmpuint (gs_what_if_count_results (what_if), ==, 5);
    for (guint cell = 0; cell < gs_board_area (board); cell++) {
      const GsClickResult *result = gs_what_if_get_result (what_if, cell);

      g_assert_cmpint (result != NULL ? mpz_get_si (result->change) : 0, ==,
                       expected[floods][cell]);
    }
  }
}

static void
cancel_early (double fraction, gpointer cancellable)
{
  if (fraction > 0.1)
    g_cancellable_cancel (cancellable);
}

static void
test_stop_and_resume (gconstpointer kind)
{
  gboolean has_cameras = GPOINTER_TO_UINT (kind) == GS_KIND_SURVEILLANCE;
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  g_autoptr (GsBoard) board = random_board_of_size (rand, GPOINTER_TO_UINT (kind), 12, 200,
                                                    has_cameras ? "00000000000000123456666" : "SY");
  g_autoptr (GsWhatIf) what_if = start (board, gs_contest_rules (board->kind),
                                        (GsClick){ .value = has_cameras ? '6' : 'S' }, FALSE);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  GsBudget budget = { cancellable, .progress = cancel_early, .progress_data = cancellable };
  GsRect all = gs_board_bounds (board);
  guint n_clicks = gs_what_if_count_missing (what_if, all);
  g_autoptr (GError) error = NULL;

  g_assert_false (gs_what_if_try (what_if, all, &budget, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpuint (gs_what_if_count_results (what_if), >, n_clicks / 10);
  g_assert_cmpuint (gs_what_if_count_results (what_if), <, n_clicks);

  g_assert_true (gs_what_if_try (what_if, all, &unlimited, NULL));
  g_assert_cmpuint (gs_what_if_count_results (what_if), ==, n_clicks);
  for (guint cell = 0; cell < gs_board_area (board); cell += 61)
    assert_cell_is_right (what_if, cell);
}

static void
test_largest_board (void)
{
  g_autoptr (GsBoard) board = gs_board_new (GS_KIND_SURVEILLANCE, GS_MAX_SIDE, GS_MAX_SIDE);
  g_autoptr (GsWhatIf) what_if = start (board, GS_NO_RULES, (GsClick){ .value = '5' }, TRUE);

  g_assert_true (gs_what_if_try (what_if, (GsRect){ 1020, 1020, 40, 60 }, &unlimited, NULL));
  g_assert_cmpuint (gs_what_if_count_results (what_if), ==, 16);
  g_assert_cmpint (assert_cell_is_right (what_if, gs_board_area (board) - 1), ==, GS_SOLUTIONS_ONE);
}

/* Filling the gaps would join two narrow areas into one that is too wide for this K. */
static void
test_out_of_reach (void)
{
  g_autoptr (GsBoard) board = gs_board_new (GS_KIND_PRINCESSES, 60, 60);
  g_autoptr (GError) error = NULL;

  memset (board->cells, GS_NO_SEAT, gs_board_area (board));
  board->cells[gs_board_area (board) - 1] = GS_SEAT_Y;

  g_autoptr (GsWhatIf) what_if =
      start (board, gs_group_rules (30, 3), (GsClick){ 'S', .floods = TRUE }, FALSE);

  g_assert_false (gs_what_if_try (what_if, gs_board_bounds (board), &unlimited, &error));
  g_assert_error (error, GS_ERROR, GS_ERROR_OUT_OF_REACH);
  g_assert_null (gs_what_if_get_result (what_if, 0));
  assert_cell_is_right (what_if, gs_board_area (board) - 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/what-if/example", test_example);
  g_test_add_func ("/what-if/cameras", test_cameras);
  g_test_add_func ("/what-if/many-cameras", test_many_cameras);
  g_test_add_func ("/what-if/tangled-cameras", test_tangled_cameras);
  g_test_add_func ("/what-if/walls-among-held-cameras", test_walls_among_held_cameras);
  g_test_add_func ("/what-if/seats", test_seats);
  g_test_add_func ("/what-if/many-seats", test_many_seats);
  g_test_add_data_func ("/what-if/stop-and-resume/surveillance",
                        GUINT_TO_POINTER (GS_KIND_SURVEILLANCE), test_stop_and_resume);
  g_test_add_data_func ("/what-if/stop-and-resume/princesses",
                        GUINT_TO_POINTER (GS_KIND_PRINCESSES), test_stop_and_resume);
  g_test_add_func ("/what-if/largest-board", test_largest_board);
  g_test_add_func ("/what-if/out-of-reach", test_out_of_reach);
  return g_test_run ();
}
