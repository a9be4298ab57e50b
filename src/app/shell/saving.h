/* Save, Save As, and asking before unsaved work is closed. */
#pragma once

#include "app/shell/window.h"

void gs_save (GsWindow *window);
void gs_save_as (GsWindow *window);

/* A handler for GtkWindow::close-request. */
gboolean gs_save_before_closing (GsWindow *window);
