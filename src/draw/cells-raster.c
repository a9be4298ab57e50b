/* Cells as pixels. A call to cairo for every cell is too slow for a large board, so the visible
 * part is assembled in one image, by copying tiles or looking up colours, and painted at once. */
#include "draw/puzzle-painter.h"

#include <math.h>
#include <string.h>

#define MIN_TILE_SIZE 5 /* below this a cell is one colour */
#define N_SHADES 256

/* The image's pixels along one axis, and the cells under them. */
typedef struct {
  double origin; /* the board's edge, in pixels of the target */
  double step;   /* pixels to a cell */
  int first_cell;
  int n_cells;
  int first_pixel;
  int n_pixels;
} Axis;

typedef struct {
  const GsPen *pen;
  const GsScene *scene;
  const GsPuzzlePainter *painter;
  Axis across;
  Axis down;
  GsColour *pixels; /* rows of across.n_pixels */
} Raster;

/* Where a cell starts in the image. Cells of a fractional size differ by a pixel, but stay sharp.
 */
static int
axis_edge (const Axis *axis, int cell)
{
  return (int) floor (axis->origin + (axis->first_cell + cell) * axis->step + 0.5) -
         axis->first_pixel;
}

static Axis
axis_make (double origin, double step, int first_cell, int n_cells)
{
  Axis axis = { origin, step, first_cell, n_cells, 0, 0 };

  axis.first_pixel = axis_edge (&axis, 0);
  axis.n_pixels = MAX (axis_edge (&axis, n_cells), 1);
  return axis;
}

/* Tiles */

typedef struct {
  GsLook look; /* first, as it is the key */
  cairo_surface_t *image;
  const GsColour *pixels;
} Tile;

typedef struct {
  const Raster *raster;
  int side; /* in pixels; the narrower cells drop the last row or column */
  GHashTable *tiles;
  GHashTable *patterns; /* many tiles share a pattern or a mark, so those are kept too */
  GHashTable *marks;
} TileSet;

static guint
look_hash (gconstpointer key)
{
  const GsLook *look = key;

  return look->fill * 31 + ((guint) look->pattern << 16 | look->mark);
}

static gboolean
look_equal (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (GsLook)) == 0;
}

static void
tile_free (gpointer data)
{
  Tile *tile = data;

  cairo_surface_destroy (tile->image);
  g_free (tile);
}

/* A pen on a new image of one tile. The caller destroys its cairo context. */
static GsPen
start_tile (const TileSet *set, cairo_format_t format)
{
  const GsPen *pen = set->raster->pen;
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create (format, set->side, set->side);

  cairo_surface_set_device_scale (image, 1 / pen->pixel, 1 / pen->pixel);
  return gs_pen_make (cairo_create (image), set->raster->scene->style, pen->detail,
                      set->side * pen->pixel, pen->pixel);
}

static cairo_surface_t *
finish_tile (const GsPen *pen)
{
  cairo_surface_t *image = cairo_surface_reference (cairo_get_target (pen->cr));

  cairo_destroy (pen->cr);
  cairo_surface_flush (image);
  return image;
}

static void
add_layer (cairo_t *cr, const TileSet *set, GHashTable *layers,
           void (*paint) (const GsPen *pen, guint number), guint number)
{
  cairo_surface_t *layer = g_hash_table_lookup (layers, GUINT_TO_POINTER (number));

  if (layer == NULL) {
    GsPen pen = start_tile (set, CAIRO_FORMAT_ARGB32);

    paint (&pen, number);
    layer = finish_tile (&pen);
    g_hash_table_insert (layers, GUINT_TO_POINTER (number), layer);
  }
  cairo_set_source_surface (cr, layer, 0, 0);
  cairo_paint (cr);
}

static Tile *
tile_new (const TileSet *set, GsLook look)
{
  const GsPuzzlePainter *painter = set->raster->painter;
  GsPen pen = start_tile (set, CAIRO_FORMAT_RGB24);
  Tile *tile = g_new (Tile, 1);

  gs_pen_fill (&pen, look.fill);
  if (pen.detail > GS_DETAIL_SKETCH) {
    double width = gs_pen_prepare_grid (&pen);

    cairo_rectangle (pen.cr, 0, 0, pen.size, width);
    cairo_rectangle (pen.cr, 0, width, width, pen.size);
    cairo_fill (pen.cr);
    if (look.pattern != 0)
      add_layer (pen.cr, set, set->patterns, painter->paint_pattern, look.pattern);
  }
  if (look.mark != 0)
    add_layer (pen.cr, set, set->marks, painter->paint_mark, look.mark);

  tile->look = look;
  tile->image = finish_tile (&pen);
  tile->pixels = (const GsColour *) cairo_image_surface_get_data (tile->image);
  return tile;
}

static const Tile *
get_tile (const TileSet *set, const GsLook *look)
{
  Tile *tile = g_hash_table_lookup (set->tiles, look);

  if (tile == NULL) {
    tile = tile_new (set, *look);
    g_hash_table_add (set->tiles, tile);
  }
  return tile;
}

