/* The side pane of the Contest view: testing programs, the contest limits, and the audit. */
#pragma once

#include "app/session/workspace.h"

#include <adwaita.h>

#define GS_TYPE_CONTEST_PANE (gs_contest_pane_get_type ())
G_DECLARE_FINAL_TYPE (GsContestPane, gs_contest_pane, GS, CONTEST_PANE, GtkBox)

GtkWidget *gs_contest_pane_new (GsWorkspace *workspace);
