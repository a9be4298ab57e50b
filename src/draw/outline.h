/* The outline of a set of cells. */
#pragma once

#include "lib/model/board.h"

#include <cairo.h>

/* Adds to the path a closed loop round each piece of @cells, an array of guint, and round each
 * hole. The loops run @inset inside the cells' edges, with corners of @radius; cells that only
 * touch at a corner are kept apart. Filling the path leaves the holes empty. */
void gs_outline_add_path (cairo_t *cr, const GsBoard *board, const GArray *cells, double cell_size,
                          double inset, double radius);
