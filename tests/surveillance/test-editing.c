/* What a solver keeps from one revision of a board to the next. */
#include "lib/model/reshape.h"
#include "lib/surveillance/solver.h"
#include "surveillance/brute-force.h"
#include "surveillance/trial.h"

static GsLayout *
solve_with (GsSolver *solver, const GsBoard *board)
{
  g_autoptr (GsSolution) solution =
      gs_solver_solve (solver, &(GsRequest){ board, .budget.threads = 1 });

  g_assert_true (solution->proven);
  return gs_layout_ref (gs_surveillance_solution (solution)->layout);
}

static GsBoard *
edit_one_cell (const GsBoard *board, GRand *rand, const char *values)
{
  GsBoard *edited = gs_board_copy (board);

  edited->cells[g_rand_int (rand) % gs_board_area (board)] =
      values[g_rand_int (rand) % strlen (values)];
  return edited;
}

static void
test_answers_do_not_depend_on_the_past (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GsSolver) solver = gs_solver_new (GS_KIND_SURVEILLANCE);
  g_autoptr (GsBoard) board = scattered_office (1, 40, 50, 40, 40, "1123");

  for (guint i = 0; i < 150; i++) {
    GsBoard *next = i % 25 ? edit_one_cell (board, rand, "001234566")
                           : gs_board_transform (board, GS_TURN_CLOCKWISE);
    g_autoptr (GsLayout) layout = solve_with (solver, next);

    g_assert_cmpuint (recount_blind (layout), ==, proven_answer (next, 0));
    gs_board_unref (board);
    board = next;
  }
}

static void
test_layout_stays_put (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  g_autoptr (GsSolver) solver = gs_solver_new (GS_KIND_SURVEILLANCE);
  g_autoptr (GsBoard) first = scattered_office (2, 96, 96, 30, 30, "12345");
  g_autoptr (GsLayout) layout = solve_with (solver, first);
  guint n_turned = 0;

  for (guint i = 0; i < 100; i++) {
    g_autoptr (GsBoard) board = edit_one_cell (layout->board, rand, "6");

    if (gs_board_count (board, GS_CAMERAS) != layout->n_cameras)
      continue;

    g_autoptr (GsLayout) carried = gs_layout_new_like (board, layout);
    gs_layout_unref (layout);
    layout = solve_with (solver, board);
    for (guint c = 0; c < layout->n_cameras; c++) {
      gboolean turned = layout->cameras[c].facing != carried->cameras[c].facing;

      g_assert_true (!turned || layout->blind_cells < carried->blind_cells);
      n_turned += turned;
    }
  }
  g_assert_cmpuint (n_turned, <, 300);
}

static void
test_only_the_same_part_is_recalled (void)
{
  g_autoptr (Trial) trial = trial_new (scattered_office (1, 32, 32, 50, 0, "1"), 0);
  GsSplit split = trial_split (trial, GS_KEEP_ONE_BEST);
  GsProblem *problem = &split.parts[0].problem;
  const GsPick *best = random_picks (problem, problem->options, &trial->work);
  GsPick *picks = first_picks (problem, problem->options, &trial->work);
  GsPartMemo *memo = gs_part_memo_new ();

  gs_part_memo_remember (memo, problem, best);
  g_assert_true (gs_part_memo_recall (memo, problem, picks));
  g_assert_cmpmem (picks, problem->n_choices, best, problem->n_choices);
  problem->links[0].weight++;
  g_assert_false (gs_part_memo_recall (memo, problem, picks));
  gs_part_memo_free (memo);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/surveillance/editing/answers-do-not-depend-on-the-past",
                   test_answers_do_not_depend_on_the_past);
  g_test_add_func ("/surveillance/editing/layout-stays-put", test_layout_stays_put);
  g_test_add_func ("/surveillance/editing/only-the-same-part-is-recalled",
                   test_only_the_same_part_is_recalled);
  return g_test_run ();
}
