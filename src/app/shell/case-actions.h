/* The case.* actions, which act on the case on show. */
#pragma once

#include "app/shell/window.h"

/* For the editor that @window has now. */
GActionGroup *gs_case_actions_new (GsWindow *window);
