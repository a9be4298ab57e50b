/* FPS, the "free problem set" XML that HUSTOJ, QingdaoU and Hydro import.
 *
 * QingdaoU is the strictest reader. It takes only versions 1.1 and 1.2, limits in whole numbers,
 * and each input directly before its output. It and Hydro do not judge the samples, so every case
 * is a test as well. */
#include "lib/formats/judge-text.h"
#include "lib/packs/format.h"
#include "lib/packs/problem.h"
#include "lib/packs/quote.h"

#include <glib/gi18n-lib.h>

#define MEMORY_LIMIT_MIB 256

/* In characters, on QingdaoU. */
#define MAX_TITLE_LENGTH 128
#define MAX_AUTHOR_LENGTH 200

static guint
choose_time_limit (const GsDocument *document, const GsSolutionChoice *solutions)
{
  guint wanted = gs_solution_choice_get_time_limit (solutions);
  guint most = MAX (GS_HYDRO_TOTAL_SECONDS / document->cases->len, 1);

  return MIN (wanted, most);
}

/* HUSTOJ and Hydro take the title and the source for HTML, and QingdaoU takes them for text. So
 * only what would start a tag or an entity is escaped. */
#define TAG_START "<(?=[A-Za-z/!?])"
#define ENTITY_START "&(?=#|[A-Za-z0-9]+;)"

static gboolean
looks_like_html (const char *text)
{
  return g_regex_match_simple (TAG_START "|" ENTITY_START, text, 0, 0);
}

static char *
write_field (const char *text)
{
  g_autoptr (GRegex) entity = g_regex_new (ENTITY_START, 0, 0, NULL);
  g_autoptr (GRegex) tag = g_regex_new (TAG_START, 0, 0, NULL);
  g_autofree char *line = gs_text_to_one_line (text);
  g_autofree char *partly = g_regex_replace_literal (entity, line, -1, 0, "&amp;", 0, NULL);

  return g_regex_replace_literal (tag, partly, -1, 0, "&lt;", 0, NULL);
}

static gboolean
check_fps (GsExportJob *job, const GsPackRequest *request, GError **error)
{
  const GsDocument *document = job->document;
  g_auto (GsSolutionChoice) solutions = gs_problem_choose_solutions (document);
  g_autofree char *title = write_field (document->title);
  g_autofree char *author = write_field (document->author);
  guint time_limit = choose_time_limit (document, &solutions);

  if (g_utf8_strlen (title, -1) > MAX_TITLE_LENGTH ||
      g_utf8_strlen (author, -1) > MAX_AUTHOR_LENGTH) {
    g_set_error (
        error, GS_ERROR, GS_ERROR_INVALID,
        _ ("The title or the author is too long. QingdaoU takes %1$u characters for the title and %2$u for the author."),
        MAX_TITLE_LENGTH, MAX_AUTHOR_LENGTH);
    return FALSE;
  }
  if (looks_like_html (title) || looks_like_html (author))
    gs_export_job_warn (
        job,
        _ ("The title or the author looks like HTML, so it is escaped. QingdaoU will show “&lt;” for “<” and “&amp;” for “&”."));
  gs_problem_warn_about_samples (job);
  gs_warn_about_hydro (job);
  gs_solution_choice_warn (&solutions, job);
  if (solutions.seconds > time_limit)
    gs_export_job_warn (
        job,
        _ ("The time limit is %1$u s, since Hydro limits the total for all cases. A plain solution may take %2$.1f s, so on another judge you may want to raise it."),
        time_limit, solutions.seconds);
  return TRUE;
}

static void
outline_fps (const GsDocument *document, const GsPackRequest *request, GString *outline)
{
  g_autoptr (GsStatement) statement = gs_statement_new (document, request->language);
  g_auto (GsSolutionChoice) solutions = gs_problem_choose_solutions (document);
  g_autoptr (GArray) samples = gs_problem_list_samples (document);

  g_string_append_printf (outline, "%-15s%s\n", "title", statement->title);
  g_string_append_printf (outline, "%-15s%u s\n", "time_limit",
                          choose_time_limit (document, &solutions));
  g_string_append_printf (outline, "%-15s%u MB\n", "memory_limit", MEMORY_LIMIT_MIB);
  g_string_append_printf (outline, "%-15s%s\n", "description", statement->language->name);
  if (solutions.c_file != NULL)
    g_string_append_printf (outline, "%-15sC\n", "solution");
  for (guint i = 0; i < samples->len + document->cases->len; i++) {
    guint index = i < samples->len ? g_array_index (samples, guint, i) : i - samples->len;
    g_autofree char *label = gs_case_dup_label (gs_document_get_case (document, index), index);

    g_string_append_printf (outline, "%-15s%s\n", i < samples->len ? "sample_input" : "test_input",
                            label);
  }
}

