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

gboolean
gs_span_is_ascii (GsSpan span)
{
  guint64 seen = 0;

  for (guint64 words[4]; gs_span_length (span) >= sizeof words; span.start += sizeof words) {
    memcpy (words, span.start, sizeof words);
    seen |= words[0] | words[1] | words[2] | words[3];
  }
  for (; span.start < span.end; span.start++)
    seen |= (guint8) *span.start;
  return (seen & G_GUINT64_CONSTANT (0x8080808080808080)) == 0;
}

GBytes *
gs_lines_unify_ends (GBytes *bytes)
{
  GsSpan text = gs_span_of_bytes (bytes);
  char *unified = NULL;

  for (const char *at = text.start; (at = memchr (at, '\r', text.end - at)) != NULL; at++) {
    /* "\r\r\n" is one line end, converted twice. */
    GsSpan rest = { at + 1, text.end };

    if (gs_span_has_prefix (rest, "\n") || gs_span_has_prefix (rest, "\r\n"))
      continue;
    if (unified == NULL)
      unified = g_memdup2 (text.start, gs_span_length (text));
    unified[at - text.start] = '\n';
  }
  return unified != NULL ? g_bytes_new_take (unified, gs_span_length (text)) : g_bytes_ref (bytes);
}
