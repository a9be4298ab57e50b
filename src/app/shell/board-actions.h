/* The board.* actions: tools, modes, history, the selection and the clipboard. */
#pragma once

#include "app/shell/window.h"

/* For the workspace that @window has now. */
GActionGroup *gs_board_actions_new (GsWindow *window);
