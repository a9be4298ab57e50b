/* The board, scrollable and zoomable, with its rulers. */
#pragma once

#include "app/session/click-preview.h"

#include <gtk/gtk.h>

#define GS_ZOOM_STEP 1.25

#define GS_TYPE_CANVAS (gs_canvas_get_type ())
G_DECLARE_FINAL_TYPE (GsCanvas, gs_canvas, GS, CANVAS, GtkWidget)

GsCanvas *gs_canvas_new (GsWorkspace *workspace, GsClickPreview *preview);

/* Zooms about the cursor if that is in view, and otherwise about the middle. */
void gs_canvas_zoom (GsCanvas *self, double factor);
void gs_canvas_zoom_to_fit (GsCanvas *self);

/* Lets a drag with Space held pan, wherever within @ancestor the focus is. */
void gs_canvas_watch_space (GsCanvas *self, GtkWidget *ancestor);
