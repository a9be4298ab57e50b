/* Below the board while a search is watched: what has just happened, and the controls. */
#pragma once

#include "app/session/trace-player.h"

#include <adwaita.h>

#define GS_TYPE_TRACE_BAR (gs_trace_bar_get_type ())
G_DECLARE_FINAL_TYPE (GsTraceBar, gs_trace_bar, GS, TRACE_BAR, GtkBox)

GtkWidget *gs_trace_bar_new (GsTracePlayer *player);
