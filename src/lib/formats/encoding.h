/* From the bytes of a file to text. */
#pragma once

#include "lib/formats/read-error.h"

/* UTF-8 without a byte order mark, whose lines end in "\n" or "\r\n". uchardet names the encoding
 * of whatever is not UTF-8 already. Refuses data that is not text. */
GBytes *gs_text_decode (GBytes *bytes, GError **error);

/* Whether @bytes need no decoding. */
gboolean gs_text_is_utf8 (GBytes *bytes);
