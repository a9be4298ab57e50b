#include "lib/surveillance/search/alternatives.h"

#include "lib/surveillance/search/model.h"
#include "lib/surveillance/search/node.h"

#define MAX_CAMERA_CHOICES 2
#define SMALL_PART 150 /* choices */
#define MAX_CUTS 4

struct GsAlternatives {
  const GsLayout *best;
  GsSearchJob job;
  GsSearchWork work;
  GsModel model;
  GsSplit split;
  gboolean is_ready;    /* FALSE if the work was stopped before the split */
  guint *first_choices; /* for each camera, and one more for the end */

  /* For each choice. Its options in best layouts include the seen and are among the possible. */
  GsPick *picks;
  GsOptions *seen;
  GsOptions *possible;
};

static const GsCameraType *
get_type (const GsAlternatives *self, guint camera)
{
  return &gs_camera_types[self->best->cameras[camera].type];
}

/* A choice that is in no part costs the same with any of its options. */
static gboolean
is_free (const GsAlternatives *self, guint choice)
{
  return self->split.choice_images[choice].part == GS_NONE;
}

static void
forget_seen (GsAlternatives *self, guint choice)
{
  self->seen[choice] = is_free (self, choice) ? self->possible[choice] : 1 << self->picks[choice];
}

GsAlternatives *
gs_alternatives_new (const GsLayout *best, const GsBudget *budget, guint64 effort)
{
  GsAlternatives *self = g_new0 (GsAlternatives, 1);
  const GsProblem *problem = &self->model.problem;
  GsSearchWork *work = &self->work;

  self->best = best;
  self->job.budget = budget;
  gs_search_work_init (work, &self->job);
  if (!gs_model_init (&self->model, best->board, work) ||
      !gs_search_work_reserve (work, 3 * (gsize) problem->n_choices +
                                         (best->n_cameras + 1) * sizeof (guint)))
    return self;
  self->picks = gs_model_read_layout (&self->model, best, work);
  self->seen = gs_search_work_new (work, GsOptions, problem->n_choices);
  self->first_choices = gs_search_work_new0 (work, guint, best->n_cameras + 1);
  if (!gs_split (&self->split, problem, problem->options, self->picks, GS_KEEP_ALL_BEST, work))
    return self;

  self->is_ready = TRUE;
  self->possible = self->split.reduction.options;
  for (guint choice = 0; choice < problem->n_choices; choice++)
    forget_seen (self, choice);
  for (guint i = 0; i < best->n_cameras; i++)
    self->first_choices[i + 1] = self->first_choices[i] + get_type (self, i)->n_choices;
  work->effort_limit = work->effort + effort;
  return self;
}

void
gs_alternatives_free (GsAlternatives *self)
{
  gs_search_work_clear (&self->work);
  g_free (self);
}

gboolean
gs_alternatives_check (const GsAlternatives *self, GError **error)
{
  if (self->work.error != NULL)
    g_propagate_error (error, g_error_copy (self->work.error));
  return !gs_search_work_stopped (&self->work);
}

/* Makes @picks a layout among @options that costs no more than @best, if there is one. */
static gboolean
search_part (const GsProblem *problem, const GsOptions *options, guint best, GsPick *picks,
             GsSearchWork *work)
{
  GsSplit split;

  /* Most ties are a matter of turning one camera. */
  if (gs_problem_cost (problem, picks, work) == best)
    return TRUE;
  if (!gs_split (&split, problem, options, picks, GS_KEEP_ONE_BEST, work))
    return FALSE;
  gs_split_conform (&split, picks);

  guint cost = split.settled_cost;

  for (guint i = 0; i < split.n_parts && cost <= best; i++) {
    GsPick *own = gs_part_take_picks (&split.parts[i], picks, work);
    GsSearch search = { .work = work, .cutoff = best + 1 - cost };

    cost += gs_search (&search, &split.parts[i].problem, own);
    gs_part_give_picks (&split.parts[i], own, picks);
  }
  return cost <= best && !gs_search_work_stopped (work);
}

