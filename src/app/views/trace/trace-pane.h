/* The side pane while a search is watched: its listing, its counters and its call stack. */
#pragma once

#include "app/session/trace-player.h"

#include <adwaita.h>

#define GS_TYPE_TRACE_PANE (gs_trace_pane_get_type ())
G_DECLARE_FINAL_TYPE (GsTracePane, gs_trace_pane, GS, TRACE_PANE, GtkBox)

GtkWidget *gs_trace_pane_new (GsTracePlayer *player);
