#include "lib/surveillance/search/local-search.h"

#include "lib/surveillance/search/lanes.h"

#define MAX_REVERT_PASSES 8

typedef struct {
  const GsProblem *problem;
  GsPick *picks;
  GsGapSpan *unwatched; /* for each line */
  guint32 *exposed;     /* for each gap, the cells that are blind if it is unwatched */
  GsSearchWork *work;
} Walk;

static inline void
expose_links (Walk *self, guint gap, int sign)
{
  GS_FOR_EACH_LINK (link, self->problem, gap)
    self->exposed[link->gap] += sign * link->weight;
}

static gboolean
walk_init (Walk *self, const GsProblem *problem, GsPick *picks, GsSearchWork *work)
{
  if (!gs_search_work_reserve (work, 8 * (gsize) problem->n_gaps))
    return FALSE;

  *self = (Walk){ problem, picks, gs_search_work_new (work, GsGapSpan, problem->n_lines),
                  gs_search_work_new (work, guint32, problem->n_gaps), work };
  for (guint g = 0; g < problem->n_gaps; g++)
    self->exposed[g] = problem->gaps[g].weight;
  for (guint line = 0; line < problem->n_lines; line++) {
    GsGapSpan span = self->unwatched[line] = gs_problem_unwatched_span (problem, line, picks);

    for (guint g = span.first; g <= span.last; g++)
      expose_links (self, g, 1);
    if (!gs_search_work_spend (work, 4))
      return FALSE;
  }
  return gs_search_work_spend (work, problem->n_crossings / 2);
}

/* The gaps that would be unwatched if post @p looked neither way. */
static inline GsGapSpan
unwatched_without (const Walk *self, guint p)
{
  const GsPost *posts = self->problem->posts;
  guint line = self->problem->gaps[p].line;
  GsGapSpan all = gs_problem_line (self->problem, line);
  GsGapSpan span = self->unwatched[line];

  if (span.last == p) {
    do
      span.last++;
    while (span.last < all.last &&
           !gs_options_have (posts[span.last].ahead, self->picks[posts[span.last].choice]));
  }
  if (span.first == p + 1) {
    do
      span.first--;
    while (span.first > all.first && !gs_options_have (posts[span.first - 1].behind,
                                                       self->picks[posts[span.first - 1].choice]));
  }
  return span;
}

/* For each option, the cells that this choice alone would then watch; far below 0 if it has no such
 * option. */
static inline GsLaneMask
find_gains (const Walk *self, guint choice)
{
  const GsLaneMask bits = { 1, 2, 4, 8 };
  GsLaneMask gains = ((bits & self->problem->options[choice]) == 0) & -(1 << 28);

  for (guint i = 0; i < 2; i++) {
    guint32 p = self->problem->choices[choice].posts[i];

    if (p != GS_NONE) {
      const GsPost *post = &self->problem->posts[p];
      GsGapSpan span = unwatched_without (self, p);
      guint32 ahead = 0;
      guint32 total = 0;

      for (guint g = span.first; g <= span.last; g++) {
        total += self->exposed[g];
        ahead += (g > p) * self->exposed[g];
      }
      gains += (((bits & post->ahead) != 0) & (gint32) ahead) +
               (((bits & post->behind) != 0) & (gint32) (total - ahead));
    }
  }
  return gains;
}

static void
turn (Walk *self, guint choice, GsPick pick)
{
  self->picks[choice] = pick;
  for (guint i = 0; i < 2; i++) {
    guint32 p = self->problem->choices[choice].posts[i];

    if (p != GS_NONE) {
      GsGapSpan *span = &self->unwatched[self->problem->gaps[p].line];
      GsGapSpan next = unwatched_without (self, p);

      if (gs_options_have (self->problem->posts[p].ahead, pick))
        next.last = MIN (next.last, p);
      if (gs_options_have (self->problem->posts[p].behind, pick))
        next.first = MAX (next.first, p + 1);
      for (guint g = MIN (span->first, next.first); g <= MAX (span->last, next.last); g++) {
        if (gs_gap_span_has (next, g) != gs_gap_span_has (*span, g))
          expose_links (self, g, gs_gap_span_has (next, g) ? 1 : -1);
      }
      *span = next;
    }
  }
}

