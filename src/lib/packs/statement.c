#include "lib/packs/statement.h"

#include "lib/packs/problem.h"
#include "lib/packs/quote.h"

#include <glib/gi18n-lib.h>

#define PAGE_STYLE                                                                                 \
  ":root { color-scheme: light dark; }\n"                                                          \
  "body { max-width: 46em; margin: 2em auto; padding: 0 1em; font-family: sans-serif;\n"           \
  "  line-height: 1.6; word-break: keep-all; overflow-wrap: break-word; }\n"                       \
  "code, pre { font-size: 1rem; }\n"                                                               \
  "h2 { font-size: 1.2em; margin: 1.5em 0 0.5em; }\n"                                              \
  "pre { margin: 0; padding: 0.7em; overflow-x: auto; background: #8882; line-height: 1.3; }\n"    \
  ".sample { display: flex; flex-wrap: wrap; column-gap: 1em; }\n"                                 \
  ".sample > div { flex: 1 1 14em; min-width: 0; }\n"

const GsStatementLanguage *
gs_statement_languages (void)
{
  static const GsStatementLanguage languages[] = {
    { "en", "English", "Sample Input", "Sample Output" },
    { "ko", "한국어", "예제 입력", "예제 출력" },
    { NULL },
  };

  return languages;
}

const GsStatementLanguage *
gs_statement_language_find (const char *id)
{
  for (const GsStatementLanguage *each = gs_statement_languages (); each->id != NULL; each++) {
    if (g_str_equal (each->id, id))
      return each;
  }
  return NULL;
}

const GsStatementLanguage *
gs_statement_language_get_default (void)
{
  /* Translators: the code of your language, if there are problem statements in it. */
  const GsStatementLanguage *own = gs_statement_language_find (C_ ("statement language", "en"));

  return own != NULL ? own : gs_statement_languages ();
}

GsStatement *
gs_statement_new (const GsDocument *document, const GsStatementLanguage *language)
{
  GsStatement *self = g_new0 (GsStatement, 1);

  self->language = language != NULL ? language : gs_statement_language_get_default ();

  g_autofree char *file = g_strdup_printf ("statement.%s.md", self->language->id);
  g_autofree char *source = gs_problem_make_file (document, file);
  g_auto (GStrv) pieces = g_regex_split_simple ("^# (.*)$", source, G_REGEX_MULTILINE, 0);
  g_autofree char *title = gs_text_to_one_line (document->title);
  g_autofree char *author = gs_text_to_one_line (document->author);
  g_autofree char *licence = gs_text_to_one_line (document->licence);

  g_assert (g_strv_length (pieces) == 1 + 2 * GS_N_STATEMENT_PARTS);
  for (guint part = 0; part < GS_N_STATEMENT_PARTS; part++) {
    self->headings[part] = g_strdup (pieces[1 + 2 * part]);
    self->texts[part] = g_strstrip (g_strdup (pieces[2 + 2 * part]));
  }
  self->title = g_strdup (*title != '\0' ? title : self->headings[GS_STATEMENT_PROBLEM]);
  self->credit =
      g_strconcat (author, *author != '\0' && *licence != '\0' ? " · " : "", licence, NULL);
  return self;
}

void
gs_statement_free (GsStatement *self)
{
  for (guint part = 0; part < GS_N_STATEMENT_PARTS; part++) {
    g_free (self->headings[part]);
    g_free (self->texts[part]);
  }
  g_free (self->title);
  g_free (self->credit);
  g_free (self);
}

/* Converting a template's marks. Only our own text goes through these, never a user's. */

typedef struct {
  const char *pattern;
  const char *replacement;
} Rewrite;

#define EMPHASIS "\\*([^*]+)\\*"
#define CODE "`([^`]+)`"
#define LIST "((?:^- .*\\n)*^- .*)"
#define ITEM "^- (.*)"
#define WRAPPED_LINE "(?<=.)\\n(?=[^-\\n])"

static const Rewrite to_html[] = {
  { WRAPPED_LINE, " " },
  { "^([^-\\n].*)", "<p>\\1</p>" },
  { LIST, "<ul>\n\\1\n</ul>" },
  { ITEM, "<li>\\1</li>" },
  { "\\n\\n", "\n" },
  { EMPHASIS, "<strong>\\1</strong>" },
  { CODE, "<code>\\1</code>" },
  { "\\$", "" },
  { NULL },
};

