/* Below the canvas: what the marks of the overlay mean. */
#pragma once

#include "app/session/click-preview.h"

#include <adwaita.h>

#define GS_TYPE_LEGEND (gs_legend_get_type ())
G_DECLARE_FINAL_TYPE (GsLegend, gs_legend, GS, LEGEND, AdwBin)

GtkWidget *gs_legend_new (GsWorkspace *workspace, GsClickPreview *preview);
