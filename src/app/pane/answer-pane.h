/* The right pane: the answer, the overlay's mode, the puzzle's own panel, and the checks. */
#pragma once

#include "app/editing/workspace.h"

#include <adwaita.h>

#define GS_TYPE_ANSWER_PANE (gs_answer_pane_get_type ())
G_DECLARE_FINAL_TYPE (GsAnswerPane, gs_answer_pane, GS, ANSWER_PANE, GtkBox)

GtkWidget *gs_answer_pane_new (GsWorkspace *workspace);