/* Takes @text. */
static void
append_element (GString *xml, const char *name, const char *attributes, char *text)
{
  g_autofree char *owned = text;
  g_autofree char *escaped = g_markup_escape_text (owned, -1);

  g_string_append_printf (xml, "<%s%s>%s</%s>\n", name, attributes, escaped, name);
}

static void
append_problem (GString *xml, const GsDocument *document, const GsStatementLanguage *language)
{
  static const char *const elements[GS_N_STATEMENT_PARTS] = { "description", "input", "output" };
  g_autoptr (GsStatement) statement = gs_statement_new (document, language);
  g_auto (GsSolutionChoice) solutions = gs_problem_choose_solutions (document);
  g_autofree char *rules = gs_problem_make_rules_comment (document);
  g_autofree char *author = write_field (document->author);

  if (rules != NULL)
    g_string_append_printf (xml, "<!-- %s -->\n", rules);
  append_element (xml, "title", "", write_field (statement->title));
  append_element (xml, "time_limit", " unit=\"s\"",
                  g_strdup_printf ("%u", choose_time_limit (document, &solutions)));
  append_element (xml, "memory_limit", " unit=\"mb\"", g_strdup_printf ("%u", MEMORY_LIMIT_MIB));
  for (guint part = 0; part < GS_N_STATEMENT_PARTS; part++)
    append_element (xml, elements[part], "", gs_statement_part_to_html (statement, part));
  if (*author != '\0')
    append_element (xml, "source", "", g_steal_pointer (&author));
  if (solutions.c_file != NULL)
    append_element (xml, "solution", " language=\"C\"",
                    gs_problem_make_file (document, solutions.c_file));
}

static gboolean
append_cases (GString *xml, GsExportJob *job, GError **error)
{
  g_autoptr (GArray) samples = gs_problem_list_samples (job->document);
  g_autoptr (GString) tests = g_string_new (NULL);

  for (guint i = 0, n_samples = 0; i < job->document->cases->len; i++) {
    g_autoptr (GsSolution) solution = gs_export_job_solve (job, i, error);

    if (solution == NULL)
      return FALSE;
    if (n_samples < samples->len && g_array_index (samples, guint, n_samples) == i) {
      append_element (xml, "sample_input", "", gs_judge_text_write (solution->board));
      append_element (xml, "sample_output", "", gs_export_write_answer (solution));
      n_samples++;
    }
    append_element (tests, "test_input", "", gs_judge_text_write (solution->board));
    append_element (tests, "test_output", "", gs_export_write_answer (solution));
  }
  g_string_append (xml, tests->str);
  return TRUE;
}

static gboolean
write_fps (GsExportJob *job, const GsPackRequest *request, GError **error)
{
  g_autoptr (GString) xml = g_string_new ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                                          "<fps version=\"1.2\">\n"
                                          "<generator name=\"Gridsmith\"/>\n"
                                          "<item>\n");

  append_problem (xml, job->document, request->language);
  if (!append_cases (xml, job, error))
    return FALSE;
  g_string_append (xml, "</item>\n</fps>\n");

  g_autoptr (GBytes) contents = g_string_free_to_bytes (g_steal_pointer (&xml));

  return gs_write_file (request->destination, contents, job->budget.cancellable, error);
}

const GsPackFormat gs_fps_format = {
  .id = "fps",
  .name = N_ ("FPS XML"),
  .description = N_ ("The whole problem, for QingdaoU, HUSTOJ and Hydro"),
  .extension = ".xml",
  .has_statement = TRUE,
  .has_languages = TRUE,
  .check = check_fps,
  .outline = outline_fps,
  .write = write_fps,
};
