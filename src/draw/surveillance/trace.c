#include "draw/surveillance/trace.h"

#include "draw/surveillance/overlay.h"
#include "lib/surveillance/solver.h"
#include "lib/surveillance/trace.h"

/* More than this cannot be told apart, and would be slow to draw. */
#define MAX_HIGHLIGHTS 4096

GsOverlay *
gs_camera_overlay_new_for_trace (const GsTrace *trace)
{
  g_autoptr (GsLayout) layout = gs_camera_trace_dup_layout (trace);
  g_autoptr (GArray) cells = gs_camera_trace_dup_cells (trace);
  GsCameraOverlay *self = gs_camera_overlay_new (layout);

  self->unfinished = !gs_trace_is_at_leaf (trace) && trace->event != GS_TRACE_END;
  if (cells->len <= MAX_HIGHLIGHTS)
    gs_overlay_highlight_all (&self->base, cells,
                              trace->event == GS_TRACE_PRUNE ? GS_HIGHLIGHT_WRONG
                                                             : GS_HIGHLIGHT_FOCUS);
  if (gs_trace_has_move (trace))
    gs_overlay_highlight (&self->base, trace->move.cell, GS_HIGHLIGHT_FOCUS);
  return &self->base;
}

GsOverlay *
gs_camera_overlay_new_for_verdict (const GsTraceVerdict *verdict)
{
  return &gs_camera_overlay_new (gs_surveillance_solution (verdict->solution)->layout)->base;
}
