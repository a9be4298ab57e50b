#include "lib/packs/problem.h"

#include "lib/packs/quote.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define MAX_SOLUTION_SECONDS 5.0
#define TIME_MULTIPLIER 5 /* as in the Kattis format */
#define MIN_TIME_LIMIT 2
#define TIME_LIMIT_WITHOUT_SOLUTION 10

/* Templates */

/* The limits are the contest's, widened to take in every case. */
static GHashTable *
gather_numbers (const GsDocument *document)
{
  GHashTable *numbers = g_hash_table_new (g_str_hash, g_str_equal);
  const GsPuzzle *puzzle = gs_puzzle_get (document->kind);
  GsRules rules = gs_document_get_rules (document, 0);
  guint rows = puzzle->contest_side;
  guint columns = puzzle->contest_side;

  for (guint i = 0; i < document->cases->len; i++) {
    rows = MAX (rows, gs_document_get_case (document, i)->board->rows);
    columns = MAX (columns, gs_document_get_case (document, i)->board->columns);
  }
  g_hash_table_insert (numbers, "MAX_ROWS", GUINT_TO_POINTER (rows));
  g_hash_table_insert (numbers, "MAX_COLUMNS", GUINT_TO_POINTER (columns));
  for (guint i = 0; i < puzzle->n_parameters; i++)
    g_hash_table_insert (numbers, (char *) puzzle->parameters[i].symbol,
                         GUINT_TO_POINTER (rules.values[i]));
  if (puzzle->problem->add_limits != NULL)
    puzzle->problem->add_limits (document, numbers);
  return numbers;
}

static guint
look_up_number (GHashTable *numbers, const GMatchInfo *match)
{
  g_autofree char *name = g_match_info_fetch_named (match, "name");

  g_assert (g_hash_table_contains (numbers, name));
  return GPOINTER_TO_UINT (g_hash_table_lookup (numbers, name));
}

static gboolean
write_number (const GMatchInfo *match, GString *result, gpointer numbers)
{
  g_string_append_printf (result, "%u", look_up_number (numbers, match));
  return FALSE;
}

static gboolean
choose_line (const GMatchInfo *match, GString *result, gpointer numbers)
{
  g_autofree char *test = g_match_info_fetch_named (match, "test");
  g_autofree char *line = g_match_info_fetch_named (match, "line");

  if (g_str_equal (test, "IF") == (look_up_number (numbers, match) != 0))
    g_string_append (result, line);
  return FALSE;
}

char *
gs_problem_make_file (const GsDocument *document, const char *file)
{
  const GsPuzzle *puzzle = gs_puzzle_get (document->kind);
  g_autoptr (GHashTable) numbers = gather_numbers (document);
  g_autofree char *path = g_strdup_printf ("/app/gridsmith/problems/%s/%s.in", puzzle->id, file);
  g_autoptr (GBytes) template = gs_resource_read (puzzle->problem->get_templates, path);
  g_autoptr (GRegex) conditional =
      g_regex_new ("@(?<test>IF|UNLESS) (?<name>[A-Z_]+)@ (?<line>.*\\n)", 0, 0, NULL);
  g_autoptr (GRegex) placeholder = g_regex_new ("@(?<name>[A-Z_]+)@", 0, 0, NULL);
  g_autofree char *chosen = g_regex_replace_eval (conditional, g_bytes_get_data (template, NULL),
                                                  -1, 0, 0, choose_line, numbers, NULL);

  return g_regex_replace_eval (placeholder, chosen, -1, 0, 0, write_number, numbers, NULL);
}

/* Identity */

char *
gs_problem_make_uuid (const GsDocument *document)
{
  g_autoptr (GHashTable) numbers = gather_numbers (document);
  g_autoptr (GList) names = g_list_sort (g_hash_table_get_keys (numbers), (GCompareFunc) strcmp);
  g_autofree char *author = gs_text_to_one_line (document->author);
  g_autoptr (GString) identity = g_string_new (NULL);

  g_string_printf (identity, "%s\n%s\n", gs_puzzle_get (document->kind)->id, author);
  for (const GList *name = names; name != NULL; name = name->next)
    g_string_append_printf (identity, "%s=%u\n", (const char *) name->data,
                            GPOINTER_TO_UINT (g_hash_table_lookup (numbers, name->data)));

  g_autofree char *hash = g_compute_checksum_for_string (G_CHECKSUM_SHA1, identity->str, -1);

  return g_strdup_printf ("%.8s-%.4s-5%.3s-8%.3s-%.12s", hash, hash + 8, hash + 13, hash + 17,
                          hash + 20);
}

