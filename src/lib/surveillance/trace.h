/* The textbook searches for Surveillance. */
#pragma once

#include "lib/surveillance/layout.h"
#include "lib/trace/trace.h"

extern const GsTraceMethod *const gs_surveillance_trace_methods[];

/* The cameras as the search has turned them so far; the rest have no facing. At the end, the best
 * layout that it found. */
GsLayout *gs_camera_trace_dup_layout (const GsTrace *trace);

/* The guint cells that the step is about: those that a camera has just gained or lost, or those
 * that a pruned branch is sure to leave blind. */
GArray *gs_camera_trace_dup_cells (const GsTrace *trace);
