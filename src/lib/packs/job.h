/* What every export shares: a document, answers solved afresh, progress and warnings. */
#pragma once

#include "lib/model/document.h"
#include "lib/solve/solver.h"

typedef struct {
  const GsDocument *document; /* borrowed, and unchanged for as long as the job lasts */
  GsBudget budget;            /* its progress covers the whole export; its deadline is unused */
  double time_limit;          /* in seconds for each board, or 0 */

  GPtrArray *warnings; /* translated sentences */
  gboolean unproven;   /* an answer was left out because it was not proven */

  guint current_case; /* private */
} GsExportJob;

/* A NULL @budget is the default one. */
void gs_export_job_init (GsExportJob *self, const GsDocument *document, const GsBudget *budget);
void gs_export_job_clear (GsExportJob *self);

void gs_export_job_warn (GsExportJob *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Warns that, because of @cause, a case is exported with a @consequence, which is a sentence. */
void gs_export_job_warn_about_case (GsExportJob *self, guint index, const char *consequence,
                                    const GError *cause);

/* FALSE once the export has been cancelled. */
gboolean gs_export_job_check (const GsExportJob *self, GError **error);

/* For one piece of work on one board, starting now. It reports no progress. */
GsBudget gs_export_job_get_budget (const GsExportJob *self);

/* Starts the message of @error, which may be NULL, with the case that it is about. */
void gs_export_job_blame_case (const GsExportJob *self, guint index, GError **error);

/* Fails, naming the case, unless the answer is proven. */
GsSolution *gs_export_job_solve (GsExportJob *self, guint index, GError **error);

/* What a correct program prints for a proven @solution: the answer and a newline. */
char *gs_export_write_answer (const GsSolution *solution);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GsExportJob, gs_export_job_clear)
