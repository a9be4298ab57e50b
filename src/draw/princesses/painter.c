/* How Seven Princesses looks. A cell's mark is its own character, and there are no patterns. */
#include "draw/outline.h"
#include "draw/princesses/handout.h"
#include "draw/princesses/overlay.h"
#include "draw/princesses/steps.h"
#include "draw/princesses/trace.h"
#include "draw/puzzle-painter.h"
#include "lib/model/shapes.h"
#include "lib/princesses/groups.h"
#include "lib/princesses/play.h"
#include "lib/princesses/rules.h"
#include "lib/princesses/solver.h"

#include <glib/gi18n-lib.h>

#define RAMP_STEPS 32 /* finer than the eye can tell, and few enough for tiles to repeat */
#define RAMP_SWATCHES 6
#define MIN_COUNTED_CELL 40
#define PRINTED_GROUP 0xdadada

static GsOverlay *
new_overlay (const GsSolution *solution, gboolean with_extras)
{
  return &gs_seat_overlay_new (with_extras ? gs_princesses_solution (solution)->heat : NULL, NULL)
              ->base;
}

static GsOverlay *
new_attempt_overlay (const GsAttempt *attempt)
{
  g_autoptr (GArray) picks = gs_attempt_dup_seats (attempt, GS_SEAT_PICKED);
  g_autoptr (GArray) crossed_out = gs_attempt_dup_seats (attempt, GS_SEAT_CROSSED_OUT);
  GsSeatOverlay *overlay = gs_seat_overlay_new (NULL, picks);

  overlay->others = g_ptr_array_ref (attempt->found);
  gs_overlay_highlight_all (&overlay->base, crossed_out, GS_HIGHLIGHT_RULED_OUT);
  return &overlay->base;
}

static const GArray *
get_close_up (const GsOverlay *overlay)
{
  return gs_seat_overlay (overlay)->group;
}

static gboolean
add_example (GsOverlay *overlay, const GsSolution *proven, const GsBudget *budget, GError **error)
{
  g_autoptr (GArray) group = g_array_new (FALSE, FALSE, sizeof (guint));
  g_auto (GsCount) first = GS_COUNT_INIT (first);
  g_autoptr (GsGroups) groups = NULL;

  if (mpz_sgn (proven->answer) == 0)
    return TRUE;
  groups = gs_groups_new (proven, GS_NO_CELL, budget, error);
  g_array_set_size (group, gs_group_size (proven->rules));
  if (groups == NULL ||
      !gs_groups_get (groups, first, 1, &g_array_index (group, guint, 0), budget, error))
    return FALSE;
  ((GsSeatOverlay *) overlay)->group = g_steal_pointer (&group);
  return TRUE;
}

static const guint8 *
get_shades (const GsScene *scene)
{
  return gs_seat_overlay (scene->overlay)->heat != NULL
             ? gs_heat_get_levels (gs_seat_overlay (scene->overlay)->heat)
             : NULL;
}

static GsColour
get_ramp_colour (const GsPalette *palette, int level)
{
  int step = level * RAMP_STEPS / (G_MAXUINT8 + 1);

  if (level <= 0)
    return palette->floor;
  return gs_colour_mix (palette->coolest, palette->hottest, step / (RAMP_STEPS - 1.0));
}

static GsColour
get_fill (const GsScene *scene, char value, int level)
{
  const GsPalette *palette = gs_palette_get (scene->style);
  GsColour fill = get_ramp_colour (palette, level);

  if (value == GS_NO_SEAT)
    return palette->no_seat;
  return scene->outdated ? gs_colour_mix (fill, palette->floor, GS_OUTDATED_WASH) : fill;
}

static GsColour
get_colour (const GsScene *scene, char value, int level)
{
  GsColour fill = get_fill (scene, value, level);

  /* Under a heat map the allies recede, or they would hide it. */
  if (value == GS_SEAT_S)
    return gs_colour_mix (fill, gs_palette_get (scene->style)->ally, level < 0 ? 0.85 : 0.4);
  return fill;
}

/* On paper the outline is as black as the frame, and does not show which side is the group's. */
static void
shade_group (const GsScene *scene, const GArray *group, GsRect cells, GsLook *looks)
{
  for (guint i = 0; i < group->len; i++) {
    int row = (int) (g_array_index (group, guint, i) / scene->board->columns);
    int column = (int) (g_array_index (group, guint, i) % scene->board->columns);

    if (gs_rect_contains (cells, row, column))
      looks[(row - cells.row) * cells.columns + column - cells.column].fill = PRINTED_GROUP;
  }
}

static void
read_looks (const GsScene *scene, GsRect cells, GsLook *looks)
{
  const GArray *group = gs_seat_overlay (scene->overlay)->group;
  const guint8 *levels = get_shades (scene);
  GsLook *look = looks;

  for (int row = cells.row; row < cells.row + cells.rows; row++) {
    for (int column = cells.column; column < cells.column + cells.columns; column++) {
      guint cell = row * scene->board->columns + column;
      char value = scene->board->cells[cell];

      *look++ = (GsLook){ get_fill (scene, value, levels != NULL ? levels[cell] : 0), 0, value };
    }
  }
  if (scene->style == GS_STYLE_PAPER && group != NULL && levels == NULL)
    shade_group (scene, group, cells, looks);
}

