#include "draw/rulers.h"

#include "draw/pen.h"

#include <math.h>

/* With a digit's width to spare. */
static double
measure_number (guint number, double font_size)
{
  return round (0.6 * font_size * (floor (log10 (number)) + 2));
}

double
gs_measure_rulers (const GsBoard *board, double font_size)
{
  return measure_number (board->rows, font_size);
}

/* The smallest of 1, 2, 5, 10, 20… lines that keeps numbers @room apart. */
static guint
choose_step (double cell_size, double room)
{
  static const guint8 multiples[] = { 1, 2, 5 };

  for (guint decade = 1;; decade *= 10)
    for (guint i = 0; i < G_N_ELEMENTS (multiples); i++)
      if (multiples[i] * decade * cell_size >= room)
        return multiples[i] * decade;
}

void
gs_paint_rulers (cairo_t *cr, const GsBoard *board, GsStyle style, double cell_size,
                 double font_size)
{
  guint side = MAX (board->rows, board->columns);
  guint step = choose_step (cell_size, measure_number (side, font_size));
  char number[16];

  gs_set_colour (cr, gs_palette_get (style)->faint_ink);
  gs_set_cell_font (cr, font_size, FALSE);
  for (guint line = step; line <= side; line += step) {
    double centre = (line - 0.5) * cell_size;

    g_snprintf (number, sizeof number, "%u", line);
    if (line <= board->columns)
      gs_show_cell_text (cr, number, centre, -font_size, 0.5);
    if (line <= board->rows)
      gs_show_cell_text (cr, number, -0.65 * font_size, centre, 1);
  }
}
