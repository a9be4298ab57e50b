#include "draw/pen.h"

#include "draw/svg.h"

#include <math.h>

#define FONT_FAMILY "Cantarell" /* fontconfig substitutes the default where it is missing */

gboolean
gs_has_pixels (cairo_t *cr)
{
  switch (cairo_surface_get_type (cairo_get_target (cr))) {
  case CAIRO_SURFACE_TYPE_PDF:
  case CAIRO_SURFACE_TYPE_PS:
  case CAIRO_SURFACE_TYPE_SVG:
  case CAIRO_SURFACE_TYPE_WIN32_PRINTING:
    return FALSE;
  default:
    return TRUE;
  }
}

GsPen
gs_pen_make (cairo_t *cr, GsStyle style, GsDetail detail, double size, double pixel)
{
  GsPen pen = { cr, gs_palette_get (style), detail, size, pixel, 0, 0 };

  pen.line = gs_pen_snap (&pen, MAX (size / 36, MIN (size / 14, 1)));
  pen.centre = detail == GS_DETAIL_SKETCH
                   ? size / 2
                   : gs_pen_snap (&pen, (size - pen.line) / 2) + pen.line / 2;
  return pen;
}

double
gs_pen_snap (const GsPen *pen, double length)
{
  return pen->pixel > 0 ? MAX (round (length / pen->pixel), 1) * pen->pixel : length;
}

double
gs_pen_prepare_grid (const GsPen *pen)
{
  /* A close grid would darken the whole board, so it fades as the cells shrink. */
  gs_set_translucent_colour (pen->cr, pen->palette->ink,
                             pen->palette->grid_opacity * MIN (pen->size / 20, 1));
  return gs_pen_snap (pen, MIN (pen->size / 40, 1));
}

void
gs_pen_fill (const GsPen *pen, GsColour colour)
{
  gs_set_colour (pen->cr, colour);
  cairo_rectangle (pen->cr, 0, 0, pen->size, pen->size);
  cairo_fill (pen->cr);
}

void
gs_pen_disc (const GsPen *pen, double radius, GsColour colour)
{
  gs_set_colour (pen->cr, colour);
  cairo_new_path (pen->cr);
  cairo_arc (pen->cr, pen->centre, pen->centre, radius * pen->size, 0, 2 * G_PI);
  cairo_fill (pen->cr);
}

/* At the current point, in the font of gs_set_cell_font(). */
static void
show_text (cairo_t *cr, const char *text, double width)
{
  cairo_font_weight_t weight = cairo_toy_font_face_get_weight (cairo_get_font_face (cr));
  cairo_matrix_t font;

  cairo_get_font_matrix (cr, &font);
  if (!gs_svg_add_text (cr, text, font.yy, weight == CAIRO_FONT_WEIGHT_BOLD, width))
    cairo_show_text (cr, text);
  cairo_new_path (cr);
}

void
gs_pen_character (const GsPen *pen, char character, double font_size, gboolean bold,
                  GsColour colour)
{
  const char text[] = { character, '\0' };
  cairo_text_extents_t ink;

  gs_set_colour (pen->cr, colour);
  gs_set_cell_font (pen->cr, font_size * pen->size, bold);
  cairo_text_extents (pen->cr, text, &ink);
  cairo_move_to (pen->cr, pen->centre - ink.x_bearing - ink.width / 2,
                 pen->centre - ink.y_bearing - ink.height / 2);

  /* Among pixels, shown text jumps to a whole one and would sit off centre in its disc. */
  if (gs_has_pixels (pen->cr)) {
    cairo_text_path (pen->cr, text);
    cairo_fill (pen->cr);
  } else {
    show_text (pen->cr, text, ink.x_advance);
  }
}

void
gs_pen_key (const GsPen *pen, char character, GsColour fill, GsColour colour)
{
  double radius = 0.12 * pen->size;
  double reach = 0.4 * pen->size - radius;

  cairo_new_path (pen->cr);
  for (int corner = 0; corner < 4; corner++)
    cairo_arc (pen->cr, pen->centre + (corner == 0 || corner == 3 ? reach : -reach),
               pen->centre + (corner < 2 ? reach : -reach), radius, corner * G_PI_2,
               (corner + 1) * G_PI_2);
  cairo_close_path (pen->cr);
  gs_set_colour (pen->cr, fill);
  cairo_fill_preserve (pen->cr);
  gs_set_colour (pen->cr, pen->palette->frame);
  cairo_set_line_width (pen->cr, pen->line);
  cairo_stroke (pen->cr);
  gs_pen_character (pen, character, 0.46, TRUE, colour);
}

cairo_font_options_t *
gs_font_options_new (void)
{
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  return options;
}

void
gs_set_cell_font (cairo_t *cr, double font_size, gboolean bold)
{
  cairo_font_options_t *options = gs_font_options_new ();

  cairo_set_font_options (cr, options);
  cairo_font_options_destroy (options);
  cairo_select_font_face (cr, FONT_FAMILY, CAIRO_FONT_SLANT_NORMAL,
                          bold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
  cairo_set_font_size (cr, font_size);
}

void
gs_show_cell_text (cairo_t *cr, const char *text, double x, double y, double align)
{
  cairo_text_extents_t extents;
  cairo_text_extents_t digit;

  cairo_text_extents (cr, text, &extents);
  cairo_text_extents (cr, "0", &digit);
  cairo_move_to (cr, x - align * extents.x_advance, y + digit.height / 2);
  show_text (cr, text, extents.x_advance);
}

void
gs_outline_swatch (cairo_t *cr, const GsPalette *palette, double width, double height)
{
  double line = MIN (height / 18, 1);

  cairo_rectangle (cr, line / 2, line / 2, width - line, height - line);
  cairo_set_line_width (cr, line);
  gs_set_translucent_colour (cr, palette->ink, 1.5 * palette->grid_opacity);
  cairo_stroke (cr);
}
