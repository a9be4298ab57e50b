#include "lib/platform/region.h"

#include <langinfo.h>

#define LETTER_MILLIMETRES 216

gboolean
gs_region_uses_letter_paper (void)
{
#ifdef __GLIBC__
  /* glibc returns a number in place of a pointer. */
  union {
    const char *text;
    guint millimetres;
  } width = { nl_langinfo (_NL_PAPER_WIDTH) };

  return width.millimetres == LETTER_MILLIMETRES;
#else
  return FALSE;
#endif
}
