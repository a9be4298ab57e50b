#include "draw/handout.h"

#include "lib/base/error.h"
#include "lib/model/guide.h"
#include "lib/packs/quote.h"
#include "lib/reason/reasoner.h"

#include <glib/gi18n-lib.h>

#define EXTRAS_SECONDS 3.0

static void
add_case (GsDocument *chosen, const GsCase *source, guint index)
{
  GsCase *copy = gs_case_copy (source);
  g_autofree char *label = gs_case_dup_label (source, index);

  if (index != chosen->cases->len)
    gs_set_text (&copy->name, label);
  g_ptr_array_add (chosen->cases, copy);
}

static gboolean
read_range (const char *text, guint n_cases, guint64 *first, guint64 *last)
{
  g_auto (GStrv) ends = g_regex_split_simple ("-|–|~", text, 0, 0);
  guint n_ends = g_strv_length (ends);

  return (n_ends == 1 || n_ends == 2) &&
         g_ascii_string_to_unsigned (g_strstrip (ends[0]), 10, 1, n_cases, first, NULL) &&
         g_ascii_string_to_unsigned (g_strstrip (ends[n_ends - 1]), 10, *first, n_cases, last,
                                     NULL);
}

GsDocument *
gs_handout_choose_cases (const GsDocument *document, const char *list, GError **error)
{
  g_autoptr (GsDocument) chosen = gs_document_copy (document);
  g_autofree gboolean *taken = g_new0 (gboolean, document->cases->len);
  g_auto (GStrv) ranges = g_strsplit (list, ",", -1);
  gboolean valid = ranges[0] != NULL;

  g_ptr_array_set_size (chosen->cases, 0);
  for (guint i = 0; valid && ranges[i] != NULL; i++) {
    guint64 first = 1;
    guint64 last = 0;

    valid = read_range (ranges[i], document->cases->len, &first, &last);
    for (guint index = (guint) first - 1; valid && index < last; index++) {
      if (!taken[index])
        add_case (chosen, gs_document_get_case (document, index), index);
      taken[index] = TRUE;
    }
  }
  if (valid)
    return g_steal_pointer (&chosen);
  g_set_error (error, GS_ERROR, GS_ERROR_INVALID,
               _ ("“%1$s” is not a list of cases. Give numbers from 1 to %2$u, such as 1-3,5."),
               list, document->cases->len);
  return NULL;
}

char *
gs_handout_dup_title (const GsDocument *document)
{
  char *title = gs_text_to_one_line (document->title);

  if (*title == '\0')
    gs_set_text (&title, _ (gs_puzzle_get (document->kind)->name));
  return title;
}

char *
gs_handout_dup_credits (const GsDocument *document)
{
  g_autofree char *author = gs_text_to_one_line (document->author);
  g_autofree char *licence = gs_text_to_one_line (document->licence);

  return g_strconcat (author, *author != '\0' && *licence != '\0' ? " · " : "", licence, NULL);
}

GStrv
gs_handout_tell_rules (const GsDocument *document)
{
  const GsPuzzle *puzzle = gs_puzzle_get (document->kind);
  GsRules rules = gs_document_get_rules (document, 0);
  g_autofree char *usual = NULL;

  if (puzzle->guide != NULL)
    return puzzle->guide->tell_rules (gs_document_has_common_rules (document) ? &rules : NULL);
  usual = puzzle->describe_rules (rules);
  return g_strsplit (usual, "\n\n", -1);
}

char *
gs_handout_summarize_rules (const GsDocument *document, guint index)
{
  const GsPuzzle *puzzle = gs_puzzle_get (document->kind);

  return puzzle->n_parameters > 0
             ? puzzle->summarize_rules (gs_document_get_rules (document, index))
             : g_strdup ("");
}

GsSolution *
gs_handout_solve_extras (const GsSolution *proven, const GsBudget *budget)
{
  GsBudget brief = *budget;

  if (brief.deadline == 0)
    brief.deadline = gs_deadline_after (EXTRAS_SECONDS);
  return gs_solve_extras (proven, &brief);
}

GsDifficulty
gs_handout_grade (const GsExportJob *job, guint index)
{
  GsBudget budget = gs_export_job_get_budget (job);
  GsDifficulty difficulty;

  return gs_grade (gs_document_get_case (job->document, index)->board,
                   gs_document_get_rules (job->document, index), &budget, &difficulty, NULL)
             ? difficulty
             : GS_DIFFICULTY_NONE;
}

GsExplanation *
gs_handout_explain (GsExportJob *job, guint index, const char *consequence)
{
  GsBudget budget = gs_export_job_get_budget (job);
  g_autoptr (GError) error = NULL;
  GsExplanation *explanation =
      gs_explain (gs_document_get_case (job->document, index)->board,
                  gs_document_get_rules (job->document, index), &budget, &error);

  if (explanation == NULL)
    gs_export_job_warn_about_case (job, index, consequence, error);
  return explanation;
}
