#include "lib/platform/startup.h"

#include <libintl.h>
#include <windows.h>

#define LONGEST_PATH 32768

/* Windows opens a window some way down and to the right, whatever its size. */
#define USABLE_PERCENT 80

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

gboolean
gs_startup_shrink_to_screen (int *width, int *height)
{
  HDC screen = GetDC (NULL);
  /* GTK scales by whole numbers. */
  int scale = MAX (GetDeviceCaps (screen, LOGPIXELSX) / USER_DEFAULT_SCREEN_DPI, 1);
  RECT area;

  ReleaseDC (NULL, screen);
  if (!SystemParametersInfoW (SPI_GETWORKAREA, 0, &area, 0))
    return FALSE;

  int widest = (area.right - area.left) * USABLE_PERCENT / 100 / scale;
  int tallest = (area.bottom - area.top) * USABLE_PERCENT / 100 / scale;
  gboolean was_too_large = *width > widest || *height > tallest;

  *width = MIN (*width, widest);
  *height = MIN (*height, tallest);
  return was_too_large;
}
