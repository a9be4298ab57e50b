/* The side pane of the Design view: the answer, and what is drawn over the board. */
#pragma once

#include "app/session/workspace.h"

#include <adwaita.h>

#define GS_TYPE_DESIGN_PANE (gs_design_pane_get_type ())
G_DECLARE_FINAL_TYPE (GsDesignPane, gs_design_pane, GS, DESIGN_PANE, GtkBox)

GtkWidget *gs_design_pane_new (GsWorkspace *workspace);
