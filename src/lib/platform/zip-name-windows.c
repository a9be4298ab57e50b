#include "lib/platform/zip-name.h"

int
gs_zip_read_header (struct archive *zip, struct archive_entry **entry, char **name)
{
  int status = archive_read_next_header (zip, entry);

  *name = NULL;
  if (status == ARCHIVE_OK || status == ARCHIVE_WARN) {
    const wchar_t *wide = archive_entry_pathname_w (*entry);

    *name = wide != NULL ? g_utf16_to_utf8 (wide, -1, NULL, NULL, NULL)
                         : g_strdup (archive_entry_pathname (*entry));
  }
  return status;
}
