/* Stopping, limits and threads. */
#include "lib/model/reshape.h"
#include "lib/surveillance/search/branch.h"
#include "lib/surveillance/solver.h"
#include "surveillance/brute-force.h"
#include "surveillance/trial.h"

static void
assert_honest (const GsSolution *solution)
{
  const GsLayout *layout = gs_surveillance_solution (solution)->layout;

  g_assert_true (solution->has_answer);
  g_assert_cmpuint (mpz_get_ui (solution->answer), ==, recount_blind (layout));
  g_assert_cmpint (mpz_cmp (solution->lower_bound, solution->answer), <=, 0);
}

typedef struct {
  GCancellable *cancellable;
  guint n_interims;
  guint answer;
  guint lower_bound;
} Watch;

static void
cancel_at_third_interim (const GsSolution *interim, gpointer data)
{
  Watch *watch = data;

  assert_honest (interim);
  g_assert_false (interim->proven);
  g_assert_cmpuint (mpz_get_ui (interim->answer), <=, watch->answer);
  g_assert_cmpuint (mpz_get_ui (interim->lower_bound), >=, watch->lower_bound);
  watch->answer = mpz_get_ui (interim->answer);
  watch->lower_bound = mpz_get_ui (interim->lower_bound);
  if (++watch->n_interims == 3)
    g_cancellable_cancel (watch->cancellable);
}

/* Two halls, so that two threads report at once. */
static void
test_interims_improve_until_cancelled (void)
{
  g_autoptr (GsBoard) hall = hard_office ();
  g_autoptr (GsBoard) board = gs_board_splice (hall, GS_AXIS_ROWS, 0, 0, hall);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GsSolver) solver = gs_solver_new (GS_KIND_SURVEILLANCE);
  Watch watch = { cancellable, .answer = G_MAXUINT };
  GsRequest request = {
    board, GS_NO_RULES, { cancellable, .threads = 2 }, cancel_at_third_interim, &watch
  };

  memset (&board->cells[gs_board_area (hall)], GS_WALL, board->columns);
  g_autoptr (GsSolution) solution = gs_solver_solve (solver, &request);

  assert_honest (solution);
  g_assert_false (solution->proven);
  g_assert_error (solution->stopped, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpuint (mpz_get_ui (solution->answer), <=, watch.answer);
  g_assert_cmpuint (mpz_get_ui (solution->lower_bound), >=, watch.lower_bound);
}

static void
cancel_at_once (const GsSolution *interim, gpointer cancellable)
{
  assert_honest (interim);
  g_cancellable_cancel (cancellable);
}

