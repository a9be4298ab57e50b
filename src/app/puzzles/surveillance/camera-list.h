/* The cameras of a layout, with the cells that each watches. */
#pragma once

#include "app/session/workspace.h"

#include <gtk/gtk.h>

#define GS_TYPE_CAMERA_LIST (gs_camera_list_get_type ())
G_DECLARE_FINAL_TYPE (GsCameraList, gs_camera_list, GS, CAMERA_LIST, GtkBox)

/* Lists the layout of the workspace's scene. */
GtkWidget *gs_camera_list_new (GsWorkspace *workspace);
