/* The trace.* actions, and their keys. */
#pragma once

#include "app/session/trace-player.h"

#include <gtk/gtk.h>

/* Gives @page the actions. While the player is open, it takes its keys before anything inside
 * @board does. Neither widget may outlive the player. */
void gs_trace_actions_install (GsTracePlayer *player, GtkWidget *page, GtkWidget *board);
