#include "lib/surveillance/search/problem.h"

GsGapSpan
gs_problem_unwatched_span (const GsProblem *self, guint line, const GsPick *picks)
{
  GsGapSpan all = gs_problem_line (self, line);
  GsGapSpan span = all;

  for (guint p = all.first; p < all.last; p++) {
    const GsPost *post = &self->posts[p];

    span.first = gs_options_have (post->behind, picks[post->choice]) ? p + 1 : span.first;
    span.last = MIN (span.last, gs_options_have (post->ahead, picks[post->choice]) ? p : all.last);
  }
  return span;
}

guint8 *
gs_problem_find_unwatched (const GsProblem *self, const GsPick *picks, GsSearchWork *work)
{
  guint8 *unwatched = gs_search_work_new (work, guint8, self->n_gaps);
  gboolean watched = FALSE;

  /* Two sweeps over all lines at once, which have no branch to mispredict. */
  for (guint g = 0; g < self->n_gaps; g++) {
    const GsPost *post = &self->posts[g];

    unwatched[g] = !watched;
    watched |= gs_options_have (post->ahead, picks[post->choice]);
    watched &= (post->ahead | post->behind) != 0;
  }
  for (guint g = self->n_gaps; g-- > 0;) {
    const GsPost *post = &self->posts[g];

    watched |= gs_options_have (post->behind, picks[post->choice]);
    watched &= (post->ahead | post->behind) != 0;
    unwatched[g] &= !watched;
  }
  return unwatched;
}

guint
gs_problem_cost (const GsProblem *self, const GsPick *picks, GsSearchWork *work)
{
  GS_SCRATCH (work);
  const guint8 *unwatched = gs_problem_find_unwatched (self, picks, work);
  guint cost = 0;

  for (guint g = 0; g < self->n_gaps; g++) {
    cost += unwatched[g] * self->gaps[g].weight;
    if (self->gaps[g].first_link < self->n_crossings && unwatched[g]) {
      GS_FOR_EACH_LINK (link, self, g)
        cost += unwatched[link->gap] * link->weight;
    }
  }
  return cost;
}
