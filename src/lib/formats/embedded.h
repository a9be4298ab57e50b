/* Boards inside JSON, a web page or XML. Each reader returns NULL and sets no error if @text is not
 * in its format. */
#pragma once

#include "lib/formats/text/findings.h"
#include "lib/model/document.h"

/* Gridsmith's web page holds its puzzles in the element that starts so. */
#define GS_PAGE_DATA_TAG "<script type=\"application/json\" id=\"gridsmith-puzzles\">"
#define GS_PAGE_DATA_VERSION 1

/* @is_named is for a file whose name says that it is JSON. */
GsFindings *gs_json_read (GsSpan text, gboolean is_named, GCancellable *cancellable,
                          GError **error);

GsDocument *gs_page_read (GsSpan text, GError **error);

/* The problem format of HUSTOJ, QingdaoU and Hydro. */
GsFindings *gs_fps_read (GsSpan text, GCancellable *cancellable, GError **error);

/* For those readers: adds the boards in @input, a text that messages call @where. */
gboolean gs_findings_add_embedded (GsFindings *self, GsSpan input, const char *where,
                                   GCancellable *cancellable, GError **error);

/* Gives the boards from @first the numbers in @output, which has one on each line. */
void gs_findings_add_output (GsFindings *self, guint first, GsSpan output, const char *where);

/* The digits of a line that holds an answer and nothing else, or NULL. */
char *gs_answer_line_read (GsSpan line);
