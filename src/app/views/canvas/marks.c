#include "app/views/canvas/marks.h"

#include "draw/pen.h"

#include <math.h>
#include <string.h>

#define RULER_FONT_SIZE 11
#define SMALLEST_OUTLINE 7 /* so that the cursor can be found on a huge board */
#define SMALLEST_BADGE 8   /* smaller cells are just coloured */

#define ACCENT 0x1c71d8
#define SELECTION 0xa347ba /* no overlay uses purple */
#define RISE 0xa51d2d
#define FALL 0x17693f
#define WHITE 0xffffff

/* Every how many lines a number fits, as 1, 2 or 5 times a power of ten. */
static int
ruler_interval (double cell_size, double label_size)
{
  static const int multiples[] = { 1, 2, 5 };

  for (int power = 1;; power *= 10) {
    for (guint i = 0; i < G_N_ELEMENTS (multiples); i++) {
      if (multiples[i] * power * cell_size >= label_size)
        return multiples[i] * power;
    }
  }
}

static void
mark_ruler (const GsMarks *marks, gboolean is_top)
{
  const GsViewport *viewport = marks->viewport;
  const GsViewportAxis *along = is_top ? &viewport->x : &viewport->y;
  double size = gs_viewport_cell_size (viewport);
  double start = gs_viewport_ruler_end (viewport, along);
  double end = gs_viewport_ruler_end (viewport, is_top ? &viewport->y : &viewport->x);
  int interval = ruler_interval (size, is_top && along->cells > 99 ? 32 : 18);
  int cursor = is_top ? marks->state->cursor.column : marks->state->cursor.row;

  for (int number = interval; number <= (int) along->cells; number += interval) {
    double centre = gs_viewport_edge (viewport, along, number) - size / 2;
    char text[12];

    if (centre < start || centre > along->extent)
      continue;
    g_snprintf (text, sizeof text, "%d", number);
    gs_set_cell_font (marks->cr, RULER_FONT_SIZE, number == cursor + 1);
    gs_set_colour (marks->cr,
                   number == cursor + 1 ? marks->palette->ink : marks->palette->faint_ink);
    if (is_top)
      gs_show_cell_text (marks->cr, text, centre, end - 12, 0.5);
    else
      gs_show_cell_text (marks->cr, text, end - (along->cells > 999 ? 2 : 7), centre, 1);
  }
}

void
gs_mark_rulers (const GsMarks *marks)
{
  mark_ruler (marks, TRUE);
  mark_ruler (marks, FALSE);
}

/* Parts far outside the canvas are cut off, since dashing them would cost as much as the rest. */
static void
trace_cells (const GsMarks *marks, GsRect rect)
{
  const GsViewport *viewport = marks->viewport;
  double grow = fmax (0, SMALLEST_OUTLINE -
                             MAX (rect.rows, rect.columns) * gs_viewport_cell_size (viewport)) /
                2;
  double left = fmax (round (gs_viewport_edge (viewport, &viewport->x, rect.column) - grow), -8);
  double top = fmax (round (gs_viewport_edge (viewport, &viewport->y, rect.row) - grow), -8);
  double right =
      fmin (round (gs_viewport_edge (viewport, &viewport->x, rect.column + rect.columns) + grow),
            viewport->x.extent + 8);
  double bottom =
      fmin (round (gs_viewport_edge (viewport, &viewport->y, rect.row + rect.rows) + grow),
            viewport->y.extent + 8);

  if (left <= right && top <= bottom)
    cairo_rectangle (marks->cr, left, top, right - left, bottom - top);
}

/* A casing of the page's colour keeps the line visible on any cell. */
static void
stroke_with_casing (const GsMarks *marks, GsColour colour, gboolean dashed)
{
  static const double dashes[] = { 5, 3 };

  gs_set_colour (marks->cr, marks->palette->page);
  cairo_set_line_width (marks->cr, 4);
  cairo_stroke_preserve (marks->cr);
  gs_set_colour (marks->cr, colour);
  cairo_set_line_width (marks->cr, 2);
  cairo_set_dash (marks->cr, dashes, dashed ? G_N_ELEMENTS (dashes) : 0, 0);
  cairo_stroke (marks->cr);
  cairo_set_dash (marks->cr, NULL, 0, 0);
}

