#include "lib/surveillance/reason/steps.h"

#include "lib/surveillance/reason/candidates.h"

GsCameraProgress *
gs_camera_progress_new (const GsExplanation *explanation, guint n_steps)
{
  const GsBoard *board = explanation->board;
  GsCameraProgress *self = g_new (GsCameraProgress, 1);
  g_auto (GsCandidates) candidates;

  gs_candidates_init (&candidates, board);
  for (guint i = 0; i < n_steps; i++) {
    const GsCameraStep *step = gs_camera_step (gs_explanation_get_step (explanation, i));

    if (step->camera != GS_NO_CELL)
      gs_candidates_narrow (&candidates, gs_candidates_find_camera (&candidates, step->camera),
                            step->left, GS_NO_CELL);
  }

  self->facings = g_new0 (GsFacingSet, gs_board_area (board));
  self->fates = g_new0 (guint8, gs_board_area (board));
  for (guint camera = 0; camera < candidates.n_cameras; camera++)
    self->facings[candidates.cameras[camera].cell] = candidates.cameras[camera].facings;

  /* The first step is what finds the cells that are out of reach. */
  for (guint cell = 0; cell < gs_board_area (board); cell++) {
    if (board->cells[cell] == GS_FLOOR && candidates.cells[cell].n_certain > 0)
      self->fates[cell] = GS_CELL_WATCHED;
    else if (candidates.cells[cell].n_possible == 0 && n_steps > 0)
      self->fates[cell] = GS_CELL_BLIND;
  }
  return self;
}

void
gs_camera_progress_free (GsCameraProgress *self)
{
  g_free (self->facings);
  g_free (self->fates);
  g_free (self);
}
