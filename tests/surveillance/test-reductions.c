#include "surveillance/brute-force.h"
#include "surveillance/trial.h"

static guint
count_undecided (const GsSplit *split)
{
  guint count = 0;

  for (guint part = 0; part < split->n_parts; part++)
    count += split->parts[part].problem.n_choices;
  return count;
}

static void
test_keeps_the_best (void)
{
  static const GsTechniques disabled[] = { 0, GS_TECHNIQUE_DOMINANCE, GS_TECHNIQUE_PAIRS };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < 1500; i++) {
    g_autoptr (Trial) trial = trial_new (random_office (rand, 8, 6), disabled[i % 3]);
    const GsProblem *problem = &trial->model.problem;
    const GsOptions *one = trial_split (trial, GS_KEEP_ONE_BEST).reduction.options;
    const GsOptions *all = trial_split (trial, GS_KEEP_ALL_BEST).reduction.options;
    BruteForce expected = brute_force (trial->board);
    guint least = expected.fewest_blind - trial->model.out_of_reach;
    guint n_best;

    g_assert_cmpuint (least_cost (problem, one, NULL, &trial->work), ==, least);
    g_assert_cmpuint (least_cost (problem, all, &n_best, &trial->work), ==, least);
    g_assert_cmpuint (n_best, ==, expected.n_best_layouts);
  }
}

static void
test_each_rule_decides_choices (void)
{
  static const GsTechniques disabled[] = { 0, GS_TECHNIQUE_DOMINANCE, GS_TECHNIQUE_PAIRS };
  guint undecided[3];

  for (guint i = 0; i < 3; i++) {
    g_autoptr (Trial) trial = trial_new (scattered_office (1, 64, 64, 40, 10, "3"), disabled[i]);
    GsSplit split = trial_split (trial, GS_KEEP_ONE_BEST);

    undecided[i] = count_undecided (&split);
  }
  g_assert_cmpuint (undecided[0], <, undecided[1]);
  g_assert_cmpuint (undecided[0], <, undecided[2]);
}

/* Checks this for the parts too, since those are split in turn. */
static void
assert_parts_add_up (const GsSplit *split, guint n_levels, GsSearchWork *work)
{
  const GsPick *picks = random_picks (split->whole, split->reduction.options, work);
  guint cost = split->settled_cost;

  for (const GsPart *part = split->parts; part < split->parts + split->n_parts; part++) {
    const GsProblem *problem = &part->problem;
    GsOptions *options =
        gs_search_work_copy (work, GsOptions, problem->n_choices, problem->options);
    const GsPick *own = gs_part_take_picks (part, picks, work);
    GsSplit inner;

    cost += gs_problem_cost (problem, own, work);
    options[0] = 1 << own[0];
    g_assert_true (gs_split (&inner, problem, options, own, GS_KEEP_ONE_BEST, work));
    if (n_levels > 1)
      assert_parts_add_up (&inner, n_levels - 1, work);
  }
  g_assert_cmpuint (cost, ==, gs_problem_cost (split->whole, picks, work));
}

static void
test_parts_add_up (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (guint i = 0; i < 500; i++) {
    g_autoptr (Trial) trial =
        trial_new (random_office (rand, 30, 50), g_rand_int (rand) & GS_ALL_TECHNIQUES);
    GsSplit split = trial_split (trial, i % 2 ? GS_KEEP_ONE_BEST : GS_KEEP_ALL_BEST);

    assert_parts_add_up (&split, 3, &trial->work);
  }
}

static void
test_rooms_are_parts (void)
{
  GsBoard *rooms = gs_board_new_from_literal (GS_KIND_SURVEILLANCE, "106010/016101/006010");
  g_autoptr (Trial) trial = trial_new (rooms, GS_TECHNIQUE_DOMINANCE | GS_TECHNIQUE_PAIRS);
  GsSplit split = trial_split (trial, GS_KEEP_ALL_BEST);

  g_assert_cmpuint (split.n_parts, ==, 2);
  g_assert_cmpuint (split.parts[0].problem.n_choices, ==, 2);
  g_assert_cmpuint (split.parts[1].problem.n_choices, ==, 4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/surveillance/reductions/keeps-the-best", test_keeps_the_best);
  g_test_add_func ("/surveillance/reductions/each-rule-decides-choices",
                   test_each_rule_decides_choices);
  g_test_add_func ("/surveillance/reductions/parts-add-up", test_parts_add_up);
  g_test_add_func ("/surveillance/reductions/rooms-are-parts", test_rooms_are_parts);
  return g_test_run ();
}
