/* The board.* actions: views, tools, history, copying and reshaping. */
#pragma once

#include "app/session/workspace.h"

GActionGroup *gs_board_actions_new (GsWorkspace *workspace);