static void
paint_ally (const GsPen *pen, double radius)
{
  gs_pen_disc (pen, radius, pen->palette->ally);
  gs_pen_character (pen, GS_SEAT_S, 1.25 * radius, TRUE, pen->palette->floor);
}

static void
paint_mark (const GsPen *pen, guint mark)
{
  /* A large cell leaves room for its count; a small one needs it all for its letter. */
  double swell = CLAMP ((MIN_COUNTED_CELL - pen->size) / 30, 0, 1);
  double radius = 0.22 + 0.22 * swell;

  if (pen->detail != GS_DETAIL_FULL) {
    if (mark == GS_SEAT_S)
      gs_pen_disc (pen, pen->detail == GS_DETAIL_SKETCH ? 0.3 : 0.36, pen->palette->ally);
    else if (mark == GS_SEAT_Y && pen->detail == GS_DETAIL_SKETCH)
      gs_pen_disc (pen, 0.09, pen->palette->faint_ink);
  } else if (mark == GS_SEAT_S) {
    paint_ally (pen, radius);
  } else if (mark == GS_SEAT_Y) {
    gs_pen_character (pen, GS_SEAT_Y, 1.4 * radius, FALSE, pen->palette->ink);
  } else {
    gs_pen_disc (pen, 0.18 * radius, pen->palette->faint_ink);
  }
}

static void
paint_counts (const GsPen *pen, const GsScene *scene, GsRect cells)
{
  g_auto (GsCount) count = GS_COUNT_INIT (count);

  gs_set_colour (pen->cr, pen->palette->ink);
  gs_set_cell_font (pen->cr, MAX (0.135 * pen->size, MIN (0.21 * pen->size, 10)), TRUE);
  for (int row = cells.row; row < cells.row + cells.rows; row++) {
    for (int column = cells.column; column < cells.column + cells.columns; column++) {
      g_autofree char *text = NULL;

      gs_heat_get (gs_seat_overlay (scene->overlay)->heat, row * scene->board->columns + column,
                   count);
      if (mpz_sgn (count) == 0)
        continue;
      text = gs_count_to_short_string (count, GS_CELL_DIGITS);
      gs_show_cell_text (pen->cr, text, (column + 0.87) * pen->size, (row + 0.805) * pen->size, 1);
    }
  }
}

static void
stroke_group (cairo_t *cr, const GsPalette *palette, double width)
{
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, width);
  gs_set_colour (cr, palette->casing);
  cairo_stroke_preserve (cr);
  cairo_set_line_width (cr, 0.58 * width);
  gs_set_colour (cr, palette->group);
  cairo_stroke (cr);
}

/* Round cells too small to hold it, the outline moves outwards and stays visible. */
static void
paint_group (const GsPen *pen, const GsScene *scene)
{
  double width = MAX (0.095 * pen->size, pen->pixel > 0 ? 4.5 : 2);
  double inset = MIN (width / 2, 0.22 * pen->size - width / 2);

  gs_outline_add_path (pen->cr, scene->board, gs_seat_overlay (scene->overlay)->group, pen->size,
                       inset, 0.12 * pen->size);
  if (gs_seat_overlay (scene->overlay)->is_filled) {
    gs_set_translucent_colour (pen->cr, pen->palette->group, 0.35);
    cairo_fill_preserve (pen->cr);
  }
  stroke_group (pen->cr, pen->palette, width);
}

/* An arrowhead on each edge that the path crosses, which leaves the letters clear. */
static void
paint_order (const GsPen *pen, const GsScene *scene)
{
  const GArray *group = gs_seat_overlay (scene->overlay)->group;

  gs_set_colour (pen->cr, pen->palette->ink);
  for (guint i = 1; i < group->len; i++) {
    GsPoint from = gs_board_locate (scene->board, g_array_index (group, guint, i - 1));
    GsPoint to = gs_board_locate (scene->board, g_array_index (group, guint, i));
    double across = (to.column - from.column) * pen->size;
    double down = (to.row - from.row) * pen->size;
    cairo_matrix_t onto_edge = { across,
                                 down,
                                 -down,
                                 across,
                                 (from.column + to.column + 1) * pen->size / 2,
                                 (from.row + to.row + 1) * pen->size / 2 };

    cairo_save (pen->cr);
    cairo_transform (pen->cr, &onto_edge);
    cairo_rectangle (pen->cr, -0.18, -0.02, 0.22, 0.04);
    cairo_move_to (pen->cr, 0.02, -0.1);
    cairo_line_to (pen->cr, 0.2, 0);
    cairo_line_to (pen->cr, 0.02, 0.1);
    cairo_fill (pen->cr);
    cairo_restore (pen->cr);
  }
}

/* Each runs a little further in than the one before, so that none hides another. Only the newest
 * fit. */
