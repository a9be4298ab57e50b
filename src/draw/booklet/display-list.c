#include "draw/booklet/display-list.h"

#include "draw/painter.h"
#include "draw/pen.h"
#include "draw/rulers.h"

typedef struct Piece Piece;

/* Each kind of piece has its own function, and leaves the others' fields zeroed. */
struct Piece {
  void (*paint) (const Piece *piece, cairo_t *cr); /* with the origin at the box's corner */
  GsBox box;

  char *text;
  GsTextStyle style;

  GsColour colour;
  double radius;
  double line_width; /* 0 to fill */

  GsBoard *board;
  GsOverlay *overlay;
  double ruler_size;

  GsDisplayList *list;
};

struct GsDisplayList {
  GArray *pieces;
  double height;
  double scale;
};

static void
clear_piece (gpointer data)
{
  Piece *piece = data;

  g_free (piece->text);
  g_clear_pointer (&piece->board, gs_board_unref);
  g_clear_pointer (&piece->overlay, gs_overlay_unref);
  g_clear_pointer (&piece->list, gs_display_list_free);
}

GsDisplayList *
gs_display_list_new (void)
{
  GsDisplayList *self = g_new0 (GsDisplayList, 1);

  self->scale = 1;
  self->pieces = g_array_new (FALSE, FALSE, sizeof (Piece));
  g_array_set_clear_func (self->pieces, clear_piece);
  return self;
}

void
gs_display_list_free (GsDisplayList *self)
{
  g_array_unref (self->pieces);
  g_free (self);
}

double
gs_display_list_get_height (const GsDisplayList *self)
{
  return self->height;
}

static void
add (GsDisplayList *self, Piece piece)
{
  g_array_append_val (self->pieces, piece);
  self->height = MAX (self->height, piece.box.y + piece.box.height);
}

static void
paint_text (const Piece *piece, cairo_t *cr)
{
  gs_paint_text (cr, piece->style, piece->text, 0, 0, piece->box.width);
}

double
gs_display_list_add_text (GsDisplayList *self, GsTextStyle style, const char *text, double x,
                          double y, double width)
{
  GsBox box = { x, y, width, 0 };

  if (*text == '\0')
    return 0;
  box.height = gs_measure_text_height (style, text, width);
  add (self, (Piece){ .paint = paint_text, .box = box, .text = g_strdup (text), .style = style });
  return box.height;
}

static void
paint_shape (const Piece *piece, cairo_t *cr)
{
  double radius = piece->radius;

  cairo_new_path (cr);
  for (int corner = 0; corner < 4; corner++)
    cairo_arc (cr, corner == 0 || corner == 3 ? piece->box.width - radius : radius,
               corner < 2 ? piece->box.height - radius : radius, radius, corner * G_PI_2,
               (corner + 1) * G_PI_2);
  cairo_close_path (cr);
  gs_set_colour (cr, piece->colour);
  cairo_set_line_width (cr, piece->line_width);
  if (piece->line_width > 0)
    cairo_stroke (cr);
  else
    cairo_fill (cr);
}

void
gs_display_list_add_shape (GsDisplayList *self, GsBox box, double radius, GsColour colour)
{
  add (self, (Piece){ .paint = paint_shape, .box = box, .radius = radius, .colour = colour });
}

void
gs_display_list_add_outline (GsDisplayList *self, GsBox box, double radius, double line_width)
{
  add (self,
       (Piece){ .paint = paint_shape, .box = box, .radius = radius, .line_width = line_width });
}

static void
paint_board (const Piece *piece, cairo_t *cr)
{
  GsScene scene = { .board = piece->board, .overlay = piece->overlay, .style = GS_STYLE_PAPER };
  double cell_size = piece->box.width / piece->board->columns;

  if (piece->ruler_size > 0)
    gs_paint_rulers (cr, piece->board, GS_STYLE_PAPER, cell_size, piece->ruler_size);
  gs_paint_board (cr, &scene, cell_size);
}

void
gs_display_list_add_board (GsDisplayList *self, const GsBoard *board, const GsOverlay *overlay,
                           double x, double y, double cell_size, double ruler_size)
{
  Piece piece = { .paint = paint_board,
                  .box = { x, y, board->columns * cell_size, board->rows * cell_size },
                  .board = gs_board_ref (board),
                  .overlay = overlay != NULL ? gs_overlay_ref (overlay) : NULL,
                  .ruler_size = ruler_size };

  add (self, piece);
}

static void
paint_list (const Piece *piece, cairo_t *cr)
{
  gs_display_list_paint (piece->list, cr);
}

void
gs_display_list_add_list (GsDisplayList *self, GsDisplayList *other, double x, double y)
{
  add (self, (Piece){ .paint = paint_list, .box = { x, y, 0, other->height }, .list = other });
}

void
gs_display_list_shrink (GsDisplayList *self, double height)
{
  self->scale = MIN (height / self->height, 1);
  self->height *= self->scale;
}

void
gs_display_list_paint (const GsDisplayList *self, cairo_t *cr)
{
  for (guint i = 0; i < self->pieces->len; i++) {
    const Piece *piece = &g_array_index (self->pieces, Piece, i);

    cairo_save (cr);
    cairo_scale (cr, self->scale, self->scale);
    cairo_translate (cr, piece->box.x, piece->box.y);
    piece->paint (piece, cr);
    cairo_restore (cr);
  }
}
