#include "lib/surveillance/search/standing.h"

#include "lib/surveillance/search/local-search.h"

gboolean
gs_standing_init (GsStanding *self, const GsModel *model, const GsLayout *previous, GsWork *work)
{
  if (!gs_work_reserve (work, 2 * (gsize) model->problem.n_choices))
    return FALSE;

  *self = (GsStanding){ .model = model, .lower_bound = model->out_of_reach, .changed = TRUE };
  pthread_mutex_init (&self->lock, NULL);
  self->picks = gs_model_read_layout (model, previous, work);
  self->shown = gs_work_copy (work, GsPick, model->problem.n_choices, self->picks);
  return TRUE;
}

void
gs_standing_clear (GsStanding *self)
{
  pthread_mutex_destroy (&self->lock);
}

void
gs_standing_settle (GsStanding *self, const GsSplit *split)
{
  pthread_mutex_lock (&self->lock);
  gs_split_conform (split, self->picks);
  self->lower_bound += split->settled_cost;
  self->changed = TRUE;
  pthread_mutex_unlock (&self->lock);
}

void
gs_standing_update (GsStanding *self, const GsPart *part, const GsPick *picks, guint gain)
{
  pthread_mutex_lock (&self->lock);
  gs_part_give_picks (part, picks, self->picks);
  self->lower_bound += gain;
  self->changed = TRUE;
  pthread_mutex_unlock (&self->lock);
}

GsLayout *
gs_standing_show (GsStanding *self, gboolean always, guint *lower_bound, GsWork *work)
{
  GS_SCRATCH (work);
  const GsModel *model = self->model;
  const GsProblem *problem = &model->problem;
  GsPick *picks = gs_work_new (work, GsPick, problem->n_choices);
  gboolean changed;

  pthread_mutex_lock (&self->lock);
  memcpy (picks, self->picks, problem->n_choices);
  *lower_bound = self->lower_bound;
  changed = self->changed;
  self->changed = FALSE;
  pthread_mutex_unlock (&self->lock);
  if (!changed && !always)
    return NULL;

  /* Parts that the search has not reached have only the picks that they started with. */
  if (!self->drafted)
    gs_improve (problem, picks, NULL, 1, work);
  self->drafted = TRUE;
  gs_cross_over (problem, picks, self->shown, work);
  if (!gs_work_stopped (work))
    memcpy (self->shown, picks, problem->n_choices);
  return gs_layout_new_from_picks (model->board, model->cameras, model->n_cameras, self->shown);
}
