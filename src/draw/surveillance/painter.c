/* How Surveillance looks. */
#include "draw/puzzle-painter.h"
#include "draw/surveillance/handout.h"
#include "draw/surveillance/overlay.h"
#include "draw/surveillance/steps.h"
#include "draw/surveillance/trace.h"
#include "lib/model/shapes.h"
#include "lib/surveillance/play.h"
#include "lib/surveillance/solver.h"

#include <glib/gi18n-lib.h>

/* A pattern is hatching, or the arms of beam that run from a cell's centre to its sides. It holds
 * three sets of GsDirections. */
#define ARMS(directions) (directions)
#define ENDS(directions) ((directions) << 4) /* those arms stop short, at a crossbar */
#define THICK(directions) ((directions) << 8)
#define PATTERN_HATCH (1 << 12)
#define PATTERN_CROSS (1 << 13)

/* A mark is a ring, or a camera's type and facing. */
#define CAMERA_MARK(type, facing) ((type) << 4 | (facing))
#define MARK_RING 1
#define MARK_SHAPE (1 << 8) /* a camera that is not aimed shows its shape */

/* As shares of the cell's side. */
#define CAMERA_RADIUS 0.25
#define ARROW_TIP 0.43
#define BEAM_END 0.39

#define MIN_NOTED_CELL 34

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

/* Whether the note puts anything in the corners of its cell. */
static gboolean
lists_facings (const GsCameraNote *note)
{
  return note->ruled_out != 0 || (note->open & (note->open - 1)) != 0;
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
          !lists_facings (&overlay->notes[camera - overlay->layout->cameras]));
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
    look.mark = CAMERA_MARK (value - '0', camera != NULL ? camera->facing : 0);
    if (shows_shape (scene, camera))
      look.mark |= MARK_SHAPE;
  }
  if (!known || scene->outdated)
    return look;

  if (camera != NULL)
    look.pattern = ARMS ((beams | opposite (beams) | camera->facing) &
                         ~find_dead_ends (scene->board, row, column));
  else if (beams != 0)
    look.pattern =
        ARMS (beams | opposite (beams)) | ENDS (beams & find_dead_ends (scene->board, row, column));
  else if (!is_unfinished (scene))
    look.pattern = PATTERN_HATCH |
                   (sight & GS_SIGHT_IN_REACH || gs_camera_overlay (scene->overlay)->hides_reach
                        ? 0
                        : PATTERN_CROSS);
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

      look->pattern |= THICK (arms);
      if (board->cells[cell] == GS_FLOOR && !is_unfinished (scene) &&
          gs_layout_is_watched_once (get_layout (scene), cell))
        look->mark = MARK_RING;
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

/* Drawing */

/* Puts the origin at the cell's centre, with the x axis pointing in @direction. */
static void
face (const GsPen *pen, GsDirection direction)
{
  int across = gs_direction_column_step (direction);
  int down = gs_direction_row_step (direction);
  cairo_matrix_t turn = { across, down, -down, across, pen->centre, pen->centre };

  cairo_transform (pen->cr, &turn);
}

/* The stripes are cut to the cell here, since a clip for each cell would bloat an SVG. */
static void
paint_hatch (const GsPen *pen)
{
  int n_stripes = CLAMP ((int) (pen->size / (pen->pixel > 0 ? 9 : 6)), 1, 5);
  double period = pen->size / n_stripes;
  double half_width = MIN (0.62 * MAX (pen->line, pen->size / 40), period / 10);

  for (int i = 0; i < n_stripes; i++) {
    double near = (i + 0.5) * period - half_width;
    double far = near + 2 * half_width;

    for (int half = 0; half < 2; half++) {
      double corner = half * pen->size;
      double sign = 1 - 2 * half;

      cairo_move_to (pen->cr, corner + sign * near, corner);
      cairo_line_to (pen->cr, corner + sign * far, corner);
      cairo_line_to (pen->cr, corner, corner + sign * far);
      cairo_line_to (pen->cr, corner, corner + sign * near);
      cairo_close_path (pen->cr);
    }
  }
  gs_set_colour (pen->cr, pen->palette->hatch);
  cairo_fill (pen->cr);
}