char *
gs_problem_make_rules_comment (const GsDocument *document)
{
  const GsPuzzle *puzzle = gs_puzzle_get (document->kind);

  if (puzzle->n_parameters == 0)
    return NULL;

  GString *comment = g_string_new ("Gridsmith rules:");

  for (guint i = 0; i < puzzle->n_parameters; i++)
    g_string_append_printf (comment, " %s=%u", puzzle->parameters[i].key,
                            gs_document_get_rules (document, 0).values[i]);
  return g_string_free (comment, FALSE);
}

/* Samples */

GArray *
gs_problem_list_samples (const GsDocument *document)
{
  GArray *samples = g_array_new (FALSE, TRUE, sizeof (guint));

  for (guint i = 0; i < document->cases->len; i++) {
    if (gs_document_get_case (document, i)->sample)
      g_array_append_val (samples, i);
  }
  return g_array_set_size (samples, MAX (samples->len, 1));
}

void
gs_problem_warn_about_samples (GsExportJob *job)
{
  g_autoptr (GArray) samples = gs_problem_list_samples (job->document);

  if (!gs_document_get_case (job->document, g_array_index (samples, guint, 0))->sample)
    gs_export_job_warn (job, _ ("No case is marked as a sample, so the first one is used."));
  if (samples->len == job->document->cases->len)
    gs_export_job_warn (job, _ ("Every case is a sample, so the secret tests repeat them."));
}

/* Solutions */

static double
estimate_slowest (const GsDocument *document, const GsBundledSolution *solution, guint *index)
{
  double slowest = 0;

  *index = 0;
  for (guint i = 0; i < document->cases->len; i++) {
    const GsCase *item = gs_document_get_case (document, i);
    double seconds = solution->estimate_seconds (item->board, item->rules);

    if (seconds > slowest) {
      slowest = seconds;
      *index = i;
    }
  }
  return slowest;
}

GsSolutionChoice
gs_problem_choose_solutions (const GsDocument *document)
{
  const GsBundledSolution *solutions = gs_puzzle_get (document->kind)->problem->solutions;
  GsSolutionChoice self = { .files = g_ptr_array_new () };

  for (guint i = 0, index; solutions[i].file != NULL; i++) {
    double seconds = estimate_slowest (document, &solutions[i], &index);

    if (i == 0)
      self.slowest_case = index;
    if (seconds > MAX_SOLUTION_SECONDS)
      continue;
    if (i == 0)
      self.c_file = solutions[i].file;
    else
      self.has_python = TRUE;
    self.seconds = MAX (self.seconds, seconds);
    g_ptr_array_add (self.files, (char *) solutions[i].file);
  }
  return self;
}

void
gs_solution_choice_clear (GsSolutionChoice *self)
{
  g_clear_pointer (&self->files, g_ptr_array_unref);
}

guint
gs_solution_choice_get_time_limit (const GsSolutionChoice *self)
{
  if (self->files->len == 0)
    return TIME_LIMIT_WITHOUT_SOLUTION;
  return (guint) fmax (ceil (TIME_MULTIPLIER * self->seconds), MIN_TIME_LIMIT);
}

void
gs_solution_choice_warn (const GsSolutionChoice *self, GsExportJob *job)
{
  if (self->c_file == NULL)
    gs_export_job_warn (
        job,
        _ ("A plain search would take too long on case %u, so the pack has no solution. Check the time limit with your own."),
        self->slowest_case + 1);
  else if (!self->has_python)
    gs_export_job_warn (
        job,
        _ ("A plain search in Python would take too long on these cases, so the time limit allows only for one in C."));
}
