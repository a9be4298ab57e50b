/* Cuts within one line. Take two gaps, a and b, and a post m between them:
 *
 *   unwatched (a) + unwatched (b) + m looks both ways + other rays that reach a or b >= 1
 *
 * A layout that made every term 0 would watch both gaps with no ray but m's, and m would then
 * look both ways. So every layout satisfies the row. The plain relaxation need not: it lets two
 * one-way cameras, each turned half one way and half the other, watch the whole of their line. */
#include "lib/surveillance/search/cuts.h"

#define MAX_POSTS_BETWEEN 3
#define MIN_VIOLATION 0.05F

/* The value of "looks both ways". */
static float
both_ways_value (const GsRelaxation *self, const GsPost *post)
{
  float value = 0;

  GS_FOR_EACH_OPTION (option, post->ahead & post->behind)
    value += gs_relaxation_option_value (self, post->choice, option);
  return value;
}

static void
add_cut (GsRelaxation *self, GsGapSpan line, GsGapSpan gaps, guint middle)
{
  const GsPost *post = &self->problem->posts[middle];

  gs_relaxation_add (self, self->gaps[gaps.first].unwatched, 1);
  gs_relaxation_add (self, self->gaps[gaps.last].unwatched, 1);
  GS_FOR_EACH_OPTION (option, post->ahead & post->behind)
    gs_relaxation_add (self, gs_relaxation_literal (self, post->choice, 1 << option), 1);
  for (guint p = line.first; p < line.last; p++) {
    if (p != middle && p < gaps.last)
      gs_relaxation_add (self, self->gaps[p].ahead, 1);
    if (p != middle && p >= gaps.first &&
        (p >= gaps.last || self->gaps[p].behind != self->gaps[p].ahead))
      gs_relaxation_add (self, self->gaps[p].behind, 1);
  }
  gs_relaxation_end_row (self, 1);
}

/* Tries gap @first with each of the next few, leaving out the post that helps the most. */
static void
cut_from (GsRelaxation *self, GsGapSpan line, guint first)
{
  float sum = gs_relaxation_value (self, self->gaps[first].unwatched);
  float most_spared = 0;
  guint middle = GS_NONE;

  for (guint p = line.first; p < line.last; p++)
    sum += gs_relaxation_value (self, gs_relaxation_ray_into (self, p, first));

  for (guint p = first; p < line.last && p < first + MAX_POSTS_BETWEEN; p++) {
    const GsGapFacts *rays = &self->gaps[p];
    const GsGapFacts *last = &self->gaps[p + 1];

    if (rays->ahead != rays->behind) {
      float ahead = gs_relaxation_value (self, rays->ahead);
      float spared = ahead + gs_relaxation_value (self, rays->behind) -
                     both_ways_value (self, &self->problem->posts[p]);

      sum += ahead;
      if (spared > most_spared && rays->ahead != GS_FALSE && rays->behind != GS_FALSE) {
        most_spared = spared;
        middle = p;
      }
    }
    if (middle != GS_NONE && last->row != GS_NONE &&
        sum + gs_relaxation_value (self, last->unwatched) - most_spared < 1 - MIN_VIOLATION)
      add_cut (self, line, (GsGapSpan){ first, p + 1 }, middle);
  }
}

void
gs_add_line_cuts (GsRelaxation *relaxation, GsSearchWork *work)
{
  for (guint g = 0; g < relaxation->problem->n_gaps && gs_search_work_spend (work, 4); g++) {
    GsGapSpan line = gs_problem_line (relaxation->problem, relaxation->problem->gaps[g].line);

    if (relaxation->gaps[g].row != GS_NONE && line.last - line.first <= GS_MAX_CUT_POSTS)
      cut_from (relaxation, line, g);
  }
}
