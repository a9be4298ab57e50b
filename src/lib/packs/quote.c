#include "lib/packs/quote.h"

#include <string.h>

/* YAML and XML both forbid these, or take them for line breaks. */
static gboolean
is_unprintable (gunichar character)
{
  return g_unichar_iscntrl (character) || character == 0x2028 || character == 0x2029 ||
         character == 0xfeff || character == 0xfffe || character == 0xffff;
}

char *
gs_text_to_one_line (const char *text)
{
  GString *line = g_string_new (NULL);

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at)) {
    gunichar character = g_utf8_get_char (at);

    if (character != ' ' && !is_unprintable (character))
      g_string_append_unichar (line, character);
    else if (line->len > 0 && line->str[line->len - 1] != ' ')
      g_string_append_c (line, ' ');
  }
  return g_strchomp (g_string_free (line, FALSE));
}

char *
gs_quote_for_yaml (const char *text)
{
  GString *quoted = g_string_new ("\"");

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at)) {
    gunichar character = g_utf8_get_char (at);

    if (character == '"' || character == '\\')
      g_string_append_printf (quoted, "\\%c", *at);
    else if (is_unprintable (character))
      g_string_append_printf (quoted, "\\u%04x", character);
    else
      g_string_append_unichar (quoted, character);
  }
  return g_string_free (g_string_append_c (quoted, '"'), FALSE);
}

char *
gs_escape_for_html (const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);
  GString *escaped = g_string_new (markup);

  g_string_replace (escaped, "[", "&#91;", 0);
  return g_string_free (escaped, FALSE);
}

gboolean
gs_latex_can_show (const char *text)
{
  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at)) {
    gunichar character = g_utf8_get_char (at);

    /* The Latin letters, and the dashes and quotation marks. */
    if (character > 0x17f && (character < 0x2010 || character > 0x2026))
      return FALSE;
  }
  return TRUE;
}

char *
gs_escape_for_latex (const char *text)
{
  static const char *const commands[G_MAXUINT8 + 1] = {
    ['\\'] = "textbackslash", ['^'] = "textasciicircum", ['~'] = "textasciitilde",
    ['<'] = "textless",       ['>'] = "textgreater",     ['|'] = "textbar",
    ['"'] = "textquotedbl",   ['`'] = "textasciigrave",
  };
  GString *escaped = g_string_new (NULL);

  for (const char *at = text; *at != '\0'; at++) {
    if (commands[(guchar) *at] != NULL)
      g_string_append_printf (escaped, "\\%s{}", commands[(guchar) *at]);
    else if (strchr ("#$%&_{}", *at) != NULL)
      g_string_append_printf (escaped, "\\%c", *at);
    else if (at[0] == at[1] && strchr ("-',", *at) != NULL)
      g_string_append_printf (escaped, "%c{}", *at); /* or the pair would become one glyph */
    else
      g_string_append_c (escaped, *at);
  }
  return g_string_free (escaped, FALSE);
}
