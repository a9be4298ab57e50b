#include "solving.h"

#include <string.h>

const GsBudget one_thread = { .threads = 1 };

GsSolution *
count_by (const GsMethod *method, const GsBoard *board, GsRules rules)
{
  gpointer context = gs_princesses_context_new (method, gs_kernels_get_best ());
  GsRequest request = { .board = board, .rules = rules, .budget = one_thread };
  GsSolution *solution = gs_princesses_solver.solve (context, &request);

  gs_princesses_solver.context_free (context);
  g_assert_no_error (solution->stopped);
  return solution;
}

GsSolution *
count_and_map (gpointer context, const GsBoard *board, GsRules rules, const GsBudget *budget)
{
  GsRequest request = { .board = board, .rules = rules, .budget = *budget };
  g_autoptr (GsSolution) counted = gs_princesses_solver.solve (context, &request);

  g_assert_no_error (counted->stopped);

  GsSolution *mapped = gs_princesses_solver.add_extras (context, counted, budget);

  g_assert_no_error (mapped->stopped);
  return mapped;
}

GsBoard *
full_board (guint rows, guint columns, char seat)
{
  GsBoard *board = gs_board_new (GS_KIND_PRINCESSES, rows, columns);

  memset (board->cells, seat, gs_board_area (board));
  return board;
}

void
assert_solutions_agree (const GsSolution *a, const GsSolution *b)
{
  const GsHeat *heat_a = gs_princesses_solution (a)->heat;
  const GsHeat *heat_b = gs_princesses_solution (b)->heat;
  g_auto (GsCount) count_a = GS_COUNT_INIT (count_a);
  g_auto (GsCount) count_b = GS_COUNT_INIT (count_b);
  guint area = gs_board_area (a->board);

  assert_counts_equal (a->answer, b->answer);
  for (guint cell = 0; cell < area; cell++) {
    gs_heat_get (heat_a, cell, count_a);
    gs_heat_get (heat_b, cell, count_b);
    g_assert_cmpint (mpz_cmp (count_a, count_b), ==, 0);
  }
  g_assert_cmpmem (gs_heat_get_levels (heat_a), area, gs_heat_get_levels (heat_b), area);
}

void
assert_heat_adds_up (const GsSolution *with_extras)
{
  g_auto (GsCount) sum = GS_COUNT_INIT (sum);
  g_auto (GsCount) count = GS_COUNT_INIT (count);

  for (guint cell = 0; cell < gs_board_area (with_extras->board); cell++) {
    gs_heat_get (gs_princesses_solution (with_extras)->heat, cell, count);
    mpz_add (sum, sum, count);
  }
  mpz_mul_ui (count, with_extras->answer, gs_group_size (with_extras->rules));
  assert_counts_equal (sum, count);
}

/* Clears the seats of @board that are connected to the one at a place, and counts them. */
static guint
flood (GsBoard *board, int row, int column)
{
  if (!gs_board_contains (board, row, column) || gs_board_get (board, row, column) == '.')
    return 0;
  gs_board_set (board, row, column, '.');
  return 1 + flood (board, row - 1, column) + flood (board, row + 1, column) +
         flood (board, row, column - 1) + flood (board, row, column + 1);
}

static void
assert_is_valid_group (const GsSolution *solution, const guint *cells, guint through)
{
  const GsBoard *board = solution->board;
  g_autoptr (GsBoard) group = full_board (board->rows, board->columns, '.');

  for (guint i = 0; i < gs_group_size (solution->rules); i++)
    group->cells[cells[i]] = board->cells[cells[i]];
  g_assert_true (through == GS_NO_CELL || group->cells[through] != '.');
  g_assert_cmpuint (gs_board_count (group, "S"), >=, gs_min_s (solution->rules));
  g_assert_cmpuint (flood (group, cells[0] / board->columns, cells[0] % board->columns), ==,
                    gs_group_size (solution->rules));
}

GBytes *
fetch_valid_groups (const GsSolution *solution, guint through, guint percent, guint n_groups,
                    const GsBudget *budget)
{
  g_autoptr (GsGroups) groups = gs_groups_new (solution, through, budget, NULL);
  g_auto (GsCount) first = GS_COUNT_INIT (first);
  gsize k = gs_group_size (solution->rules);
  guint *cells = g_new (guint, n_groups * k);

  gs_groups_count (groups, first);
  mpz_sub_ui (first, first, n_groups);
  mpz_mul_ui (first, first, percent);
  mpz_fdiv_q_ui (first, first, 100);
  g_assert_true (gs_groups_get (groups, first, n_groups, cells, budget, NULL));

  for (guint i = 0; i < n_groups; i++) {
    assert_is_valid_group (solution, &cells[i * k], through);
    for (guint j = 0; j < i; j++)
      g_assert_cmpint (memcmp (&cells[i * k], &cells[j * k], k * sizeof (guint)), !=, 0);
  }
  return g_bytes_new_take (cells, n_groups * k * sizeof (guint));
}
