/* Seven Princesses in the answer pane: chooses the heat map and the group to show. */
#pragma once

#include "app/views/design/answer-card.h"

#include <adwaita.h>

#define GS_TYPE_GROUP_PANEL (gs_group_panel_get_type ())
G_DECLARE_FINAL_TYPE (GsGroupPanel, gs_group_panel, GS, GROUP_PANEL, GtkBox)

GtkWidget *gs_group_panel_new (GsWorkspace *workspace, GsAnswerCard *card);
