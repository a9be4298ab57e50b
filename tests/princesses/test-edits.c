/* A context gives what a fresh solve does, whatever came before, and reuses what it can. */
#include "lib/princesses/sweep/tally.h"
#include "solving.h"
#include "support/boards.h"

/* Repaints @n_cells, near each other or anywhere. */
static GsBoard *
edit (GRand *rand, const GsBoard *board, guint n_cells, gboolean scattered)
{
  GsBoard *edited = gs_board_copy (board);
  int area = (int) gs_board_area (board);
  int cell = g_rand_int_range (rand, 0, area);

  for (guint i = 0; i < n_cells; i++) {
    edited->cells[cell] = "SSYY."[g_rand_int_range (rand, 0, 5)];
    if (scattered)
      cell = g_rand_int_range (rand, 0, area);
    else
      cell = (cell + (g_rand_boolean (rand) ? 1 : (int) board->columns)) % area;
  }
  return edited;
}

static void
assert_same_as_fresh (gpointer context, const GsBoard *board, GsRules rules)
{
  g_autoptr (GsSolution) kept = count_and_map (context, board, rules, &one_thread);
  g_autoptr (GsSolution) fresh = count_and_map (NULL, board, rules, &one_thread);

  assert_solutions_agree (kept, fresh);
  if (mpz_sgn (fresh->answer) > 0) {
    g_autoptr (GBytes) kept_group = fetch_valid_groups (kept, GS_NO_CELL, 50, 1, &one_thread);
    g_autoptr (GBytes) fresh_group = fetch_valid_groups (fresh, GS_NO_CELL, 50, 1, &one_thread);

    g_assert_true (g_bytes_equal (kept_group, fresh_group));
  }
}

static void
test_painting (void)
{
  static const struct {
    guint rows, columns;
    GsRules rules;
  } cases[] = {
    { 40, 50, { { 7, 4 } } },   { 40, 50, { { 7, 0 } } },   { 30, 50, { { 7, 7 } } },
    { 30, 50, { { 4, 1 } } },   { 9, 9, { { 1, 1 } } },     { 20, 20, { { 10, 5 } } },
    { 2, 500, { { 21, 10 } } }, { 2, 500, { { 21, 12 } } }, { 5, 5, { { 7, 4 } } },
  };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  gpointer context = gs_princesses_solver.context_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GsBoard) board =
        random_board_of_size (rand, GS_KIND_PRINCESSES, cases[i].rows, cases[i].columns, "SY");

    for (guint j = 0; j < 16; j++) {
      static const guint n_cells[] = { 1, 0, 2, 7, 1, 30, 1 };
      g_autoptr (GsBoard) before = board;

      board = edit (rand, before, n_cells[j % G_N_ELEMENTS (n_cells)], j % 3 == 0);
      if (j % 5 == 4) {
        /* The next edit comes before the heat map is asked for. */
        GsRequest request = { .board = board, .rules = cases[i].rules, .budget = one_thread };

        gs_solution_unref (gs_princesses_solver.solve (context, &request));
      } else {
        assert_same_as_fresh (context, board, cases[i].rules);
      }
    }
  }
  gs_princesses_solver.context_free (context);
}

static void
cancel_on_progress (double fraction, gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
}

static void
test_after_cancelling (void)
{
  static const GsRules rules[] = { { { 8, 4 } }, { { 22, 11 } } };
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  gpointer context = gs_princesses_solver.context_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++) {
    g_autoptr (GCancellable) cancellable = g_cancellable_new ();
    g_autoptr (GsBoard) first =
        random_board_of_size (rand, GS_KIND_PRINCESSES, i == 0 ? 90 : 3, 300, "SY");
    g_autoptr (GsBoard) second = edit (rand, first, 20, TRUE);
    g_autoptr (GsBoard) third = edit (rand, second, 1, TRUE);
    GsRequest request = { second, rules[i],
                          .budget = { .cancellable = cancellable,
                                      .threads = 1,
                                      .progress = cancel_on_progress,
                                      .progress_data = cancellable } };

    assert_same_as_fresh (context, first, rules[i]);

    g_autoptr (GsSolution) stopped = gs_princesses_solver.solve (context, &request);

    g_assert_error (stopped->stopped, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    assert_same_as_fresh (context, third, rules[i]);
  }
  gs_princesses_solver.context_free (context);
}

static void
test_sections_are_reused (void)
{
  const GsRules rules = gs_group_rules (21, 10);
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  g_autoptr (GsBoard) board = random_board_of_size (rand, GS_KIND_PRINCESSES, 1000, 3, "SY");
  g_autoptr (GsBoard) edited = gs_board_copy (board);
  gpointer context = gs_princesses_solver.context_new ();

  edited->cells[1300] = board->cells[1300] == 'S' ? 'Y' : 'S';

  g_autoptr (GsSolution) before = count_and_map (context, board, rules, &one_thread);
  g_autoptr (GsSolution) after = count_and_map (context, edited, rules, &one_thread);
  const GPtrArray *old = ((GsSweepTally *) gs_princesses_solution (before)->tally)->onward;
  const GPtrArray *new = ((GsSweepTally *) gs_princesses_solution (after)->tally)->onward;
  guint n_recounted = 0;

  g_assert_cmpuint (new->len, >, 4);
  for (guint i = 0; i < new->len; i++)
    n_recounted += new->pdata[i] != old->pdata[i];
  g_assert_cmpuint (n_recounted, ==, 1);
  gs_princesses_solver.context_free (context);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/princesses/edits/painting", test_painting);
  g_test_add_func ("/princesses/edits/after-cancelling", test_after_cancelling);
  g_test_add_func ("/princesses/edits/sections-are-reused", test_sections_are_reused);
  return g_test_run ();
}
