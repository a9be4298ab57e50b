#include "surveillance/brute-force.h"
#include "surveillance/trial.h"

static void
test_cost_counts_blind_cells (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < 1000; i++) {
    g_autoptr (Trial) trial = trial_new (random_office (rand, 24, 40), 0);
    const GsModel *model = &trial->model;
    const GsPick *picks = random_picks (&model->problem, model->problem.options, &trial->work);
    g_autoptr (GsLayout) layout =
        gs_layout_new_from_picks (trial->board, model->cameras, model->n_cameras, picks);
    const GsPick *read_back = gs_model_read_layout (model, layout, &trial->work);

    g_assert_cmpuint (model->out_of_reach + gs_problem_cost (&model->problem, picks, &trial->work),
                      ==, recount_blind (layout));
    g_assert_cmpmem (read_back, model->problem.n_choices, picks, model->problem.n_choices);
  }
}

static void
test_reads_the_layout_of_another_board (void)
{
  g_autoptr (GsBoard) before = gs_board_new_from_literal (GS_KIND_SURVEILLANCE, "13/41");
  g_autoptr (GsLayout) old =
      gs_layout_new (before, (guint8[]){ GS_SOUTH, GS_NORTH | GS_WEST, 0xe, GS_WEST });
  g_autoptr (Trial) trial =
      trial_new (gs_board_new_from_literal (GS_KIND_SURVEILLANCE, "032/110"), 0);
  g_autoptr (GsLayout) layout =
      gs_layout_new_from_picks (trial->board, trial->model.cameras, 4,
                                gs_model_read_layout (&trial->model, old, &trial->work));

  g_assert_cmpuint (layout->cameras[0].facing, ==, GS_NORTH | GS_WEST);
  g_assert_cmpuint (layout->cameras[2].facing, ==, GS_NORTH);
  g_assert_cmpuint (layout->cameras[3].facing, ==, GS_WEST);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/surveillance/model/cost-counts-blind-cells", test_cost_counts_blind_cells);
  g_test_add_func ("/surveillance/model/reads-the-layout-of-another-board",
                   test_reads_the_layout_of_another_board);
  return g_test_run ();
}
