/* What a window shows while it has no document. Everything on it is a win.* action. */
#pragma once

#include <adwaita.h>

#define GS_TYPE_START_PAGE (gs_start_page_get_type ())
G_DECLARE_FINAL_TYPE (GsStartPage, gs_start_page, GS, START_PAGE, AdwBin)

GtkWidget *gs_start_page_new (GSettings *settings);
