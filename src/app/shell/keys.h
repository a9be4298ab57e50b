/* The keys that work anywhere in a window. Those that move the cell cursor are the canvas's. */
#pragma once

#include "app/shell/window.h"

void gs_keys_install (GsWindow *window);
