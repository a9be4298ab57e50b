#include "lib/formats/stated-answers.h"

#include "lib/solve/solver.h"

#include <glib/gi18n-lib.h>

#define SECONDS_IN_ALL 3.0
#define SECONDS_A_BOARD 1.0

GError *
gs_stated_answer_compare (const GsImportedCase *imported, const GsSolution *solution)
{
  if (imported->stated_answer == NULL || !solution->proven)
    return NULL;

  g_autofree char *answer = gs_count_to_string (solution->answer);

  if (g_str_equal (answer, imported->stated_answer))
    return NULL;

  GError *warning = gs_read_error_new (GS_ERROR_INVALID, imported->stated_place.line,
                                       _ ("The stated answer is %1$s, but the answer is %2$s"),
                                       imported->stated_answer, answer);
  const GsPlace *place = &imported->stated_place;
  g_autofree char *numbered =
      g_strdup_printf ("%s%scase %u", place->source != NULL ? place->source : "",
                       place->source != NULL ? ": " : "", imported->number);

  /* In JSON and XML, a case has no line of its own. */
  gs_read_error_set_source (warning, place->line != 0 ? place->source : numbered);
  return warning;
}

void
gs_stated_answers_check (GsImport *import)
{
  const GsBudget in_all = { .cancellable = import->cancellable,
                            .deadline = gs_deadline_after (SECONDS_IN_ALL) };
  guint unchecked = 0;

  for (guint i = 0; i < import->cases->len; i++) {
    const GsImportedCase *imported = gs_import_get_case (import, i);
    g_autoptr (GsSolution) solution = NULL;
    GsBudget budget = in_all;
    GError *warning;

    if (imported->stated_answer == NULL)
      continue;
    budget.deadline = MIN (in_all.deadline, gs_deadline_after (SECONDS_A_BOARD));
    if (gs_budget_check (&in_all, NULL))
      solution = gs_solve (imported->item->board, imported->item->rules, &budget);
    if (solution == NULL || !solution->proven)
      unchecked++;
    else if ((warning = gs_stated_answer_compare (imported, solution)) != NULL)
      g_ptr_array_add (import->warnings, warning);
  }
  if (unchecked > 0)
    g_ptr_array_add (
        import->warnings,
        gs_read_error_new (GS_ERROR_TIME_LIMIT, 0,
                           g_dngettext (GETTEXT_PACKAGE, "%u stated answer took too long to check",
                                        "%u stated answers took too long to check", unchecked),
                           unchecked));
}