void
gs_mark_selection (const GsMarks *marks)
{
  if (marks->state->selection.rows == 0)
    return;
  trace_cells (marks, marks->state->selection);
  gs_set_translucent_colour (marks->cr, SELECTION, 0.28);
  cairo_fill_preserve (marks->cr);
  stroke_with_casing (marks, SELECTION, FALSE);
}

void
gs_mark_pointed_cell (const GsMarks *marks)
{
  guint cell = marks->state->pointed;
  guint columns = marks->viewport->x.cells;

  if (cell == GS_NO_CELL)
    return;
  trace_cells (marks, (GsRect){ (int) (cell / columns), (int) (cell % columns), 1, 1 });
  gs_set_translucent_colour (marks->cr, ACCENT, 0.8);
  cairo_set_line_width (marks->cr, 2);
  cairo_stroke (marks->cr);
}

void
gs_mark_cursor (const GsMarks *marks)
{
  trace_cells (marks, gs_rect_from_corners (marks->state->cursor, marks->state->cursor));
  stroke_with_casing (marks, marks->palette->ink, TRUE);
}

void
gs_mark_symmetry (const GsMarks *marks, const GsBoard *board)
{
  const GsViewport *viewport = marks->viewport;
  GsSymmetry symmetry = marks->state->symmetry;
  double size = gs_viewport_cell_size (viewport);
  double top = gs_viewport_edge (viewport, &viewport->y, 0);
  double x = round (gs_viewport_edge (viewport, &viewport->x, 0) + size * board->columns / 2);
  double y = round (top + size * board->rows / 2);

  if (symmetry == GS_SYMMETRY_NONE)
    return;
  cairo_new_path (marks->cr);
  if (symmetry == GS_SYMMETRY_MIRROR) {
    cairo_move_to (marks->cr, x, CLAMP (top, -8, viewport->y.extent));
    cairo_line_to (marks->cr, x, CLAMP (top + size * board->rows, -8, viewport->y.extent));
  } else {
    cairo_arc (marks->cr, x, y, fmax (0.42 * size, SMALLEST_OUTLINE), 0, 2 * G_PI);
  }
  stroke_with_casing (marks, SELECTION, TRUE);

  if (marks->state->pointed != GS_NO_CELL && marks->state->tool != GS_TOOL_SELECT) {
    GsPoint image =
        gs_board_locate (board, gs_symmetry_get_image (symmetry, board, marks->state->pointed));

    trace_cells (marks, gs_rect_from_corners (image, image));
    gs_set_translucent_colour (marks->cr, ACCENT, 0.45);
    cairo_stroke (marks->cr);
  }
}

static char *
describe_change (const mpz_t change)
{
  g_auto (GsCount) size = GS_COUNT_INIT (size);

  mpz_abs (size, change);

  g_autofree char *digits = gs_count_to_short_string (size, GS_CELL_DIGITS);

  return g_strconcat (mpz_sgn (change) > 0 ? "+" : "-", digits, NULL);
}

static void
mark_change (const GsMarks *marks, const mpz_t change, double x, double y, double size)
{
  cairo_t *cr = marks->cr;
  g_autofree char *text = describe_change (change);
  double rise = mpz_sgn (change);
  double font_size = CLAMP (size * 0.2, 9, 14);
  double height = round (font_size + 5);
  double width = (double) strlen (text) * font_size * 0.62 + 7;
  double inset = fmax (1, round (size * 0.05));
  double left = x + fmin (inset, (size - width) / 2);

  gs_set_colour (cr, rise > 0 ? RISE : FALL);
  if (width > size - 2) {
    /* The number does not fit, so a triangle shows which way the answer goes. */
    cairo_move_to (cr, x + 0.5 * size, y + (0.5 - 0.35 * rise) * size);
    cairo_rel_line_to (cr, 0.4 * size, 0.7 * rise * size);
    cairo_rel_line_to (cr, -0.8 * size, 0);
    cairo_fill (cr);
    return;
  }

  cairo_set_line_width (cr, height);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_move_to (cr, left + height / 2, y + inset + height / 2);
  cairo_rel_line_to (cr, fmax (width - height, 0), 0);
  cairo_stroke (cr);
  gs_set_colour (cr, WHITE);
  gs_set_cell_font (cr, font_size, TRUE);
  gs_show_cell_text (cr, text, left + width / 2, y + inset + height / 2, 0.5);
}

