/* The edges of the rules, and every way in which the solver stops short. */
#include "solving.h"
#include "support/boards.h"

#include <string.h>

static void
test_extreme_rules (void)
{
  static const struct {
    guint rows, columns;
    char seat;
    GsRules rules;
    const char *answer;
  } cases[] = {
    { 1, 1, 'S', { { 1, 1 } }, "1" },
    { 1, 1, '.', { { 1, 0 } }, "0" },
    { 300, 300, 'S', { { 7, 8 } }, "0" },
    { 300, 300, 'S', { { 30, 255 } }, "0" },
    { 300, 300, 'Y', { { 30, 1 } }, "0" },
    { 300, 300, '.', { { 255, 0 } }, "0" },
    { 15, 16, 'S', { { 241, 0 } }, "0" },
    { 1, 1024, 'S', { { 255, 255 } }, "770" },
    { 1024, 1, 'Y', { { 255, 0 } }, "770" },
    { 12, 12, 'S', { { 144, 100 } }, "1" },
    { 12, 12, 'S', { { 143, 100 } }, "144" },
    { 15, 17, 'S', { { 255, 1 } }, "1" },
    /* Any two cells may go but the two beside a corner. */
    { 12, 12, 'Y', { { 142, 0 } }, "10292" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GsBoard) board = full_board (cases[i].rows, cases[i].columns, cases[i].seat);
    g_autoptr (GsSolution) solution = count_and_map (NULL, board, cases[i].rules, &one_thread);

    assert_count_is (solution->answer, cases[i].answer);
    assert_heat_adds_up (solution);
    if (mpz_sgn (solution->answer) > 0)
      g_bytes_unref (fetch_valid_groups (solution, 0, 100, 1, &one_thread));
  }
}

static void
assert_out_of_reach (guint rows, guint columns, GsRules rules, const char *advice)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GsBoard) board = random_board_of_size (rand, GS_KIND_PRINCESSES, rows, columns, "SY");
  g_autoptr (GsSolution) solution = gs_solve (board, rules, NULL);

  g_assert_error (solution->stopped, GS_ERROR, GS_ERROR_OUT_OF_REACH);
  g_assert_false (solution->proven || solution->has_answer);
  g_assert_nonnull (strstr (solution->stopped->message, advice));
}

static void
test_out_of_reach (void)
{
  assert_out_of_reach (200, 200, gs_group_rules (21, 11), "Lower K to 20");
  assert_out_of_reach (16, 16, gs_group_rules (30, 15), "within 12 rows or columns");
  assert_out_of_reach (14, 14, gs_group_rules (90, 45), "within 12 rows or columns");
  assert_out_of_reach (12, 1024, gs_group_rules (255, 128), "narrower or shorter");
}

/* A board for each method. */
static const struct {
  guint rows, columns;
  GsRules rules;
} cases[] = { { 100, 100, { { 8, 4 } } }, { 6, 20, { { 30, 15 } } } };

static GsBoard *
make_board (gsize i)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  return random_board_of_size (rand, GS_KIND_PRINCESSES, cases[i].rows, cases[i].columns, "SY");
}

/* Counts, maps, filters and lists, and returns how many of those four succeed. Each that does not
 * must give the error of @domain and @code. */
static guint
try_everything (const GsSolution *known, const GsBudget *budget, GQuark domain, int code)
{
  g_autoptr (GsSolution) counted = gs_solve (known->board, known->rules, budget);
  g_autoptr (GsSolution) mapped = gs_solve_extras (known, budget);
  g_autoptr (GError) filter_error = NULL;
  g_autoptr (GError) list_error = NULL;
  g_autoptr (GsGroups) filtered = gs_groups_new (known, 50, budget, &filter_error);
  g_autoptr (GsGroups) all = gs_groups_new (known, GS_NO_CELL, &one_thread, NULL);
  g_auto (GsCount) first = GS_COUNT_INIT (first);
  guint cells[GS_MAX_GROUP_SIZE];
  gboolean done[] = { counted->proven, gs_princesses_solution (mapped)->heat != NULL,
                      filtered != NULL, gs_groups_get (all, first, 1, cells, budget, &list_error) };
  const GError *errors[] = { counted->stopped, mapped->stopped, filter_error, list_error };
  guint n_done = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (done); i++) {
    if (done[i])
      g_assert_no_error (errors[i]);
    else
      g_assert_error (errors[i], domain, code);
    n_done += done[i];
  }
  g_assert_true (mapped->proven);
  if (done[0])
    assert_counts_equal (counted->answer, known->answer);
  if (done[1])
    assert_solutions_agree (mapped, known);
  return n_done;
}

static void
test_cancelled_and_late (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  const GsBudget cancelled = { .cancellable = cancellable };
  const GsBudget late = { .deadline = 1 };

  g_cancellable_cancel (cancellable);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GsBoard) board = make_board (i);
    g_autoptr (GsSolution) known = count_and_map (NULL, board, cases[i].rules, &one_thread);

    g_assert_cmpuint (try_everything (known, &cancelled, G_IO_ERROR, G_IO_ERROR_CANCELLED), ==, 0);
    g_assert_cmpuint (try_everything (known, &late, GS_ERROR, GS_ERROR_TIME_LIMIT), ==, 0);
  }
}

/* Raising the limit by small steps makes one allocation after another the one that fails. */
static void
test_memory_limit (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GsBoard) board = make_board (i);
    g_autoptr (GsSolution) known = count_and_map (NULL, board, cases[i].rules, &one_thread);
    GsBudget budget = { .threads = 1, .memory_limit = 100 };

    g_assert_cmpuint (try_everything (known, &budget, GS_ERROR, GS_ERROR_MEMORY_LIMIT), ==, 0);
    while (try_everything (known, &budget, GS_ERROR, GS_ERROR_MEMORY_LIMIT) < 4) {
      budget.memory_limit += budget.memory_limit / 4;
      g_assert_cmpuint (budget.memory_limit, <, 4 << 20);
    }
  }
}

static void
record_progress (double fraction, gpointer data)
{
  GArray *fractions = data;

  g_array_append_val (fractions, fraction);
}

static void
assert_progress_is_steady (GArray *fractions)
{
  double previous = 0;

  for (guint i = 0; i < fractions->len; i++) {
    g_assert_cmpfloat (g_array_index (fractions, double, i), >=, previous);
    g_assert_cmpfloat (g_array_index (fractions, double, i), <, previous + 0.3);
    previous = g_array_index (fractions, double, i);
  }
  g_assert_cmpfloat_with_epsilon (previous, 1, 0.01);
  g_array_set_size (fractions, 0);
}

static void
test_progress (void)
{
  g_autoptr (GArray) fractions = g_array_new (FALSE, FALSE, sizeof (double));
  const GsBudget budget = { .threads = 1, .progress = record_progress, .progress_data = fractions };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GsBoard) board = make_board (i);
    g_autoptr (GsSolution) solution = gs_solve (board, cases[i].rules, &budget);

    assert_progress_is_steady (fractions);
    gs_solution_unref (gs_solve_extras (solution, &budget));
    assert_progress_is_steady (fractions);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/princesses/limits/extreme-rules", test_extreme_rules);
  g_test_add_func ("/princesses/limits/out-of-reach", test_out_of_reach);
  g_test_add_func ("/princesses/limits/cancelled-and-late", test_cancelled_and_late);
  g_test_add_func ("/princesses/limits/memory", test_memory_limit);
  g_test_add_func ("/princesses/limits/progress", test_progress);
  return g_test_run ();
}