static void
paint_cross (const GsPen *pen)
{
  double reach = (pen->size < 32 ? 0.18 : 0.135) * pen->size;

  gs_pen_disc (pen, 1.9 * reach / pen->size, pen->palette->blind);
  cairo_move_to (pen->cr, pen->centre - reach, pen->centre - reach);
  cairo_rel_line_to (pen->cr, 2 * reach, 2 * reach);
  cairo_move_to (pen->cr, pen->centre + reach, pen->centre - reach);
  cairo_rel_line_to (pen->cr, -2 * reach, 2 * reach);
  cairo_set_line_cap (pen->cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width (pen->cr, 0.38 * reach);
  gs_set_colour (pen->cr, pen->palette->cross);
  cairo_stroke (pen->cr);
}

static void
paint_arms (const GsPen *pen, guint arms, guint ends, double width, GsColour colour)
{
  double bar = gs_pen_snap (pen, 0.09 * pen->size) + width / 2;

  for (guint direction = GS_NORTH; direction <= GS_WEST; direction <<= 1) {
    double to_side = direction & (GS_NORTH | GS_WEST) ? pen->centre : pen->size - pen->centre;
    double to_bar = gs_pen_snap (pen, BEAM_END * pen->size) + pen->line / 2;

    if (!(arms & direction))
      continue;
    cairo_save (pen->cr);
    face (pen, direction);
    cairo_rectangle (pen->cr, 0, -width / 2, ends & direction ? to_bar : to_side, width);
    if (ends & direction)
      cairo_rectangle (pen->cr, to_bar - width, -bar, width, 2 * bar);
    cairo_restore (pen->cr);
  }
  gs_set_colour (pen->cr, colour);
  cairo_fill (pen->cr);
}

static void
paint_pattern (const GsPen *pen, guint pattern)
{
  guint arms = pattern & GS_ALL_DIRECTIONS;
  guint ends = pen->detail == GS_DETAIL_FULL ? pattern / ENDS (1) & GS_ALL_DIRECTIONS : 0;
  guint thick = pattern / THICK (1) & arms;

  /* Between small cells beams would drown the fills, so they fade. */
  GsColour beam = gs_colour_mix (pen->palette->watched, pen->palette->beam,
                                 pen->pixel > 0 ? MIN (pen->size / 20, 1) : 1);

  /* Without colour, only its width tells a beam from the grid. */
  double width = pen->palette == gs_palette_get (GS_STYLE_PAPER) ? 1.7 * pen->line : pen->line;

  if (pattern & PATTERN_HATCH)
    paint_hatch (pen);
  if (pattern & PATTERN_CROSS && pen->detail == GS_DETAIL_FULL)
    paint_cross (pen);
  paint_arms (pen, arms & ~thick, ends, width, beam);
  paint_arms (pen, thick, ends, pen->line + 2 * gs_pen_snap (pen, pen->size / 48),
              pen->palette->camera);
}

static void
add_camera_path (const GsPen *pen, guint facing, double radius, double tip)
{
  double base = radius + 0.1 * (tip - radius);
  double half_width = 0.72 * (tip - base);

  cairo_new_path (pen->cr);
  cairo_arc (pen->cr, pen->centre, pen->centre, radius, 0, 2 * G_PI);
  for (guint direction = GS_NORTH; direction <= GS_WEST; direction <<= 1) {
    if (facing & direction) {
      cairo_save (pen->cr);
      face (pen, direction);
      cairo_move_to (pen->cr, base, -half_width);
      cairo_line_to (pen->cr, tip, 0);
      cairo_line_to (pen->cr, base, half_width);
      cairo_close_path (pen->cr);
      cairo_restore (pen->cr);
    }
  }
}

/* The halo parts the camera from the beams that pass under it. */
static void
paint_camera (const GsPen *pen, guint type, guint facing, double radius, double tip, gboolean halo)
{
  add_camera_path (pen, facing, radius * pen->size, tip * pen->size);
  if (halo) {
    gs_set_colour (pen->cr, pen->palette->floor);
    cairo_set_line_join (pen->cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width (pen->cr, 0.05 * pen->size);
    cairo_stroke_preserve (pen->cr);
  }
  gs_set_colour (pen->cr, pen->palette->camera);
  cairo_fill (pen->cr);
  gs_pen_character (pen, (char) ('0' + type), 1.45 * radius, TRUE, pen->palette->floor);
}

static guint
usual_facing (guint type)
{
  static const guint8 turns[] = { 1, 1, 0, 3, 0 };

  return gs_camera_facing (type, turns[type - 1]);
}

/* Hollow, with its arrows on the diagonals, where no camera can point. A cross has only one facing,
 * so it needs no aiming. */
static void
paint_unaimed_camera (const GsPen *pen, guint type, double radius)
{
  if (gs_camera_n_facings (type) == 1) {
    paint_camera (pen, type, usual_facing (type), radius, ARROW_TIP + 0.05, FALSE);
    return;
  }
  cairo_save (pen->cr);
  cairo_translate (pen->cr, pen->centre, pen->centre);
  cairo_rotate (pen->cr, -G_PI_4);
  cairo_translate (pen->cr, -pen->centre, -pen->centre);
  add_camera_path (pen, usual_facing (type), radius * pen->size, (radius + 0.21) * pen->size);
  cairo_restore (pen->cr);
  gs_set_colour (pen->cr, pen->palette->camera);
  cairo_fill (pen->cr);
  gs_pen_disc (pen, radius - MAX (0.035, 1.2 / pen->size), pen->palette->floor);
  gs_pen_character (pen, (char) ('0' + type), 1.4 * radius, TRUE, pen->palette->camera);
}

static void
paint_ring (const GsPen *pen, double radius)
{
  gs_pen_disc (pen, radius, pen->palette->camera);
  gs_pen_disc (pen, 0.66 * radius, pen->palette->floor);
}

static void
paint_mark (const GsPen *pen, guint mark)
{
  guint facing = mark & GS_ALL_DIRECTIONS;
  guint type = (mark & ~MARK_SHAPE) / CAMERA_MARK (1, 0);

  /* In a small cell the disc swells to keep its digit legible. */
  double swell = CLAMP ((40 - pen->size) / 27, 0, 1);

  if (mark == MARK_RING)
    paint_ring (pen, 0.14 + 0.1 * swell);
  else if (pen->detail == GS_DETAIL_FULL && (mark & MARK_SHAPE))
    paint_unaimed_camera (pen, type, CAMERA_RADIUS + 0.1 * swell);
  else if (pen->detail == GS_DETAIL_FULL)
    paint_camera (pen, type, facing, CAMERA_RADIUS + swell * (facing != 0 ? 0.08 : 0.16),
                  ARROW_TIP + 0.07 * swell, facing != 0 && pen->size >= 24);
  else
    gs_pen_disc (pen, 0.36, pen->palette->camera);
}

static void
paint_icon (const GsPen *pen, char value, guint facing)
{
  const GsPalette *palette = pen->palette;
  guint type = value - '0';

  if (value == GS_FLOOR)
    gs_pen_key (pen, value, palette->floor, palette->ink);
  else if (value == GS_WALL)
    gs_pen_key (pen, value, palette->wall, palette->floor);
  else
    paint_camera (pen, type, facing != 0 ? facing : usual_facing (type), 0.29, 0.5, FALSE);
}

/* Notes */

/* A tiny camera on a disc of its own, in the corner that goes with its number of turns. */
static void
paint_noted_facing (const GsPen *pen, guint turns, guint facing, gboolean ruled_out)
{
  GsColour colour = ruled_out ? pen->palette->wrong : pen->palette->focus;
  double offset = 0.325 * pen->size;
  double reach = 0.1 * pen->size;

  cairo_save (pen->cr);
  cairo_translate (pen->cr, turns == 1 || turns == 2 ? offset : -offset,
                   turns >= 2 ? offset : -offset);
  gs_pen_disc (pen, 0.16, colour);
  gs_pen_disc (pen, 0.16 - 1 / pen->size, pen->palette->floor);
  add_camera_path (pen, facing, 0.035 * pen->size, 0.14 * pen->size);
  gs_set_colour (pen->cr, ruled_out ? pen->palette->faint_ink : colour);
  cairo_fill (pen->cr);
  if (ruled_out) {
    cairo_move_to (pen->cr, pen->centre - reach, pen->centre + reach);
    cairo_rel_line_to (pen->cr, 2 * reach, -2 * reach);
    gs_set_colour (pen->cr, colour);
    cairo_set_line_width (pen->cr, 0.03 * pen->size);
    cairo_stroke (pen->cr);
  }
  cairo_restore (pen->cr);
}

static void
paint_note (const GsPen *pen, const GsCamera *camera, const GsCameraNote *note)
{
  if (note->settled || (lists_facings (note) && pen->size < MIN_NOTED_CELL)) {
    double inset = 0.07 * pen->size;

    cairo_rectangle (pen->cr, inset, inset, pen->size - 2 * inset, pen->size - 2 * inset);
    gs_set_colour (pen->cr, note->settled ? pen->palette->camera : pen->palette->focus);
    cairo_set_line_width (pen->cr, MAX (0.045 * pen->size, 1.5));
    cairo_stroke (pen->cr);
  } else if (lists_facings (note)) {
    for (guint turns = 0; turns < gs_camera_n_facings (camera->type); turns++) {
      guint facing = gs_camera_facing (camera->type, turns);

      if ((note->open | note->ruled_out) >> facing & 1)
        paint_noted_facing (pen, turns, facing, note->ruled_out >> facing & 1);
    }
  }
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
      paint_note (pen, &overlay->layout->cameras[i], &overlay->notes[i]);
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
  gs_pen_fill (&pen, pattern & PATTERN_HATCH ? pen.palette->blind : pen.palette->watched);
  paint_pattern (&pen, pattern);
  gs_outline_swatch (cr, pen.palette, height, height);
  cairo_restore (cr);
}

static void
paint_watched_swatch (cairo_t *cr, const GsScene *scene, double height)
{
  paint_swatch (cr, scene, height, ARMS (GS_EAST | GS_WEST));
}

static void
paint_blind_swatch (cairo_t *cr, const GsScene *scene, double height)
{
  paint_swatch (cr, scene, height, PATTERN_HATCH);
}

static void
paint_hopeless_swatch (cairo_t *cr, const GsScene *scene, double height)
{
  paint_swatch (cr, scene, height, PATTERN_HATCH | PATTERN_CROSS);
}

static void
paint_ring_swatch (cairo_t *cr, const GsScene *scene, double height)
{
  GsPen pen = gs_pen_make (cr, scene->style, GS_DETAIL_FULL, height, 0);

  paint_ring (&pen, 0.36);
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
  paint_noted_facing (&pen, 0, GS_EAST, FALSE);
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
  .paint_pattern = paint_pattern,
  .paint_mark = paint_mark,
  .get_shades = get_shades,
  .get_colour = get_colour,
  .annotate = annotate,
  .paint_icon = paint_icon,
  .legend = legend,
  .page = &gs_surveillance_page,
  .booklet = &gs_surveillance_booklet,
};
