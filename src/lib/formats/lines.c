#include "lib/formats/lines.h"

gboolean
gs_span_skip_number (GsSpan *span, guint *value)
{
  const char *first = span->start;
  guint64 number = 0;

  for (; span->start < span->end && g_ascii_isdigit (*span->start); span->start++)
    number = MIN (number * 10 + (*span->start - '0'), G_MAXUINT);
  *value = number;
  return span->start > first;
}

char *
gs_span_quote (GsSpan span, guint max_characters)
{
  GString *quoted = g_string_new (NULL);

  span = gs_span_trim (span);
  for (guint i = 0; i < max_characters && span.start < span.end; i++) {
    gunichar character = g_utf8_get_char_validated (span.start, gs_span_length (span));
    gboolean valid = g_unichar_validate (character);

    span.start = valid ? g_utf8_next_char (span.start) : span.start + 1;
    if (character == '\t')
      character = ' ';
    g_string_append_unichar (quoted, valid && !g_unichar_iscntrl (character) ? character : 0xfffd);
  }
  if (span.start < span.end)
    g_string_append (quoted, "…");
  return g_string_free (quoted, FALSE);
}
