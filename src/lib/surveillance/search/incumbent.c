#include "lib/surveillance/search/incumbent.h"

#include "lib/surveillance/search/local-search.h"

/* The first layout must come soon, so it gets about this many turns of a choice. */
#define FIRST_LAYOUT_TURNS 250000
#define MIN_FIRST_LAYOUT_PASSES 3
#define MAX_FIRST_LAYOUT_PASSES 30
#define FIRST_LAYOUT_TEMPERATURE 2.0F

gboolean
gs_incumbent_init (GsIncumbent *self, const GsModel *model, const GsLayout *previous,
                   GsSearchWork *work)
{
  if (!gs_search_work_reserve (work, 2 * (gsize) model->problem.n_choices))
    return FALSE;

  *self = (GsIncumbent){ .model = model, .lower_bound = model->out_of_reach, .changed = TRUE };
  self->has_previous = previous != NULL;
  g_mutex_init (&self->lock);
  self->picks = gs_model_read_layout (model, previous, work);
  self->shown = gs_search_work_copy (work, GsPick, model->problem.n_choices, self->picks);
  return TRUE;
}

void
gs_incumbent_clear (GsIncumbent *self)
{
  g_mutex_clear (&self->lock);
  g_clear_pointer (&self->layout, gs_layout_unref);
}

void
gs_incumbent_settle (GsIncumbent *self, const GsSplit *split)
{
  g_mutex_lock (&self->lock);
  gs_split_conform (split, self->picks);
  self->lower_bound += split->settled_cost;
  self->changed = TRUE;
  g_mutex_unlock (&self->lock);
}

void
gs_incumbent_update (GsIncumbent *self, const GsPart *part, const GsPick *picks, guint gain)
{
  g_mutex_lock (&self->lock);
  gs_part_give_picks (part, picks, self->picks);
  self->lower_bound += gain;
  self->changed = TRUE;
  g_mutex_unlock (&self->lock);
}

/* Parts that the search has not reached have only the picks that they started with. */
static void
improve_first_layout (const GsProblem *problem, GsPick *picks, GsSearchWork *work)
{
  guint n_passes = MIN (FIRST_LAYOUT_TURNS / (problem->n_choices + 1), MAX_FIRST_LAYOUT_PASSES);
  GsAnnealing annealing = { n_passes, FIRST_LAYOUT_TEMPERATURE, NULL, problem->n_choices };

  if (n_passes >= MIN_FIRST_LAYOUT_PASSES) {
    GsPick *annealed = gs_search_work_copy (work, GsPick, problem->n_choices, picks);

    gs_improve (problem, annealed, &annealing, 1, work);
    gs_cross_over (problem, picks, annealed, work);
  } else {
    gs_improve (problem, picks, NULL, 1, work);
  }
}

GsLayout *
gs_incumbent_show (GsIncumbent *self, gboolean always, guint *lower_bound, GsSearchWork *work)
{
  GS_SCRATCH (work);
  const GsModel *model = self->model;
  const GsProblem *problem = &model->problem;
  GsPick *picks = gs_search_work_new (work, GsPick, problem->n_choices);
  gboolean changed;

  g_mutex_lock (&self->lock);
  memcpy (picks, self->picks, problem->n_choices);
  *lower_bound = self->lower_bound;
  changed = self->changed;
  self->changed = FALSE;
  g_mutex_unlock (&self->lock);
  if (!changed && !always)
    return NULL;

  if (self->layout == NULL)
    improve_first_layout (problem, picks, work);
  if (self->layout != NULL || self->has_previous)
    gs_cross_over (problem, picks, self->shown, work);
  if (!gs_search_work_stopped (work)) {
    memcpy (self->shown, picks, problem->n_choices);
    g_clear_pointer (&self->layout, gs_layout_unref);
  } else if (!always) {
    return NULL;
  }
  if (self->layout == NULL)
    self->layout = gs_model_make_layout (model, self->shown);
  return gs_layout_ref (self->layout);
}
