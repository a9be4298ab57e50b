/* The pointed-at cell, and what a click on it would do. */
#pragma once

#include "app/session/click-preview.h"

#include <adwaita.h>

#define GS_TYPE_STATUS_BAR (gs_status_bar_get_type ())
G_DECLARE_FINAL_TYPE (GsStatusBar, gs_status_bar, GS, STATUS_BAR, GtkBox)

GtkWidget *gs_status_bar_new (GsWorkspace *workspace, GsClickPreview *preview);
