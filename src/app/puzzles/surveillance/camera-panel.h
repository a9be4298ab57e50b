/* Surveillance in the answer pane: chooses the layout to show, and lists its cameras. */
#pragma once

#include "app/views/design/answer-card.h"

#include <adwaita.h>

#define GS_TYPE_CAMERA_PANEL (gs_camera_panel_get_type ())
G_DECLARE_FINAL_TYPE (GsCameraPanel, gs_camera_panel, GS, CAMERA_PANEL, GtkBox)

GtkWidget *gs_camera_panel_new (GsWorkspace *workspace, GsAnswerCard *card);
