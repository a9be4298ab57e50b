#include "app/views/canvas/viewport.h"

#include <math.h>

#define LARGEST_FITTED_CELL 112
#define LARGEST_CELL 200
#define SMALLEST_WHOLE_CELL 4
#define RULER_THICKNESS 28

static double
fitted_cell_size (const GsViewport *self)
{
  double across = MAX (self->x.extent - 2 * GS_VIEWPORT_MARGIN, 1) / self->x.cells;
  double down = MAX (self->y.extent - 2 * GS_VIEWPORT_MARGIN, 1) / self->y.cells;

  return fmin (fmin (across, down), LARGEST_FITTED_CELL);
}

double
gs_viewport_cell_size (const GsViewport *self)
{
  double size = self->zoom > 0 ? self->zoom : fitted_cell_size (self);

  return size >= SMALLEST_WHOLE_CELL ? floor (size) : size;
}

double
gs_viewport_span (const GsViewport *self, const GsViewportAxis *axis)
{
  return fmax (floor (axis->cells * gs_viewport_cell_size (self)) + 2 * GS_VIEWPORT_MARGIN,
               axis->extent);
}

double
gs_viewport_edge (const GsViewport *self, const GsViewportAxis *axis, int index)
{
  double size = gs_viewport_cell_size (self);

  return floor ((gs_viewport_span (self, axis) - axis->cells * size) / 2 - axis->scroll) +
         index * size;
}

int
gs_viewport_index (const GsViewport *self, const GsViewportAxis *axis, double position)
{
  return (int) floor ((position - gs_viewport_edge (self, axis, 0)) / gs_viewport_cell_size (self));
}

GsPoint
gs_viewport_locate (const GsViewport *self, double x, double y)
{
  return (GsPoint){ gs_viewport_index (self, &self->y, y), gs_viewport_index (self, &self->x, x) };
}

GsRect
gs_viewport_visible (const GsViewport *self)
{
  GsPoint first = gs_viewport_locate (self, 0, 0);
  GsPoint last = gs_viewport_locate (self, self->x.extent, self->y.extent);

  return gs_rect_from_corners ((GsPoint){ MAX (first.row, 0), MAX (first.column, 0) },
                               (GsPoint){ MIN (last.row, (int) self->y.cells - 1),
                                          MIN (last.column, (int) self->x.cells - 1) });
}

double
gs_viewport_ruler_end (const GsViewport *self, const GsViewportAxis *axis)
{
  return fmax (gs_viewport_edge (self, axis, 0), RULER_THICKNESS);
}

static void
settle_axis (const GsViewport *self, GsViewportAxis *axis)
{
  axis->scroll = fmax (0, fmin (axis->scroll, gs_viewport_span (self, axis) - axis->extent));
}

void
gs_viewport_settle (GsViewport *self)
{
  settle_axis (self, &self->x);
  settle_axis (self, &self->y);
}

void
gs_viewport_zoom (GsViewport *self, double factor, double x, double y)
{
  double size = gs_viewport_cell_size (self);
  double column = (x - gs_viewport_edge (self, &self->x, 0)) / size;
  double row = (y - gs_viewport_edge (self, &self->y, 0)) / size;
  double smallest = fmin (fitted_cell_size (self), 2 * SMALLEST_WHOLE_CELL);

  self->zoom = fmax (smallest, fmin ((self->zoom > 0 ? self->zoom : size) * factor, LARGEST_CELL));
  size = gs_viewport_cell_size (self);
  self->x.scroll = round (GS_VIEWPORT_MARGIN + column * size - x);
  self->y.scroll = round (GS_VIEWPORT_MARGIN + row * size - y);
  gs_viewport_settle (self);
}

static void
reveal_on_axis (const GsViewport *self, GsViewportAxis *axis, int index)
{
  axis->scroll +=
      fmax (0, gs_viewport_edge (self, axis, index + 1) + GS_VIEWPORT_MARGIN - axis->extent);
  axis->scroll += fmin (0, gs_viewport_edge (self, axis, index) - GS_VIEWPORT_MARGIN);
}

void
gs_viewport_reveal (GsViewport *self, GsPoint point)
{
  reveal_on_axis (self, &self->x, point.column);
  reveal_on_axis (self, &self->y, point.row);
  gs_viewport_settle (self);
}