static void
test_crowded_board_is_shown_before_its_model (void)
{
  g_autoptr (GsBoard) board = scattered_office (1, 600, 600, 500, 200, "1");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  GsRequest request = {
    board, GS_NO_RULES, { .cancellable = cancellable }, cancel_at_once, cancellable
  };
  g_autoptr (GsSolution) solution = gs_surveillance_solver.solve (NULL, &request);

  assert_honest (solution);
  g_assert_error (solution->stopped, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpuint (mpz_get_ui (solution->lower_bound), ==,
                    gs_surveillance_solution (solution)->layout->out_of_reach);
}

/* The stops fall wherever the machine's speed puts them; what is claimed must hold at each. */
static void
test_time_limits_leave_true_bounds (void)
{
  g_autoptr (GsBoard) board = scattered_office (1, 64, 64, 30, 20, "1");
  guint expected = proven_answer (board, 0);
  gboolean proven = FALSE;

  for (double seconds = 0; !proven; seconds = 2 * seconds + 20e-6) {
    GsBudget budget = { .deadline = gs_deadline_after (seconds) };
    g_autoptr (GsSolution) solution = gs_solve (board, GS_NO_RULES, &budget);

    assert_honest (solution);
    g_assert_cmpuint (mpz_get_ui (solution->lower_bound), <=, expected);
    g_assert_cmpuint (mpz_get_ui (solution->answer), >=, expected);
    proven = solution->proven;
    if (!proven || seconds == 0)
      g_assert_error (solution->stopped, GS_ERROR, GS_ERROR_TIME_LIMIT);
  }
}

static void
test_memory_limits_stop_both_stages (void)
{
  g_autoptr (GsBoard) board = scattered_office (1, 48, 48, 30, 20, "1");
  g_autoptr (GsSolution) unlimited = gs_solve (board, GS_NO_RULES, NULL);
  guint n_stopped[2] = { 0 };
  guint n_limits = 0;

  for (gsize limit = 1000; limit < 64 << 20; limit *= 2, n_limits++) {
    GsBudget budget = { .memory_limit = limit };
    g_autoptr (GsSolution) solution = gs_solve (board, GS_NO_RULES, &budget);
    g_autoptr (GsSolution) extras = gs_solve_extras (unlimited, &budget);

    assert_honest (solution);
    g_assert_cmpint (mpz_cmp (solution->lower_bound, unlimited->answer), <=, 0);
    g_assert_cmpint (solution->proven, ==, solution->stopped == NULL);
    g_assert_cmpint (gs_surveillance_solution (extras)->uniqueness == GS_UNIQUENESS_UNKNOWN, ==,
                     extras->stopped != NULL);
    n_stopped[0] += g_error_matches (solution->stopped, GS_ERROR, GS_ERROR_MEMORY_LIMIT);
    n_stopped[1] += g_error_matches (extras->stopped, GS_ERROR, GS_ERROR_MEMORY_LIMIT);
  }
  for (guint i = 0; i < 2; i++)
    g_assert_true (n_stopped[i] > 3 && n_stopped[i] < n_limits);
}

static void
test_threads_give_the_same_layout (void)
{
  g_autoptr (GsBoard) board = scattered_office (1, 150, 150, 50, 20, "1");
  g_autoptr (GsSolution) alone = NULL;

  for (guint cell = 0; cell < gs_board_area (board); cell++) {
    if (cell % 150 % 30 == 0 || cell / 150 % 30 == 0)
      board->cells[cell] = GS_WALL;
  }
  alone = gs_solve (board, GS_NO_RULES, NULL);
  for (guint threads = 2; threads <= 5; threads++) {
    g_autoptr (GsSolution) shared =
        gs_solve (board, GS_NO_RULES, &(GsBudget){ .threads = threads });
    const GsLayout *expected = gs_surveillance_solution (alone)->layout;
    const GsLayout *layout = gs_surveillance_solution (shared)->layout;

    g_assert_true (shared->proven);
    for (guint i = 0; i < layout->n_cameras; i++)
      g_assert_cmpuint (layout->cameras[i].facing, ==, expected->cameras[i].facing);
  }
}

static void
test_search_stops_before_the_stack_ends (void)
{
  g_autoptr (Trial) trial = trial_new (scattered_office (1, 40, 40, 40, 0, "1"), GS_ALL_TECHNIQUES);
  GsSplit split = trial_split (trial, GS_KEEP_ONE_BEST);
  const GsProblem *problem = &split.parts[0].problem;
  GsSearch search = { &trial->work, G_MAXUINT, .nesting = GS_MAX_NESTING - 3 };
  GsPick *picks = first_picks (problem, problem->options, &trial->work);
  guint cost = gs_search (&search, problem, picks);

  g_assert_error (trial->work.error, GS_ERROR, GS_ERROR_MEMORY_LIMIT);
  g_assert_cmpuint (cost, ==, gs_problem_cost (problem, picks, &trial->work));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/surveillance/budget/interims-improve-until-cancelled",
                   test_interims_improve_until_cancelled);
  g_test_add_func ("/surveillance/budget/time-limits-leave-true-bounds",
                   test_time_limits_leave_true_bounds);
  g_test_add_func ("/surveillance/budget/memory-limits-stop-both-stages",
                   test_memory_limits_stop_both_stages);
  g_test_add_func ("/surveillance/budget/threads-give-the-same-layout",
                   test_threads_give_the_same_layout);
  g_test_add_func ("/surveillance/budget/search-stops-before-the-stack-ends",
                   test_search_stops_before_the_stack_ends);
  g_test_add_func ("/surveillance/budget/crowded-board-is-shown-before-its-model",
                   test_crowded_board_is_shown_before_its_model);
  return g_test_run ();
}
