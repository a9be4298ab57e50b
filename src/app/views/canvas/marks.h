/* What only the canvas draws over a board, in the canvas's own coordinates. */
#pragma once

#include "app/session/workspace.h"
#include "app/views/canvas/viewport.h"
#include "draw/palette.h"
#include "lib/solve/what-if.h"

typedef struct {
  cairo_t *cr;
  const GsViewport *viewport;
  const GsPalette *palette;
  const GsInteraction *state;
} GsMarks;

void gs_mark_rulers (const GsMarks *marks);
void gs_mark_selection (const GsMarks *marks);
void gs_mark_pointed_cell (const GsMarks *marks);
void gs_mark_cursor (const GsMarks *marks);

/* The line or the point that painting is symmetric about, and the image of the pointed-at cell. */
void gs_mark_symmetry (const GsMarks *marks, const GsBoard *board);

/* A badge on each cell where a click would change the answer. A map with uniqueness marks only the
 * cells where a click would leave one solution, with a tick as well. */
void gs_mark_what_if (const GsMarks *marks, const GsWhatIf *map);
