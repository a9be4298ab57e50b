/* Above the board in the Play view: which puzzle this is, and what to do. */
#pragma once

#include "app/session/workspace.h"

#include <adwaita.h>

#define GS_TYPE_GOAL_BAR (gs_goal_bar_get_type ())
G_DECLARE_FINAL_TYPE (GsGoalBar, gs_goal_bar, GS, GOAL_BAR, GtkBox)

GtkWidget *gs_goal_bar_new (GsWorkspace *workspace);
