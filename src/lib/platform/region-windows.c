#include "lib/platform/region.h"

#include <windows.h>

gboolean
gs_region_uses_letter_paper (void)
{
  DWORD paper = 0;

  GetLocaleInfoW (LOCALE_USER_DEFAULT, LOCALE_IPAPERSIZE | LOCALE_RETURN_NUMBER, (LPWSTR) &paper,
                  sizeof paper / sizeof (WCHAR));
  return paper == DMPAPER_LETTER;
}
