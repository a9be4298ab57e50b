/* Running text for pictures and paper. It is laid out the same way whatever it is drawn on, and
 * is never read as markup. */
#pragma once

#include "draw/palette.h"

#include <pango/pango.h>

/* How far the first line's baseline is below the top of a text, as a multiple of its size. */
#define GS_BASELINE 1.05

typedef struct {
  double size;
  gboolean bold;
  GsColour colour;
  guint max_lines; /* after which it ends in an ellipsis; 0 for any number */
  double align;    /* 0 to the left, 0.5 in the middle and 1 to the right */
} GsTextStyle;

/* Unicode lets a line break between any two Hangul syllables, but Korean reads better broken at
 * spaces. Makes the @attributes of @text say so, and returns whether that may have changed them. */
gboolean gs_keep_words_whole (PangoAttrList *attributes, const char *text);

/* Wraps @text to @width below the point @x, @y, and returns the height that it took. */
double gs_paint_text (cairo_t *cr, GsTextStyle style, const char *text, double x, double y,
                      double width);

/* The height that gs_paint_text() would return. */
double gs_measure_text_height (GsTextStyle style, const char *text, double width);

/* The width of @text if it is not wrapped. */
double gs_measure_text (GsTextStyle style, const char *text);

/* The entries of the legend that apply to @scene, in rows from the origin. Returns their height. */
double gs_paint_legend (cairo_t *cr, const GsScene *scene, double font_size, double width);

/* A context that discards what is drawn, so that the code that paints can also measure. */
cairo_t *gs_measuring_context_new (void);
