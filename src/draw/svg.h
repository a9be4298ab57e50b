/* SVG files whose text is text. Cairo writes glyphs as outlines, which cannot be selected, searched
 * or read aloud, so text is kept from cairo and added as elements over all else. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* The surface writes to @file. */
cairo_surface_t *gs_svg_start (GString *file, double width, double height);

/* If @cr draws on such a surface, adds one line of @text, in the source's colour, at the current
 * point. A viewer may have other fonts, so it is told to fit the text to the @width that it was
 * laid out in. Returns FALSE on any other surface, where the caller shows the text itself. */
gboolean gs_svg_add_text (cairo_t *cr, const char *text, double font_size, gboolean bold,
                          double width);

gboolean gs_svg_finish (cairo_t *cr, GString *file, const char *title, const char *description,
                        GError **error);
