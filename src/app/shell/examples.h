/* The documents that come with the program. */
#pragma once

#include "lib/model/document.h"

/* In the user's language; NULL past the last one. */
GsDocument *gs_example_load (guint index);