static void
paint_others (const GsPen *pen, const GsScene *scene)
{
  static const GsColour colours[] = { 0x26a269, 0x3584e4, 0xc061cb, 0xe66100, 0x2190a4 };
  const GPtrArray *others = gs_seat_overlay (scene->overlay)->others;
  guint n_colours = G_N_ELEMENTS (colours);

  cairo_set_line_width (pen->cr, MAX (0.035 * pen->size, 1.5));
  for (guint i = others->len - MIN (others->len, n_colours); i < others->len; i++) {
    gs_outline_add_path (pen->cr, scene->board, others->pdata[i], pen->size,
                         (0.06 + 0.045 * (i % n_colours)) * pen->size, 0.12 * pen->size);
    gs_set_translucent_colour (pen->cr, colours[i % n_colours], 0.1);
    cairo_fill_preserve (pen->cr);
    gs_set_colour (pen->cr, colours[i % n_colours]);
    cairo_stroke (pen->cr);
  }
}

static gboolean
has_heat (const GsScene *scene)
{
  return gs_seat_overlay (scene->overlay)->heat != NULL;
}

static gboolean
has_group (const GsScene *scene)
{
  return gs_seat_overlay (scene->overlay)->group != NULL &&
         gs_seat_overlay (scene->overlay)->group->len > 0;
}

static void
annotate (const GsPen *pen, const GsScene *scene, GsRect cells)
{
  if (scene->outdated)
    return;
  if (gs_seat_overlay (scene->overlay)->others != NULL)
    paint_others (pen, scene);
  if (has_group (scene))
    paint_group (pen, scene);
  if (has_group (scene) && gs_seat_overlay (scene->overlay)->shows_order)
    paint_order (pen, scene);
  if (has_heat (scene) && pen->size >= MIN_COUNTED_CELL)
    paint_counts (pen, scene, cells);
}

static void
paint_icon (const GsPen *pen, char value, guint facing)
{
  const GsPalette *palette = pen->palette;

  if (value == GS_SEAT_S)
    paint_ally (pen, 0.42);
  else
    gs_pen_key (pen, value, value == GS_SEAT_Y ? palette->floor : palette->no_seat, palette->ink);
}

/* The ends of the ramp carry their counts. */
static void
paint_ramp_swatch (cairo_t *cr, const GsScene *scene, double height)
{
  const GsPalette *palette = gs_palette_get (scene->style);
  g_auto (GsCount) peak = GS_COUNT_INIT (peak);
  double width = RAMP_SWATCHES * height;

  cairo_save (cr);
  for (int i = 0; i < RAMP_SWATCHES; i++) {
    gs_set_colour (cr, get_ramp_colour (palette, i * G_MAXUINT8 / (RAMP_SWATCHES - 1)));
    cairo_rectangle (cr, i * height, 0, width - i * height, height);
    cairo_fill (cr);
  }
  gs_outline_swatch (cr, palette, width, height);

  gs_set_colour (cr, palette->ink);
  gs_set_cell_font (cr, 0.6 * height, TRUE);
  gs_show_cell_text (cr, "0", height / 2, height / 2, 0.5);
  if (has_heat (scene) && !scene->outdated)
    gs_heat_get_peak (gs_seat_overlay (scene->overlay)->heat, peak);
  if (mpz_sgn (peak) > 0) {
    g_autofree char *text = gs_count_to_short_string (peak, GS_CELL_DIGITS);

    gs_show_cell_text (cr, text, width - 0.2 * height, height / 2, 1);
  }
  cairo_restore (cr);
}

static void
paint_group_swatch (cairo_t *cr, const GsScene *scene, double height)
{
  double radius = 0.36 * height;

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_arc (cr, height / 2, height / 2, radius, G_PI_2, -G_PI_2);
  cairo_arc (cr, height, height / 2, radius, -G_PI_2, G_PI_2);
  cairo_close_path (cr);
  stroke_group (cr, gs_palette_get (scene->style), 0.26 * height);
  cairo_restore (cr);
}

static const GsLegendEntry legend[] = {
  { N_ ("Groups through a cell"), RAMP_SWATCHES, has_heat, paint_ramp_swatch },
  { N_ ("Selected group"), 1.5, has_group, paint_group_swatch },
  { 0 },
};

const GsPuzzlePainter gs_princesses_painter = {
  .new_overlay = new_overlay,
  .new_attempt_overlay = new_attempt_overlay,
  .draws_extras = TRUE,
  .add_example = add_example,
  .new_trace_overlay = gs_seat_overlay_new_for_trace,
  .new_verdict_overlay = gs_seat_overlay_new_for_verdict,
  .new_step_overlay = gs_seat_overlay_new_for_step,
  .read_looks = read_looks,
  .paint_mark = paint_mark,
  .get_shades = get_shades,
  .get_colour = get_colour,
  .get_close_up = get_close_up,
  .annotate = annotate,
  .paint_icon = paint_icon,
  .legend = legend,
  .page = &gs_princesses_page,
  .booklet = &gs_princesses_booklet,
};
