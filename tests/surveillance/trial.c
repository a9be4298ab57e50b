#include "surveillance/trial.h"

#include "surveillance/brute-force.h"

Trial *
trial_new (GsBoard *board, GsTechniques disabled)
{
  Trial *self = g_new0 (Trial, 1);

  self->board = board;
  self->job.budget = &self->budget;
  self->job.disabled = disabled;
  gs_search_work_init (&self->work, &self->job);
  g_assert_true (gs_model_init (&self->model, board, &self->work));
  return self;
}

void
trial_free (Trial *self)
{
  gs_search_work_clear (&self->work);
  gs_board_unref (self->board);
  g_free (self);
}

GsSplit
trial_split (Trial *self, GsKeep keep)
{
  const GsProblem *problem = &self->model.problem;
  const GsPick *preferred = random_picks (problem, problem->options, &self->work);
  GsSplit split;

  g_assert_true (gs_split (&split, problem, problem->options, preferred, keep, &self->work));
  return split;
}

GsBoard *
scattered_office (guint32 seed, guint rows, guint columns, guint cameras, guint walls,
                  const char *types)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  GsBoard *board = gs_board_new (GS_KIND_SURVEILLANCE, rows, columns);

  for (guint cell = 0; cell < gs_board_area (board); cell++) {
    guint roll = g_rand_int (rand) % 1000;

    if (roll < cameras)
      board->cells[cell] = types[g_rand_int (rand) % strlen (types)];
    else if (roll < cameras + walls)
      board->cells[cell] = GS_WALL;
  }
  return board;
}

GsBoard *
hard_office (void)
{
  return scattered_office (1, 200, 200, 7, 0, "1");
}

guint
proven_answer (const GsBoard *board, GsTechniques disabled)
{
  g_autoptr (GError) error = NULL;
  GsProveRequest proof = { board, &(GsBudget){ .threads = 1 }, .disabled = disabled };
  GsSearchResult result = gs_prove (&proof, &error);
  g_autoptr (GsLayout) layout = result.layout;

  g_assert_no_error (error);
  g_assert_cmpuint (recount_blind (layout), ==, result.lower_bound);
  return result.lower_bound;
}

GsPick *
first_picks (const GsProblem *problem, const GsOptions *options, GsSearchWork *work)
{
  GsPick *picks = gs_search_work_new (work, GsPick, problem->n_choices);

  for (guint choice = 0; choice < problem->n_choices; choice++)
    picks[choice] = gs_options_first (options[choice]);
  return picks;
}

gboolean
next_picks (const GsProblem *problem, const GsOptions *options, GsPick *picks)
{
  for (guint choice = 0; choice < problem->n_choices; choice++) {
    guint later = options[choice] & ~((2U << picks[choice]) - 1);

    picks[choice] = gs_options_first (later != 0 ? later : options[choice]);
    if (later != 0)
      return TRUE;
  }
  return FALSE;
}

GsPick *
random_picks (const GsProblem *problem, const GsOptions *options, GsSearchWork *work)
{
  GsPick *picks = gs_search_work_new (work, GsPick, problem->n_choices);

  for (guint choice = 0; choice < problem->n_choices; choice++)
    picks[choice] = gs_options_nth (options[choice], gs_search_work_random (work) %
                                                         gs_options_count (options[choice]));
  return picks;
}

guint
least_cost (const GsProblem *problem, const GsOptions *options, guint *n_best, GsSearchWork *work)
{
  GsPick *picks = first_picks (problem, options, work);
  guint least = G_MAXUINT;
  guint count = 0;

  do {
    guint cost = gs_problem_cost (problem, picks, work);

    count = cost < least ? 1 : count + (cost == least);
    least = MIN (least, cost);
  } while (next_picks (problem, options, picks));
  if (n_best != NULL)
    *n_best = count;
  return least;
}
