/* The Kattis problem package in its legacy version, and DOMjudge's variant of it. */
#include "lib/formats/judge-text.h"
#include "lib/packs/file-set.h"
#include "lib/packs/format.h"
#include "lib/packs/licence.h"
#include "lib/packs/problem.h"
#include "lib/packs/quote.h"

#include <glib/gi18n-lib.h>

#define METADATA_PATH "problem.yaml"
#define VALIDATOR_FOLDER "input_validators/"
#define VALIDATOR_FILE "validate.c"
#define SOLUTIONS_FOLDER "submissions/accepted/"
#define LATEX_PATH "problem_statement/problem.en.tex"
#define HTML_PATH "problem.html"
#define DOMJUDGE_CONFIG_PATH "domjudge-problem.ini"
#define MAX_ILLUSTRATED_CASES 200 /* a picture costs far more than its case */

/* Metadata */

static char *
write_metadata (const GsDocument *document, const GsStatement *statement)
{
  g_autofree char *rules = gs_problem_make_rules_comment (document);
  g_autofree char *quoted_title = gs_quote_for_yaml (statement->title);
  g_autofree char *author = gs_text_to_one_line (document->author);
  g_autofree char *quoted_author = gs_quote_for_yaml (author);
  g_autofree char *uuid = gs_problem_make_uuid (document);
  GString *yaml = g_string_new (NULL);

  if (rules != NULL)
    g_string_append_printf (yaml, "# %s\n", rules);
  g_string_append_printf (yaml, "name: %s\nuuid: %s\n", quoted_title, uuid);
  if (*author != '\0')
    g_string_append_printf (yaml, "author: %s\n", quoted_author);
  g_string_append_printf (yaml, "license: %s\n", gs_licence_identify (document->licence));
  return g_string_free (yaml, FALSE);
}

static gboolean
check_licence (GsExportJob *job, GError **error)
{
  const char *licence = gs_licence_identify (job->document->licence);
  g_autofree char *author = gs_text_to_one_line (job->document->author);

  if (g_str_equal (licence, GS_LICENCE_UNKNOWN)) {
    gs_export_job_warn (
        job,
        _ ("The package’s licence is “unknown”. The format knows only CC0, CC BY and CC BY-SA from version 4, public domain, educational and permission."));
  } else if (*author == '\0' && !g_str_equal (licence, GS_LICENCE_PUBLIC_DOMAIN)) {
    g_set_error (error, GS_ERROR, GS_ERROR_INVALID,
                 _ ("A package under the licence “%s” needs an author"), job->document->licence);
    return FALSE;
  }
  return TRUE;
}

/* Cases */

typedef struct {
  guint index;
  gboolean secret;
  char stem[32]; /* the path without its extension */
} CaseFile;

static void
add_case_file (GArray *case_files, guint index, gboolean secret, guint number, guint total)
{
  const char *group = secret ? "secret" : "sample";
  CaseFile file = { index, secret, "" };
  int width = 2;

  for (; total >= 100; total /= 10)
    width++;
  g_snprintf (file.stem, sizeof file.stem, "data/%s/%s%0*u", group, group, width, number);
  g_array_append_val (case_files, file);
}

/* Neither folder may be empty, so if every case is a sample, each is also a secret test. */
static GArray *
list_case_files (const GsDocument *document)
{
  GArray *case_files = g_array_new (FALSE, FALSE, sizeof (CaseFile));
  g_autoptr (GArray) samples = gs_problem_list_samples (document);
  gboolean all_samples = samples->len == document->cases->len;
  guint total_secret = all_samples ? samples->len : document->cases->len - samples->len;

  for (guint i = 0, n_samples = 0, n_secret = 0; i < document->cases->len; i++) {
    gboolean sample = n_samples < samples->len && g_array_index (samples, guint, n_samples) == i;

    if (sample)
      add_case_file (case_files, i, FALSE, ++n_samples, samples->len);
    if (!sample || all_samples)
      add_case_file (case_files, i, TRUE, ++n_secret, total_secret);
  }
  return case_files;
}

