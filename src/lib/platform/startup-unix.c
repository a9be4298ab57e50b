#include "lib/platform/startup.h"

#include <libintl.h>
#include <signal.h>

void
gs_startup_prepare (void)
{
  /* A limit on the size of files then fails a write, which is reported and cleaned up after. */
  signal (SIGXFSZ, SIG_IGN);
}

GStrv
gs_startup_dup_arguments (char **argv)
{
  return g_strdupv (argv);
}

char *
gs_startup_dup_program_path (void)
{
  return g_file_read_link ("/proc/self/exe", NULL);
}

void
gs_startup_bind_translations (const char *domain, const char *folder)
{
  bindtextdomain (domain, folder);
}

gboolean
gs_startup_shrink_to_screen (int *width, int *height)
{
  return FALSE;
}
