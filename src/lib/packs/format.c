#include "lib/packs/format.h"

#include <glib/gi18n-lib.h>

#define MAX_HYDRO_CASES 49 /* by default it takes fewer than 100 files */

char *
gs_pack_request_dup_name (const GsPackRequest *self)
{
  g_autofree char *base = g_file_get_basename (self->destination->file);
  char *name = g_filename_display_name (base);

  if (self->format->extension != NULL && g_str_has_suffix (name, self->format->extension))
    *strrchr (name, '.') = '\0';
  return name;
}

void
gs_warn_about_hydro (GsExportJob *job)
{
  guint n_cases = job->document->cases->len;

  if (n_cases > MAX_HYDRO_CASES)
    gs_export_job_warn (job, _ ("By default Hydro accepts at most %1$u cases, and there are %2$u."),
                        MAX_HYDRO_CASES, n_cases);
  else if (n_cases > GS_HYDRO_TOTAL_SECONDS)
    gs_export_job_warn (job,
                        _ ("By default Hydro runs Java on at most %1$u cases, and there are %2$u."),
                        GS_HYDRO_TOTAL_SECONDS, n_cases);
}
