#include "lib/surveillance/search/reduce.h"

/* Items waiting to be looked at, each at most once. */
typedef struct {
  guint32 *items;
  guint8 *waiting;
  guint length;
} Worklist;

typedef struct {
  GsReduction result;
  const GsProblem *problem;
  const GsPick *preferred;
  GsKeep keep;
  GsSearchWork *work;

  guint32 *unpaired; /* for each line, a post whose choice matters to no other line */
  Worklist lines;
  Worklist choices;
} Reducer;

static Worklist
worklist_new (guint n_items, GsSearchWork *work)
{
  return (Worklist){ gs_search_work_new (work, guint32, n_items + 1),
                     gs_search_work_new0 (work, guint8, n_items), 0 };
}

static inline void
worklist_add_if (Worklist *self, guint item, gboolean condition)
{
  gboolean add = condition & !self->waiting[item];

  self->items[self->length] = item;
  self->length += add;
  self->waiting[item] |= add;
}

static void
settle_gap (Reducer *self, guint gap, GsGapState state)
{
  const GsGap *gaps = self->problem->gaps;
  GsStake *stakes = self->result.stakes;
  guint8 *states = self->result.states;
  Worklist lines = self->lines;

  states[gap] = state;
  GS_FOR_EACH_LINK (link, self->problem, gap) {
    if (state == GS_GAP_WATCHED)
      stakes[link->gap].most -= link->weight;
    else
      stakes[link->gap].least += link->weight;
    worklist_add_if (&lines, gaps[link->gap].line, states[link->gap] == GS_GAP_OPEN);
  }
  self->lines = lines;
}

static inline gboolean
is_uncertain (const GsProblem *problem, guint line)
{
  return problem->uncertain_lines != NULL && problem->uncertain_lines[line];
}

/* Brings the states of a line's gaps and the stakes of its rays up to date. */
static void
measure_line (Reducer *self, guint line)
{
  const GsPost *posts = self->problem->posts;
  const GsOptions *options = self->result.options;
  GsStake *rays = self->result.rays;
  GsGapSpan all = gs_problem_line (self->problem, line);
  GsGapSpan unsure = all;
  guint n_rays = 0;  /* that can reach the gap in hand */
  guint ray_sum = 0; /* of their indices, which names the ray when there is just one */
  guint total = 0;

  for (guint p = all.first; p < all.last; p++) {
    guint left = options[posts[p].choice];
    gboolean may_look_behind = (posts[p].behind & left) != 0;

    unsure.first = (posts[p].behind & left) == left ? p + 1 : unsure.first;
    unsure.last = MIN (unsure.last, (posts[p].ahead & left) == left ? p : all.last);
    n_rays += may_look_behind;
    ray_sum += may_look_behind * 2 * p;
    rays[2 * p].least = rays[2 * p + 1].least = 0;
    worklist_add_if (&self->choices, posts[p].choice, (left & (left - 1)) != 0);
  }

  /* An edit may block any ray of such a line, or add one. So no gap is surely watched, and with
   * two more rays counted, none is surely unwatched or depends on a single ray. */
  if (is_uncertain (self->problem, line)) {
    unsure = all;
    n_rays += 2;
  }

  for (guint g = all.first; g <= all.last; g++) {
    GsGapState state = !gs_gap_span_has (unsure, g) ? GS_GAP_WATCHED
                       : n_rays == 0                ? GS_GAP_UNWATCHED
                                                    : GS_GAP_OPEN;
    guint left = options[posts[g].choice];
    gboolean may_look_ahead = (posts[g].ahead & left) != 0;
    gboolean may_look_behind = (posts[g].behind & left) != 0;
    gboolean sole = (state == GS_GAP_OPEN) & (n_rays == 1);

    if (state != self->result.states[g])
      settle_gap (self, g, state);
    total += (state == GS_GAP_OPEN) * self->result.stakes[g].most;
    rays[sole ? ray_sum : 2 * all.last].least += self->result.stakes[g].least;
    rays[2 * g].most = total;
    n_rays += may_look_ahead - may_look_behind;
    ray_sum += may_look_ahead * (2 * g + 1) - may_look_behind * 2 * g;
  }
  for (guint p = all.first; p < all.last; p++)
    rays[2 * p + 1].most = total - rays[2 * p].most;

  /* With nothing at stake the line is done, and left marked as waiting so that it never is. */
  self->lines.waiting[line] = total == 0;
}

