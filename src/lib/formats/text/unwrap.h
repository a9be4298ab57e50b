/* Takes boards out of what they are wrapped in.
 *
 * Each pass gives UTF-8 with the same "\n"s as it was given, so that line numbers hold, or NULL if
 * there is nothing to change. */
#pragma once

#include "lib/formats/lines.h"

/* A line break that is not one in the input, such as an escaped "\n". */
#define GS_SOFT_BREAK '\v'

/* HTML, and characters that are invisible or only look like ASCII. */
GString *gs_text_unwrap_markup (GsSpan text);

/* String literals and arrays. */
GString *gs_text_unwrap_literals (GsSpan text);

static inline gboolean
gs_text_is_at_line_start (const GString *text)
{
  return text->len == 0 || text->str[text->len - 1] == '\n' ||
         text->str[text->len - 1] == GS_SOFT_BREAK;
}
