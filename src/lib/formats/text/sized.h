/* Boards under a size line, which governs the rows after it. */
#pragma once

#include "lib/formats/text/findings.h"

/* Whether @next, the line after @size, is meant as its first row, soundly or not. */
gboolean gs_size_has_rows (const GsLine *size, const GsLine *next);

/* Whether @line is a sound row of @columns cells. */
gboolean gs_line_fits (const GsLine *line, guint columns);

/* Reads the rows under @line and adds their board; @line is then the last of them. */
gboolean gs_sized_board_read (GsScanner *scanner, GsLine *line, GsFindings *findings,
                              GError **error);

/* The board under @size if it is exactly judge text, and then moves @scanner past it. That needs no
 * guessing, even if the puzzle's cells look like comment prefixes or are another puzzle's too. */
GsBoard *gs_sized_board_read_exact (GsScanner *scanner, const GsLine *size);
