#include "draw/picture.h"

#include "draw/painter.h"
#include "draw/pen.h"
#include "draw/rulers.h"
#include "draw/stream.h"
#include "draw/svg.h"
#include "draw/text.h"
#include "lib/packs/quote.h"

#include <math.h>

#define MAX_CELL 64
#define MAX_BOARD 1280
#define PIXELS_PER_UNIT 2
#define ILLUSTRATION_SIDE 480 /* in pixels */

/* Lettering is sized for a board of this side, and grows with larger ones. */
#define USUAL_BOARD 640.0
#define FONT_SIZE 13
#define MIN_TEXT_WIDTH 280

typedef struct {
  double cell;
  double font_size;
  double margin;
  double left; /* of the board and the text */
  double text_width;
} Layout;

static const char *const extensions[] = {
  [GS_PICTURE_PNG] = ".png",
  [GS_PICTURE_SVG] = ".svg",
  [GS_PICTURE_PDF] = ".pdf",
};

const char *
gs_picture_format_get_extension (GsPictureFormat format)
{
  return extensions[format];
}

gboolean
gs_picture_format_from_extension (const char *extension, GsPictureFormat *format)
{
  for (guint i = 0; i < G_N_ELEMENTS (extensions); i++) {
    if (g_ascii_strcasecmp (extension, extensions[i]) == 0) {
      *format = i;
      return TRUE;
    }
  }
  return FALSE;
}

GsPicture *
gs_picture_new (const GsDocument *document, guint index)
{
  const GsCase *shown = gs_document_get_case (document, index);
  g_autofree char *title = gs_text_to_one_line (document->title);
  g_autofree char *name = gs_text_to_one_line (shown->name);
  GsPicture *self = g_new0 (GsPicture, 1);

  self->board = gs_board_ref (shown->board);
  self->heading = g_strconcat (title, *title != '\0' && *name != '\0' ? " · " : "", name, NULL);
  return self;
}

void
gs_picture_free (GsPicture *self)
{
  gs_answer_key_clear (&self->key);
  gs_board_unref (self->board);
  g_free (self->heading);
  g_free (self);
}

static Layout
plan (const GsPicture *self)
{
  guint side = MAX (self->board->rows, self->board->columns);
  guint cell = MIN (MAX_BOARD / side, MAX_CELL);
  double zoom = MAX (side * cell / USUAL_BOARD, 1);
  gboolean has_text = *self->heading != '\0' || self->key.caption != NULL;
  Layout layout = { .cell = cell, .font_size = round (FONT_SIZE * zoom) };

  layout.margin = round (1.4 * layout.font_size);
  layout.left = layout.margin + gs_measure_rulers (self->board, layout.font_size);
  layout.text_width = self->board->columns * layout.cell;
  if (has_text || self->key.overlay != NULL)
    layout.text_width = MAX (layout.text_width, ceil (MIN_TEXT_WIDTH * zoom));
  return layout;
}

/* Moves the origin down by whole units, which keeps the board's cells on whole pixels. */
static double
advance (cairo_t *cr, double distance)
{
  cairo_translate (cr, 0, ceil (distance));
  return ceil (distance);
}

