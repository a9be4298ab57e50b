#include "draw/princesses/trace.h"

#include "draw/princesses/overlay.h"
#include "lib/princesses/trace.h"

GsOverlay *
gs_seat_overlay_new_for_trace (const GsTrace *trace)
{
  g_autoptr (GArray) chosen = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GArray) cells = gs_seat_trace_dup_cells (trace);
  GsSeatOverlay *self = gs_seat_overlay_new (NULL, chosen);

  for (guint i = 0; i < trace->path->len; i++)
    g_array_append_val (chosen, g_array_index (trace->path, GsTraceMove, i).cell);
  self->shows_order = gs_seat_trace_is_path (trace);
  self->is_filled = trace->event == GS_TRACE_FIND;
  gs_overlay_highlight_all (&self->base, cells,
                            gs_trace_is_at_leaf (trace) ? GS_HIGHLIGHT_WRONG : GS_HIGHLIGHT_REASON);
  if (gs_trace_has_move (trace))
    gs_overlay_highlight (&self->base, trace->move.cell, GS_HIGHLIGHT_FOCUS);
  return &self->base;
}

GsOverlay *
gs_seat_overlay_new_for_verdict (const GsTraceVerdict *verdict)
{
  return &gs_seat_overlay_new (NULL, verdict->cells)->base;
}
