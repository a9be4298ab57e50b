/* Generate Cases. The preview follows the form, and what it shows is what gets added. */
#pragma once

#include "app/session/workspace.h"

#include <adwaita.h>

#define GS_TYPE_GENERATE_DIALOG (gs_generate_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GsGenerateDialog, gs_generate_dialog, GS, GENERATE_DIALOG, AdwWindow)

void gs_show_generate_dialog (GtkWindow *window, GsWorkspace *workspace);
