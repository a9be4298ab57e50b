/* Gives a window its file actions, drag and drop, and the question before closing. */
#pragma once

#include "app/shell/window.h"

/* @recent_menu is the section of the Open menu that lists the recent files. */
void gs_file_actions_install (GsWindow *window);
