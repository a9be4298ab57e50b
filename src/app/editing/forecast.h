/* What a click would do to the answer: for the pointed-at cell, and in the What If mode for every
 * cell. Both are worked out in the background. Emits "changed". */
#pragma once

#include "app/editing/workspace.h"
#include "lib/solve/what-if.h"

#define GS_TYPE_FORECAST (gs_forecast_get_type ())
G_DECLARE_FINAL_TYPE (GsForecast, gs_forecast, GS, FORECAST, GObject)

GsForecast *gs_forecast_new (GsWorkspace *workspace);

/* The board after a click on the pointed-at cell, solved as far as was quick; NULL while that is
 * not known, and when the click would change nothing. */
const GsSolution *gs_forecast_get_click (GsForecast *self);

/* NULL unless it is ready for the current board. */
const GsWhatIf *gs_forecast_get_map (GsForecast *self);

/* Why the What If mode has no map to show, or NULL. */
const char *gs_forecast_get_excuse (GsForecast *self);
