#include "lib/base/install.h"

#include "config.h"
#include "lib/base/out-of-memory.h"
#include "lib/platform/environment.h"
#include "lib/platform/startup.h"

#include <glib/gi18n-lib.h>
#include <locale.h>

/* The absolute path of @path, taken from the program's folder, or NULL if there is nothing. */
static char *
find_from_program (const char *path)
{
  g_autofree char *program = gs_startup_dup_program_path ();
  g_autofree char *folder = program != NULL ? g_path_get_dirname (program) : NULL;
  g_autofree char *found = folder != NULL ? g_canonicalize_filename (path, folder) : NULL;

  return found != NULL && g_file_test (found, G_FILE_TEST_EXISTS) ? g_steal_pointer (&found) : NULL;
}

/* @built is relative to the build folder, and @installed to the prefix. */
static char *
dup_folder (const char *built, const char *installed)
{
  /* The programs are built two levels down, in src/app and src/cli, and installed one level down.
   */
  g_autofree char *build_mark = find_from_program ("../../meson-info");
  g_autofree char *install_mark = find_from_program ("../" GS_DATA_SUBDIR "/gridsmith");

  if (build_mark != NULL)
    return g_build_filename (build_mark, "..", built, NULL);

  g_autofree char *prefix = install_mark != NULL ? find_from_program ("..") : g_strdup (GS_PREFIX);

  return g_path_is_absolute (installed) ? g_strdup (installed)
                                        : g_build_filename (prefix, installed, NULL);
}

/* Only a download has one: PROGRAM.environment, beside the program. */
static char *
find_environment_file (void)
{
  g_autofree char *program = gs_startup_dup_program_path ();
  g_autofree char *path = program != NULL ? g_strconcat (program, ".environment", NULL) : NULL;

  return path != NULL ? find_from_program (path) : NULL;
}

static void
bind_translations (const char *domain)
{
  g_autofree char *folder = dup_folder ("po", GS_LOCALE_SUBDIR);

  gs_startup_bind_translations (domain, folder);
}

void
gs_install_start_program (void)
{
  g_autofree char *environment = find_environment_file ();
  g_autofree char *top = find_from_program ("..");

  if (environment != NULL)
    gs_environment_load (environment, top);
  gs_startup_prepare ();

  setlocale (LC_ALL, "");
  bind_translations (GETTEXT_PACKAGE);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  /* GLib names its own folder when it first translates something, as this makes it do. */
  g_free (g_format_size (G_MAXINT));
  gs_install_bind_library_translations ("glib20");
  gs_out_of_memory_install ();
}

void
gs_install_bind_library_translations (const char *domain)
{
  g_autofree char *environment = find_environment_file ();

  if (environment != NULL)
    bind_translations (domain);
}

char *
gs_install_dup_schema_folder (void)
{
  return dup_folder ("data", GS_DATA_SUBDIR "/glib-2.0/schemas");
}
