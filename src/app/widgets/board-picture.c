#include "app/widgets/board-picture.h"

#include "app/widgets/controls.h"
#include "app/widgets/helpers.h"
#include "draw/painter.h"

struct _GsBoardPicture {
  GtkDrawingArea parent_instance;

  gboolean sketch;
  GsBoard *board;
  GsOverlay *overlay;
};

G_DEFINE_FINAL_TYPE (GsBoardPicture, gs_board_picture, GTK_TYPE_DRAWING_AREA)

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  GsBoardPicture *self = GS_BOARD_PICTURE (area);
  GsScene scene = { .board = self->board, .overlay = self->overlay, .style = gs_desktop_style () };

  if (self->board != NULL && self->sketch)
    gs_paint_thumbnail (cr, &scene, width, height);
  else if (self->board != NULL)
    gs_paint_fitted (cr, self->board, self->overlay, width, height);
}

void
gs_board_picture_show (GsBoardPicture *self, const GsBoard *board, const GsOverlay *overlay)
{
  if (board == self->board && overlay == self->overlay)
    return;

  g_autoptr (GsBoard) old_board = self->board;
  g_autoptr (GsOverlay) old_overlay = self->overlay;

  self->board = board != NULL ? gs_board_ref (board) : NULL;
  self->overlay = gs_overlay_ref (overlay);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

const GsOverlay *
gs_board_picture_get_overlay (GsBoardPicture *self)
{
  return self->overlay;
}

static void
gs_board_picture_finalize (GObject *object)
{
  GsBoardPicture *self = GS_BOARD_PICTURE (object);

  g_clear_pointer (&self->board, gs_board_unref);
  gs_overlay_unref (self->overlay);
  G_OBJECT_CLASS (gs_board_picture_parent_class)->finalize (object);
}

static void
gs_board_picture_class_init (GsBoardPictureClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gs_board_picture_finalize;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
gs_board_picture_init (GsBoardPicture *self)
{
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  gs_follow_desktop_style (self);
}

GsBoardPicture *
gs_board_picture_new (int width, int height, gboolean sketch)
{
  GsBoardPicture *self =
      g_object_new (GS_TYPE_BOARD_PICTURE, "content-width", width, "content-height", height,
                    "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);

  self->sketch = sketch;
  return self;
}
