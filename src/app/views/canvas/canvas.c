#include "app/views/canvas/canvas-private.h"

#include "app/views/canvas/marks.h"
#include "app/views/puzzle-view.h"
#include "app/widgets/helpers.h"
#include "draw/painter.h"
#include "draw/pen.h"
#include "lib/base/signals.h"

#include <glib/gi18n.h>

enum {
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY
};

G_DEFINE_FINAL_TYPE_WITH_CODE (GsCanvas, gs_canvas, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

static GsViewportAxis *
get_axis (GsCanvas *self, GtkOrientation orientation)
{
  return orientation == GTK_ORIENTATION_HORIZONTAL ? &self->viewport.x : &self->viewport.y;
}

static void
scrolled (GsCanvas *self, GtkAdjustment *adjustment)
{
  GtkOrientation orientation = adjustment == self->adjustments[GTK_ORIENTATION_VERTICAL];

  get_axis (self, orientation)->scroll = gtk_adjustment_get_value (adjustment);
  gs_canvas_track_pointer (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
configure_adjustments (GsCanvas *self)
{
  gs_viewport_settle (&self->viewport);
  for (GtkOrientation orientation = 0; orientation < G_N_ELEMENTS (self->adjustments);
       orientation++) {
    GtkAdjustment *adjustment = self->adjustments[orientation];
    const GsViewportAxis *axis = get_axis (self, orientation);

    if (adjustment == NULL)
      continue;
    g_signal_handlers_block_by_func (adjustment, scrolled, self);
    gtk_adjustment_configure (adjustment, axis->scroll, 0, gs_viewport_span (&self->viewport, axis),
                              axis->extent / 10, axis->extent * 0.9, axis->extent);
    g_signal_handlers_unblock_by_func (adjustment, scrolled, self);
  }
}

void
gs_canvas_viewport_changed (GsCanvas *self)
{
  configure_adjustments (self);
  gs_canvas_track_pointer (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
gs_canvas_zoom (GsCanvas *self, double factor)
{
  GsViewport *viewport = &self->viewport;
  GsPoint cursor = gs_workspace_get_state (self->workspace)->cursor;
  double half_cell = gs_viewport_cell_size (viewport) / 2;

  if (gs_rect_contains (gs_viewport_visible (viewport), cursor.row, cursor.column))
    gs_viewport_zoom (viewport, factor,
                      gs_viewport_edge (viewport, &viewport->x, cursor.column) + half_cell,
                      gs_viewport_edge (viewport, &viewport->y, cursor.row) + half_cell);
  else
    gs_viewport_zoom (viewport, factor, viewport->x.extent / 2, viewport->y.extent / 2);
  gs_canvas_viewport_changed (self);
}

void
gs_canvas_zoom_to_fit (GsCanvas *self)
{
  self->viewport.zoom = 0;
  gs_canvas_viewport_changed (self);
}

void
gs_canvas_show_menu (GsCanvas *self, gboolean for_rows, gboolean for_columns, double x, double y)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (GS_RESOURCE_PATH "views/canvas/menus.ui");
  g_autoptr (GMenu) menu = g_menu_new ();

  if (for_rows)
    g_menu_append_section (menu, NULL, G_MENU_MODEL (gtk_builder_get_object (builder, "rows")));
  if (for_columns)
    g_menu_append_section (menu, NULL, G_MENU_MODEL (gtk_builder_get_object (builder, "columns")));
  gtk_popover_menu_set_menu_model (GTK_POPOVER_MENU (self->menu), G_MENU_MODEL (menu));
  gtk_popover_set_pointing_to (GTK_POPOVER (self->menu), &(GdkRectangle){ (int) x, (int) y, 1, 1 });
  gtk_popover_popup (GTK_POPOVER (self->menu));
}

static void
describe_cursor (GsCanvas *self)
{
  GsRect selection = gs_workspace_get_state (self->workspace)->selection;
  g_autofree char *cell =
      gs_describe_cell (self->workspace, gs_workspace_get_cursor_cell (self->workspace));
  g_autofree char *with_selection =
      g_strdup_printf (_ ("%1$s · %2$d × %3$d selected"), cell, selection.rows, selection.columns);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  selection.rows > 0 ? with_selection : cell, -1);
}

static void
follow_scene (GsCanvas *self)
{
  const GsBoard *board = gs_workspace_get_board (self->workspace);
  guint current = gs_editor_get_case (gs_workspace_get_editor (self->workspace))->id;

  if (current != self->shown_case || board->rows != self->viewport.y.cells ||
      board->columns != self->viewport.x.cells) {
    if (current != self->shown_case)
      self->viewport.zoom = 0;
    self->shown_case = current;
    self->viewport.y.cells = board->rows;
    self->viewport.x.cells = board->columns;
    configure_adjustments (self);
  }
  describe_cursor (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
follow_preview (GsCanvas *self)
{
  const GsWhatIf *map = gs_click_preview_get_map (self->preview);
  guint n_results = map != NULL ? gs_what_if_count_results (map) : 0;

  if (map != self->shown_map || n_results != self->shown_results)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->shown_map = map;
  self->shown_results = n_results;
}

static void
paint (GsCanvas *self, cairo_t *cr)
{
  const GsViewport *viewport = &self->viewport;
  const GsInteraction *state = gs_workspace_get_state (self->workspace);
  const GsWhatIf *map = gs_click_preview_get_map (self->preview);
  GsScene scene = gs_workspace_make_scene (self->workspace);
  GsMarks marks = { cr, viewport, gs_palette_get (gs_desktop_style ()), state };

  scene.style = gs_desktop_style ();
  gs_click_preview_set_visible (self->preview, gs_viewport_visible (viewport));
  gs_mark_rulers (&marks);

  /* The board slides under the rulers; an outline on its edge reaches 2 pixels beyond it. */
  cairo_rectangle (cr, gs_viewport_ruler_end (viewport, &viewport->x) - 2,
                   gs_viewport_ruler_end (viewport, &viewport->y) - 2, viewport->x.extent,
                   viewport->y.extent);
  cairo_clip (cr);
  cairo_save (cr);
  cairo_translate (cr, gs_viewport_edge (viewport, &viewport->x, 0),
                   gs_viewport_edge (viewport, &viewport->y, 0));
  gs_paint_board (cr, &scene, gs_viewport_cell_size (viewport));
  cairo_restore (cr);

  if (!gs_workspace_is_illustrating (self->workspace)) {
    if (map != NULL)
      gs_mark_what_if (&marks, map);
    if (gs_workspace_paints (self->workspace))
      gs_mark_symmetry (&marks, scene.board);
  }
  gs_mark_selection (&marks);
  gs_mark_pointed_cell (&marks);
  if (gtk_widget_is_focus (GTK_WIDGET (self)) || state->probing)
    gs_mark_cursor (&marks);
}

/* Paints into an image at the display's resolution, and hands that to a cairo node. The node would
 * otherwise record every stroke and replay it; a texture would cost GTK 4.8's cairo renderer a
 * conversion through floats that takes longer than all the painting. */
static void
gs_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  int scale = gtk_widget_get_scale_factor (widget);
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width * scale, height * scale);

  cairo_surface_set_device_scale (image, scale, scale);

  g_autoptr (cairo_t) cr = cairo_create (image);
  g_autoptr (cairo_t) node =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));

  paint (GS_CANVAS (widget), cr);
  cairo_set_source_surface (node, image, 0, 0);
  cairo_paint (node);
}

static void
gs_canvas_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GsCanvas *self = GS_CANVAS (widget);

  self->viewport.x.extent = width;
  self->viewport.y.extent = height;
  configure_adjustments (self);
  gtk_popover_present (GTK_POPOVER (self->menu));
}

