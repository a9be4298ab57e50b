/* The window's commands win.export, win.print and win.copy-picture. */
#pragma once

#include "app/window.h"

void gs_export_actions_install (GsWindow *window);