static void
narrow_choice (Reducer *self, guint choice, GsOptions options)
{
  self->result.options[choice] = options;
  for (guint i = 0; i < 2; i++) {
    guint32 post = self->problem->choices[choice].posts[i];

    if (post != GS_NONE)
      worklist_add_if (&self->lines, self->problem->gaps[post].line, TRUE);
  }
}

typedef gint32 Gains __attribute__ ((vector_size (GS_N_OPTIONS * sizeof (gint32))));

/* Dominance. Take any layout with option b, and turn this choice alone to option a. A cell can
 * become blind only under a ray that goes off, and only if no other camera is sure to watch it:
 * there are at most that ray's `most` of them. The `least` cells of a ray that comes on are
 * those that nothing else can watch, so they were blind and now are not. If the gain is at least
 * the loss, the new layout is as good, and b can go; if it is greater, no best layout has b, and
 * b can go even when all of them are wanted.
 *
 * Options go one at a time, each in favour of one that is still left, so two that are equally
 * good cannot remove each other. The preferred one is tried last. */
static GsOptions
undominated_options (const Reducer *self, guint choice)
{
  const Gains bits = { 1, 2, 4, 8 };
  Gains gains[GS_N_OPTIONS] = { 0 }; /* from b to a, at [b][a] */
  guint left = self->result.options[choice];

  for (guint i = 0; i < 4; i++) {
    guint32 p = self->problem->choices[choice].posts[i / 2];

    if (p != GS_NONE) {
      const GsPost *post = &self->problem->posts[p];
      GsStake stake = self->result.rays[2 * p + i % 2];
      Gains on = (bits & (i % 2 ? post->ahead : post->behind)) != 0;
      Gains won = on & (gint32) stake.least;
      Gains lost = ~on & (gint32) stake.most;

      for (guint b = 0; b < GS_N_OPTIONS; b++)
        gains[b] += (won & ~on[b]) - (lost & on[b]);
    }
  }

  for (guint turn = 1; turn <= GS_N_OPTIONS; turn++) {
    guint b = (self->preferred[choice] + turn) % GS_N_OPTIONS;
    Gains enough = (gains[b] >= (self->keep == GS_KEEP_ALL_BEST)) & bits;
    guint better = (enough[0] | enough[1] | enough[2] | enough[3]) & left & ~(1U << b);

    left &= ~((guint) (better != 0) << b);
  }
  return left;
}

/* Whether its choice can change the cost through this post. */
static gboolean
post_matters (const Reducer *self, guint32 p)
{
  const GsPost *post;
  guint left;

  if (p == GS_NONE)
    return FALSE;
  post = &self->problem->posts[p];
  left = self->result.options[post->choice];
  return ((post->behind & left) && self->result.rays[2 * p].most > 0) ||
         ((post->ahead & left) && self->result.rays[2 * p + 1].most > 0);
}

/* Pairs. Two posts that face each other watch their whole line: the first all the gaps after it,
 * and the second all those before it. Suppose that neither choice matters to any other line, as
 * with cameras of type 3. Turning them so then makes no cell of any layout blind, and some best
 * layout has them that way. Others may not, so this is not used when all are wanted. */
