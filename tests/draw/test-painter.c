#include "draw/painter.h"
#include "draw/pen.h"
#include "draw/princesses/overlay.h"
#include "draw/surveillance/overlay.h"
#include "lib/solve/solver.h"
#include "support/boards.h"

#define OFFICE_CELLS "00000000000066612345"

static GsColour
get_pixel (cairo_surface_t *image, double x, double y)
{
  const GsColour *pixels = (const GsColour *) cairo_image_surface_get_data (image);

  cairo_surface_flush (image);
  return pixels[(int) y * cairo_image_surface_get_width (image) + (int) x] & 0xffffff;
}

/* A square of @side pixels, from the point @offset across and down the board. */
static cairo_surface_t *
render (const GsScene *scene, double cell_size, int offset, int side, int scale)
{
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, side * scale, side * scale);
  g_autoptr (cairo_t) cr = NULL;

  cairo_surface_set_device_scale (image, scale, scale);
  cr = cairo_create (image);
  cairo_translate (cr, -offset, -offset);
  gs_paint_board (cr, scene, cell_size);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  return image;
}

static guint
count_colour (cairo_surface_t *image, GsColour colour, int left, int top, int side)
{
  guint count = 0;

  for (int y = top; y < top + side; y++)
    for (int x = left; x < left + side; x++)
      count += get_pixel (image, x, y) == colour;
  return count;
}

static GsOverlay *
solve_overlay (const GsBoard *board)
{
  g_autoptr (GsSolution) solution = gs_solve (board, gs_contest_rules (board->kind), NULL);
  g_autoptr (GsSolution) extended = gs_solve_extras (solution, NULL);

  return gs_overlay_new_for_solution (extended, TRUE);
}

static GsOverlay *
new_unturned_overlay (const GsBoard *board)
{
  g_autoptr (GsLayout) layout = gs_layout_new (board, NULL);

  return &gs_camera_overlay_new (layout)->base;
}

static void
assert_fills (const GsScene *scene, int cell_size)
{
  const GsPalette *palette = gs_palette_get (scene->style);
  const GsBoard *board = scene->board;
  g_autoptr (cairo_surface_t) image =
      render (scene, cell_size, 0, cell_size * (int) board->rows, 1);

  for (guint cell = 0; cell < gs_board_area (board); cell++) {
    gboolean watched =
        (gs_camera_overlay (scene->overlay)->layout->sight[cell] & GS_SIGHT_BEAMS) != 0;
    GsColour fill = board->cells[cell] == GS_WALL ? palette->wall
                    : watched                     ? palette->watched
                                                  : palette->blind;

    if (!gs_is_camera (board->cells[cell]))
      g_assert_cmpuint (count_colour (image, fill, (int) (cell % board->columns) * cell_size,
                                      (int) (cell / board->columns) * cell_size, cell_size),
                        >=, cell_size * cell_size / 8 + 1);
  }
}

static void
test_fills_follow_the_layout (void)
{
  static const int sizes[] = { 3, 9, 20, 47 };
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  g_autoptr (GsBoard) board = random_board_of_size (rand, GS_KIND_SURVEILLANCE, 9, 9, OFFICE_CELLS);
  g_autoptr (GsOverlay) overlay = new_unturned_overlay (board);

  for (GsStyle style = GS_STYLE_LIGHT; style < GS_STYLE_PAPER; style++)
    for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
      assert_fills (&(GsScene){ .board = board, .overlay = overlay, .style = style }, sizes[i]);
}

/* Scrolling must not make cells shift or shimmer, at any zoom. */
static void
test_clip_changes_no_pixel (void)
{
  static const double sizes[] = { 0.58, 1, 1.3, 4.9, 5, 7.3, 13.5, 41.7 };
  const int offset = 37;
  const int side = 50;
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  g_autoptr (GsBoard) board =
      random_board_of_size (rand, GS_KIND_SURVEILLANCE, 300, 300, OFFICE_CELLS);
  g_autoptr (GsOverlay) overlay = new_unturned_overlay (board);
  GsScene scene = { .board = board, .overlay = overlay };

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++) {
    for (int scale = 1; scale <= 2; scale++) {
      g_autoptr (cairo_surface_t) whole = render (&scene, sizes[i], 0, 3 * side, scale);
      g_autoptr (cairo_surface_t) part = render (&scene, sizes[i], offset, side, scale);

      for (int y = 0; y < side * scale; y++)
        for (int x = 0; x < side * scale; x++)
          g_assert_cmphex (get_pixel (part, x, y), ==,
                           get_pixel (whole, x + offset * scale, y + offset * scale));
    }
  }
}

