#include "draw/surveillance/steps.h"

#include "draw/surveillance/overlay.h"
#include "lib/surveillance/reason/steps.h"

static gboolean
is_supposition (const GsCameraStep *step)
{
  return step->lost_cells->len > 0 && gs_facing_set_is_single (step->ruled_out);
}

/* A supposition is drawn as if it were true, so that the cells that it loses are seen to be lost.
 */
static GsFacingSet
get_shown_facings (const GsCameraStep *step, const GsCameraProgress *progress, guint cell)
{
  GsFacingSet facings = progress->facings[cell];

  if (!is_supposition (step))
    return facings;
  for (guint i = 0; i < step->consequences->len; i++) {
    const GsConsequence *consequence = &g_array_index (step->consequences, GsConsequence, i);

    if (consequence->camera == cell)
      facings = consequence->facings;
  }
  return cell == step->camera ? step->ruled_out : facings;
}

static GsLayout *
new_layout (const GsBoard *board, const GsCameraStep *step, const GsCameraProgress *progress)
{
  g_autoptr (GByteArray) facings = g_byte_array_sized_new (1);

  for (guint cell = 0; cell < gs_board_area (board); cell++) {
    if (gs_is_camera (board->cells[cell])) {
      GsFacingSet set = get_shown_facings (step, progress, cell);
      guint8 facing = gs_facing_set_is_single (set) ? gs_facing_set_first (set) : 0;

      g_byte_array_append (facings, &facing, 1);
    }
  }
  return gs_layout_new (board, facings->data);
}

GsOverlay *
gs_camera_overlay_new_for_step (const GsExplanation *explanation, guint index)
{
  const GsBoard *board = explanation->board;
  const GsCameraStep *step = gs_camera_step (gs_explanation_get_step (explanation, index));
  g_autoptr (GsCameraProgress) progress = gs_camera_progress_new (explanation, index + 1);
  g_autoptr (GsLayout) layout = new_layout (board, step, progress);
  GsCameraOverlay *overlay = gs_camera_overlay_new (layout);

  /* A camera that no step has touched shows only its shape. */
  overlay->unfinished = TRUE;
  for (guint i = 0; i < layout->n_cameras; i++) {
    const GsCamera *camera = &layout->cameras[i];
    GsCameraNote *note = gs_camera_overlay_edit_note (overlay, i);

    if (camera->cell == step->camera)
      *note = (GsCameraNote){ .open = step->left, .ruled_out = step->ruled_out };
    else if (get_shown_facings (step, progress, camera->cell) != gs_facing_set_all (camera->type))
      note->open = get_shown_facings (step, progress, camera->cell);
  }

  for (guint cell = 0; cell < gs_board_area (board); cell++) {
    if (progress->fates[cell] == GS_CELL_BLIND)
      gs_overlay_highlight (&overlay->base, cell, GS_HIGHLIGHT_RULED_OUT);
  }
  gs_overlay_highlight_all (&overlay->base, step->base.cells, GS_HIGHLIGHT_REASON);
  gs_overlay_highlight_all (&overlay->base, step->lost_cells, GS_HIGHLIGHT_WRONG);
  if (step->camera != GS_NO_CELL)
    gs_overlay_highlight (&overlay->base, step->camera, GS_HIGHLIGHT_FOCUS);
  return &overlay->base;
}