static void
copy_tiles (const Raster *raster, GsRect cells)
{
  GDestroyNotify destroy_image = (GDestroyNotify) cairo_surface_destroy;
  g_autoptr (GHashTable) tiles = g_hash_table_new_full (look_hash, look_equal, tile_free, NULL);
  g_autoptr (GHashTable) patterns = g_hash_table_new_full (NULL, NULL, NULL, destroy_image);
  g_autoptr (GHashTable) marks = g_hash_table_new_full (NULL, NULL, NULL, destroy_image);
  TileSet set = { raster, (int) ceil (raster->across.step), tiles, patterns, marks };
  g_autofree GsLook *looks = g_new (GsLook, (gsize) cells.rows * cells.columns);
  const GsLook *look = looks;

  raster->painter->read_looks (raster->scene, cells, looks);
  for (int row = 0; row < cells.rows; row++) {
    int top = axis_edge (&raster->down, row);
    int height = MIN (axis_edge (&raster->down, row + 1) - top, set.side);

    for (int column = 0, left = 0, right; column < cells.columns; column++, left = right) {
      const GsColour *from = get_tile (&set, look++)->pixels;
      GsColour *to = &raster->pixels[(gsize) top * raster->across.n_pixels + left];

      right = axis_edge (&raster->across, column + 1);
      for (int y = 0; y < height; y++, from += set.side, to += raster->across.n_pixels)
        memcpy (to, from, MIN (right - left, set.side) * sizeof *to);
    }
  }
}

/* Colours */

/* The two cells that a pixel shows along one axis. They are the same unless cells are smaller
 * than pixels, where taking only one would make whole walls and beams vanish. */
typedef struct {
  int near;
  int far;
} Samples;

static Samples
axis_sample (const Axis *axis, int pixel)
{
  double centre = (axis->first_pixel + pixel + 0.5 - axis->origin) / axis->step;
  double spread = axis->step < 1 ? 0.25 / axis->step : 0;
  int last = axis->first_cell + axis->n_cells - 1;

  return (Samples){ CLAMP ((int) (centre - spread), axis->first_cell, last),
                    CLAMP ((int) (centre + spread), axis->first_cell, last) };
}

/* A colour for every cell value and shade, indexed by value * N_SHADES + shade. */
static GsColour *
tabulate_colours (const Raster *raster, gboolean shaded)
{
  GsColour *table = g_new (GsColour, (gsize) (G_MAXINT8 + 1) * N_SHADES);

  for (const char *value = gs_puzzle_get (raster->scene->board->kind)->cells; *value; value++)
    for (int shade = 0; shade < (shaded ? N_SHADES : 1); shade++)
      table[*value * N_SHADES + shade] =
          raster->painter->get_colour (raster->scene, *value, shaded ? shade : -1);
  return table;
}

/* All three channels at once: the bits that both have, and half of those that differ. */
static inline GsColour
average (GsColour a, GsColour b)
{
  return (a & b) + (((a ^ b) & 0xfefefe) >> 1);
}

static void
look_up_colours (const Raster *raster)
{
  static const guint8 no_shades[GS_MAX_SIDE];
  const GsBoard *board = raster->scene->board;
  const guint8 *shades =
      raster->painter->get_shades != NULL ? raster->painter->get_shades (raster->scene) : NULL;
  int width = raster->across.n_pixels;
  g_autofree GsColour *table = tabulate_colours (raster, shades != NULL);
  g_autofree Samples *columns = g_new (Samples, width);
  GsColour line[GS_MAX_SIDE];

  for (int x = 0; x < width; x++)
    columns[x] = axis_sample (&raster->across, x);

  for (int y = 0; y < raster->down.n_pixels; y++) {
    Samples rows = axis_sample (&raster->down, y);
    gsize upper = (gsize) rows.near * board->columns;
    gsize lower = (gsize) rows.far * board->columns;
    const guint8 *upper_shades = shades != NULL ? shades + upper : no_shades;
    const guint8 *lower_shades = shades != NULL ? shades + lower : no_shades;
    GsColour *pixels = &raster->pixels[(gsize) y * width];

    if (y > 0 && axis_sample (&raster->down, y - 1).near == rows.far) {
      memcpy (pixels, pixels - width, width * sizeof *pixels);
      continue;
    }
    for (int c = columns[0].near; c <= columns[width - 1].far; c++)
      line[c] = average (table[board->cells[upper + c] * N_SHADES + upper_shades[c]],
                         table[board->cells[lower + c] * N_SHADES + lower_shades[c]]);
    for (int x = 0; x < width; x++)
      pixels[x] = average (line[columns[x].near], line[columns[x].far]);
  }
}

void
gs_paint_cells_raster (const GsPen *pen, const GsScene *scene, GsRect cells)
{
  Raster raster = { .pen = pen, .scene = scene };
  g_autoptr (cairo_surface_t) image = NULL;
  double step = pen->size / pen->pixel;
  cairo_matrix_t matrix;

  cairo_get_matrix (pen->cr, &matrix);
  raster.painter = gs_puzzle_painter_get (scene->board->kind);
  raster.across = axis_make (matrix.x0 / matrix.xx / pen->pixel, step, cells.column, cells.columns);
  raster.down = axis_make (matrix.y0 / matrix.yy / pen->pixel, step, cells.row, cells.rows);
  image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, raster.across.n_pixels, raster.down.n_pixels);
  raster.pixels = (GsColour *) cairo_image_surface_get_data (image);
  g_return_if_fail (raster.pixels != NULL);

  if (pen->size >= MIN_TILE_SIZE)
    copy_tiles (&raster, cells);
  else
    look_up_colours (&raster);
  cairo_surface_mark_dirty (image);

  cairo_save (pen->cr);
  cairo_scale (pen->cr, pen->pixel, pen->pixel);
  cairo_translate (pen->cr, raster.across.first_pixel - raster.across.origin,
                   raster.down.first_pixel - raster.down.origin);
  cairo_set_source_surface (pen->cr, image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (pen->cr), CAIRO_FILTER_NEAREST);
  cairo_rectangle (pen->cr, 0, 0, raster.across.n_pixels, raster.down.n_pixels);
  cairo_fill (pen->cr);
  cairo_restore (pen->cr);
}
