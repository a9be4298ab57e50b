/* Every kind of export in one dialog, with a preview. Its options live in the settings, and it
 * only ever reads the editor. */
#pragma once

#include "app/session/session.h"

#include <adwaita.h>

#define GS_TYPE_EXPORT_DIALOG (gs_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GsExportDialog, gs_export_dialog, GS, EXPORT_DIALOG, AdwWindow)

GsExportDialog *gs_export_dialog_new (GtkWindow *window, GsSession *session);

/* Turns to the booklet, works out its answers and opens the system's print dialog. */
void gs_export_dialog_print (GsExportDialog *self);
