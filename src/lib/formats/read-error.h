/* Something wrong at a place in the input. A refusal is such an error; so is each warning, which
 * is collected instead of ending the read. */
#pragma once

#include "lib/base/error.h"

/* Its codes are those of GsError, and its message is the cause alone. */
#define GS_READ_ERROR (gs_read_error_quark ())

GQuark gs_read_error_quark (void);

/* @line counts from 1; 0 means the input as a whole. */
GError *gs_read_error_new (GsError code, guint line, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* Sets @error likewise and returns FALSE. */
gboolean gs_refuse (GError **error, GsError code, guint line, const char *format, ...)
    G_GNUC_PRINTF (4, 5);

/* The refusals that name a limit of model/limits.h. */
gboolean gs_refuse_board_size (GError **error, guint line);
gboolean gs_refuse_case_count (GError **error, guint line);
gboolean gs_refuse_file_size (GError **error);

/* These take any error. For another domain the setters do nothing and the getters give 0 or NULL.
 * The source is a name to show, such as a file's; the first one set is kept. */
void gs_read_error_set_source (GError *error, const char *source);
const char *gs_read_error_get_source (const GError *error);
guint gs_read_error_get_line (const GError *error);

/* The offending line, found in the UTF-8 @text, is kept shortened and safe to show. */
void gs_read_error_quote_line (GError *error, const char *text, gsize length);
const char *gs_read_error_get_line_text (const GError *error);

/* "FILE: line N: cause", without the parts that are not known. Only the cause is translated. */
char *gs_read_error_format (const GError *error);
