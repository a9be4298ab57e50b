/* The win.* actions that open dialogs, and Copy Picture. */
#pragma once

#include "app/shell/window.h"

void gs_dialog_actions_install (GsWindow *window);
