/* What convert and pack share. */
#pragma once

#include "cli/cli.h"
#include "lib/packs/job.h"

/* A job within the command's limits, which Ctrl+C cancels and a terminal sees the progress of. */
void gs_cli_start_export (GsCli *self, GsExportJob *job, const GsDocument *document);

/* Prints the job's warnings and clears it. Returns the exit code; @error may be NULL. */
GsExit gs_cli_finish_export (GsExportJob *job, const GError *error);
