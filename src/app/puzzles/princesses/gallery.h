/* A picture of every group, a page at a time, with ways to find one. */
#pragma once

#include "app/puzzles/princesses/group-browser.h"

#include <adwaita.h>

#define GS_TYPE_GALLERY (gs_gallery_get_type ())
G_DECLARE_FINAL_TYPE (GsGallery, gs_gallery, GS, GALLERY, GtkBox)

GtkWidget *gs_gallery_new (GsWorkspace *workspace, GsGroupBrowser *browser);
