/* The window's actions win.test-solution and win.generate. */
#pragma once

#include "app/shell/window.h"

void gs_judge_actions_install (GsWindow *window);
