/* The game.* actions of the Play view. */
#pragma once

#include "app/session/workspace.h"

GActionGroup *gs_game_actions_new (GsWorkspace *workspace);