static void
test_small_cells_stay_sharp (void)
{
  const GsPalette *palette = gs_palette_get (GS_STYLE_LIGHT);
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  g_autoptr (GsBoard) board = random_board_of_size (rand, GS_KIND_SURVEILLANCE, 99, 99, "06");
  g_autoptr (cairo_surface_t) image = render (&(GsScene){ .board = board }, 2.3, 10, 100, 2);

  g_assert_cmpuint (count_colour (image, palette->floor, 0, 0, 200) +
                        count_colour (image, palette->wall, 0, 0, 200),
                    ==, 200 * 200);
}

static void
test_thin_walls_survive_shrinking (void)
{
  for (guint column = 20; column < 24; column++) {
    g_autoptr (GsBoard) board = gs_board_new (GS_KIND_SURVEILLANCE, 100, 100);
    g_autoptr (cairo_surface_t) image = NULL;

    for (guint row = 0; row < board->rows; row++)
      gs_board_set (board, row, column, GS_WALL);
    image = render (&(GsScene){ .board = board }, 0.55, 5, 20, 1);
    g_assert_cmpuint (count_colour (image, gs_palette_get (GS_STYLE_LIGHT)->floor, 0, 0, 20), <=,
                      20 * 19);
  }
}

static void
test_pointed_camera_rings_its_own_cells (void)
{
  const GsPalette *palette = gs_palette_get (GS_STYLE_LIGHT);
  g_autoptr (GsBoard) board = gs_board_new_from_literal (GS_KIND_SURVEILLANCE, "500/065/666");
  g_autoptr (GsOverlay) overlay = new_unturned_overlay (board);
  GsScene scene = { .board = board, .overlay = overlay, .has_pointer = TRUE, .pointed_cell = 0 };
  g_autoptr (cairo_surface_t) image = render (&scene, 60, 0, 180, 1);

  g_assert_cmphex (get_pixel (image, 90, 30), ==, palette->floor);
  g_assert_cmphex (get_pixel (image, 150, 30), ==, palette->camera);
}

static void
test_outdated_overlay_is_only_a_wash (void)
{
  const GsPalette *palette = gs_palette_get (GS_STYLE_LIGHT);
  g_autoptr (GsBoard) before = gs_board_new_from_literal (GS_KIND_SURVEILLANCE, "50/60");
  g_autoptr (GsBoard) after = gs_board_new_from_literal (GS_KIND_SURVEILLANCE, "00/00");
  g_autoptr (GsOverlay) overlay = new_unturned_overlay (before);
  GsScene scene = { .board = after, .overlay = overlay, .outdated = TRUE, .has_pointer = TRUE };
  g_autoptr (cairo_surface_t) image = render (&scene, 60, 0, 120, 1);

  for (int top = 5; top < 120; top += 60)
    for (int left = 5; left < 120; left += 60)
      g_assert_cmpuint (count_colour (image, get_pixel (image, left, top), left, top, 50), ==,
                        2500);
  g_assert_cmphex (get_pixel (image, 30, 90), ==, palette->floor);
  g_assert_cmphex (get_pixel (image, 90, 90), !=, palette->floor);
  g_assert_cmphex (get_pixel (image, 90, 90), !=, palette->blind);
}

