/* Finds the boards in any text. docs/formats.md has the rules.
 *
 * markup.c and literals.c unwrap the text; row.c and line.c say what each line could be; reader.c
 * walks the lines once, handing them to sized.c, figures.c, grids.c or answers.c. */
#pragma once

#include "lib/formats/text/findings.h"

/* @text is UTF-8. Finding no board is not an error here. */
GsFindings *gs_text_read (GsSpan text, GCancellable *cancellable, GError **error);
