/* Below the board while there is a walkthrough: its words, and the buttons that step through it. */
#pragma once

#include "app/session/walkthrough.h"

#include <adwaita.h>

#define GS_TYPE_WALKTHROUGH_BAR (gs_walkthrough_bar_get_type ())
G_DECLARE_FINAL_TYPE (GsWalkthroughBar, gs_walkthrough_bar, GS, WALKTHROUGH_BAR, GtkBox)

GtkWidget *gs_walkthrough_bar_new (GsWorkspace *workspace, GsWalkthrough *walkthrough);
