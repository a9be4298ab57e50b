/* Above the canvas: the tools, the palette, and the size button. */
#pragma once

#include "app/session/workspace.h"

#include <adwaita.h>

#define GS_TYPE_TOOLBAR (gs_toolbar_get_type ())
G_DECLARE_FINAL_TYPE (GsToolbar, gs_toolbar, GS, TOOLBAR, GtkBox)

GtkWidget *gs_toolbar_new (GsWorkspace *workspace);
