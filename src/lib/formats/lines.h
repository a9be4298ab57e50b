/* Walking through text without copying it. */
#pragma once

#include <glib.h>
#include <string.h>

/* Borrowed bytes, not terminated. */
typedef struct {
  const char *start;
  const char *end;
} GsSpan;

typedef struct {
  GsSpan rest;
  guint number; /* of the line last returned, from 1 */
} GsLines;

static inline GsSpan
gs_span_of_string (const char *text)
{
  return (GsSpan){ text, text + strlen (text) };
}

/* NULL gives an empty span. */
static inline GsSpan
gs_span_of_bytes (GBytes *bytes)
{
  gsize size = 0;
  const char *data = bytes != NULL ? g_bytes_get_data (bytes, &size) : NULL;

  return size > 0 ? (GsSpan){ data, data + size } : gs_span_of_string ("");
}

static inline gsize
gs_span_length (GsSpan span)
{
  return span.end - span.start;
}

static inline gboolean
gs_span_is_empty (GsSpan span)
{
  return span.start == span.end;
}

static inline gboolean
gs_span_has_prefix (GsSpan span, const char *prefix)
{
  return gs_span_length (span) >= strlen (prefix) &&
         memcmp (span.start, prefix, strlen (prefix)) == 0;
}

static inline gboolean
gs_span_is (GsSpan span, const char *text)
{
  return gs_span_length (span) == strlen (text) && gs_span_has_prefix (span, text);
}

static inline gboolean
gs_span_contains_any (GsSpan span, const char *characters)
{
  for (; *characters != '\0'; characters++) {
    if (memchr (span.start, *characters, gs_span_length (span)) != NULL)
      return TRUE;
  }
  return FALSE;
}

/* Where @text first stands in @span, which holds no NUL; or NULL. */
static inline const char *
gs_span_find (GsSpan span, const char *text)
{
  return g_strstr_len (span.start, (gssize) gs_span_length (span), text);
}

/* Moves the start past @prefix if that is there. */
static inline gboolean
gs_span_skip (GsSpan *span, const char *prefix)
{
  if (!gs_span_has_prefix (*span, prefix))
    return FALSE;
  span->start += strlen (prefix);
  return TRUE;
}

static inline GsSpan
gs_span_trim (GsSpan span)
{
  while (span.start < span.end && g_ascii_isspace (span.start[0]))
    span.start++;
  while (span.start < span.end && g_ascii_isspace (span.end[-1]))
    span.end--;
  return span;
}

/* Moves the start past some digits. A number too large for @value reads as G_MAXUINT. */
gboolean gs_span_skip_number (GsSpan *span, guint *value);

gboolean gs_span_is_ascii (GsSpan span);

/* Turns each "\r" that ends a line by itself into "\n". */
GBytes *gs_lines_unify_ends (GBytes *bytes);

/* A copy to show to a person: valid UTF-8 without control characters, cut short with "…". */
char *gs_span_quote (GsSpan span, guint max_characters);

static inline GsLines
gs_lines_start (const char *text, gsize length)
{
  return (GsLines){ .rest = { text, text + length } };
}

/* @line is without its "\n". */
static inline gboolean
gs_lines_next (GsLines *self, GsSpan *line)
{
  if (gs_span_is_empty (self->rest))
    return FALSE;

  const char *newline = memchr (self->rest.start, '\n', gs_span_length (self->rest));

  *line = (GsSpan){ self->rest.start, newline != NULL ? newline : self->rest.end };
  self->rest.start = newline != NULL ? newline + 1 : self->rest.end;
  self->number++;
  return TRUE;
}
