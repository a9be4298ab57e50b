/* Which colours and symbols a Surveillance scene shows, and their legend. */
#include "draw/puzzle-painter.h"
#include "draw/surveillance/handout.h"
#include "draw/surveillance/overlay.h"
#include "draw/surveillance/steps.h"
#include "draw/surveillance/symbols.h"
#include "draw/surveillance/trace.h"
#include "lib/model/shapes.h"
#include "lib/surveillance/play.h"
#include "lib/surveillance/solver.h"

#include <glib/gi18n-lib.h>

static guint
opposite (guint directions)
{
  return gs_facing_turn (gs_facing_turn (directions));
}

/* Reading the board */

static GsOverlay *
new_overlay (const GsSolution *solution, gboolean with_extras)
{
  GsCameraOverlay *overlay = gs_camera_overlay_new (gs_surveillance_solution (solution)->layout);

  /* A thumbnail of a board that has no camera yet would be all glare. */
  overlay->unfinished = !with_extras && overlay->layout != NULL && overlay->layout->n_cameras == 0;
  return &overlay->base;
}

static GsOverlay *
new_attempt_overlay (const GsAttempt *attempt)
{
  g_autoptr (GsLayout) layout = gs_attempt_dup_layout (attempt);
  GsCameraOverlay *overlay = gs_camera_overlay_new (layout);

  /* While cameras are left to aim, a cell that is not watched is not yet a fault. */
  for (guint i = 0; i < layout->n_cameras; i++) {
    overlay->unfinished |= layout->cameras[i].facing == 0;
    if (gs_attempt_get_mark (attempt, layout->cameras[i].cell) & GS_MARK_SETTLED)
      gs_camera_overlay_edit_note (overlay, i)->settled = TRUE;
  }
  overlay->unfinished |= layout->n_cameras == 0;
  overlay->hides_reach = TRUE;
  return &overlay->base;
}

static const GsLayout *
get_layout (const GsScene *scene)
{
  return gs_camera_overlay (scene->overlay)->layout;
}

static gboolean
is_unfinished (const GsScene *scene)
{
  return gs_camera_overlay (scene->overlay)->unfinished;
}

static const guint8 *
get_shades (const GsScene *scene)
{
  return get_layout (scene) != NULL ? get_layout (scene)->sight : NULL;
}

static GsColour
get_fill (const GsScene *scene, char value, int sight)
{
  const GsPalette *palette = gs_palette_get (scene->style);
  GsColour fill;

  if (value == GS_WALL)
    return palette->wall;
  if (sight < 0 || (is_unfinished (scene) && (value != GS_FLOOR || !(sight & GS_SIGHT_BEAMS))))
    return palette->floor;
  fill = value != GS_FLOOR || sight & GS_SIGHT_BEAMS ? palette->watched : palette->blind;
  return scene->outdated ? gs_colour_mix (fill, palette->floor, GS_OUTDATED_WASH) : fill;
}

static GsColour
get_colour (const GsScene *scene, char value, int sight)
{
  const GsPalette *palette = gs_palette_get (scene->style);
  GsColour fill = get_fill (scene, value, sight);

  if (gs_is_camera (value))
    return gs_colour_mix (palette->camera, palette->beam, 0.5);

  /* On paper the hatch alone tells blind from watched, so its tone has to stand in for it. */
  if (scene->style == GS_STYLE_PAPER && fill == palette->blind)
    return gs_colour_mix (fill, palette->hatch, 0.4);
  return fill;
}

static gboolean
is_open (const GsBoard *board, int row, int column)
{
  return gs_board_contains (board, row, column) && gs_board_get (board, row, column) != GS_WALL;
}

/* The sides of a cell at which sight stops. */
static guint
find_dead_ends (const GsBoard *board, int row, int column)
{
  return (is_open (board, row - 1, column) ? 0 : GS_NORTH) |
         (is_open (board, row, column + 1) ? 0 : GS_EAST) |
         (is_open (board, row + 1, column) ? 0 : GS_SOUTH) |
         (is_open (board, row, column - 1) ? 0 : GS_WEST);
}

