/* A cut holds for all picks, given what each of its facts means. An edit leaves the options of
 * every other camera alone, and a gap of any other line is unwatched for the same picks as before.
 * So those facts mean what they did, and a cut of nothing else holds after the edit too. The rest
 * get no image, which leaves their cuts behind.
 *
 * For that reason the baseline is not reduced any further than its fragment is: an option that the
 * unedited board can do without may be just the one that an edit needs. */
#include "lib/surveillance/search/baseline.h"

gboolean
gs_baseline_init (GsBaseline *self, const GsFragment *fragment, GsSearchWork *work)
{
  self->n_cells = fragment->n_cells;
  if (!gs_fragment_make_problem (fragment, GS_NONE, &self->built, work))
    return FALSE;

  GsSearch search = { work,
                      .cutoff = gs_problem_cost (&self->built.problem, self->built.picks, work) };

  if (!gs_node_init (&self->node, &search, &self->built.problem))
    return FALSE;
  gs_node_converge (&self->node);
  return !gs_search_work_stopped (work);
}

static gboolean
share_line (const GsFragmentProblem *built, guint camera, guint cell, GsAxis axis)
{
  const GsGap *gaps = built->problem.gaps;
  guint32 gap = built->places[cell].gaps[axis];

  return gap != GS_NONE && gaps[gap].line == gaps[built->places[camera].gaps[axis]].line;
}

/* Its choices, and the gaps on each side of it. Every gap is beside some camera. */
static void
trace_camera (const GsFragmentProblem *before, const GsFragmentProblem *after, guint camera,
              guint edited, const GsSplit *split, GsSplit *traced)
{
  const GsFragmentPlace *from = &before->places[camera];
  const GsFragmentPlace *to = &after->places[camera];

  for (guint i = 0; i < from->n_choices; i++) {
    traced->choice_images[from->choice + i] = split->choice_images[to->choice + i];
    traced->reduction.options[from->choice + i] = split->reduction.options[to->choice + i];
  }
  for (GsAxis axis = GS_AXIS_ROWS; axis <= GS_AXIS_COLUMNS; axis++) {
    if (share_line (before, camera, edited, axis) || share_line (after, camera, edited, axis))
      continue;
    for (guint i = 0; i < 2; i++) {
      traced->gap_images[from->gaps[axis] + i] = split->gap_images[to->gaps[axis] + i];
      traced->reduction.states[from->gaps[axis] + i] = split->reduction.states[to->gaps[axis] + i];
    }
  }
}

static gboolean
is_crossing (const GsFragmentPlace *place)
{
  return place->n_choices == 0 && place->gaps[0] != GS_NONE && place->gaps[1] != GS_NONE;
}

gboolean
gs_baseline_trace (const GsBaseline *self, const GsFragmentProblem *after, guint edited,
                   const GsSplit *split, GsSplit *traced, GsSearchWork *work)
{
  const GsFragmentProblem *before = &self->built;
  const GsProblem *whole = &before->problem;
  guint old_crossing = 0;
  guint new_crossing = 0;

  if (!gs_search_work_reserve (work, (sizeof (GsImage) + 1) * gs_problem_size (whole)))
    return FALSE;
  *traced = (GsSplit){
    .whole = whole,
    .reduction.options = gs_search_work_copy (work, GsOptions, whole->n_choices, whole->options),
    .reduction.states = gs_search_work_new_filled (work, guint8, whole->n_gaps, GS_GAP_OPEN),
    .n_parts = split->n_parts,
    .parts = split->parts,
    .choice_images = gs_search_work_new_filled (work, GsImage, whole->n_choices, 0xff),
    .gap_images = gs_search_work_new_filled (work, GsImage, whole->n_gaps, 0xff),
    .crossing_images = gs_search_work_new (work, guint32, whole->n_crossings),
  };

  /* Crossings are numbered in reading order, as the cells are. */
  for (guint i = 0; i < self->n_cells; i++) {
    gboolean was_crossing = is_crossing (&before->places[i]);
    gboolean is_crossing_now = is_crossing (&after->places[i]);

    if (was_crossing && is_crossing_now)
      traced->crossing_images[old_crossing] = split->crossing_images[new_crossing];
    old_crossing += was_crossing;
    new_crossing += is_crossing_now;
    if (before->places[i].n_choices > 0 && i != edited)
      trace_camera (before, after, i, edited, split, traced);
  }
  return gs_search_work_spend (work, self->n_cells);
}
