/* The installed library's promises, through the shared library itself. */
#include "lib/public/gridsmith.h"

#include <glib.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GridsmithBoard, gridsmith_board_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GridsmithSolver, gridsmith_solver_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GridsmithResult, gridsmith_result_free)

#define OFFICE "3 4\n0 3 0 0\n0 0 6 0\n1 0 0 0\n"
#define ALL_S "SSSSS\nSSSSS\nSSSSS\nSSSSS\nSSSSS\n"

static GridsmithBoard *
read_board (const char *text)
{
  GridsmithBoard *board = gridsmith_board_read (text, strlen (text), NULL);

  g_assert_nonnull (board);
  return board;
}

/* An open hall of one-way cameras, which takes far longer to prove than any test waits. */
static GridsmithBoard *
read_hard_board (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GString) text = g_string_new ("200 200\n");

  for (guint cell = 1; cell <= 200 * 200; cell++) {
    g_string_append_c (text, g_rand_int_range (random, 0, 1000) < 7 ? '1' : '0');
    g_string_append_c (text, cell % 200 == 0 ? '\n' : ' ');
  }
  return read_board (text->str);
}

static void
test_surveillance (void)
{
  g_autoptr (GridsmithBoard) board = read_board (OFFICE);
  g_autoptr (GridsmithSolver) solver = gridsmith_solver_new ();
  g_autoptr (GridsmithResult) result = gridsmith_solver_solve (solver, board);
  g_autoptr (GString) blind = g_string_new (NULL);

  g_assert_cmpint (gridsmith_board_get_kind (board), ==, GRIDSMITH_SURVEILLANCE);
  g_assert_cmpuint (gridsmith_board_get_rows (board), ==, 3);
  g_assert_cmpuint (gridsmith_board_get_columns (board), ==, 4);
  g_assert_cmpint (gridsmith_board_get_cell (board, 1, 2), ==, '6');
  g_assert_cmpint (gridsmith_board_get_cell (board, 0, 4), ==, '\0');
  g_assert_false (gridsmith_board_set_rules (board, 7, 4));

  /* A result outlives what it came from. */
  g_clear_pointer (&board, gridsmith_board_free);
  g_clear_pointer (&solver, gridsmith_solver_free);
  g_assert_cmpint (gridsmith_result_get_status (result), ==, GRIDSMITH_PROVEN);
  g_assert_cmpstr (gridsmith_result_get_answer (result), ==, "3");
  g_assert_cmpstr (gridsmith_result_get_lower_bound (result), ==, "3");
  g_assert_cmpstr (gridsmith_result_get_facing (result, 0, 1), ==, "ES");
  g_assert_null (gridsmith_result_get_facing (result, 0, 0));
  g_assert_null (gridsmith_result_get_facing (result, 1, 4));
  for (guint row = 0; row <= 3; row++) {
    for (guint column = 0; column <= 4; column++) {
      if (gridsmith_result_is_blind (result, row, column))
        g_string_append_printf (blind, "%u,%u ", row, column);
    }
  }
  /* Camera 1 gains two cells whether it faces north or east. */
  g_assert_cmpstr (blind->str, ==,
                   g_str_equal (gridsmith_result_get_facing (result, 2, 0), "N") ? "1,3 2,2 2,3 "
                                                                                 : "0,0 1,0 1,3 ");
}

static void
assert_answer (GridsmithSolver *solver, const GridsmithBoard *board, const char *answer)
{
  g_autoptr (GridsmithResult) result = gridsmith_solver_solve (solver, board);

  g_assert_cmpstr (gridsmith_result_get_answer (result), ==, answer);
  g_assert_null (gridsmith_result_get_facing (result, 0, 0));
}

static void
test_princesses (void)
{
  g_autoptr (GridsmithBoard) board = read_board (ALL_S);
  g_autoptr (GridsmithBoard) office = read_board (OFFICE);
  g_autoptr (GridsmithSolver) solver = gridsmith_solver_new ();

  g_assert_cmpint (gridsmith_board_get_kind (board), ==, GRIDSMITH_PRINCESSES);
  assert_answer (solver, board, "3546");
  assert_answer (solver, office, "3");

  g_assert_true (gridsmith_board_set_rules (board, 2, 2));
  g_assert_false (gridsmith_board_set_rules (board, 0, 0));
  g_assert_false (gridsmith_board_set_rules (board, 256, 0));
  g_assert_false (gridsmith_board_set_rules (board, 3, 256));
  assert_answer (solver, board, "40");
}

static void
assert_refused (const char *text, const char *expected)
{
  char *error = NULL;

  g_assert_null (gridsmith_board_read (text, strlen (text), NULL));
  g_assert_null (gridsmith_board_read (text, strlen (text), &error));
  g_assert_true (g_pattern_match_simple (expected, error));
  free (error);
}

static void
test_refusals (void)
{
  assert_refused ("", "*board*");
  assert_refused ("2 2\n0 0\n0 7\n", "line 3: *");
  assert_refused (OFFICE "\n" OFFICE, "line 6: *more than one board");
}

static void
assert_stops (GridsmithSolver *solver, const GridsmithBoard *board, GridsmithStatus status)
{
  g_autoptr (GridsmithResult) result = gridsmith_solver_solve (solver, board);
  const char *lower = gridsmith_result_get_lower_bound (result);
  const char *upper = gridsmith_result_get_upper_bound (result);

  g_assert_cmpint (gridsmith_result_get_status (result), ==, status);
  g_assert_null (gridsmith_result_get_answer (result));
  if (upper != NULL)
    g_assert_cmpuint (g_ascii_strtoull (lower, NULL, 10), <, g_ascii_strtoull (upper, NULL, 10));
}

static void
test_time_limit (void)
{
  g_autoptr (GridsmithBoard) board = read_hard_board ();
  g_autoptr (GridsmithSolver) solver = gridsmith_solver_new ();

  gridsmith_solver_set_threads (solver, 1);
  gridsmith_solver_set_time_limit (solver, 0.02);
  assert_stops (solver, board, GRIDSMITH_TIME_LIMIT);
}

static void
test_memory_limit (void)
{
  g_autoptr (GridsmithBoard) board = read_hard_board ();
  g_autoptr (GridsmithSolver) solver = gridsmith_solver_new ();

  gridsmith_solver_set_memory_limit (solver, 1);
  assert_stops (solver, board, GRIDSMITH_MEMORY_LIMIT);
}

static gpointer
cancel (gpointer solver)
{
  gridsmith_solver_cancel (solver);
  return NULL;
}

static void
test_cancel (void)
{
  g_autoptr (GridsmithBoard) board = read_hard_board ();
  g_autoptr (GridsmithSolver) solver = gridsmith_solver_new ();
  GThread *thread = g_thread_new ("cancel", cancel, solver);

  assert_stops (solver, board, GRIDSMITH_CANCELLED);
  g_thread_join (thread);
  assert_stops (solver, board, GRIDSMITH_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/public/surveillance", test_surveillance);
  g_test_add_func ("/public/princesses", test_princesses);
  g_test_add_func ("/public/refusals", test_refusals);
  g_test_add_func ("/public/time-limit", test_time_limit);
  g_test_add_func ("/public/memory-limit", test_memory_limit);
  g_test_add_func ("/public/cancel", test_cancel);
  return g_test_run ();
}
