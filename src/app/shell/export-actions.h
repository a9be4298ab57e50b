/* The window's commands win.export, win.print and win.copy-picture. */
#pragma once

#include "app/shell/window.h"

void gs_export_actions_install (GsWindow *window);
