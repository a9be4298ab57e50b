/* The left pane: the document's cases, and the note of the one on show. */
#pragma once

#include "app/session/workspace.h"

#include <gtk/gtk.h>

#define GS_TYPE_CASE_LIST (gs_case_list_get_type ())
G_DECLARE_FINAL_TYPE (GsCaseList, gs_case_list, GS, CASE_LIST, GtkBox)

GtkWidget *gs_case_list_new (GsWorkspace *workspace);
