/* Reading a source file, however its editor saved it. */
#pragma once

#include "lib/base/error.h"

/* UTF-8 without a byte order mark, with "\n" between the lines. */
char *gs_source_read (const char *path, GError **error);
