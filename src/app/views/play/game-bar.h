/* Below the board in the Play view: how the attempt stands, the hint, and what comes next. */
#pragma once

#include "app/session/workspace.h"

#include <adwaita.h>

#define GS_TYPE_GAME_BAR (gs_game_bar_get_type ())
G_DECLARE_FINAL_TYPE (GsGameBar, gs_game_bar, GS, GAME_BAR, GtkBox)

GtkWidget *gs_game_bar_new (GsWorkspace *workspace);
