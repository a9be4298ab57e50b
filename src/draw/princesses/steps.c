#include "draw/princesses/steps.h"

#include "draw/princesses/overlay.h"
#include "lib/princesses/reason/steps.h"

GsOverlay *
gs_seat_overlay_new_for_step (const GsExplanation *explanation, guint index)
{
  const GsSeatStep *step = gs_seat_step (gs_explanation_get_step (explanation, index));
  GsOverlay *overlay = &gs_seat_overlay_new (NULL, step->seats)->base;

  for (guint i = 0; i <= index; i++) {
    const GsSeatStep *earlier = gs_seat_step (gs_explanation_get_step (explanation, i));

    if (earlier->kind == GS_SEAT_STEP_CROSS_OUT)
      gs_overlay_highlight_all (overlay, earlier->base.cells, GS_HIGHLIGHT_RULED_OUT);
  }
  gs_overlay_highlight_all (overlay, step->base.cells,
                            step->kind == GS_SEAT_STEP_MISS ? GS_HIGHLIGHT_WRONG
                                                            : GS_HIGHLIGHT_FOCUS);
  return overlay;
}