/* @camera is NULL if the overlay does not know it. */
static gboolean
shows_shape (const GsScene *scene, const GsCamera *camera)
{
  const GsCameraOverlay *overlay = gs_camera_overlay (scene->overlay);

  if (camera == NULL)
    return !scene->outdated;
  return camera->facing == 0 &&
         (overlay->notes == NULL ||
          !gs_camera_note_lists_facings (&overlay->notes[camera - overlay->layout->cameras]));
}

static GsLook
read_look (const GsScene *scene, int row, int column)
{
  const GsLayout *layout = get_layout (scene);
  guint cell = row * scene->board->columns + column;
  char value = scene->board->cells[cell];

  /* An outdated layout knows nothing of the floor that was then a wall. */
  gboolean known = layout != NULL && layout->board->cells[cell] != GS_WALL;
  guint sight = known ? layout->sight[cell] : 0;
  guint beams = sight & GS_SIGHT_BEAMS;
  GsLook look = { get_fill (scene, value, known ? (int) sight : -1), 0, 0 };
  const GsCamera *camera = NULL;

  /* A camera keeps its last facing while the overlay is outdated, or every edit would blink. */
  if (gs_is_camera (value)) {
    if (known && layout->board->cells[cell] == value)
      camera = gs_layout_find_camera (layout, cell);
    look.mark = GS_CAMERA_MARK (value - '0', camera != NULL ? camera->facing : 0);
    if (shows_shape (scene, camera))
      look.mark |= GS_SHAPE_MARK;
  }
  if (!known || scene->outdated)
    return look;

  if (camera != NULL)
    look.pattern = GS_ARMS ((beams | opposite (beams) | camera->facing) &
                            ~find_dead_ends (scene->board, row, column));
  else if (beams != 0)
    look.pattern = GS_ARMS (beams | opposite (beams)) |
                   GS_ENDS (beams & find_dead_ends (scene->board, row, column));
  else if (!is_unfinished (scene))
    look.pattern = GS_PATTERN_HATCH |
                   (sight & GS_SIGHT_IN_REACH || gs_camera_overlay (scene->overlay)->hides_reach
                        ? 0
                        : GS_PATTERN_CROSS);
  return look;
}

static void
highlight_beam (const GsScene *scene, GsDirection direction, GsRect cells, GsLook *looks)
{
  const GsBoard *board = scene->board;
  int row = (int) (scene->pointed_cell / board->columns);
  int column = (int) (scene->pointed_cell % board->columns);

  for (guint arms = direction; is_open (board, row, column); arms |= opposite (direction)) {
    guint cell = row * board->columns + column;

    if (gs_rect_contains (cells, row, column)) {
      GsLook *look = &looks[(row - cells.row) * cells.columns + column - cells.column];

      look->pattern |= GS_THICK (arms);
      if (board->cells[cell] == GS_FLOOR && !is_unfinished (scene) &&
          gs_layout_is_watched_once (get_layout (scene), cell))
        look->mark = GS_RING_MARK;
    }
    row += gs_direction_row_step (direction);
    column += gs_direction_column_step (direction);
  }
}

static gboolean
has_layout (const GsScene *scene)
{
  return get_layout (scene) != NULL;
}

static const GsCamera *
find_pointed_camera (const GsScene *scene)
{
  if (!scene->has_pointer || scene->outdated || !has_layout (scene))
    return NULL;
  return gs_layout_find_camera (get_layout (scene), scene->pointed_cell);
}

static void
read_looks (const GsScene *scene, GsRect cells, GsLook *looks)
{
  const GsCamera *pointed = find_pointed_camera (scene);

  for (int row = 0; row < cells.rows; row++)
    for (int column = 0; column < cells.columns; column++)
      looks[row * cells.columns + column] =
          read_look (scene, cells.row + row, cells.column + column);

  for (guint direction = GS_NORTH; pointed != NULL && direction <= GS_WEST; direction <<= 1)
    if (pointed->facing & direction)
      highlight_beam (scene, direction, cells, looks);
}