/* Moves the picks of the part of @choice to possible options, if that can be done at no cost. */
static gboolean
conform (GsAlternatives *self, guint choice)
{
  GS_SCRATCH (&self->work);

  if (gs_options_have (self->possible[choice], self->picks[choice]))
    return TRUE;
  if (is_free (self, choice)) {
    self->picks[choice] = gs_options_first (self->possible[choice]);
    return TRUE;
  }

  const GsPart *part = &self->split.parts[self->split.choice_images[choice].part];
  guint n_choices = part->problem.n_choices;

  if (!gs_search_work_spend (&self->work, n_choices))
    return FALSE;

  GsPick *picks = gs_part_take_picks (part, self->picks, &self->work);
  GsOptions *options = gs_search_work_new (&self->work, GsOptions, n_choices);
  guint best = gs_problem_cost (&part->problem, picks, &self->work);

  for (guint i = 0; i < n_choices; i++) {
    options[i] = self->possible[part->origins[i]];
    picks[i] = gs_options_prefer (options[i], picks[i]);
  }
  if (!search_part (&part->problem, options, best, picks, &self->work))
    return FALSE;
  gs_part_give_picks (part, picks, self->picks);
  for (guint i = 0; i < n_choices; i++)
    self->seen[part->origins[i]] |= 1 << picks[i];
  return TRUE;
}

/* Moves to a best layout in which @n choices from @first on have the @wanted picks. */
static gboolean
move_to (GsAlternatives *self, guint first, guint n, const GsPick *wanted)
{
  GsOptions before[MAX_CAMERA_CHOICES];
  gboolean found = TRUE;

  for (guint i = 0; i < n; i++) {
    before[i] = self->possible[first + i];
    self->possible[first + i] &= 1 << wanted[i];
    found &= self->possible[first + i] != 0;
  }
  for (guint i = 0; i < n && found; i++)
    found = conform (self, first + i);
  for (guint i = 0; i < n; i++)
    self->possible[first + i] = before[i];
  return found;
}

static gboolean
allows_option (GsAlternatives *self, guint choice, GsPick option)
{
  if (gs_options_have (self->seen[choice], option) || move_to (self, choice, 1, &option))
    return TRUE;
  if (!gs_search_work_stopped (&self->work))
    self->possible[choice] &= ~(1 << option);
  return FALSE;
}

gboolean
gs_alternatives_allow (GsAlternatives *self, guint camera, guint facing)
{
  if (!self->is_ready)
    return FALSE;

  guint first = self->first_choices[camera];
  guint n = self->first_choices[camera + 1] - first;
  GsPick wanted[MAX_CAMERA_CHOICES];
  guint n_open = 0;

  gs_camera_type_read_facing (get_type (self, camera), facing, wanted);
  for (guint i = 0; i < n; i++) {
    if (!allows_option (self, first + i, wanted[i]))
      return FALSE;
    n_open += !is_free (self, first + i) && gs_options_count (self->possible[first + i]) > 1;
  }

  /* The two choices of a type 3 camera may each be allowed, and yet not go together. */
  const GsImage *images = &self->split.choice_images[first];

  return n_open < 2 || images[0].part != images[1].part || move_to (self, first, n, wanted);
}

gboolean
gs_alternatives_hold (GsAlternatives *self, guint camera, guint facing)
{
  if (!gs_alternatives_allow (self, camera, facing))
    return FALSE;

  guint first = self->first_choices[camera];
  guint n = self->first_choices[camera + 1] - first;
  GsPick wanted[MAX_CAMERA_CHOICES];

  gs_camera_type_read_facing (get_type (self, camera), facing, wanted);
  if (!move_to (self, first, n, wanted))
    return FALSE;
  for (guint choice = first; choice < first + n; choice++) {
    self->seen[choice] = self->possible[choice] = 1 << self->picks[choice];
    if (is_free (self, choice))
      continue;

    const GsPart *part = &self->split.parts[self->split.choice_images[choice].part];

    for (guint i = 0; i < part->problem.n_choices; i++)
      forget_seen (self, part->origins[i]);
  }
  return TRUE;
}

guint
gs_alternatives_get_facing (const GsAlternatives *self, guint camera)
{
  const GsCameraType *type = get_type (self, camera);
  guint facing = 0;

  if (!self->is_ready || type->n_choices == 0)
    return self->best->cameras[camera].facing;
  for (guint i = 0; i < type->n_choices; i++)
    facing |= type->facings[i][self->picks[self->first_choices[camera] + i]];
  return facing;
}

/* Whether the choice has several options in best layouts. With @all, finds out about each. */
static gboolean
decide_choice (GsAlternatives *self, guint choice, gboolean all)
{
  GS_FOR_EACH_OPTION (option, self->possible[choice]) {
    if (all || gs_options_count (self->seen[choice]) == 1)
      allows_option (self, choice, option);
  }
  return gs_options_count (self->seen[choice]) > 1;
}

