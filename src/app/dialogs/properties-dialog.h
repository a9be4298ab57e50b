/* The document's title, author and licence. Changes apply as they are typed, as one step. */
#pragma once

#include "lib/model/editor.h"

#include <adwaita.h>

#define GS_TYPE_PROPERTIES_DIALOG (gs_properties_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GsPropertiesDialog, gs_properties_dialog, GS, PROPERTIES_DIALOG, AdwWindow)

void gs_show_properties_dialog (GtkWindow *parent, GsEditor *editor);
