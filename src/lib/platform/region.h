/* The customs of the user's part of the world. */
#pragma once

#include <glib.h>

/* Whether the usual paper is US Letter rather than A4. */
gboolean gs_region_uses_letter_paper (void);