/* Below the change, or over all of a small cell. Its rim sets it off from a blue cell. */
static void
mark_tick (const GsMarks *marks, double x, double y, double size)
{
  cairo_t *cr = marks->cr;
  double radius = CLAMP (size * 0.17, fmin (size / 2, 7), 12);
  double inset = fmin (size / 2, radius + size * 0.05);

  x += inset;
  y += size - inset;
  gs_set_colour (cr, ACCENT);
  cairo_new_path (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
  cairo_fill_preserve (cr);
  gs_set_colour (cr, WHITE);
  cairo_set_line_width (cr, radius / 8);
  cairo_stroke (cr);
  cairo_set_line_width (cr, radius / 4);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_move_to (cr, x - 0.5 * radius, y);
  cairo_line_to (cr, x - 0.15 * radius, y + 0.35 * radius);
  cairo_line_to (cr, x + 0.5 * radius, y - 0.35 * radius);
  cairo_stroke (cr);
}

/* NULL for a cell that gets no mark. */
static const GsClickResult *
get_marked_result (const GsWhatIf *map, int row, int column)
{
  const GsClickResult *result =
      gs_what_if_get_result (map, row * gs_what_if_get_solution (map)->board->columns + column);

  if (result == NULL)
    return NULL;
  if (gs_what_if_has_uniqueness (map))
    return result->solutions == GS_SOLUTIONS_ONE ? result : NULL;
  return mpz_sgn (result->change) != 0 ? result : NULL;
}

/* There may be a million of them, so they are the pixels of one picture. */
static void
colour_small_cells (const GsMarks *marks, const GsWhatIf *map, GsRect visible)
{
  const GsViewport *viewport = marks->viewport;
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, visible.columns, visible.rows);
  double size = gs_viewport_cell_size (viewport);

  for (int row = 0; row < visible.rows; row++) {
    guint32 *pixels = (guint32 *) (cairo_image_surface_get_data (image) +
                                   (gsize) row * cairo_image_surface_get_stride (image));

    for (int column = 0; column < visible.columns; column++) {
      const GsClickResult *result =
          get_marked_result (map, visible.row + row, visible.column + column);

      if (result != NULL && result->solutions == GS_SOLUTIONS_ONE)
        pixels[column] = 0xff000000 | ACCENT;
      else if (result != NULL)
        pixels[column] = 0xff000000 | (mpz_sgn (result->change) > 0 ? RISE : FALL);
    }
  }
  cairo_surface_mark_dirty (image);
  cairo_translate (marks->cr, gs_viewport_edge (viewport, &viewport->x, visible.column),
                   gs_viewport_edge (viewport, &viewport->y, visible.row));
  cairo_scale (marks->cr, size, size);
  cairo_set_source_surface (marks->cr, image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (marks->cr), CAIRO_FILTER_NEAREST);
  cairo_paint_with_alpha (marks->cr, 0.6);
}

static void
mark_each_cell (const GsMarks *marks, const GsWhatIf *map, GsRect visible)
{
  const GsViewport *viewport = marks->viewport;
  double size = gs_viewport_cell_size (viewport);

  for (int row = visible.row; row < visible.row + visible.rows; row++) {
    for (int column = visible.column; column < visible.column + visible.columns; column++) {
      const GsClickResult *result = get_marked_result (map, row, column);
      double x = gs_viewport_edge (viewport, &viewport->x, column);
      double y = gs_viewport_edge (viewport, &viewport->y, row);

      if (result != NULL && mpz_sgn (result->change) != 0)
        mark_change (marks, result->change, x, y, size);
      if (result != NULL && result->solutions == GS_SOLUTIONS_ONE)
        mark_tick (marks, x, y, size);
    }
  }
}

void
gs_mark_what_if (const GsMarks *marks, const GsWhatIf *map)
{
  GsRect visible = gs_viewport_visible (marks->viewport);

  cairo_save (marks->cr);
  if (gs_viewport_cell_size (marks->viewport) < SMALLEST_BADGE)
    colour_small_cells (marks, map, visible);
  else
    mark_each_cell (marks, map, visible);
  cairo_restore (marks->cr);
}
