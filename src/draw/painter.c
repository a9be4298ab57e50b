#include "draw/painter.h"

#include "draw/outline.h"
#include "draw/puzzle-painter.h"
#include "lib/model/shapes.h"

#include <math.h>

#define MIN_LEGIBLE_CELL 13 /* on screen; paper is sharper and is held closer */
#define MIN_LEGIBLE_PRINTED_CELL 8
#define MAX_VECTOR_CELLS (128 * 128) /* beyond this a file of paths is too slow to open */
#define PRINTED_PIXELS_PER_CELL 3
#define MIN_SKETCHED_CELL 3
#define MAX_THUMBNAIL_CELL 24
#define MIN_CLOSE_UP_SIDE 8

const GsPuzzlePainter *
gs_puzzle_painter_get (GsKind kind)
{
#define LIST(name, NAME) &gs_##name##_painter,
  static const GsPuzzlePainter *const painters[] = { GS_FOR_EACH_PUZZLE (LIST) };

  return painters[kind];
}

GsOverlay *
gs_overlay_new_for_solution (const GsSolution *solution, gboolean with_extras)
{
  return gs_puzzle_painter_get (solution->board->kind)->new_overlay (solution, with_extras);
}

GsOverlay *
gs_overlay_new_example (const GsSolution *proven, const GsBudget *budget, GError **error)
{
  const GsPuzzlePainter *painter = gs_puzzle_painter_get (proven->board->kind);
  g_autoptr (GsOverlay) overlay = painter->new_overlay (proven, FALSE);

  if (painter->add_example != NULL && !painter->add_example (overlay, proven, budget, error))
    return NULL;
  return g_steal_pointer (&overlay);
}

/* The side of one of the target's pixels in user space, or 0 if it has none. */
static double
measure_pixel (cairo_t *cr)
{
  cairo_surface_t *target = cairo_get_target (cr);
  cairo_matrix_t matrix;
  double scale_x;
  double scale_y;

  cairo_get_matrix (cr, &matrix);
  cairo_surface_get_device_scale (target, &scale_x, &scale_y);
  return gs_has_pixels (cr) ? 1 / (matrix.xx * scale_x) : 0;
}

static GsRect
find_visible_cells (cairo_t *cr, const GsBoard *board, double cell_size)
{
  double left;
  double top;
  double right;
  double bottom;
  GsRect cells;

  /* The margin covers the rounding of cells' edges to pixels. */
  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  cells.column = (int) CLAMP ((left - 1) / cell_size, 0, board->columns);
  cells.row = (int) CLAMP ((top - 1) / cell_size, 0, board->rows);
  cells.columns = (int) CLAMP (ceil ((right + 1) / cell_size), 0, board->columns) - cells.column;
  cells.rows = (int) CLAMP (ceil ((bottom + 1) / cell_size), 0, board->rows) - cells.row;
  return cells;
}

static void
paint_cells (const GsPen *pen, const GsScene *scene, GsRect cells)
{
  GsPen coarse = *pen;

  /* GTK records a thumbnail and replays it at the display's scale, where only paths stay sharp. */
  gboolean is_small_sketch = pen->detail == GS_DETAIL_SKETCH && pen->size >= MIN_SKETCHED_CELL;

  if ((pen->pixel == 0 || is_small_sketch) && cells.rows * cells.columns <= MAX_VECTOR_CELLS) {
    gs_paint_cells_vector (pen, scene, cells);
    return;
  }
  if (pen->pixel == 0)
    coarse.pixel = pen->size / MAX (ceil (2 * pen->size), PRINTED_PIXELS_PER_CELL);
  gs_paint_cells_raster (&coarse, scene, cells);
}