/* Returns the picture's height. */
static double
paint_contents (const GsPicture *self, cairo_t *cr, const Layout *layout)
{
  GsScene scene = { .board = self->board, .overlay = self->key.overlay, .style = self->style };
  GsTextStyle strong = { .size = 1.25 * layout->font_size,
                         .bold = TRUE,
                         .colour = gs_palette_get (self->style)->ink };
  GsTextStyle heading = strong;
  double gap = 0.8 * layout->font_size;
  double legend_height;
  double y = 0;

  heading.max_lines = 3;
  cairo_save (cr);
  cairo_translate (cr, layout->left, 0);
  y += advance (cr, 0.7 * layout->margin);
  if (*self->heading != '\0')
    y += advance (cr,
                  gs_paint_text (cr, heading, self->heading, 0, 0, layout->text_width) + gap / 2);
  y += advance (cr, GS_RULER_HEIGHT * layout->font_size);
  gs_paint_rulers (cr, self->board, self->style, layout->cell, layout->font_size);
  gs_paint_board (cr, &scene, layout->cell);
  y += advance (cr, self->board->rows * layout->cell + gap);
  if (self->key.caption != NULL)
    y +=
        advance (cr, gs_paint_text (cr, strong, self->key.caption, 0, 0, layout->text_width) + gap);
  legend_height = gs_paint_legend (cr, &scene, layout->font_size, layout->text_width);
  cairo_restore (cr);
  return ceil (y + legend_height + layout->margin - (legend_height > 0 ? 0 : gap));
}

static void
measure (const GsPicture *self, double *width, double *height)
{
  g_autoptr (cairo_t) cr = gs_measuring_context_new ();
  Layout layout = plan (self);

  *width = layout.left + layout.text_width + ceil (1.3 * layout.margin);
  *height = paint_contents (self, cr, &layout);
}

static void
paint (const GsPicture *self, cairo_t *cr)
{
  Layout layout = plan (self);

  gs_set_colour (cr, gs_palette_get (self->style)->page);
  cairo_paint (cr);
  paint_contents (self, cr, &layout);
}

cairo_surface_t *
gs_picture_render (const GsPicture *self, int max_side)
{
  g_autoptr (cairo_t) cr = NULL;
  cairo_surface_t *image;
  double width;
  double height;
  double scale;

  measure (self, &width, &height);
  scale = MIN (max_side / MAX (width, height), PIXELS_PER_UNIT);
  image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) ceil (width * scale),
                                      (int) ceil (height * scale));
  cr = cairo_create (image);
  cairo_scale (cr, scale, scale);
  paint (self, cr);
  return image;
}

static gboolean
write_png (const GsPicture *self, int max_side, GString *file, GError **error)
{
  g_autoptr (cairo_surface_t) image = gs_picture_render (self, max_side);

  return gs_stream_check (cairo_surface_write_to_png_stream (image, gs_stream_append, file), error);
}

static gboolean
write_vectors (const GsPicture *self, GsPictureFormat format, GString *file, GError **error)
{
  g_autoptr (cairo_surface_t) surface = NULL;
  g_autoptr (cairo_t) cr = NULL;
  double width;
  double height;

  measure (self, &width, &height);
  surface = format == GS_PICTURE_SVG ? gs_svg_start (file, width, height)
                                     : gs_stream_start_pdf (file, width, height, self->heading, "");
  cr = cairo_create (surface);
  paint (self, cr);
  if (format == GS_PICTURE_SVG)
    return gs_svg_finish (cr, file, self->heading,
                          self->key.caption != NULL ? self->key.caption : "", error);
  return gs_stream_finish (cr, error);
}

GBytes *
gs_picture_write (const GsPicture *self, GsPictureFormat format, GError **error)
{
  g_autoptr (GString) file = g_string_new (NULL);
  gboolean written = format == GS_PICTURE_PNG ? write_png (self, G_MAXINT, file, error)
                                              : write_vectors (self, format, file, error);

  return written ? g_string_free_to_bytes (g_steal_pointer (&file)) : NULL;
}

GBytes *
gs_picture_illustrate (const GsSolution *solution, GError **error)
{
  GsPicture picture = { .board = solution->board, .heading = "" };
  g_autoptr (GString) file = g_string_new (NULL);
  gboolean written;

  picture.key.overlay = gs_overlay_new_for_solution (solution, TRUE);
  picture.key.caption = gs_describe_answer (solution);
  written = write_png (&picture, ILLUSTRATION_SIDE, file, error);
  gs_answer_key_clear (&picture.key);
  return written ? g_string_free_to_bytes (g_steal_pointer (&file)) : NULL;
}