static void
set_adjustment (GsCanvas *self, GtkOrientation orientation, GtkAdjustment *adjustment)
{
  if (self->adjustments[orientation] != NULL)
    g_signal_handlers_disconnect_by_func (self->adjustments[orientation], scrolled, self);
  g_set_object (&self->adjustments[orientation], adjustment);
  if (adjustment != NULL)
    gs_follow (adjustment, "value-changed", scrolled, self);
}

static void
gs_canvas_set_property (GObject *object, guint property, const GValue *value, GParamSpec *pspec)
{
  if (property == PROP_HADJUSTMENT || property == PROP_VADJUSTMENT)
    set_adjustment (GS_CANVAS (object), property - PROP_HADJUSTMENT, g_value_get_object (value));
}

static void
gs_canvas_get_property (GObject *object, guint property, GValue *value, GParamSpec *pspec)
{
  if (property == PROP_HADJUSTMENT || property == PROP_VADJUSTMENT)
    g_value_set_object (value, GS_CANVAS (object)->adjustments[property - PROP_HADJUSTMENT]);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
gs_canvas_dispose (GObject *object)
{
  GsCanvas *self = GS_CANVAS (object);

  set_adjustment (self, GTK_ORIENTATION_HORIZONTAL, NULL);
  set_adjustment (self, GTK_ORIENTATION_VERTICAL, NULL);
  g_clear_pointer (&self->menu, gtk_widget_unparent);
  G_OBJECT_CLASS (gs_canvas_parent_class)->dispose (object);
}

static void
gs_canvas_finalize (GObject *object)
{
  GsCanvas *self = GS_CANVAS (object);

  g_clear_object (&self->workspace);
  g_clear_object (&self->preview);
  G_OBJECT_CLASS (gs_canvas_parent_class)->finalize (object);
}

static void
gs_canvas_class_init (GsCanvasClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_canvas_finalize;
  object_class->set_property = gs_canvas_set_property;
  object_class->get_property = gs_canvas_get_property;
  object_class->dispose = gs_canvas_dispose;
  widget_class->snapshot = gs_canvas_snapshot;
  widget_class->size_allocate = gs_canvas_size_allocate;

  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
gs_canvas_init (GsCanvas *self)
{
  self->menu = gtk_popover_menu_new_from_model (NULL);
  gtk_widget_set_parent (self->menu, GTK_WIDGET (self));
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gs_widget_set_accessible_name (self, _ ("Board"));
  gs_follow_desktop_style (self);
  g_signal_connect (self, "notify::has-focus", G_CALLBACK (gtk_widget_queue_draw), NULL);
  gs_canvas_init_pointer (self);
  gs_canvas_init_keyboard (self);
}

GsCanvas *
gs_canvas_new (GsWorkspace *workspace, GsClickPreview *preview)
{
  GsCanvas *self = g_object_new (GS_TYPE_CANVAS, NULL);

  self->workspace = g_object_ref (workspace);
  self->preview = g_object_ref (preview);
  gs_workspace_follow (workspace, GS_CHANGED_SCENE | GS_CHANGED_CURSOR, G_CALLBACK (follow_scene),
                       self);
  gs_workspace_follow (workspace, GS_CHANGED_TOOL | GS_CHANGED_POINTER,
                       G_CALLBACK (gtk_widget_queue_draw), self);
  gs_follow (preview, "changed", follow_preview, self);
  return self;
}
