#include "lib/packs/job.h"

#include <glib/gi18n-lib.h>

void
gs_export_job_init (GsExportJob *self, const GsDocument *document, const GsBudget *budget)
{
  *self = (GsExportJob){
    .document = document,
    .budget = budget != NULL ? *budget : (GsBudget){ 0 },
    .warnings = g_ptr_array_new_with_free_func (g_free),
  };
}

void
gs_export_job_clear (GsExportJob *self)
{
  g_clear_pointer (&self->warnings, g_ptr_array_unref);
}

void
gs_export_job_warn (GsExportJob *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_ptr_array_add (self->warnings, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

void
gs_export_job_warn_about_case (GsExportJob *self, guint index, const char *consequence,
                               const GError *cause)
{
  g_autofree char *label = gs_case_dup_label (gs_document_get_case (self->document, index), index);

  gs_export_job_warn (self, "%s: %s %s", label, consequence, cause->message);
}

gboolean
gs_export_job_check (const GsExportJob *self, GError **error)
{
  return !g_cancellable_set_error_if_cancelled (self->budget.cancellable, error);
}

static void
report_case_progress (double fraction, gpointer user_data)
{
  const GsExportJob *self = user_data;

  gs_budget_report (&self->budget, (self->current_case + fraction) / self->document->cases->len);
}

GsBudget
gs_export_job_get_budget (const GsExportJob *self)
{
  GsBudget budget = self->budget;

  budget.deadline = self->time_limit > 0 ? gs_deadline_after (self->time_limit) : 0;
  budget.progress = NULL;
  return budget;
}

void
gs_export_job_blame_case (const GsExportJob *self, guint index, GError **error)
{
  g_autofree char *label = gs_case_dup_label (gs_document_get_case (self->document, index), index);

  g_prefix_error (error, "%s: ", label);
}

GsSolution *
gs_export_job_solve (GsExportJob *self, guint index, GError **error)
{
  GsBudget budget = gs_export_job_get_budget (self);
  g_autoptr (GsSolution) solution = NULL;

  self->current_case = index;
  budget.progress = report_case_progress;
  budget.progress_data = self;
  gs_budget_report (&budget, 0);
  solution = gs_solve (gs_document_get_case (self->document, index)->board,
                       gs_document_get_rules (self->document, index), &budget);

  if (!gs_export_job_check (self, error))
    return NULL;
  if (!solution->proven) {
    g_set_error (error, solution->stopped->domain, solution->stopped->code,
                 _ ("The answer is not proven. %s"), solution->stopped->message);
    gs_export_job_blame_case (self, index, error);
    return NULL;
  }
  return g_steal_pointer (&solution);
}

char *
gs_export_write_answer (const GsSolution *solution)
{
  g_autofree char *digits = gs_count_to_string (solution->answer);

  return g_strconcat (digits, "\n", NULL);
}