static void
test_heat_runs_from_floor_to_hottest (void)
{
  g_autoptr (GsBoard) board =
      gs_board_new_from_literal (GS_KIND_PRINCESSES, "YYYSY/SYSYY/YYYYY/YSYSY/YYYYS");
  g_autoptr (GsOverlay) overlay = solve_overlay (board);

  for (GsStyle style = GS_STYLE_LIGHT; style <= GS_STYLE_PAPER; style++) {
    GsScene scene = { .board = board, .overlay = overlay, .style = style };
    g_autoptr (cairo_surface_t) image = render (&scene, 50, 0, 250, 1);

    g_assert_cmphex (get_pixel (image, 8, 8), ==, gs_palette_get (style)->floor);
    g_assert_cmphex (get_pixel (image, 108, 58), ==, gs_palette_get (style)->hottest);
  }
}

static void
test_thumbnail_closes_in_on_a_group (void)
{
  static const guint cells[] = { 900 * 1024 + 1022, 900 * 1024 + 1023, 901 * 1024 + 1023 };
  g_autoptr (GsBoard) board = gs_board_new (GS_KIND_PRINCESSES, 1024, 1024);
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 82, 82);
  g_autoptr (cairo_t) cr = cairo_create (image);
  g_autoptr (GArray) group = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GsOverlay) overlay = &gs_seat_overlay_new (NULL, group)->base;

  g_array_append_vals (group, cells, G_N_ELEMENTS (cells));
  gs_paint_thumbnail (cr, &(GsScene){ .board = board, .overlay = overlay }, 82, 82);
  g_assert_cmpuint (count_colour (image, gs_palette_get (GS_STYLE_LIGHT)->group, 0, 0, 82), >, 100);
}

/* Thumbnails of boards far thinner than a pixel still show something, and stay in their box. */
static void
test_thumbnails_of_any_shape (void)
{
  static const guint sides[] = { 1, 7, 40, 1024 };

  for (guint i = 0; i < G_N_ELEMENTS (sides) * G_N_ELEMENTS (sides) * GS_N_KINDS; i++) {
    g_autoptr (GsBoard) board = gs_board_new (i / 16, sides[i / 4 % 4], sides[i % 4]);
    g_autoptr (cairo_surface_t) image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 70, 70);
    g_autoptr (cairo_t) cr = cairo_create (image);
    guint untouched;

    cairo_translate (cr, 10, 10);
    gs_paint_thumbnail (cr, &(GsScene){ .board = board }, 50, 50);
    untouched = count_colour (image, 0, 10, 10, 50);
    g_assert_cmpuint (untouched, <, 50 * 50);
    g_assert_cmpuint (count_colour (image, 0, 0, 0, 70) - untouched, ==, 70 * 70 - 50 * 50);
  }
}

static void
test_legend_follows_the_overlay (void)
{
  for (GsKind kind = 0; kind < GS_N_KINDS; kind++) {
    g_autoptr (GsBoard) board = gs_board_new (kind, 5, 5);
    g_autoptr (GsOverlay) overlay = solve_overlay (board);

    g_assert_true (
        gs_legend_get (kind)->applies (&(GsScene){ .board = board, .overlay = overlay }));
    for (const GsLegendEntry *entry = gs_legend_get (kind); entry->label != NULL; entry++)
      g_assert_false (entry->applies (&(GsScene){ .board = board }));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/painter/fills-follow-the-layout", test_fills_follow_the_layout);
  g_test_add_func ("/painter/clip-changes-no-pixel", test_clip_changes_no_pixel);
  g_test_add_func ("/painter/small-cells-stay-sharp", test_small_cells_stay_sharp);
  g_test_add_func ("/painter/thin-walls-survive-shrinking", test_thin_walls_survive_shrinking);
  g_test_add_func ("/painter/pointed-camera-rings-its-own-cells",
                   test_pointed_camera_rings_its_own_cells);
  g_test_add_func ("/painter/outdated-overlay-is-only-a-wash",
                   test_outdated_overlay_is_only_a_wash);
  g_test_add_func ("/painter/heat-runs-from-floor-to-hottest",
                   test_heat_runs_from_floor_to_hottest);
  g_test_add_func ("/painter/thumbnail-closes-in-on-a-group", test_thumbnail_closes_in_on_a_group);
  g_test_add_func ("/painter/thumbnails-of-any-shape", test_thumbnails_of_any_shape);
  g_test_add_func ("/painter/legend-follows-the-overlay", test_legend_follows_the_overlay);
  return g_test_run ();
}