/* Lies just outside the cells, but for one pixel that hides the grid's first lines. */
static void
paint_frame (const GsPen *pen, const GsBoard *board, double width, GsColour colour)
{
  double right = gs_pen_snap (pen, board->columns * pen->size);
  double bottom = gs_pen_snap (pen, board->rows * pen->size);
  double outside = gs_pen_snap (pen, width / 2);
  double inside = MAX (width - outside, 0);

  cairo_set_fill_rule (pen->cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_rectangle (pen->cr, -outside, -outside, right + 2 * outside, bottom + 2 * outside);
  cairo_rectangle (pen->cr, inside, inside, right - 2 * inside, bottom - 2 * inside);
  gs_set_colour (pen->cr, colour);
  cairo_fill (pen->cr);
}

/* Moves the origin to the nearest corner of a pixel, so that the frame is sharp. */
static void
snap_origin (cairo_t *cr, double pixel)
{
  cairo_matrix_t matrix;

  cairo_get_matrix (cr, &matrix);
  if (pixel > 0)
    cairo_translate (cr, -remainder (matrix.x0 / matrix.xx, pixel),
                     -remainder (matrix.y0 / matrix.yy, pixel));
}

static void
paint_highlight (const GsPen *pen, GsHighlightType type, double x, double y)
{
  const GsPalette *palette = pen->palette;
  GsColour colour = type == GS_HIGHLIGHT_WRONG   ? palette->wrong
                    : type == GS_HIGHLIGHT_FOCUS ? palette->focus
                                                 : palette->reason;
  double width = MAX (pen->size * (type == GS_HIGHLIGHT_REASON ? 0.035 : 0.06), 1.5);

  if (type == GS_HIGHLIGHT_RULED_OUT) {
    gs_set_translucent_colour (pen->cr, palette->floor, 0.62);
    cairo_rectangle (pen->cr, x + pen->line, y + pen->line, pen->size - pen->line,
                     pen->size - pen->line);
    cairo_fill (pen->cr);
    gs_set_colour (pen->cr, palette->faint_ink);
    cairo_move_to (pen->cr, x + 0.22 * pen->size, y + 0.78 * pen->size);
    cairo_rel_line_to (pen->cr, 0.56 * pen->size, -0.56 * pen->size);
    cairo_set_line_width (pen->cr, 0.6 * width);
    cairo_stroke (pen->cr);
    return;
  }
  cairo_rectangle (pen->cr, x + width / 2, y + width / 2, pen->size - width, pen->size - width);
  gs_set_translucent_colour (pen->cr, colour, type == GS_HIGHLIGHT_FOCUS ? 0.06 : 0.22);
  cairo_fill_preserve (pen->cr);
  gs_set_colour (pen->cr, colour);
  cairo_set_line_width (pen->cr, width);
  cairo_stroke (pen->cr);
}

static void
paint_highlights (const GsPen *pen, const GsScene *scene, GsRect cells)
{
  const GArray *highlights = scene->overlay->highlights;

  for (guint i = 0; i < highlights->len; i++) {
    GsHighlight highlight = g_array_index (highlights, GsHighlight, i);
    GsPoint point = gs_board_locate (scene->board, highlight.cell);

    if (gs_rect_contains (cells, point.row, point.column))
      paint_highlight (pen, highlight.type, point.column * pen->size, point.row * pen->size);
  }
}

void
gs_paint_board (cairo_t *cr, const GsScene *scene, double cell_size)
{
  const GsPuzzlePainter *painter = gs_puzzle_painter_get (scene->board->kind);
  GsRect cells = find_visible_cells (cr, scene->board, cell_size);
  double pixel = measure_pixel (cr);
  gboolean legible = cell_size >= (pixel > 0 ? MIN_LEGIBLE_CELL : MIN_LEGIBLE_PRINTED_CELL);
  GsPen pen =
      gs_pen_make (cr, scene->style, legible ? GS_DETAIL_FULL : GS_DETAIL_SHAPES, cell_size, pixel);

  if (cells.rows <= 0 || cells.columns <= 0)
    return;
  cairo_save (cr);
  cairo_new_path (cr);
  snap_origin (cr, pixel);
  paint_cells (&pen, scene, cells);
  cairo_save (cr);
  paint_frame (&pen, scene->board, cell_size >= 24 && scene->style != GS_STYLE_PAPER ? 2 : 1,
               pen.palette->frame);
  cairo_restore (cr);
  if (painter->annotate != NULL)
    painter->annotate (&pen, scene, cells);
  if (scene->overlay != NULL && !scene->outdated)
    paint_highlights (&pen, scene, cells);
  cairo_restore (cr);
}

/* Widens the lines from @first to @last evenly, to @wanted of the @available. */
static void
widen (int first, int last, int wanted, int available, int *start, int *length)
{
  *length = MIN (wanted, available);
  *start = CLAMP ((first + last + 1 - *length) / 2, 0, available - *length);
}

/* A square of the board round @group, or all of a small board. */
static GsRect
close_in (const GsBoard *board, const GArray *group)
{
  int top = G_MAXINT;
  int left = G_MAXINT;
  int bottom = 0;
  int right = 0;
  int side;
  GsRect view;

  for (guint i = 0; i < group->len; i++) {
    int row = (int) (g_array_index (group, guint, i) / board->columns);
    int column = (int) (g_array_index (group, guint, i) % board->columns);

    top = MIN (top, row);
    left = MIN (left, column);
    bottom = MAX (bottom, row);
    right = MAX (right, column);
  }
  side = MAX (MAX (bottom - top, right - left) + 1, MIN_CLOSE_UP_SIDE);
  widen (top, bottom, side, (int) board->rows, &view.row, &view.rows);
  widen (left, right, side, (int) board->columns, &view.column, &view.columns);
  return view;
}

/* The group as a solid shape with its cells' marks, among the faded marks of the others. */
static void
paint_close_up (const GsPen *pen, const GsScene *scene, const GArray *group, GsRect view)
{
  const GsPuzzlePainter *painter = gs_puzzle_painter_get (scene->board->kind);
  GsScene bare = { .board = scene->board, .style = scene->style };
  cairo_t *cr = pen->cr;

  /* The group's fill is bright in every style, so its marks take the colours for paper. */
  GsPen on_group = gs_pen_make (cr, GS_STYLE_PAPER, GS_DETAIL_SKETCH, pen->size, 0);

  cairo_push_group (cr);
  paint_cells (pen, &bare, view);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, 0.45);

  gs_outline_add_path (cr, scene->board, group, pen->size, 0.06 * pen->size, 0.16 * pen->size);
  gs_set_colour (cr, pen->palette->group);
  cairo_fill_preserve (cr);
  gs_set_colour (cr, pen->palette->casing);
  cairo_set_line_width (cr, MIN (pen->size / 12, 1.25));
  cairo_stroke (cr);

  for (guint i = 0; i < group->len; i++) {
    guint cell = g_array_index (group, guint, i);
    GsRect place = { (int) (cell / scene->board->columns), (int) (cell % scene->board->columns), 1,
                     1 };
    GsLook look;

    painter->read_looks (&bare, place, &look);
    cairo_save (cr);
    cairo_translate (cr, place.column * pen->size, place.row * pen->size);
    if (look.mark != 0)
      painter->paint_mark (&on_group, look.mark);
    cairo_restore (cr);
  }
}

