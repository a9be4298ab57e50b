/* The choices on uncertain lines are loose, and the rest are held to their picks. The aim is to
 * show that after any edit, and whatever the loose ones do, moving held ones gains nothing.
 *
 * Take a cell that an edit or a loose choice may or may not take care of. If the held picks watch
 * it, a move may lose it or may not, so the move is charged nothing: the cell is left out. If they
 * do not, a move may win it, so it counts as if nothing else could. Every other cell counts as it
 * is. That makes an ordinary problem, the worst case, in which no move gains less than it really
 * can. So if the picks are best there, any layout can be given them without getting worse.
 *
 * If they are not, the choices that a better layout moves become loose too, and it is tried again.
 */
#include "lib/surveillance/search/persistency.h"

#include "lib/surveillance/search/branch.h"
#include "lib/surveillance/search/local-search.h"

/* It does not pay among fewer open choices, nor once this share of them is loose. */
#define MIN_OPEN 20
#define MAX_LOOSE_SHARE 0.9

/* A worst case can be much harder than the problem itself, and is then given up. */
#define EFFORT_PER_SIZE 2000

#define N_DESCENTS 2

/* In the worst case a loose choice has only the first of these. A post with no rays at all would
 * end its line, so each is on for the second. */
#define KEPT_OPTION 0x1
#define UNUSED_OPTION 0x2

typedef struct {
  const GsProblem *whole;
  const GsOptions *options;
  const GsPick *picks;
  guint8 *is_loose; /* for each choice */
  guint n_loose;    /* of the open ones */
} Holder;

/* For each gap, whether an edit or a loose choice may watch it. */
static guint8 *
find_within_reach (const Holder *self, GsSearchWork *work)
{
  const GsProblem *whole = self->whole;
  guint8 *within_reach = gs_search_work_new (work, guint8, whole->n_gaps);

  for (guint line = 0; line < whole->n_lines; line++) {
    GsGapSpan all = gs_problem_line (whole, line);
    GsGapSpan beyond = all;

    for (guint p = all.first; p < all.last; p++) {
      const GsPost *post = &whole->posts[p];
      guint loose = self->is_loose[post->choice] ? self->options[post->choice] : 0;

      beyond.first = post->behind & loose ? p + 1 : beyond.first;
      beyond.last = MIN (beyond.last, post->ahead & loose ? p : all.last);
    }
    for (guint g = all.first; g <= all.last; g++)
      within_reach[g] = whole->uncertain_lines[line] || !gs_gap_span_has (beyond, g);
  }
  return within_reach;
}

/* Leaves the post of a loose choice only the rays that are sure to be on and unblocked. */
static void
keep_sure_rays (const Holder *self, guint32 p, GsPost *post)
{
  GsOptions left = self->options[post->choice];
  GsOptions sure = self->whole->uncertain_lines[self->whole->gaps[p].line] ? 0 : KEPT_OPTION;

  post->ahead = UNUSED_OPTION | ((post->ahead & left) == left ? sure : 0);
  post->behind = UNUSED_OPTION | ((post->behind & left) == left ? sure : 0);
}

static void
leave_out_cells (const Holder *self, GsProblem *worst, const GsPick *held, GsSearchWork *work)
{
  GS_SCRATCH (work);
  const GsProblem *whole = self->whole;
  const guint8 *within_reach = find_within_reach (self, work);
  const guint8 *unwatched = gs_problem_find_unwatched (worst, held, work);
  guint n_links = 0;

  for (guint g = 0; g < whole->n_gaps; g++) {
    const GsGap *gap = &whole->gaps[g];

    worst->gaps[g] =
        (GsGap){ gap->line, unwatched[g] || !within_reach[g] ? gap->weight : 0, n_links };
    GS_FOR_EACH_LINK (link, whole, g) {
      worst->links[n_links] = *link;
      n_links +=
          (unwatched[g] & unwatched[link->gap]) | !(within_reach[g] | within_reach[link->gap]);
    }
  }
  worst->gaps[whole->n_gaps].first_link = n_links;
  worst->n_crossings = n_links / 2;
}

