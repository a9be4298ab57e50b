#include "lib/platform/zip-name.h"

#include <locale.h>

/* Zero if the system has none, with which uselocale() changes nothing. */
static gpointer
new_utf8_locale (gpointer unused)
{
  return newlocale (LC_CTYPE_MASK, "C.UTF-8", NULL);
}

int
gs_zip_read_header (struct archive *zip, struct archive_entry **entry, char **name)
{
  static GOnce utf8 = G_ONCE_INIT;
  locale_t previous = uselocale (g_once (&utf8, new_utf8_locale, NULL));
  int status = archive_read_next_header (zip, entry);

  *name = status == ARCHIVE_OK || status == ARCHIVE_WARN
              ? g_strdup (archive_entry_pathname (*entry))
              : NULL;
  uselocale (previous);
  return status;
}
