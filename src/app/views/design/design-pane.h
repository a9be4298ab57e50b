/* The right pane: the answer, the overlay's mode, the puzzle's own panel, and the checks. */
#pragma once

#include "app/session/workspace.h"

#include <adwaita.h>

#define GS_TYPE_DESIGN_PANE (gs_design_pane_get_type ())
G_DECLARE_FINAL_TYPE (GsDesignPane, gs_design_pane, GS, DESIGN_PANE, GtkBox)

GtkWidget *gs_design_pane_new (GsWorkspace *workspace);
