#include "lib/platform/startup.h"

#include <libintl.h>
#include <windows.h>

#define LONGEST_PATH 32768

void
gs_startup_prepare (void)
{
  /* A drive with no disk in it then fails a read. */
  SetErrorMode (GetErrorMode () | SEM_FAILCRITICALERRORS);
}

/* @argv has lost the characters that the system's code page lacks. */
GStrv
gs_startup_dup_arguments (char **argv)
{
  return g_win32_get_command_line ();
}

char *
gs_startup_dup_program_path (void)
{
  g_autofree gunichar2 *path = g_new (gunichar2, LONGEST_PATH);
  DWORD length = GetModuleFileNameW (NULL, path, LONGEST_PATH);

  return length > 0 ? g_utf16_to_utf8 (path, length, NULL, NULL, NULL) : NULL;
}

/* Not wbindtextdomain(), which in gettext 0.21 loses the translations in about half of all runs. */
void
gs_startup_bind_translations (const char *domain, const char *folder)
{
  g_autofree char *in_code_page = g_win32_locale_filename_from_utf8 (folder);

  if (in_code_page != NULL)
    bindtextdomain (domain, in_code_page);
}
