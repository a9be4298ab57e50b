/* What a click would do to the answer: for the pointed-at cell, and in the What If mode for every
 * cell. Both are worked out in the background. Emits "changed". */
#pragma once

#include "app/session/workspace.h"
#include "lib/solve/what-if.h"

#define GS_TYPE_CLICK_PREVIEW (gs_click_preview_get_type ())
G_DECLARE_FINAL_TYPE (GsClickPreview, gs_click_preview, GS, CLICK_PREVIEW, GObject)

GsClickPreview *gs_click_preview_new (GsWorkspace *workspace);

/* The board after a click on the pointed-at cell, solved as far as was quick; NULL while that is
 * not known, and when the click would change nothing. */
const GsSolution *gs_click_preview_get_click (GsClickPreview *self);

/* NULL unless it is ready for the current board. */
const GsWhatIf *gs_click_preview_get_map (GsClickPreview *self);

/* Why the What If mode has no map to show, or NULL. */
const char *gs_click_preview_get_status (GsClickPreview *self);
