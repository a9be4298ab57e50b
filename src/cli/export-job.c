#include "cli/export-job.h"

#include "lib/platform/console.h"

#include <glib/gi18n.h>
#include <stdio.h>

#define QUIET_SECONDS 0.5
#define CLEAR_LINE "\r\033[K"

static gint64 quiet_until;
static int shown_percent = -1;

static void
show_progress (double fraction, gpointer user_data)
{
  int percent = (int) (100 * fraction);

  if (g_get_monotonic_time () >= quiet_until &&
      g_atomic_int_exchange (&shown_percent, percent) != percent) {
    fprintf (stderr, CLEAR_LINE "%s %d%%", _ ("Exporting…"), percent);
    fflush (stderr);
  }
}

void
gs_cli_start_export (GsCli *self, GsExportJob *job, const GsDocument *document)
{
  GsBudget budget = gs_cli_start_budget (self);

  budget.cancellable = gs_cli_catch_signals (self);
  budget.progress = gs_console_is_terminal (stderr) ? show_progress : NULL;
  quiet_until = gs_deadline_after (QUIET_SECONDS);
  gs_export_job_init (job, document, &budget);
  job->time_limit = self->time_limit;
}

GsExit
gs_cli_finish_export (GsExportJob *job, const GError *error)
{
  GsExit status = job->unproven ? GS_EXIT_LIMIT : GS_EXIT_DONE;

  if (shown_percent >= 0)
    g_printerr (CLEAR_LINE);
  for (guint i = 0; error == NULL && i < job->warnings->len; i++)
    gs_cli_note (_ ("gridsmith-cli: warning: %s"), (const char *) job->warnings->pdata[i]);
  gs_export_job_clear (job);
  return error != NULL ? gs_cli_exit_for (error) : status;
}
