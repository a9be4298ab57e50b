/* From the bytes of a file to text. */
#pragma once

#include "lib/formats/read-error.h"

/* UTF-8 without a byte order mark, whose lines end in "\n" or "\r\n". Reads UTF-8, UTF-16, UTF-32
 * and CP949, and takes any other byte for Latin-1. Refuses data that is not text. */
GBytes *gs_text_decode (GBytes *bytes, GError **error);

gboolean gs_text_is_ascii (const char *text, gsize length);
