#include "lib/formats/read-error.h"

#include "lib/formats/lines.h"
#include "lib/model/limits.h"

#include <glib/gi18n-lib.h>

#define MAX_QUOTED_CHARACTERS 160

typedef struct {
  char *source;
  guint line;
  char *line_text;
} GsReadErrorPrivate;

static void
gs_read_error_private_init (GsReadErrorPrivate *place)
{
  *place = (GsReadErrorPrivate){ 0 };
}

static void
gs_read_error_private_copy (const GsReadErrorPrivate *place, GsReadErrorPrivate *copy)
{
  copy->source = g_strdup (place->source);
  copy->line = place->line;
  copy->line_text = g_strdup (place->line_text);
}

static void
gs_read_error_private_clear (GsReadErrorPrivate *place)
{
  g_free (place->source);
  g_free (place->line_text);
}

G_DEFINE_EXTENDED_ERROR (GsReadError, gs_read_error)

static GsReadErrorPrivate *
find_place (const GError *error)
{
  return error->domain == GS_READ_ERROR ? gs_read_error_get_private (error) : NULL;
}

G_GNUC_PRINTF (3, 0)
static GError *
new_error (GsError code, guint line, const char *format, va_list arguments)
{
  GError *error = g_error_new_valist (GS_READ_ERROR, code, format, arguments);

  gs_read_error_get_private (error)->line = line;
  return error;
}

GError *
gs_read_error_new (GsError code, guint line, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  GError *error = new_error (code, line, format, arguments);
  va_end (arguments);
  return error;
}

gboolean
gs_refuse (GError **error, GsError code, guint line, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, new_error (code, line, format, arguments));
  va_end (arguments);
  return FALSE;
}

gboolean
gs_refuse_board_size (GError **error, guint line)
{
  return gs_refuse (error, GS_ERROR_TOO_LARGE, line,
                    _ ("The board is larger than the limit of %1$u x %1$u cells"), GS_MAX_SIDE);
}

gboolean
gs_refuse_case_count (GError **error, guint line)
{
  G_STATIC_ASSERT (GS_MAX_CASES == 10000);

  return gs_refuse (error, GS_ERROR_TOO_LARGE, line,
                    _ ("There are more cases than the limit of 10,000"));
}

gboolean
gs_refuse_file_size (GError **error)
{
  return gs_refuse (error, GS_ERROR_TOO_LARGE, 0, _ ("The data is larger than the limit of %u MiB"),
                    GS_MAX_FILE_SIZE >> 20);
}

void
gs_read_error_set_source (GError *error, const char *source)
{
  GsReadErrorPrivate *place = find_place (error);

  if (place != NULL && place->source == NULL)
    place->source = g_strdup (source);
}

const char *
gs_read_error_get_source (const GError *error)
{
  const GsReadErrorPrivate *place = find_place (error);

  return place != NULL ? place->source : NULL;
}

guint
gs_read_error_get_line (const GError *error)
{
  const GsReadErrorPrivate *place = find_place (error);

  return place != NULL ? place->line : 0;
}

void
gs_read_error_quote_line (GError *error, const char *text, gsize length)
{
  GsReadErrorPrivate *place = find_place (error);
  GsLines lines = gs_lines_start (text, length);
  GsSpan line;

  if (place == NULL || place->line == 0 || place->line_text != NULL)
    return;
  while (gs_lines_next (&lines, &line)) {
    if (lines.number == place->line) {
      place->line_text = gs_span_quote (line, MAX_QUOTED_CHARACTERS);
      return;
    }
  }
}

const char *
gs_read_error_get_line_text (const GError *error)
{
  const GsReadErrorPrivate *place = find_place (error);

  return place != NULL ? place->line_text : NULL;
}

char *
gs_read_error_format (const GError *error)
{
  GString *text = g_string_new (NULL);

  if (gs_read_error_get_source (error) != NULL)
    g_string_append_printf (text, "%s: ", gs_read_error_get_source (error));
  if (gs_read_error_get_line (error) != 0)
    g_string_append_printf (text, "line %u: ", gs_read_error_get_line (error));
  g_string_append (text, error->message);
  return g_string_free (text, FALSE);
}
