/* The textbook searches for Seven Princesses. The cells of a trace's path are the seats chosen. */
#pragma once

#include "lib/trace/trace.h"

/* Why a leaf does not count. */
#define GS_TRACE_TOO_FEW_ALLIES GS_TRACE_MISS
#define GS_TRACE_NOT_CONNECTED (GS_TRACE_MISS + 1)
#define GS_TRACE_COUNTED_BEFORE (GS_TRACE_MISS + 2)

extern const GsTraceMethod *const gs_princesses_trace_methods[];

/* Whether each seat is chosen next to the one before. */
gboolean gs_seat_trace_is_path (const GsTrace *trace);

/* The guint cells that the step is about: those that the flood fill did not reach, or the
 * neighbours that may be chosen next. */
GArray *gs_seat_trace_dup_cells (const GsTrace *trace);
