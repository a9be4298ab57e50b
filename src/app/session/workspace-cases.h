/* Finding and adding cases in a workspace's document. */
#pragma once

#include "app/session/workspace.h"

/* The first case from the one on show, going round, that the player has yet to solve. */
gboolean gs_workspace_find_unsolved_case (GsWorkspace *self, guint *index);

/* Appends, as one step of the history, those of @cases that the document does not have yet, shows
 * one of them, and tells the user how that went. FALSE if the document is full. */
gboolean gs_workspace_add_cases (GsWorkspace *self, const GPtrArray *cases);
