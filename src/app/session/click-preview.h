/* What a click would do to the answer: for the pointed-at cell, and in the What If mode for every
 * cell in view. Both are worked out in the background. Emits "changed". */
#pragma once

#include "app/session/workspace.h"
#include "lib/solve/what-if.h"

#define GS_TYPE_CLICK_PREVIEW (gs_click_preview_get_type ())
G_DECLARE_FINAL_TYPE (GsClickPreview, gs_click_preview, GS, CLICK_PREVIEW, GObject)

GsClickPreview *gs_click_preview_new (GsWorkspace *workspace);

/* The board after a click on the pointed-at cell, solved as far as was quick; NULL while that is
 * not known, and when the click would change nothing. */
const GsSolution *gs_click_preview_get_click (GsClickPreview *self);

/* Says which cells are in view. It emits nothing at once, so it may be called while drawing. */
void gs_click_preview_set_visible (GsClickPreview *self, GsRect cells);

/* Whether What If also finds the clicks that leave one solution. */
void gs_click_preview_set_uniqueness (GsClickPreview *self, gboolean wanted);

/* What If for the current board, which fills in as the work goes on; or NULL. */
const GsWhatIf *gs_click_preview_get_map (GsClickPreview *self);

/* A sentence for the What If mode: how far the work is, or what the badges mean. */
char *gs_click_preview_dup_status (GsClickPreview *self);
