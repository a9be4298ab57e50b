/* Files that people try to open, but that Gridsmith does not read. The refusal says what such a
 * file is, and how to save it so that it can be read. */
#pragma once

#include "lib/formats/read-error.h"

/* Goes by the first bytes of a file. */
gboolean gs_foreign_check (GBytes *bytes, GError **error);

/* Office programs save zips, which the @name of an entry gives away. */
gboolean gs_foreign_check_zip_entry (const char *name, GError **error);
