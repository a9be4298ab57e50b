#include "app/puzzles/surveillance/camera-list.h"

#include "app/widgets/helpers.h"
#include "app/widgets/lazy-list.h"
#include "draw/painter.h"
#include "draw/surveillance/overlay.h"
#include "lib/base/signals.h"

#include <glib/gi18n.h>

#define ICON_SIZE 28

/* Refilling hundreds of rows would cost a large board its frame rate, so it waits for a pause. */
#define FEW_CAMERAS 24
#define PAUSE_MS 250

struct _GsCameraList {
  GtkBox parent_instance;

  GsWorkspace *workspace;
  GsLayout *layout;
  GsLazyList *rows;
  guint pause;

  GtkWidget *view;
  GtkStack *pages;
};

#define GS_TYPE_CAMERA_ROW (gs_camera_row_get_type ())
G_DECLARE_FINAL_TYPE (GsCameraRow, gs_camera_row, GS, CAMERA_ROW, GtkBox)

struct _GsCameraRow {
  GtkBox parent_instance;

  GsCamera camera;
  GtkWidget *icon;
  GtkLabel *place;
  GtkLabel *watched;
  GtkLabel *alone;
};

G_DEFINE_FINAL_TYPE (GsCameraRow, gs_camera_row, GTK_TYPE_BOX)
G_DEFINE_FINAL_TYPE (GsCameraList, gs_camera_list, GTK_TYPE_BOX)

static void
draw_camera (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const GsCamera *camera = data;

  if (camera->type != 0)
    gs_paint_cell_icon (cr, GS_KIND_SURVEILLANCE, (char) ('0' + camera->type), camera->facing,
                        gs_desktop_style (), width);
}

static GtkLabel *
add_column (GtkWidget *box, gboolean is_count)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", is_count ? 1.0 : 0.0, "hexpand",
                                   !is_count, "width-request", 54, NULL);

  gtk_label_set_ellipsize (GTK_LABEL (label),
                           is_count ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END);
  gtk_box_append (GTK_BOX (box), label);
  return GTK_LABEL (label);
}

static void
gs_camera_row_class_init (GsCameraRowClass *klass)
{
}

static void
gs_camera_row_init (GsCameraRow *self)
{
  self->icon = gs_drawing_new (ICON_SIZE, ICON_SIZE, draw_camera, &self->camera);
  gtk_box_append (GTK_BOX (self), self->icon);
  self->place = add_column (GTK_WIDGET (self), FALSE);
  self->watched = add_column (GTK_WIDGET (self), TRUE);
  self->alone = add_column (GTK_WIDGET (self), TRUE);
}

static GtkWidget *
new_row (gpointer owner)
{
  return g_object_new (GS_TYPE_CAMERA_ROW, "spacing", 8, NULL);
}

static char *
fill_row (gpointer owner, GtkWidget *box, guint position)
{
  const GsLayout *layout = GS_CAMERA_LIST (owner)->layout;
  const GsCamera *camera = &layout->cameras[position];
  GsPoint point = gs_board_locate (layout->board, camera->cell);
  GsCameraRow *row = GS_CAMERA_ROW (box);
  guint watched = 0;
  guint alone = 0;

  gs_layout_count_watched (layout, camera, &watched, &alone);

  g_autofree char *place =
      g_strdup_printf (_ ("Row %1$d, col %2$d"), point.row + 1, point.column + 1);
  g_autofree char *watched_text = gs_number_format (watched);
  g_autofree char *alone_text = gs_number_format (alone);

  if (camera->type != row->camera.type || camera->facing != row->camera.facing)
    gtk_widget_queue_draw (row->icon);
  row->camera = *camera;
  gtk_label_set_text (row->place, place);
  gtk_label_set_text (row->watched, watched_text);
  gtk_label_set_text (row->alone, alone_text);
  /* Translators: a camera's place and type, read out by screen readers. */
  return g_strdup_printf (_ ("%1$s, type %2$u, cells seen: %3$u, seen by no other: %4$u"), place,
                          camera->type, watched, alone);
}

static gboolean
is_current (GsCameraList *self)
{
  return self->layout != NULL && self->layout->board == gs_workspace_get_board (self->workspace);
}

static void
row_chosen (gpointer owner, guint position)
{
  GsCameraList *self = owner;

  if (is_current (self)) {
    guint cell = self->layout->cameras[position].cell;

    gs_workspace_set_cursor (self->workspace, gs_board_locate (self->layout->board, cell));
    gs_workspace_point_at (self->workspace, cell);
  }
}

