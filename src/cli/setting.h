/* Options that test and generate share. */
#pragma once

#include "cli/cli.h"

/* Refuses a NULL @text as a missing --kind. */
gboolean gs_cli_parse_kind (const char *text, GsKind *kind, GError **error);

/* Without @text, the seed is a random one. */
gboolean gs_cli_parse_seed (const char *text, guint32 *seed, GError **error);
