/* What web pages and word processors add to a board. */
#include "lib/formats/text/unwrap.h"

#define MAX_TAG_LENGTH 400

static gboolean
unwrap_tag (GsSpan *rest, GString *out)
{
  static const char *const blocks[] = { "br", "p",  "div", "pre", "tr", "li",
                                        "h1", "h2", "h3",  "h4",  NULL };
  static const char *const inlines[] = { "td", "th",   "span",   "code",  "samp",  "b",
                                         "em", "font", "strong", "table", "tbody", NULL };
  GsSpan tag = { rest->start + 1, rest->end };
  char name[8] = "";

  tag.end = tag.start + MIN (gs_span_length (tag), MAX_TAG_LENGTH);

  gboolean is_closing = gs_span_skip (&tag, "/");

  for (gsize i = 0; i < sizeof name - 1 && tag.start < tag.end && g_ascii_isalnum (*tag.start); i++)
    name[i] = g_ascii_tolower (*tag.start++);

  gboolean is_block = g_strv_contains (blocks, name);

  if (!is_block && !g_strv_contains (inlines, name))
    return FALSE;
  while (tag.start < tag.end && strchr ("<>\n", *tag.start) == NULL)
    tag.start++;
  if (!gs_span_skip (&tag, ">"))
    return FALSE;
  /* Bars keep an empty cell of a table from going unnoticed. */
  if (is_closing ? g_str_equal (name, "tr") : g_str_equal (name, "td") || g_str_equal (name, "th"))
    g_string_append (out, " | ");
  if (is_block && (g_str_equal (name, "br") || !gs_text_is_at_line_start (out)))
    g_string_append_c (out, GS_SOFT_BREAK);
  rest->start = tag.start;
  return TRUE;
}

static gboolean
unwrap_entity (GsSpan *rest, GString *out)
{
  static const char *const entities[][2] = {
    { "&nbsp;", " " }, { "&#160;", " " }, { "&#32;", " " },   { "&#10;", "\v" },
    { "&#13;", "" },   { "&gt;", ">" },   { "&quot;", "\"" }, { "&lt;", "<" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (entities); i++) {
    if (gs_span_skip (rest, entities[i][0])) {
      g_string_append (out, entities[i][1]);
      return TRUE;
    }
  }
  return FALSE;
}

static void
unwrap_character (GsSpan *rest, GString *out)
{
  static const gunichar fullwidth_offset = 0xff01 - '!';
  gunichar character = g_utf8_get_char (rest->start);
  GUnicodeType type = g_unichar_type (character);

  rest->start = g_utf8_next_char (rest->start);
  if (type == G_UNICODE_LINE_SEPARATOR || type == G_UNICODE_PARAGRAPH_SEPARATOR)
    g_string_append_c (out, GS_SOFT_BREAK);
  else if (type == G_UNICODE_SPACE_SEPARATOR)
    g_string_append_c (out, ' ');
  else if (character >= 0xff01 && character <= 0xff5e)
    g_string_append_c (out, character - fullwidth_offset);
  else if (character == 0x2026) /* what editors make of three dots */
    g_string_append (out, "...");
  else if (type == G_UNICODE_INITIAL_PUNCTUATION || type == G_UNICODE_FINAL_PUNCTUATION)
    g_string_append_c (out, '"');
  else if (type != G_UNICODE_FORMAT) /* zero-width spaces, joiners, direction marks */
    g_string_append_unichar (out, character);
}

GString *
gs_text_unwrap_markup (GsSpan text)
{
  if (!gs_span_contains_any (text, "<&") && gs_span_is_ascii (text))
    return NULL;

  GString *out = g_string_sized_new (gs_span_length (text));

  while (!gs_span_is_empty (text)) {
    char next = *text.start;

    if ((guint8) next >= 0x80)
      unwrap_character (&text, out);
    else if (!(next == '<' && unwrap_tag (&text, out)) &&
             !(next == '&' && unwrap_entity (&text, out)))
      g_string_append_c (out, *text.start++);
  }
  return out;
}
