/* Times What If on one board, beside solving the board again for each click.
 *
 * Usage: bench-what-if KIND BRUSH SECONDS [--uniqueness] < CELLS
 *
 * CELLS has slashes between the rows. It prints CPU seconds: for a window of cells in the middle,
 * for the whole board, and for solving again for each cell of the window. Whatever takes longer
 * than SECONDS is stopped, and its time is scaled up from the cells that were done. */
#include "lib/solve/what-if.h"

#include <stdio.h>
#include <time.h>

#define WINDOW_ROWS 40
#define WINDOW_COLUMNS 60
#define N_SAMPLES 20

static double
seconds_since (clock_t start)
{
  return (double) (clock () - start) / CLOCKS_PER_SEC;
}

static double
time_area (GsWhatIf *what_if, GsRect area, double limit)
{
  GsBudget budget = { .deadline = gs_deadline_after (limit), .threads = 1 };
  double n_clicks = gs_what_if_count_missing (what_if, area);
  clock_t start = clock ();

  if (gs_what_if_try (what_if, area, &budget, NULL))
    return seconds_since (start);
  return seconds_since (start) * n_clicks / gs_what_if_count_results (what_if);
}

/* The solver keeps what it can between clicks. Each answer checks that of What If. */
static double
time_solving_again (const GsWhatIf *what_if, guint n_clicks, double limit)
{
  const GsSolution *before = gs_what_if_get_solution (what_if);
  g_autoptr (GsSolver) solver = gs_solver_new (before->board->kind);
  GsRequest request = { .board = before->board, .rules = before->rules, .budget.threads = 1 };
  g_auto (GsCount) change = GS_COUNT_INIT (change);
  guint stride = MAX (gs_what_if_count_results (what_if) / N_SAMPLES, 1);
  guint n_seen = 0, n_solved = 0;

  gs_solution_unref (gs_solver_solve (solver, &request));

  clock_t start = clock ();

  for (guint cell = 0; cell < gs_board_area (before->board) && seconds_since (start) < limit;
       cell++) {
    const GsClickResult *result = gs_what_if_get_result (what_if, cell);

    if (result == NULL || n_seen++ % stride != 0)
      continue;

    g_autoptr (GsBoard) board =
        gs_click_apply (gs_what_if_get_click (what_if), before->board, cell);

    request.board = board;

    g_autoptr (GsSolution) after = gs_solver_solve (solver, &request);

    mpz_sub (change, after->answer, before->answer);
    g_assert_cmpint (mpz_cmp (change, result->change), ==, 0);
    n_solved++;
  }
  return seconds_since (start) * n_clicks / n_solved;
}

int
main (int argc, char **argv)
{
  g_autofree char *literal = g_malloc0 ((GS_MAX_SIDE + 1) * (gsize) GS_MAX_SIDE + 1);
  GsKind kind;

  if (argc < 4 || !gs_kind_from_id (argv[1], &kind) ||
      fread (literal, 1, (GS_MAX_SIDE + 1) * (gsize) GS_MAX_SIDE, stdin) == 0) {
    fputs ("Usage: bench-what-if KIND BRUSH SECONDS [--uniqueness] < CELLS\n", stderr);
    return 2;
  }

  g_autoptr (GsBoard) board = gs_board_new_from_literal (kind, g_strchomp (literal));
  g_autoptr (GsSolution) solution = gs_solve (board, gs_contest_rules (kind), NULL);
  GsClick click = { .value = argv[2][0] };
  double limit = g_ascii_strtod (argv[3], NULL);
  GsRect window = { ((int) board->rows - WINDOW_ROWS) / 2,
                    ((int) board->columns - WINDOW_COLUMNS) / 2, WINDOW_ROWS, WINDOW_COLUMNS };
  g_autoptr (GsWhatIf) part = gs_what_if_new (solution, click, argc > 4);
  g_autoptr (GsWhatIf) whole = gs_what_if_new (solution, click, argc > 4);
  guint n_clicks = gs_what_if_count_missing (part, window);

  printf ("%f ", time_area (part, window, limit));
  printf ("%f ", time_area (whole, gs_board_bounds (board), limit));
  printf ("%f\n", time_solving_again (part, n_clicks, limit / 4));
  return 0;
}