/* Sets @held to the picks as the worst case has them. */
static GsProblem
make_worst_case (const Holder *self, GsPick *held, GsSearchWork *work)
{
  const GsProblem *whole = self->whole;
  GsProblem worst = *whole;

  worst.uncertain_lines = NULL;
  worst.options = gs_search_work_new (work, GsOptions, whole->n_choices);
  worst.posts = gs_search_work_copy (work, GsPost, whole->n_gaps, whole->posts);
  worst.gaps = gs_search_work_new (work, GsGap, whole->n_gaps + 1);
  worst.links = gs_search_work_new (work, GsLink, 2 * (gsize) whole->n_crossings);
  for (guint choice = 0; choice < whole->n_choices; choice++) {
    worst.options[choice] = self->is_loose[choice] ? KEPT_OPTION : self->options[choice];
    held[choice] = gs_options_prefer (worst.options[choice], self->picks[choice]);
    for (guint i = 0; i < 2 && self->is_loose[choice]; i++) {
      guint32 p = whole->choices[choice].posts[i];

      if (p != GS_NONE)
        keep_sure_rays (self, p, &worst.posts[p]);
    }
  }
  leave_out_cells (self, &worst, held, work);
  return worst;
}

/* FALSE if the held picks are best in the worst case, or the work was stopped. */
static gboolean
loosen_more (Holder *self, GsSearchWork *work)
{
  GS_SCRATCH (work);
  guint n_choices = self->whole->n_choices;

  if (!gs_search_work_reserve (work, 24 * gs_problem_size (self->whole)) ||
      !gs_search_work_spend (work, gs_problem_size (self->whole)))
    return FALSE;

  GsPick *held = gs_search_work_new (work, GsPick, n_choices);
  GsProblem worst = make_worst_case (self, held, work);
  GsPick *better = gs_search_work_copy (work, GsPick, n_choices, held);

  /* Most rounds need no search, because one choice can gain by itself. */
  gs_improve (&worst, better, NULL, N_DESCENTS, work);
  if (memcmp (better, held, n_choices) == 0) {
    GsSearch search = { work, .cutoff = gs_problem_cost (&worst, held, work) };

    if (gs_search_whole (&search, &worst, better) == search.cutoff)
      return FALSE;
    gs_cross_over (&worst, better, held, work);
  }
  for (guint choice = 0; choice < n_choices; choice++) {
    self->is_loose[choice] |= better[choice] != held[choice];
    self->n_loose += better[choice] != held[choice];
  }
  return TRUE;
}

static gboolean
is_on_uncertain_line (const GsProblem *problem, guint32 post)
{
  return post != GS_NONE && problem->uncertain_lines[problem->gaps[post].line];
}

gboolean
gs_hold_persistent (const GsProblem *problem, const GsPick *picks, GsOptions *options,
                    GsSearchWork *work)
{
  GS_SCRATCH (work);
  guint64 effort_limit = work->effort_limit;
  guint n_open = 0;

  if (!gs_search_work_reserve (work, problem->n_choices))
    return FALSE;

  Holder holder = { problem, options, picks,
                    .is_loose = gs_search_work_new (work, guint8, problem->n_choices) };

  for (guint choice = 0; choice < problem->n_choices; choice++) {
    const guint32 *posts = problem->choices[choice].posts;
    gboolean is_open = gs_options_count (options[choice]) > 1;

    holder.is_loose[choice] =
        is_on_uncertain_line (problem, posts[0]) || is_on_uncertain_line (problem, posts[1]);
    holder.n_loose += is_open && holder.is_loose[choice];
    n_open += is_open;
  }

  guint max_loose = n_open < MIN_OPEN ? 0 : (guint) (MAX_LOOSE_SHARE * n_open);

  work->effort_limit =
      MIN (effort_limit, work->effort + EFFORT_PER_SIZE * (guint64) gs_problem_size (problem));
  while (holder.n_loose < max_loose && loosen_more (&holder, work))
    continue;

  gboolean is_proven = holder.n_loose < max_loose && !gs_search_work_stopped (work);

  work->effort_limit = effort_limit;
  for (guint choice = 0; choice < problem->n_choices && is_proven; choice++) {
    if (!holder.is_loose[choice])
      options[choice] = 1 << gs_options_prefer (options[choice], picks[choice]);
  }
  return is_proven;
}
