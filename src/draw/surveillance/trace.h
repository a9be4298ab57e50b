/* How a traced search looks in Surveillance. */
#pragma once

#include "draw/overlay.h"
#include "lib/trace/verdict.h"

GsOverlay *gs_camera_overlay_new_for_trace (const GsTrace *trace);

/* A best layout. */
GsOverlay *gs_camera_overlay_new_for_verdict (const GsTraceVerdict *verdict);
