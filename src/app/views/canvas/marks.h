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

/* A badge on each cell where a click would change the answer. */
void gs_mark_what_if (const GsMarks *marks, const GsWhatIf *map);
