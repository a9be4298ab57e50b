#include "lib/surveillance/search/local-search.h"
#include "lib/surveillance/search/sets.h"

typedef struct {
  const GsProblem *problem;
  const GsPick *layouts[2];
  const guint8 *unwatched[2];
  guint8 *disputed; /* for each gap: some mixture of the two watches it, and some may not */
  guint32 *sets;    /* of choices, followed by lines */
  gint32 *gains;    /* for each set, the cells that the second layout saves */
} Crossover;

static inline guint
set_of_gap (const Crossover *self, guint gap)
{
  return self->problem->n_choices + self->problem->gaps[gap].line;
}

/* Joins the line to each choice whose rays differ in it, where no common ray makes that moot. */
static void
join_line (Crossover *self, guint line)
{
  const GsPost *posts = self->problem->posts;
  GsGapSpan all = gs_problem_line (self->problem, line);
  GsGapSpan unsure = all;

  for (guint p = all.first; p < all.last; p++) {
    guint both = 1U << self->layouts[0][posts[p].choice] | 1U << self->layouts[1][posts[p].choice];

    unsure.first = (posts[p].behind & both) == both ? p + 1 : unsure.first;
    unsure.last = MIN (unsure.last, (posts[p].ahead & both) == both ? p : all.last);
  }
  for (guint g = unsure.first; g <= unsure.last; g++)
    self->disputed[g] = !(self->unwatched[0][g] & self->unwatched[1][g]);
  for (guint p = all.first; p < all.last && unsure.first <= unsure.last; p++) {
    guint both = 1U << self->layouts[0][posts[p].choice] | 1U << self->layouts[1][posts[p].choice];

    if (((posts[p].ahead & both) && p < unsure.last) ||
        ((posts[p].behind & both) && p >= unsure.first))
      gs_sets_join (self->sets, posts[p].choice, set_of_gap (self, p));
  }
}

/* A crossing of two disputed gaps is counted from the earlier one. */
static void
join_gap (Crossover *self, guint g)
{
  const guint8 *const *unwatched = self->unwatched;
  int gain = (unwatched[0][g] - unwatched[1][g]) * (int) self->problem->gaps[g].weight;

  GS_FOR_EACH_LINK (link, self->problem, g) {
    guint other = link->gap;

    if (self->disputed[other] && other < g)
      gs_sets_join (self->sets, set_of_gap (self, g), set_of_gap (self, other));
    else
      gain += ((unwatched[0][g] & unwatched[0][other]) - (unwatched[1][g] & unwatched[1][other])) *
              (int) link->weight;
  }
  self->gains[set_of_gap (self, g)] += gain;
}

void
gs_cross_over (const GsProblem *problem, GsPick *picks, const GsPick *other, GsSearchWork *work)
{
  GS_SCRATCH (work);
  guint n_sets = problem->n_choices + problem->n_lines;
  Crossover self = { problem, { picks, other }, .disputed = NULL };

  if (!gs_search_work_reserve (work, 8 * (gsize) n_sets + 3 * (gsize) problem->n_gaps))
    return;
  self.unwatched[0] = gs_problem_find_unwatched (problem, picks, work);
  if (!gs_search_work_spend (work, problem->n_gaps))
    return;
  self.unwatched[1] = gs_problem_find_unwatched (problem, other, work);
  self.disputed = gs_search_work_new0 (work, guint8, problem->n_gaps);
  self.sets = gs_sets_new (n_sets, work);
  self.gains = gs_search_work_new0 (work, gint32, n_sets);

  for (guint line = 0; line < problem->n_lines && gs_search_work_spend (work, 4); line++)
    join_line (&self, line);
  for (guint g = 0; g < problem->n_gaps && gs_search_work_spend (work, 1); g++) {
    if (self.disputed[g])
      join_gap (&self, g);
  }
  if (gs_search_work_stopped (work))
    return;

  for (guint set = problem->n_choices; set < n_sets; set++) {
    if (self.gains[set] != 0)
      self.gains[gs_sets_find (self.sets, set)] += self.gains[set];
  }
  for (guint choice = 0; choice < problem->n_choices; choice++) {
    if (picks[choice] != other[choice] && self.gains[gs_sets_find (self.sets, choice)] >= 0)
      picks[choice] = other[choice];
  }
}