static const Rewrite to_latex[] = {
  { LIST, "\\\\begin{itemize}\n\\1\n\\\\end{itemize}" },
  { ITEM, "  \\\\item \\1" },
  { EMPHASIS, "\\\\emph{\\1}" },
  { CODE, "\\\\texttt{\\1}" },
  { "≤", "\\\\le" },
  { NULL },
};

static void
append_rewritten (GString *result, const char *source, const Rewrite *rewrites)
{
  g_autofree char *text = g_strdup (source);

  for (; rewrites->pattern != NULL; rewrites++) {
    g_autoptr (GRegex) regex = g_regex_new (rewrites->pattern, G_REGEX_MULTILINE, 0, NULL);
    g_autofree char *before = g_steal_pointer (&text);

    text = g_regex_replace (regex, before, -1, 0, rewrites->replacement, 0, NULL);
  }
  g_string_append_printf (result, "%s\n", text);
}

/* HTML */

static void
append_credit (GString *html, const GsStatement *self)
{
  g_autofree char *credit = gs_escape_for_html (self->credit);

  if (*credit != '\0')
    g_string_append_printf (html, "<p><small>%s</small></p>\n", credit);
}

char *
gs_statement_part_to_html (const GsStatement *self, GsStatementPart part)
{
  GString *html = g_string_new (NULL);

  append_rewritten (html, self->texts[part], to_html);
  if (part == GS_STATEMENT_PROBLEM)
    append_credit (html, self);
  return g_string_free (html, FALSE);
}

static void
append_sample_half (GString *html, const char *heading, guint number, const char *text)
{
  g_autofree char *escaped = g_markup_escape_text (text, -1);

  g_string_append_printf (html, "<div>\n<h2>%s %u</h2>\n<pre>%s</pre>\n</div>\n", heading, number,
                          escaped);
}

char *
gs_statement_to_html (const GsStatement *self, const GPtrArray *samples)
{
  g_autofree char *title = gs_escape_for_html (self->title);
  GString *html = g_string_new (NULL);

  g_string_printf (html,
                   "<!DOCTYPE html>\n<html lang=\"%s\">\n<head>\n<meta charset=\"utf-8\">\n"
                   "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                   "<title>%s</title>\n<style>\n%s</style>\n</head>\n<body>\n<h1>%s</h1>\n",
                   self->language->id, title, PAGE_STYLE, title);
  for (guint part = 0; part < GS_N_STATEMENT_PARTS; part++) {
    if (part != GS_STATEMENT_PROBLEM)
      g_string_append_printf (html, "<h2>%s</h2>\n", self->headings[part]);
    append_rewritten (html, self->texts[part], to_html);
  }
  for (guint i = 0; i < samples->len; i += 2) {
    g_string_append (html, "<div class=\"sample\">\n");
    append_sample_half (html, self->language->sample_input, i / 2 + 1, samples->pdata[i]);
    append_sample_half (html, self->language->sample_output, i / 2 + 1, samples->pdata[i + 1]);
    g_string_append (html, "</div>\n");
  }
  append_credit (html, self);
  return g_string_free (g_string_append (html, "</body>\n</html>\n"), FALSE);
}

/* LaTeX */

char *
gs_statement_to_latex (const GsStatement *self)
{
  g_autofree char *heading = gs_escape_for_latex (
      gs_latex_can_show (self->title) ? self->title : self->headings[GS_STATEMENT_PROBLEM]);
  GString *latex = g_string_new (NULL);

  g_string_printf (latex, "%%%% plainproblemname: %s\n\\problemname{%s}\n\n", self->title, heading);
  for (guint part = 0; part < GS_N_STATEMENT_PARTS; part++) {
    if (part != GS_STATEMENT_PROBLEM)
      g_string_append_printf (latex, "\n\\section*{%s}\n\n", self->headings[part]);
    append_rewritten (latex, self->texts[part], to_latex);
  }
  return g_string_free (latex, FALSE);
}
