#include "app/shell/application.h"
#include "lib/base/install.h"

int
main (int argc, char **argv)
{
  gs_install_start_program ();

  g_autoptr (GsApplication) application = gs_application_new ();

  return g_application_run (G_APPLICATION (application), argc, argv);
}
