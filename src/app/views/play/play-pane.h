/* The side pane of the Play view: the rules, a key to the board, and the controls. */
#pragma once

#include "app/session/workspace.h"

#include <adwaita.h>

#define GS_TYPE_PLAY_PANE (gs_play_pane_get_type ())
G_DECLARE_FINAL_TYPE (GsPlayPane, gs_play_pane, GS, PLAY_PANE, GtkBox)

GtkWidget *gs_play_pane_new (GsWorkspace *workspace);
