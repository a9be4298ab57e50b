/* Previews of the web page and the booklet, made on a worker thread. */
#pragma once

#include "app/dialogs/export/request.h"

/* Sets the request's text to a line for each puzzle, since the editor cannot show the page. */
gboolean gs_preview_page (GsExportRequest *request, GError **error);

/* Sets its image to one page. */
gboolean gs_preview_booklet (GsExportRequest *request, GError **error);
