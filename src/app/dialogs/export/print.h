/* Printing the booklet. */
#pragma once

#include "app/dialogs/export/request.h"

/* Solves every page, on a worker thread, so that printing has only to draw. */
gboolean gs_export_request_prepare_printing (GsExportRequest *request, GError **error);

/* Takes the booklet of a prepared @request. */
GtkPrintOperation *gs_export_request_make_print_operation (GsExportRequest *request);
