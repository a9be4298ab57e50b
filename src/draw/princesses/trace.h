/* How a traced search looks in Seven Princesses. */
#pragma once

#include "draw/overlay.h"
#include "lib/trace/verdict.h"

GsOverlay *gs_seat_overlay_new_for_trace (const GsTrace *trace);

/* The group that was missed. */
GsOverlay *gs_seat_overlay_new_for_verdict (const GsTraceVerdict *verdict);
