/* Shows the board's size, and pops up the fields for it and for the rules. */
#pragma once

#include "app/session/workspace.h"

#include <adwaita.h>

#define GS_TYPE_SIZE_BUTTON (gs_size_button_get_type ())
G_DECLARE_FINAL_TYPE (GsSizeButton, gs_size_button, GS, SIZE_BUTTON, AdwBin)

GtkWidget *gs_size_button_new (GsWorkspace *workspace);