static void
annotate (const GsPen *pen, const GsScene *scene, GsRect cells)
{
  const GsCameraOverlay *overlay = gs_camera_overlay (scene->overlay);

  if (overlay->notes == NULL || scene->outdated || pen->detail != GS_DETAIL_FULL)
    return;
  for (guint i = 0; i < overlay->layout->n_cameras; i++) {
    GsPoint point = gs_board_locate (scene->board, overlay->layout->cameras[i].cell);

    if (gs_rect_contains (cells, point.row, point.column)) {
      cairo_save (pen->cr);
      cairo_translate (pen->cr, point.column * pen->size, point.row * pen->size);
      gs_surveillance_paint_note (pen, &overlay->layout->cameras[i], &overlay->notes[i]);
      cairo_restore (pen->cr);
    }
  }
}

/* The legend */

static void
paint_swatch (cairo_t *cr, const GsScene *scene, double height, guint pattern)
{
  GsPen pen = gs_pen_make (cr, scene->style, GS_DETAIL_FULL, height, 0);

  cairo_save (cr);
  gs_pen_fill (&pen, pattern & GS_PATTERN_HATCH ? pen.palette->blind : pen.palette->watched);
  gs_surveillance_paint_pattern (&pen, pattern);
  gs_outline_swatch (cr, pen.palette, height, height);
  cairo_restore (cr);
}

static void
paint_watched_swatch (cairo_t *cr, const GsScene *scene, double height)
{
  paint_swatch (cr, scene, height, GS_ARMS (GS_EAST | GS_WEST));
}

static void
paint_blind_swatch (cairo_t *cr, const GsScene *scene, double height)
{
  paint_swatch (cr, scene, height, GS_PATTERN_HATCH);
}

static void
paint_hopeless_swatch (cairo_t *cr, const GsScene *scene, double height)
{
  paint_swatch (cr, scene, height, GS_PATTERN_HATCH | GS_PATTERN_CROSS);
}

static void
paint_ring_swatch (cairo_t *cr, const GsScene *scene, double height)
{
  GsPen pen = gs_pen_make (cr, scene->style, GS_DETAIL_FULL, height, 0);

  gs_surveillance_paint_ring (&pen, 0.36);
}

static gboolean
has_pointed_camera (const GsScene *scene)
{
  return find_pointed_camera (scene) != NULL && !is_unfinished (scene);
}

static gboolean
marks_blind_cells (const GsScene *scene)
{
  return has_layout (scene) && !is_unfinished (scene);
}

static void
paint_open_swatch (cairo_t *cr, const GsScene *scene, double height)
{
  GsPen pen = gs_pen_make (cr, scene->style, GS_DETAIL_FULL, height / 0.36, 0);

  cairo_save (cr);
  cairo_translate (cr, height / 2 - 0.175 * pen.size, height / 2 - 0.175 * pen.size);
  gs_surveillance_paint_noted_facing (&pen, 0, GS_EAST, FALSE);
  cairo_restore (cr);
}

static gboolean
has_notes (const GsScene *scene)
{
  return gs_camera_overlay (scene->overlay)->notes != NULL;
}

static const GsLegendEntry legend[] = {
  { N_ ("Watched"), 1, has_layout, paint_watched_swatch },
  { N_ ("Blind"), 1, marks_blind_cells, paint_blind_swatch },
  { N_ ("Blind however you turn"), 1, marks_blind_cells, paint_hopeless_swatch },
  { N_ ("Just as good"), 1, has_notes, paint_open_swatch },
  { N_ ("Only this camera sees it"), 1, has_pointed_camera, paint_ring_swatch },
  { 0 },
};

const GsPuzzlePainter gs_surveillance_painter = {
  .new_overlay = new_overlay,
  .new_trace_overlay = gs_camera_overlay_new_for_trace,
  .new_verdict_overlay = gs_camera_overlay_new_for_verdict,
  .new_attempt_overlay = new_attempt_overlay,
  .new_step_overlay = gs_camera_overlay_new_for_step,
  .read_looks = read_looks,
  .paint_pattern = gs_surveillance_paint_pattern,
  .paint_mark = gs_surveillance_paint_mark,
  .get_shades = get_shades,
  .get_colour = get_colour,
  .annotate = annotate,
  .paint_icon = gs_surveillance_paint_icon,
  .legend = legend,
  .page = &gs_surveillance_page,
  .booklet = &gs_surveillance_booklet,
};