/* Also appends each sample's input and output to @samples, unless that is NULL. */
static gboolean
add_cases (GPtrArray *files, GsExportJob *job, GsIllustrateFunc illustrate, GPtrArray *samples,
           GError **error)
{
  g_autoptr (GArray) case_files = list_case_files (job->document);

  for (guint i = 0; i < case_files->len; i++) {
    const CaseFile *file = &g_array_index (case_files, CaseFile, i);
    g_autoptr (GsSolution) solution = gs_export_job_solve (job, file->index, error);

    if (solution == NULL)
      return FALSE;

    char *input = gs_judge_text_write (solution->board);
    char *answer = gs_export_write_answer (solution);

    if (!file->secret && samples != NULL) {
      g_ptr_array_add (samples, g_strdup (input));
      g_ptr_array_add (samples, g_strdup (answer));
    }
    gs_file_set_add_text (files, g_strconcat (file->stem, ".in", NULL), input);
    gs_file_set_add_text (files, g_strconcat (file->stem, ".ans", NULL), answer);
    if (file->secret && illustrate != NULL && job->document->cases->len <= MAX_ILLUSTRATED_CASES) {
      GBytes *picture = illustrate (solution, error);

      if (picture == NULL)
        return FALSE;
      gs_file_set_add (files, g_strconcat (file->stem, ".png", NULL), picture);
    }
  }
  return TRUE;
}

/* What both packages hold */

static void
outline_programs_and_cases (const GsDocument *document, GString *outline)
{
  g_auto (GsSolutionChoice) solutions = gs_problem_choose_solutions (document);
  g_autoptr (GArray) case_files = list_case_files (document);

  g_string_append (outline, VALIDATOR_FOLDER VALIDATOR_FILE "\n");
  for (guint i = 0; i < solutions.files->len; i++)
    g_string_append_printf (outline, SOLUTIONS_FOLDER "%s\n", (char *) solutions.files->pdata[i]);
  for (guint i = 0; i < case_files->len; i++) {
    const CaseFile *file = &g_array_index (case_files, CaseFile, i);
    g_autofree char *label =
        gs_case_dup_label (gs_document_get_case (document, file->index), file->index);

    g_string_append_printf (outline, "%s.in, .ans   %s\n", file->stem, label);
  }
}

static void
add_programs (GPtrArray *files, const GsDocument *document)
{
  g_auto (GsSolutionChoice) solutions = gs_problem_choose_solutions (document);

  gs_file_set_add_text (files, g_strdup (VALIDATOR_FOLDER VALIDATOR_FILE),
                        gs_problem_make_file (document, VALIDATOR_FILE));
  for (guint i = 0; i < solutions.files->len; i++)
    gs_file_set_add_text (files, g_strconcat (SOLUTIONS_FOLDER, solutions.files->pdata[i], NULL),
                          gs_problem_make_file (document, solutions.files->pdata[i]));
}

static gboolean
write_zip (GsExportJob *job, const GsPackRequest *request, const GPtrArray *files,
           const char *folder, GError **error)
{
  g_autoptr (GBytes) zip = gs_file_set_zip (files, folder, job->budget.cancellable, error);

  return zip != NULL && gs_write_file (request->destination, zip, job->budget.cancellable, error);
}

/* icpc */

static const GsStatementLanguage *
english (void)
{
  return gs_statement_language_find ("en");
}

static gboolean
check_icpc (GsExportJob *job, const GsPackRequest *request, GError **error)
{
  g_auto (GsSolutionChoice) solutions = gs_problem_choose_solutions (job->document);
  g_autoptr (GsStatement) statement = gs_statement_new (job->document, english ());

  if (solutions.c_file == NULL) {
    g_set_error (
        error, GS_ERROR, GS_ERROR_INVALID,
        _ ("The package’s bundled solution is a plain search, which would take too long on this case. Make the case smaller, or choose another format."));
    gs_export_job_blame_case (job, solutions.slowest_case, error);
    return FALSE;
  }
  gs_solution_choice_warn (&solutions, job);
  gs_problem_warn_about_samples (job);
  if (request->language != NULL && request->language != english ())
    gs_export_job_warn (
        job,
        _ ("The statement of an ICPC package is in English, since its fonts have only Latin letters. The formats fps and domjudge take other languages."));
  if (!gs_latex_can_show (statement->title))
    gs_export_job_warn (
        job,
        _ ("The statement can show only Latin letters, so its heading is “%s”. The problem keeps your title as its name."),
        statement->headings[GS_STATEMENT_PROBLEM]);
  return check_licence (job, error);
}

static void
outline_icpc (const GsDocument *document, const GsPackRequest *request, GString *outline)
{
  g_string_append (outline, METADATA_PATH "\n" LATEX_PATH "\n");
  outline_programs_and_cases (document, outline);
}