static void
pair_up (Reducer *self, guint choice)
{
  const guint32 *own = self->problem->choices[choice].posts;
  gboolean first_matters = post_matters (self, own[0]);
  guint32 post = own[!first_matters];
  guint32 *partner;

  if (first_matters == post_matters (self, own[1]) ||
      is_uncertain (self->problem, self->problem->gaps[post].line))
    return;

  partner = &self->unpaired[self->problem->gaps[post].line];
  if (*partner != GS_NONE && *partner != post) {
    const GsPost *before = &self->problem->posts[MIN (post, *partner)];
    const GsPost *after = &self->problem->posts[MAX (post, *partner)];
    GsOptions ahead = before->ahead & self->result.options[before->choice];
    GsOptions behind = after->behind & self->result.options[after->choice];

    if (ahead != 0 && behind != 0) {
      narrow_choice (self, before->choice,
                     1 << gs_options_prefer (ahead, self->preferred[before->choice]));
      narrow_choice (self, after->choice,
                     1 << gs_options_prefer (behind, self->preferred[after->choice]));
      post = GS_NONE;
    }
  }
  *partner = post;
}

static void
examine_choice (Reducer *self, guint choice)
{
  if (gs_search_work_uses (self->work, GS_TECHNIQUE_DOMINANCE)) {
    GsOptions left = undominated_options (self, choice);

    if (left != self->result.options[choice])
      narrow_choice (self, choice, left);
  }
  if (gs_options_count (self->result.options[choice]) > 1 && self->keep == GS_KEEP_ONE_BEST &&
      gs_search_work_uses (self->work, GS_TECHNIQUE_PAIRS))
    pair_up (self, choice);
}

/* Lines that become due while a batch is measured wait for the next batch. */
static gboolean
run_to_fixpoint (Reducer *self)
{
  const GsProblem *problem = self->problem;
  guint32 *batch = gs_search_work_new (self->work, guint32, problem->n_lines + 1);

  while (self->lines.length > 0) {
    guint n_lines = self->lines.length;

    memcpy (batch, self->lines.items, n_lines * sizeof *batch);
    self->lines.length = 0;
    for (guint i = 0; i < n_lines; i++) {
      GsGapSpan gaps = gs_problem_line (problem, batch[i]);

      measure_line (self, batch[i]);
      if (!gs_search_work_spend (self->work, 4 * (gsize) (gaps.last - gaps.first + 1)))
        return FALSE;
    }
    for (guint i = 0; i < self->choices.length; i++) {
      self->choices.waiting[self->choices.items[i]] = FALSE;
      examine_choice (self, self->choices.items[i]);
      if (!gs_search_work_spend (self->work, 4))
        return FALSE;
    }
    self->choices.length = 0;
  }
  return TRUE;
}

gboolean
gs_reduce (GsReduction *self, const GsProblem *problem, const GsOptions *options,
           const GsPick *preferred, GsKeep keep, GsSearchWork *work)
{
  if (!gs_search_work_reserve (work, 32 * (gsize) problem->n_gaps + 8 * (gsize) problem->n_choices))
    return FALSE;

  self->options = gs_search_work_copy (work, GsOptions, problem->n_choices, options);
  self->states = gs_search_work_new0 (work, guint8, problem->n_gaps);
  self->stakes = gs_search_work_new (work, GsStake, problem->n_gaps);
  self->rays = gs_search_work_new (work, GsStake, 2 * (gsize) problem->n_gaps);
  for (guint g = 0; g < problem->n_gaps; g++) {
    GsStake stake = { problem->gaps[g].weight, problem->gaps[g].weight };

    GS_FOR_EACH_LINK (link, problem, g)
      stake.most += link->weight;
    self->stakes[g] = stake;
  }

  GS_SCRATCH (work);
  Reducer reducer = {
    .result = *self,
    .problem = problem,
    .preferred = preferred,
    .keep = keep,
    .work = work,
    .unpaired = gs_search_work_new_filled (work, guint32, problem->n_lines, 0xff),
    .lines = worklist_new (problem->n_lines, work),
    .choices = worklist_new (problem->n_choices, work),
  };

  for (guint line = 0; line < problem->n_lines; line++)
    worklist_add_if (&reducer.lines, line, TRUE);
  return gs_search_work_spend (work, gs_problem_size (problem)) && run_to_fixpoint (&reducer);
}
