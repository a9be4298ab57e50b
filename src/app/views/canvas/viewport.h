/* Where a board lies in the canvas. */
#pragma once

#include "lib/model/shapes.h"

/* Around the board, for the rulers. */
#define GS_VIEWPORT_MARGIN 32

typedef struct {
  double extent; /* of the canvas */
  guint cells;
  double scroll;
} GsViewportAxis;

typedef struct {
  GsViewportAxis x;
  GsViewportAxis y;
  double zoom; /* the wanted cell size, or 0 to fit */
} GsViewport;

/* A whole number of pixels, unless cells are too small for that to matter. */
double gs_viewport_cell_size (const GsViewport *self);

/* The length that scrolls along @axis: the board and its margins, and at least the canvas. */
double gs_viewport_span (const GsViewport *self, const GsViewportAxis *axis);

/* Where the edge before row or column @index lies. A board that fits is centred. */
double gs_viewport_edge (const GsViewport *self, const GsViewportAxis *axis, int index);

/* The row or column at @position, which may be beyond the board. */
int gs_viewport_index (const GsViewport *self, const GsViewportAxis *axis, double position);
GsPoint gs_viewport_locate (const GsViewport *self, double x, double y);

/* The cells that can be seen. */
GsRect gs_viewport_visible (const GsViewport *self);

/* Where the rulers end along @axis: at the board, or inside the canvas once that scrolls away. */
double gs_viewport_ruler_end (const GsViewport *self, const GsViewportAxis *axis);

/* Keeps the place under @x, @y there, as far as scrolling allows. */
void gs_viewport_zoom (GsViewport *self, double factor, double x, double y);

/* Scrolls as little as shows the cell at @point. */
void gs_viewport_reveal (GsViewport *self, GsPoint point);

/* Brings the scroll positions back into their ranges. */
void gs_viewport_settle (GsViewport *self);
