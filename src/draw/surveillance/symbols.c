#include "draw/surveillance/symbols.h"

/* As shares of the cell's side. */
#define CAMERA_RADIUS 0.25
#define ARROW_TIP 0.43
#define BEAM_END 0.39

#define MIN_NOTED_CELL 34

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

void
gs_surveillance_paint_pattern (const GsPen *pen, guint pattern)
{
  guint arms = pattern & GS_ALL_DIRECTIONS;
  guint ends = pen->detail == GS_DETAIL_FULL ? pattern / GS_ENDS (1) & GS_ALL_DIRECTIONS : 0;
  guint thick = pattern / GS_THICK (1) & arms;

  /* Between small cells beams would drown the fills, so they fade. */
  GsColour beam = gs_colour_mix (pen->palette->watched, pen->palette->beam,
                                 pen->pixel > 0 ? MIN (pen->size / 20, 1) : 1);

  /* Without colour, only its width tells a beam from the grid. */
  double width = pen->palette == gs_palette_get (GS_STYLE_PAPER) ? 1.7 * pen->line : pen->line;

  if (pattern & GS_PATTERN_HATCH)
    paint_hatch (pen);
  if (pattern & GS_PATTERN_CROSS && pen->detail == GS_DETAIL_FULL)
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

void
gs_surveillance_paint_ring (const GsPen *pen, double radius)
{
  gs_pen_disc (pen, radius, pen->palette->camera);
  gs_pen_disc (pen, 0.66 * radius, pen->palette->floor);
}

void
gs_surveillance_paint_mark (const GsPen *pen, guint mark)
{
  guint facing = mark & GS_ALL_DIRECTIONS;
  guint type = (mark & ~GS_SHAPE_MARK) / GS_CAMERA_MARK (1, 0);

  /* In a small cell the disc swells to keep its digit legible. */
  double swell = CLAMP ((40 - pen->size) / 27, 0, 1);

  if (mark == GS_RING_MARK)
    gs_surveillance_paint_ring (pen, 0.14 + 0.1 * swell);
  else if (pen->detail == GS_DETAIL_FULL && (mark & GS_SHAPE_MARK))
    paint_unaimed_camera (pen, type, CAMERA_RADIUS + 0.1 * swell);
  else if (pen->detail == GS_DETAIL_FULL)
    paint_camera (pen, type, facing, CAMERA_RADIUS + swell * (facing != 0 ? 0.08 : 0.16),
                  ARROW_TIP + 0.07 * swell, facing != 0 && pen->size >= 24);
  else
    gs_pen_disc (pen, 0.36, pen->palette->camera);
}

void
gs_surveillance_paint_icon (const GsPen *pen, char value, guint facing)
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
void
gs_surveillance_paint_noted_facing (const GsPen *pen, guint turns, guint facing, gboolean ruled_out)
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

void
gs_surveillance_paint_note (const GsPen *pen, const GsCamera *camera, const GsCameraNote *note)
{
  if (note->settled || (gs_camera_note_lists_facings (note) && pen->size < MIN_NOTED_CELL)) {
    double inset = 0.07 * pen->size;

    cairo_rectangle (pen->cr, inset, inset, pen->size - 2 * inset, pen->size - 2 * inset);
    gs_set_colour (pen->cr, note->settled ? pen->palette->camera : pen->palette->focus);
    cairo_set_line_width (pen->cr, MAX (0.045 * pen->size, 1.5));
    cairo_stroke (pen->cr);
  } else if (gs_camera_note_lists_facings (note)) {
    for (guint turns = 0; turns < gs_camera_n_facings (camera->type); turns++) {
      guint facing = gs_camera_facing (camera->type, turns);

      if ((note->open | note->ruled_out) >> facing & 1)
        gs_surveillance_paint_noted_facing (pen, turns, facing, note->ruled_out >> facing & 1);
    }
  }
}
