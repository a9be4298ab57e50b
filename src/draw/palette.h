/* The colours of each style. */
#pragma once

#include "draw/scene.h"

#include <cairo.h>

typedef guint32 GsColour; /* 0xRRGGBB, which is also a pixel of a CAIRO_FORMAT_RGB24 image */

typedef struct {
  GsColour page; /* around the board in a picture */
  GsColour ink;
  GsColour faint_ink;
  GsColour frame;
  double grid_opacity; /* of ink */
  GsColour floor;
  GsColour focus; /* these three are for highlights */
  GsColour reason;
  GsColour wrong;

  GsColour wall;
  GsColour watched;
  GsColour blind;
  GsColour hatch;
  GsColour cross;
  GsColour beam;
  GsColour camera;

  GsColour ally;
  GsColour no_seat;
  GsColour coolest;
  GsColour hottest;
  GsColour group;
  GsColour casing;
} GsPalette;

const GsPalette *gs_palette_get (GsStyle style);

/* @from at a @share of 0, @to at 1. */
GsColour gs_colour_mix (GsColour from, GsColour to, double share);

void gs_set_colour (cairo_t *cr, GsColour colour);
void gs_set_translucent_colour (cairo_t *cr, GsColour colour, double opacity);
