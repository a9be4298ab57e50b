/* The name, note and sample mark of the case on show. Changes apply as they are typed, so that
 * drafts hold them too, and make one step of the history. */
#pragma once

#include "lib/model/editor.h"

#include <adwaita.h>

#define GS_TYPE_CASE_DIALOG (gs_case_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GsCaseDialog, gs_case_dialog, GS, CASE_DIALOG, AdwWindow)

void gs_show_case_dialog (GtkWindow *parent, GsEditor *editor);
