/* Row and column numbers beside a board. */
#pragma once

#include "draw/palette.h"

/* The room that the row numbers take to the left of the board. */
double gs_measure_rulers (const GsBoard *board, double font_size);

/* The room that the column numbers take above it, as a multiple of the font size. */
#define GS_RULER_HEIGHT 1.6

/* For a board whose top left corner is the origin. Where cells are small, only some get a number.
 */
void gs_paint_rulers (cairo_t *cr, const GsBoard *board, GsStyle style, double cell_size,
                      double font_size);
