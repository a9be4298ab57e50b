/* A cut that no longer holds after an edit would only now and then change an answer. So each one
 * that an edit inherits is checked against many layouts. */
#include "lib/surveillance/search/baseline.h"
#include "lib/surveillance/solver.h"
#include "support/boards.h"

#define N_LAYOUTS 40

static void
assert_cuts_hold (const GsRelaxation *relaxation, GRand *rand, GsSearchWork *work)
{
  const GsProblem *problem = relaxation->problem;
  GsPick *picks = gs_search_work_new (work, GsPick, problem->n_choices);
  guint8 *facts = gs_search_work_new (work, guint8, relaxation->n_columns);

  for (guint i = 0; i < N_LAYOUTS; i++) {
    for (guint choice = 0; choice < problem->n_choices; choice++) {
      GsOptions options = problem->options[choice];

      picks[choice] = gs_options_nth (options, g_rand_int (rand) % gs_options_count (options));
    }
    gs_relaxation_find_facts (relaxation, picks, facts, work);
    for (guint r = relaxation->n_gap_rows; r < relaxation->n_rows; r++) {
      const GsRelaxationRow *cut = &relaxation->rows[r];
      int sum = 0;

      for (guint t = 0; t < cut->n_terms; t++)
        sum += cut->terms[t].factor * facts[cut->terms[t].column];
      g_assert_cmpint (sum, >=, cut->rhs);
    }
  }
}

/* Returns how many cuts the edit inherited. */
static guint
check_edit (const GsFragment *fragment, const GsBaseline *baseline, guint edited, GRand *rand,
            GsSearchWork *work)
{
  GS_SCRATCH (work);
  GsFragmentProblem after;
  GsSplit split, traced;
  guint n_cuts = 0;

  g_assert_true (gs_fragment_make_problem (fragment, edited, &after, work));
  g_assert_true (gs_split (&split, &after.problem, after.problem.options, after.picks,
                           GS_KEEP_ONE_BEST, work));
  g_assert_true (gs_baseline_trace (baseline, &after, edited, &split, &traced, work));
  for (guint i = 0; i < split.n_parts; i++) {
    GsRelaxation relaxation;

    g_assert_true (gs_relaxation_init (&relaxation, &split.parts[i].problem, work));
    gs_relaxation_warm_start (&relaxation, &(GsAncestry){ &baseline->node.relaxation, &traced, i },
                              work);
    assert_cuts_hold (&relaxation, rand, work);
    n_cuts += relaxation.n_rows - relaxation.n_gap_rows;
  }
  return n_cuts;
}

static void
test_inherited_cuts_hold (void)
{
  static const char *const mixes[] = { "0000000000000116", "0000000000000000000000123466" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint n_cuts = 0;

  for (guint i = 0; i < 14; i++) {
    g_autoptr (GsBoard) board =
        random_board_of_size (rand, GS_KIND_SURVEILLANCE, 14, 16, mixes[i % 2]);
    g_autoptr (GsSolution) solution = gs_solve (board, GS_NO_RULES, NULL);
    g_autofree guint8 *editable = g_new0 (guint8, gs_board_area (board));
    char brush = (char) (GS_FLOOR + i % 7);
    GsSearchJob job = { .budget = &(GsBudget){ .threads = 1 } };
    g_auto (GsSearchWork) work = { 0 };
    GsFragment fragment;
    GsBaseline baseline;

    gs_search_work_init (&work, &job);
    g_assert_true (gs_fragment_init (&fragment, gs_surveillance_solution (solution)->layout,
                                     editable, brush, &work));
    g_assert_true (gs_baseline_init (&baseline, &fragment, &work));
    for (guint cell = 0; cell < gs_board_area (board); cell++) {
      if (board->cells[cell] != brush)
        n_cuts += check_edit (&fragment, &baseline, cell, rand, &work);
    }
  }
  g_assert_cmpuint (n_cuts, >, 10000);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/baseline/inherited-cuts-hold", test_inherited_cuts_hold);
  return g_test_run ();
}