void
gs_paint_thumbnail (cairo_t *cr, const GsScene *scene, double width, double height)
{
  const GsPuzzlePainter *painter = gs_puzzle_painter_get (scene->board->kind);
  GsScene unpointed = *scene;
  const GArray *group = scene->outdated || painter->get_close_up == NULL
                            ? NULL
                            : painter->get_close_up (scene->overlay);
  gboolean has_group = group != NULL && group->len > 0;
  GsRect view = has_group ? close_in (scene->board, group) : gs_board_bounds (scene->board);
  double pixel = measure_pixel (cr);
  double size = MIN ((width - 2) / view.columns, (height - 2) / view.rows);
  GsPen pen;

  if (size <= 0)
    return;
  size = MIN (size, MAX (MAX_THUMBNAIL_CELL, MIN (width, height) / 3));
  if (pixel > 0 && size >= MIN_SKETCHED_CELL)
    size = floor (size / pixel) * pixel;
  pen = gs_pen_make (cr, scene->style, GS_DETAIL_SKETCH, size, pixel);
  unpointed.has_pointer = FALSE;

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_rectangle (cr, 0, 0, width, height);
  cairo_clip (cr);
  cairo_translate (cr, (width - (view.columns + 2 * view.column) * size) / 2,
                   (height - (view.rows + 2 * view.row) * size) / 2);
  snap_origin (cr, pixel);
  if (has_group) {
    paint_close_up (&pen, &unpointed, group, view);
  } else {
    paint_cells (&pen, &unpointed, view);
    paint_frame (&pen, scene->board, 1, pen.palette->faint_ink);
  }
  cairo_restore (cr);
}

void
gs_paint_cell_icon (cairo_t *cr, GsKind kind, char value, guint facing, GsStyle style, double size)
{
  GsPen pen = gs_pen_make (cr, style, GS_DETAIL_FULL, size, 0);

  cairo_save (cr);
  gs_puzzle_painter_get (kind)->paint_icon (&pen, value, facing);
  cairo_restore (cr);
}

const GsLegendEntry *
gs_legend_get (GsKind kind)
{
  return gs_puzzle_painter_get (kind)->legend;
}
