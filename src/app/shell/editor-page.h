/* What a window shows of a document: the canvas between the case list and the parts of a view. */
#pragma once

#include "app/session/workspace.h"

#include <adwaita.h>

#define GS_TYPE_EDITOR_PAGE (gs_editor_page_get_type ())
G_DECLARE_FINAL_TYPE (GsEditorPage, gs_editor_page, GS, EDITOR_PAGE, AdwBin)

GtkWidget *gs_editor_page_new (GsWorkspace *workspace);

/* The view.* actions: zoom, the side panes, Explain, Make Unique and Watch a Search. */
GActionGroup *gs_editor_page_make_actions (GsEditorPage *self);
