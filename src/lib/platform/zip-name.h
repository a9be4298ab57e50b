/* libarchive spells the names in a zip by the locale, and loses those that it cannot spell. */
#pragma once

#include <archive.h>
#include <archive_entry.h>
#include <glib.h>

/* Like archive_read_next_header(), but also sets @name, to NULL if there is none to be had. It is
 * in UTF-8 if the zip says how it is encoded, and may otherwise be in any encoding. */
int gs_zip_read_header (struct archive *zip, struct archive_entry **entry, char **name);