/* The option with the highest score, @current among equals. */
static inline GsPick
best_option (GsLanes scores, GsPick current)
{
  GsPick best = current;

  for (guint option = 0; option < GS_N_OPTIONS; option++)
    best = scores[option] > scores[best] ? option : best;
  return best;
}

/* Four roughly exponential draws. The bits of a float are close to its logarithm. */
static inline GsLanes
random_noise (GsSearchWork *work)
{
  guint64 random = gs_search_work_random (work);
  GsLaneMask draws = { random & 0xffff, random >> 16 & 0xffff, random >> 32 & 0xffff,
                       random >> 48 };
  GsLaneMask logarithms = (GsLaneMask) gs_lanes_from_ints (draws + 1);

  return gs_lanes_from_ints ((GsLaneMask) gs_lanes_all (0x10000) - logarithms) *
         (float) (G_LN2 / (1 << 23));
}

static void
anneal (Walk *self, const GsAnnealing *annealing)
{
  for (guint pass = annealing->n_passes; pass > 0; pass--) {
    float temperature = 0.1F + annealing->temperature * (float) pass / (float) annealing->n_passes;

    for (guint i = 0; i < annealing->n_choices; i++) {
      guint choice = annealing->choices != NULL ? annealing->choices[i] : i;
      GsLanes gains = gs_lanes_from_ints (find_gains (self, choice));
      GsPick pick =
          best_option (gains + temperature * random_noise (self->work), self->picks[choice]);

      if (pick != self->picks[choice])
        turn (self, choice, pick);
      if (!gs_search_work_spend (self->work, 4))
        return;
    }
  }
}

/* Whether anything changed. */
static gboolean
descend (Walk *self)
{
  gboolean changed = FALSE;

  for (guint choice = 0; choice < self->problem->n_choices && gs_search_work_spend (self->work, 4);
       choice++) {
    GsPick pick = best_option (gs_lanes_from_ints (find_gains (self, choice)), self->picks[choice]);

    if (pick != self->picks[choice]) {
      turn (self, choice, pick);
      changed = TRUE;
    }
  }
  return changed;
}

void
gs_improve (const GsProblem *problem, GsPick *picks, const GsAnnealing *annealing, guint n_descents,
            GsSearchWork *work)
{
  GS_SCRATCH (work);
  Walk walk;

  if (!walk_init (&walk, problem, picks, work))
    return;
  if (annealing != NULL)
    anneal (&walk, annealing);
  while (n_descents > 0 && descend (&walk))
    n_descents--;
}

void
gs_revert (const GsProblem *problem, GsPick *picks, const GsPick *preferred, GsSearchWork *work)
{
  GS_SCRATCH (work);
  Walk walk;
  gboolean changed = walk_init (&walk, problem, picks, work);

  for (guint pass = 0; changed && pass < MAX_REVERT_PASSES; pass++) {
    changed = FALSE;
    for (guint choice = 0; choice < problem->n_choices && gs_search_work_spend (work, 1);
         choice++) {
      if (picks[choice] != preferred[choice]) {
        GsLaneMask gains = find_gains (&walk, choice);

        if (gains[preferred[choice]] >= gains[picks[choice]]) {
          turn (&walk, choice, preferred[choice]);
          changed = TRUE;
        }
      }
    }
  }
}

gboolean
gs_find_tie (const GsProblem *problem, const GsPick *picks, guint *choice, GsPick *pick,
             GsSearchWork *work)
{
  GS_SCRATCH (work);
  Walk walk;

  if (!walk_init (&walk, problem, gs_search_work_copy (work, GsPick, problem->n_choices, picks),
                  work))
    return FALSE;
  for (*choice = 0; *choice < problem->n_choices && gs_search_work_spend (work, 4); ++*choice) {
    GsLaneMask gains = find_gains (&walk, *choice);

    for (*pick = 0; *pick < GS_N_OPTIONS; ++*pick) {
      if (*pick != picks[*choice] && gains[*pick] == gains[picks[*choice]])
        return TRUE;
    }
  }
  return FALSE;
}
