#include "lib/judge/audit.h"

#include "lib/judge/report.h"
#include "lib/setter/test-set.h"

#include <glib/gi18n-lib.h>

/* The models decline a board long before the solver finds it hard. */
#define SOLVE_SECONDS 2

char *
gs_finding_dup_remark (const GsFinding *self)
{
  const GsMistake *mistake = self->mistake;

  if (self->first_case != GS_NO_CASE)
    return NULL;
  if (self->n_unjudged > 0)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u case is too large to tell",
                                         "%u cases are too large to tell", self->n_unjudged),
                            self->n_unjudged);
  if (mistake == NULL || self->uncaught_parts == gs_mistake_all_parts (mistake))
    return NULL;

  g_autofree char *parts = mistake->describe_parts (self->uncaught_parts);

  /* Translators: %s is a list such as "type 4 facing NES, NSW". */
  return g_strdup_printf (_ ("No case needs %s"), parts);
}

static void
weigh_case (GsFinding *finding, const GsQuestion *question, guint index)
{
  if (question == NULL || finding->mistake->predict (question, 0) == GS_NO_PREDICTION) {
    finding->n_unjudged++;
    return;
  }
  finding->uncaught_parts &=
      ~gs_mistake_parts_caught (finding->mistake, finding->uncaught_parts, question);
  if (finding->uncaught_parts == 0)
    finding->first_case = index;
}

GArray *
gs_audit_mistakes (const GsDocument *document, const GsBudget *budget, GError **error)
{
  g_autoptr (GArray) findings = g_array_new (FALSE, FALSE, sizeof (GsFinding));
  gboolean any_uncaught = TRUE;

  if (gs_setter_get (document->kind) == NULL)
    return g_steal_pointer (&findings);
  for (const GsMistake *mistake = gs_setter_get (document->kind)->mistakes; mistake->id != NULL;
       mistake++) {
    GsFinding finding = { GS_NO_CASE, .mistake = mistake,
                          .uncaught_parts = gs_mistake_all_parts (mistake) };

    g_array_append_val (findings, finding);
  }

  for (guint index = 0; index < document->cases->len && any_uncaught; index++) {
    const GsBudget for_case = { budget->cancellable, gs_deadline_after (SOLVE_SECONDS),
                                budget->memory_limit, .threads = 1 };
    GsQuestion question;
    gboolean is_solved = gs_question_init (&question, gs_document_get_case (document, index)->board,
                                           gs_document_get_rules (document, index), &for_case);

    if (!gs_budget_check (budget, error))
      return NULL;
    any_uncaught = FALSE;
    for (guint i = 0; i < findings->len; i++) {
      GsFinding *finding = &g_array_index (findings, GsFinding, i);

      if (finding->first_case == GS_NO_CASE)
        weigh_case (finding, is_solved ? &question : NULL, index);
      any_uncaught |= finding->first_case == GS_NO_CASE;
    }
  }
  return g_steal_pointer (&findings);
}

/* Runs the cases from *@next on that have the same rules, and moves *@next past them. */
static gboolean
run_cases (const GsDocument *document, const GsProgram *program, double time_limit,
           const GsBudget *budget, guint *next, GsFinding *finding, GError **error)
{
  guint first = *next;
  GsRules rules = gs_document_get_rules (document, first);
  g_autoptr (GsTester) tester = gs_tester_new (program, rules, budget, NULL, NULL);
  g_autoptr (GPtrArray) boards = gs_boards_new ();
  g_auto (GsSweep) sweep = { gs_board_list_next, &(GsBoardList){ .boards = boards }, GS_ANY_FAULT,
                             .time_limit = time_limit };

  while (*next < document->cases->len &&
         gs_rules_equal (gs_document_get_rules (document, *next), rules))
    g_ptr_array_add (boards, gs_board_ref (gs_document_get_case (document, (*next)++)->board));

  if (gs_tester_sweep (tester, &sweep))
    *finding = (GsFinding){ first + sweep.n_taken - 1, .verdict = sweep.found->verdict };
  else
    finding->n_unjudged += sweep.n_unsolved;
  if (gs_tester_get_error (tester) == NULL)
    return TRUE;
  g_propagate_error (error, g_error_copy (gs_tester_get_error (tester)));
  return FALSE;
}

gboolean
gs_audit_program (const GsDocument *document, const char *path, gboolean trusted, double time_limit,
                  const GsBudget *budget, GsFinding *finding, GError **error)
{
  g_autoptr (GsProgram) program =
      gs_program_new_from_file (path, trusted, budget->cancellable, error);

  if (program == NULL)
    return FALSE;
  if (time_limit <= 0)
    time_limit = gs_program_get_default_time_limit (program);

  *finding = (GsFinding){ .first_case = GS_NO_CASE };
  for (guint next = 0; next < document->cases->len && finding->first_case == GS_NO_CASE;) {
    if (!run_cases (document, program, time_limit, budget, &next, finding, error))
      return FALSE;
  }
  return TRUE;
}

/* New cases go at the end, so they take the rules of the last. */
static GsRules
get_last_rules (const GsDocument *document)
{
  return gs_document_get_rules (document, document->cases->len - 1);
}

static gboolean
fail_to_catch (const char *culprit, GCancellable *cancellable, GError **error)
{
  if (!g_cancellable_set_error_if_cancelled (cancellable, error))
    g_set_error (error, GS_ERROR, GS_ERROR_OUT_OF_REACH, _ ("No board was found that catches “%s”"),
                 culprit);
  return FALSE;
}

gboolean
gs_audit_catch_mistakes (const GsDocument *document, const GsMistake *mistake, GPtrArray *cases,
                         GCancellable *cancellable, GError **error)
{
  g_autoptr (GArray) findings =
      gs_audit_mistakes (document, &(GsBudget){ .cancellable = cancellable }, error);
  const GsMistake *uncaught = NULL;

  if (findings == NULL)
    return FALSE;
  for (guint i = 0; i < findings->len; i++) {
    const GsFinding *finding = &g_array_index (findings, GsFinding, i);
    const GsBudget budget = { cancellable, gs_deadline_after (GS_DEFAULT_SEARCH_SECONDS),
                              .threads = 1 };

    if ((mistake == NULL || mistake == finding->mistake) &&
        gs_generate_catches (cases, document->kind, get_last_rules (document), finding->mistake,
                             finding->uncaught_parts, document->cases->len + i, &budget) != 0)
      uncaught = finding->mistake;
  }
  return uncaught == NULL || fail_to_catch (_ (uncaught->name), cancellable, error);
}

gboolean
gs_audit_catch_program (const GsDocument *document, const char *path, gboolean trusted,
                        GPtrArray *cases, GCancellable *cancellable, GError **error)
{
  const GsTrial trial = {
    .path = path,
    .trusted = trusted,
    .kind = document->kind,
    .rules = get_last_rules (document),
    .seed = document->cases->len,
    .search_seconds = GS_DEFAULT_TRIAL_SECONDS,
    .cancellable = cancellable,
  };
  g_autoptr (GsReport) report = gs_trial_run (&trial, error);

  if (report == NULL)
    return FALSE;
  if (report->fault == NULL || report->stopped)
    return fail_to_catch (report->program_name, cancellable, error);
  g_ptr_array_add (cases, gs_report_new_case (report));
  return TRUE;
}
