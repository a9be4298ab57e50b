/* What the command line cannot show: the time for a contest board, for a one-cell edit, and for
 * long work to stop once it is cancelled. All on one thread, by the clock. */
#include "lib/princesses/solver.h"
#include "support/boards.h"

#include <stdio.h>

#define N_CONTEST_BOARDS 20000
#define N_EDITS 51

static const GsBudget one_thread = { .threads = 1 };

static double
milliseconds_since (gint64 start)
{
  return (double) (g_get_monotonic_time () - start) / 1000;
}

static void
time_contest_boards (GRand *rand)
{
  gint64 start = g_get_monotonic_time ();

  for (guint i = 0; i < N_CONTEST_BOARDS; i++) {
    g_autoptr (GsBoard) board = random_board_of_size (rand, GS_KIND_PRINCESSES, 5, 5, "SY");

    gs_solution_unref (gs_solve (board, gs_contest_rules (board->kind), NULL));
  }
  printf ("A contest board from scratch: %.3f ms\n", milliseconds_since (start) / N_CONTEST_BOARDS);
}

static double
time_count_and_heat (GsSolver *solver, const GsBoard *board, GsRules rules)
{
  gint64 start = g_get_monotonic_time ();
  GsRequest request = { .board = board, .rules = rules, .budget = one_thread };
  g_autoptr (GsSolution) counted = gs_solver_solve (solver, &request);
  g_autoptr (GsSolution) mapped = gs_solver_add_extras (solver, counted, &one_thread);

  g_assert_no_error (mapped->stopped);
  return milliseconds_since (start);
}

static int
compare_times (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
time_edits (GRand *rand, guint side, GsRules rules)
{
  g_autoptr (GsSolver) solver = gs_solver_new (GS_KIND_PRINCESSES);
  g_autoptr (GsBoard) board = random_board_of_size (rand, GS_KIND_PRINCESSES, side, side, "SY");
  double times[N_EDITS];

  time_count_and_heat (solver, board, rules);
  for (guint i = 0; i < N_EDITS; i++) {
    g_autoptr (GsBoard) before = board;
    int cell = g_rand_int_range (rand, 0, (int) gs_board_area (before));

    board = gs_board_copy (before);
    board->cells[cell] = before->cells[cell] == 'S' ? 'Y' : 'S';
    times[i] = time_count_and_heat (solver, board, rules);
  }
  qsort (times, N_EDITS, sizeof *times, compare_times);
  printf ("A one-cell edit on %u x %u at K = %u, count and heat: median %.1f ms, worst %.1f ms\n",
          side, side, gs_group_size (rules), times[N_EDITS / 2], times[N_EDITS - 1]);
}

/* A deadline is looked at wherever cancellation is, and needs no second thread. */
static void
time_stopping (GRand *rand, guint rows, guint columns, GsRules rules, gboolean heat)
{
  g_autoptr (GsBoard) board = random_board_of_size (rand, GS_KIND_PRINCESSES, rows, columns, "SY");
  g_autoptr (GsSolution) counted = heat ? gs_solve (board, rules, NULL) : NULL;
  double worst = 0;

  for (guint milliseconds = 2; milliseconds < 1500; milliseconds = milliseconds * 3 / 2) {
    GsBudget budget = { .threads = 1, .deadline = gs_deadline_after (milliseconds / 1000.0) };

    gs_solution_unref (heat ? gs_solve_extras (counted, &budget)
                            : gs_solve (board, rules, &budget));
    worst = MAX (worst, milliseconds_since (budget.deadline));
  }
  printf ("Stopping the %s on %u x %u at K = %u: worst %.1f ms\n", heat ? "heat map" : "count",
          rows, columns, gs_group_size (rules), worst);
}

int
main (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  time_contest_boards (rand);
  time_edits (rand, 1024, gs_group_rules (7, 4));
  time_edits (rand, 64, gs_group_rules (12, 7));
  time_stopping (rand, 1024, 1024, gs_group_rules (20, 11), FALSE);
  time_stopping (rand, 1024, 1024, gs_group_rules (21, 11), FALSE);
  time_stopping (rand, 12, 40, gs_group_rules (60, 31), FALSE);
  time_stopping (rand, 24, 24, gs_group_rules (18, 10), TRUE);
  time_stopping (rand, 8, 30, gs_group_rules (80, 41), TRUE);
  return 0;
}
