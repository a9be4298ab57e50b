#include "lib/base/language.h"

#include "app/shell/application.h"

#include <signal.h>

int
main (int argc, char **argv)
{
  gs_language_init ();
  /* A limit on the size of files then fails a save, instead of ending the program. */
  signal (SIGXFSZ, SIG_IGN);

  g_autoptr (GsApplication) application = gs_application_new ();

  return g_application_run (G_APPLICATION (application), argc, argv);
}
