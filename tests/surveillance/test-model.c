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
    g_autoptr (GsLayout) layout = gs_model_make_layout (model, picks);
    const GsPick *read_back = gs_model_read_layout (model, layout, &trial->work);

    g_assert_cmpuint (model->out_of_reach + gs_problem_cost (&model->problem, picks, &trial->work),
                      ==, recount_blind (layout));
    g_assert_cmpuint (model->out_of_reach, ==, layout->out_of_reach);
    g_assert_cmpmem (read_back, model->problem.n_choices, picks, model->problem.n_choices);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/surveillance/model/cost-counts-blind-cells", test_cost_counts_blind_cells);
  return g_test_run ();
}
