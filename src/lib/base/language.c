#include "lib/base/language.h"

#include "config.h"

#include <glib/gi18n-lib.h>
#include <locale.h>

char *
gs_find_in_build_folder (const char *path)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);

  if (program == NULL)
    return NULL;

  /* The programs are built two levels down, in src/app and src/cli. */
  g_autofree char *folder = g_path_get_dirname (program);
  g_autofree char *marker = g_build_filename (folder, "..", "..", "meson-info", NULL);

  if (!g_file_test (marker, G_FILE_TEST_IS_DIR))
    return NULL;
  return g_build_filename (folder, "..", "..", path, NULL);
}

void
gs_language_init (void)
{
  g_autofree char *uninstalled = gs_find_in_build_folder ("po");

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, uninstalled != NULL ? uninstalled : GS_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