/* Asks about the parts of up to @max_choices, as decide_choice() does. */
static gboolean
decide_parts (GsAlternatives *self, gboolean all, guint max_choices)
{
  for (guint i = 0; i < self->split.n_parts; i++) {
    const GsPart *part = &self->split.parts[i];
    guint n_choices = part->problem.n_choices;

    for (guint j = 0; j < n_choices && n_choices <= max_choices; j++) {
      if (gs_search_work_stopped (&self->work))
        return FALSE;
      if (decide_choice (self, part->origins[j], all) && !all)
        return TRUE;
    }
  }
  return FALSE;
}

/* Drops the options that the part's bound shows to cost more than its best. */
static void
tighten_part (GsAlternatives *self, const GsPart *part)
{
  GS_SCRATCH (&self->work);
  GsPick *picks = gs_part_take_picks (part, self->picks, &self->work);
  GsSearch search = { .work = &self->work,
                      .cutoff = gs_problem_cost (&part->problem, picks, &self->work) + 1 };
  GsNode node;

  if (!gs_node_init (&node, &search, &part->problem))
    return;
  gs_node_tighten (&node);
  for (guint i = 0; i < part->problem.n_choices && !gs_search_work_stopped (&self->work); i++)
    self->possible[part->origins[i]] &= node.options[i];
}

/* A question costs as much as its part is large, so a large part is first cut into smaller ones.
 * FALSE if there is none. */
static gboolean
cut_large_parts (GsAlternatives *self)
{
  gboolean has_large = FALSE;
  GsSplit split;

  for (guint i = 0; i < self->split.n_parts && !gs_search_work_stopped (&self->work); i++) {
    if (self->split.parts[i].problem.n_choices > SMALL_PART) {
      has_large = TRUE;
      tighten_part (self, &self->split.parts[i]);
    }
  }
  if (!has_large || !gs_split (&split, &self->model.problem, self->possible, self->picks,
                               GS_KEEP_ALL_BEST, &self->work))
    return FALSE;
  self->split = split;
  self->possible = split.reduction.options;
  for (guint choice = 0; choice < self->model.problem.n_choices; choice++) {
    if (is_free (self, choice))
      self->seen[choice] = self->possible[choice];
  }
  return TRUE;
}

static gboolean
has_seen_two (const GsAlternatives *self)
{
  for (guint choice = 0; choice < self->model.problem.n_choices; choice++) {
    if (gs_options_count (self->seen[choice]) > 1)
      return TRUE;
  }
  return FALSE;
}

/* The small parts come first, so that one which is too much does not hold up the others. */
static void
decide_choices (GsAlternatives *self, gboolean all)
{
  for (guint cuts = 0; all || !has_seen_two (self); cuts++) {
    if (decide_parts (self, all, cuts < MAX_CUTS ? SMALL_PART : G_MAXUINT) || cuts == MAX_CUTS ||
        !cut_large_parts (self))
      return;
  }
}

gboolean
gs_alternatives_exist (GsAlternatives *self)
{
  if (!self->is_ready)
    return FALSE;
  decide_choices (self, FALSE);
  return has_seen_two (self);
}

/* Whether the camera's facings are known without a search. */
static gboolean
is_decided (const GsAlternatives *self, guint camera)
{
  guint n_open = 0;

  for (guint choice = self->first_choices[camera]; choice < self->first_choices[camera + 1];
       choice++) {
    if (self->seen[choice] != self->possible[choice])
      return FALSE;
    n_open += !is_free (self, choice) && gs_options_count (self->possible[choice]) > 1;
  }
  return n_open < 2;
}

GsFacingSet *
gs_alternatives_list_facings (GsAlternatives *self)
{
  GsFacingSet *facings = g_new0 (GsFacingSet, self->best->n_cameras + 1);

  if (!self->is_ready)
    return facings;
  decide_choices (self, TRUE);
  for (guint camera = 0; camera < self->best->n_cameras; camera++) {
    gboolean is_known = is_decided (self, camera);

    GS_FOR_EACH_FACING (facing, gs_facing_set_all (self->best->cameras[camera].type)) {
      if (gs_alternatives_allow (self, camera, facing))
        facings[camera] |= gs_facing_set_of (facing);
    }
    if (!is_known && gs_search_work_stopped (&self->work))
      facings[camera] = 0;
  }
  return facings;
}
