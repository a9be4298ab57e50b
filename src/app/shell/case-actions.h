/* The case.* actions. Those that can, act on all the selected cases. */
#pragma once

#include "app/session/workspace.h"

GActionGroup *gs_case_actions_new (GsWorkspace *workspace);
