/* Shapes and characters within one cell, whose top left corner is the origin. */
#pragma once

#include "draw/palette.h"

/* The most digits of a count that fit in a cell. */
#define GS_CELL_DIGITS 6

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)

typedef enum {
  GS_DETAIL_SKETCH, /* fills and dots, for thumbnails */
  GS_DETAIL_SHAPES, /* also the grid, hatching and beams */
  GS_DETAIL_FULL,   /* also characters */
} GsDetail;

typedef struct {
  cairo_t *cr;
  const GsPalette *palette;
  GsDetail detail;
  double size;   /* the side of the cell */
  double pixel;  /* the side of a pixel, or 0 where there are none */
  double line;   /* the width of a thin line, in whole pixels */
  double centre; /* of the cell on either axis, nudged so that a thin line through it is sharp */
} GsPen;

/* FALSE for a file of vectors, or a printer. */
gboolean gs_has_pixels (cairo_t *cr);

GsPen gs_pen_make (cairo_t *cr, GsStyle style, GsDetail detail, double size, double pixel);

/* The nearest whole number of pixels, and at least one. */
double gs_pen_snap (const GsPen *pen, double length);

/* Sets the colour of the lines between cells, and returns their width. */
double gs_pen_prepare_grid (const GsPen *pen);

/* Sizes are shares of the cell's side, and the shapes are centred in it. */
void gs_pen_fill (const GsPen *pen, GsColour colour);
void gs_pen_disc (const GsPen *pen, double radius, GsColour colour);
void gs_pen_character (const GsPen *pen, char character, double font_size, gboolean bold,
                       GsColour colour);

/* A rounded square with @character in it, as a plain cell looks in a palette. */
void gs_pen_key (const GsPen *pen, char character, GsColour fill, GsColour colour);

/* Without hinting, so that text takes the same room at any scale. */
cairo_font_options_t *gs_font_options_new (void);

/* Selects the face for digits and Latin letters. They need no shaping, so they skip Pango, which
 * is too slow to call for every cell of a frame. */
void gs_set_cell_font (cairo_t *cr, double font_size, gboolean bold);

/* Shows ASCII @text centred on @y. @align is 0 to start at @x, 0.5 to centre and 1 to end there. */
void gs_show_cell_text (cairo_t *cr, const char *text, double x, double y, double align);

/* The faint border of a legend's swatch at the origin. */
void gs_outline_swatch (cairo_t *cr, const GsPalette *palette, double width, double height);