/* Matches what an earlier export may have written: cases, and solutions for other rules. */
static char *
make_obsolete_pattern (void)
{
  GString *pattern = g_string_new ("^data/(sample|secret)/\\1[0-9]+\\.(in|ans|png)$");

  for (GsKind kind = 0; kind < GS_N_KINDS; kind++) {
    const GsContestProblem *problem = gs_puzzle_get (kind)->problem;

    for (guint i = 0; problem != NULL && problem->solutions[i].file != NULL; i++)
      g_string_append_printf (pattern, "|^" SOLUTIONS_FOLDER "\\Q%s\\E$",
                              problem->solutions[i].file);
  }
  return g_string_free (pattern, FALSE);
}

static gboolean
write_icpc (GsExportJob *job, const GsPackRequest *request, GError **error)
{
  g_autoptr (GsStatement) statement = gs_statement_new (job->document, english ());
  g_autoptr (GPtrArray) files = gs_file_set_new ();
  g_autofree char *base = g_file_get_basename (request->destination->file);
  g_autofree char *name = gs_pack_request_dup_name (request);
  g_autofree char *obsolete = make_obsolete_pattern ();

  gs_file_set_add_text (files, g_strdup (METADATA_PATH), write_metadata (job->document, statement));
  gs_file_set_add_text (files, g_strdup (LATEX_PATH), gs_statement_to_latex (statement));
  add_programs (files, job->document);
  if (!add_cases (files, job, request->illustrate, NULL, error))
    return FALSE;
  if (g_str_has_suffix (base, request->format->extension))
    return write_zip (job, request, files, name, error);
  return gs_file_set_write_folder (files, request->destination, obsolete, job->budget.cancellable,
                                   error);
}

const GsPackFormat gs_icpc_format = {
  .id = "icpc",
  .name = N_ ("ICPC Package"),
  .description = N_ ("The whole problem in English, in the Kattis format"),
  .extension = ".zip",
  .has_statement = TRUE,
  .name_pattern = "^[a-z0-9]+$",
  .name_rule = N_ ("The name of an ICPC package may have only the letters a to z and digits."),
  .check = check_icpc,
  .outline = outline_icpc,
  .write = write_icpc,
};

/* domjudge. It wants the files at the root of the zip, reads no LaTeX, and derives no time limit.
 */

static gboolean
check_domjudge (GsExportJob *job, const GsPackRequest *request, GError **error)
{
  g_auto (GsSolutionChoice) solutions = gs_problem_choose_solutions (job->document);

  gs_solution_choice_warn (&solutions, job);
  gs_problem_warn_about_samples (job);
  return TRUE;
}

static guint
choose_time_limit (const GsDocument *document)
{
  g_auto (GsSolutionChoice) solutions = gs_problem_choose_solutions (document);

  return gs_solution_choice_get_time_limit (&solutions);
}

static void
outline_domjudge (const GsDocument *document, const GsPackRequest *request, GString *outline)
{
  g_autoptr (GsStatement) statement = gs_statement_new (document, request->language);

  g_string_append_printf (
      outline, METADATA_PATH "\n" DOMJUDGE_CONFIG_PATH "   timelimit = %u\n" HTML_PATH "   %s\n",
      choose_time_limit (document), statement->language->name);
  outline_programs_and_cases (document, outline);
}

static gboolean
write_domjudge (GsExportJob *job, const GsPackRequest *request, GError **error)
{
  g_autoptr (GsStatement) statement = gs_statement_new (job->document, request->language);
  g_autoptr (GPtrArray) files = gs_file_set_new ();
  g_autoptr (GPtrArray) samples = g_ptr_array_new_with_free_func (g_free);

  gs_file_set_add_text (files, g_strdup (METADATA_PATH), write_metadata (job->document, statement));
  gs_file_set_add_text (files, g_strdup (DOMJUDGE_CONFIG_PATH),
                        g_strdup_printf ("timelimit = %u\n", choose_time_limit (job->document)));
  add_programs (files, job->document);
  if (!add_cases (files, job, request->illustrate, samples, error))
    return FALSE;
  gs_file_set_add_text (files, g_strdup (HTML_PATH), gs_statement_to_html (statement, samples));
  return write_zip (job, request, files, NULL, error);
}

const GsPackFormat gs_domjudge_format = {
  .id = "domjudge",
  .name = N_ ("DOMjudge"),
  .description = N_ ("The whole problem, as a zip"),
  .extension = ".zip",
  .has_statement = TRUE,
  .has_languages = TRUE,
  .name_pattern = "[A-Za-z0-9]",
  .name_rule = N_ (
      "DOMjudge makes the problem’s ID from the Latin letters and digits in the file’s name, so it needs at least one."),
  .check = check_domjudge,
  .outline = outline_domjudge,
  .write = write_domjudge,
};
