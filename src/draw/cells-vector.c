/* Cells as paths, for SVG, PDF and print. */
#include "draw/puzzle-painter.h"

static void
add_runs (const GsPen *pen, const GsLook *looks, GsRect cells, GsColour fill)
{
  for (int row = 0; row < cells.rows; row++, looks += cells.columns) {
    for (int start = 0, end; start < cells.columns; start = end + 1) {
      for (end = start; end < cells.columns && looks[end].fill == fill;)
        end++;
      if (end > start)
        cairo_rectangle (pen->cr, start * pen->size, row * pen->size, (end - start) * pen->size,
                         pen->size);
    }
  }
}

/* One path for each colour, or viewers would show seams between cells of the same one. */
static void
paint_fills (const GsPen *pen, const GsLook *looks, GsRect cells)
{
  g_autoptr (GHashTable) painted = g_hash_table_new (NULL, NULL);

  gs_set_colour (pen->cr, pen->palette->floor);
  cairo_rectangle (pen->cr, 0, 0, cells.columns * pen->size, cells.rows * pen->size);
  cairo_fill (pen->cr);
  g_hash_table_add (painted, GUINT_TO_POINTER (pen->palette->floor));

  for (int i = 0; i < cells.rows * cells.columns; i++) {
    if (g_hash_table_add (painted, GUINT_TO_POINTER (looks[i].fill))) {
      add_runs (pen, looks, cells, looks[i].fill);
      gs_set_colour (pen->cr, looks[i].fill);
      cairo_fill (pen->cr);
    }
  }
}

static void
paint_grid (const GsPen *pen, GsRect cells)
{
  cairo_set_line_width (pen->cr, gs_pen_prepare_grid (pen));
  for (int row = 0; row < cells.rows; row++) {
    cairo_move_to (pen->cr, 0, row * pen->size);
    cairo_rel_line_to (pen->cr, cells.columns * pen->size, 0);
  }
  for (int column = 0; column < cells.columns; column++) {
    cairo_move_to (pen->cr, column * pen->size, 0);
    cairo_rel_line_to (pen->cr, 0, cells.rows * pen->size);
  }
  cairo_stroke (pen->cr);
}

void
gs_paint_cells_vector (const GsPen *pen, const GsScene *scene, GsRect cells)
{
  const GsPuzzlePainter *painter = gs_puzzle_painter_get (scene->board->kind);
  g_autofree GsLook *looks = g_new (GsLook, (gsize) cells.rows * cells.columns);
  const GsLook *look = looks;

  painter->read_looks (scene, cells, looks);
  cairo_save (pen->cr);
  cairo_translate (pen->cr, cells.column * pen->size, cells.row * pen->size);
  paint_fills (pen, looks, cells);
  if (pen->detail > GS_DETAIL_SKETCH)
    paint_grid (pen, cells);

  for (int row = 0; row < cells.rows; row++) {
    for (int column = 0; column < cells.columns; column++, look++) {
      cairo_save (pen->cr);
      cairo_translate (pen->cr, column * pen->size, row * pen->size);
      if (look->pattern != 0 && pen->detail > GS_DETAIL_SKETCH)
        painter->paint_pattern (pen, look->pattern);
      if (look->mark != 0)
        painter->paint_mark (pen, look->mark);
      cairo_restore (pen->cr);
    }
  }
  cairo_restore (pen->cr);
}
