/* The .gridsmith format, which docs/formats.md describes. */
#pragma once

#include "lib/formats/lines.h"
#include "lib/formats/read-error.h"
#include "lib/model/document.h"

#define GS_DOCUMENT_EXTENSION ".gridsmith"
#define GS_DOCUMENT_VERSION 2 /* the newest */

/* Equal documents give the same bytes. */
GBytes *gs_document_file_write (const GsDocument *document);

/* The same, but refuses a document whose file would be too large to open again. */
GBytes *gs_document_file_write_checked (const GsDocument *document, GError **error);

/* For joining documents: the comments outside the cases of @document go above the case @item. */
void gs_document_file_move_comments (GsDocument *document, GsCase *item);

/* Reads the value of @parameter, as it stands after its key. */
gboolean gs_parameter_read (const GsParameter *parameter, GsSpan text, guint line, guint *value,
                            GError **error);

/* Whether @text starts as a document does. */
gboolean gs_document_file_recognise (GsSpan text);

/* @text is UTF-8. Errors are GS_READ_ERRORs. */
GsDocument *gs_document_file_read (const char *text, gsize length, GError **error);