static void
follow_pointer (GsCameraList *self)
{
  const GsCamera *camera =
      is_current (self)
          ? gs_layout_find_camera (self->layout, gs_workspace_get_state (self->workspace)->pointed)
          : NULL;

  /* Scrolling a long list after the pointer would refill it at every camera passed. */
  if (camera != NULL && self->layout->n_cameras > FEW_CAMERAS &&
      gtk_widget_get_focus_child (GTK_WIDGET (self)) == NULL)
    camera = NULL;
  gs_lazy_list_select (self->rows,
                       camera != NULL ? camera - self->layout->cameras : GTK_INVALID_LIST_POSITION);
}

static void
reload (gpointer data)
{
  GsCameraList *self = data;
  const GsLayout *layout = gs_camera_overlay (gs_workspace_get_overlay (self->workspace))->layout;

  self->pause = 0;
  g_clear_pointer (&self->layout, gs_layout_unref);
  self->layout = layout != NULL ? gs_layout_ref (layout) : NULL;
  gs_lazy_list_reload (self->rows, layout != NULL ? layout->n_cameras : 0);
  gs_widget_set_css_class (self->view, "outdated", FALSE);
  gtk_stack_set_visible_child_name (
      self->pages,
      gs_board_count (gs_workspace_get_board (self->workspace), GS_CAMERAS) == 0 ? "none" : "some");
  follow_pointer (self);
}

static gboolean
is_small (GsCameraList *self)
{
  return gs_board_area (gs_workspace_get_board (self->workspace)) <= FEW_CAMERAS * FEW_CAMERAS;
}

static void
follow_scene (GsCameraList *self)
{
  const GsLayout *layout = gs_camera_overlay (gs_workspace_get_overlay (self->workspace))->layout;

  gtk_widget_set_visible (GTK_WIDGET (self),
                          gs_workspace_get_state (self->workspace)->mode != GS_MODE_OFF &&
                              !gs_workspace_is_illustrating (self->workspace));
  if (layout == self->layout && layout != NULL && self->pause == 0)
    return;

  /* An edit puts the reload off. A better layout for the same board must not, or a long solve
   * would keep the list empty. */
  if (layout == NULL || layout->n_cameras <= FEW_CAMERAS)
    g_clear_handle_id (&self->pause, g_source_remove);
  if (layout != NULL ? layout->n_cameras <= FEW_CAMERAS : self->layout == NULL && is_small (self)) {
    reload (self);
  } else if (self->pause == 0) {
    gs_widget_set_css_class (self->view, "outdated", !is_current (self));
    self->pause = g_timeout_add_once (PAUSE_MS, reload, self);
  }
}

static void
gs_camera_list_dispose (GObject *object)
{
  GsCameraList *self = GS_CAMERA_LIST (object);

  g_clear_handle_id (&self->pause, g_source_remove);
  G_OBJECT_CLASS (gs_camera_list_parent_class)->dispose (object);
  g_clear_pointer (&self->layout, gs_layout_unref);
}

static void
gs_camera_list_finalize (GObject *object)
{
  GsCameraList *self = GS_CAMERA_LIST (object);

  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (gs_camera_list_parent_class)->finalize (object);
}

static void
gs_camera_list_class_init (GsCameraListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_camera_list_finalize;
  G_OBJECT_CLASS (klass)->dispose = gs_camera_list_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, GS_RESOURCE_PATH
                                               "puzzles/surveillance/camera-list.ui");
  gtk_widget_class_bind_template_child (widget_class, GsCameraList, view);
  gtk_widget_class_bind_template_child (widget_class, GsCameraList, pages);
}

static void
gs_camera_list_init (GsCameraList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
gs_camera_list_new (GsWorkspace *workspace)
{
  static const GsLazyListType rows = { new_row, fill_row, .chosen = row_chosen };
  GsCameraList *self = g_object_new (GS_TYPE_CAMERA_LIST, NULL);

  self->workspace = g_object_ref (workspace);
  self->rows = gs_lazy_list_attach (self->view, &rows, self);
  gs_workspace_follow (workspace, GS_CHANGED_SCENE, G_CALLBACK (follow_scene), self);
  gs_workspace_follow (workspace, GS_CHANGED_POINTER, G_CALLBACK (follow_pointer), self);
  return GTK_WIDGET (self);
}
