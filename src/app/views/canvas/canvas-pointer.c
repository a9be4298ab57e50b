/* Mouse, touchpad and touch input of the canvas. */
#include "app/views/canvas/canvas-private.h"

#include <math.h>

/* How far a touchpad scrolls for one notch of a wheel. */
#define PIXELS_PER_NOTCH 40

typedef enum {
  ON_BOARD,
  ON_ROW_RULER,
  ON_COLUMN_RULER,
  ON_NOTHING
} Area;

static Area
find_area (GsCanvas *self, double x, double y)
{
  const GsViewport *viewport = &self->viewport;
  GsPoint point = gs_viewport_locate (viewport, x, y);
  double left = gs_viewport_ruler_end (viewport, &viewport->x);
  double top = gs_viewport_ruler_end (viewport, &viewport->y);
  gboolean in_a_row = y >= top && (guint) point.row < viewport->y.cells;
  gboolean in_a_column = x >= left && (guint) point.column < viewport->x.cells;

  if (in_a_row && in_a_column)
    return ON_BOARD;
  if (in_a_row && x < left && x >= left - GS_VIEWPORT_MARGIN)
    return ON_ROW_RULER;
  return in_a_column && y < top && y >= top - GS_VIEWPORT_MARGIN ? ON_COLUMN_RULER : ON_NOTHING;
}

void
gs_canvas_track_pointer (GsCanvas *self)
{
  if (!self->has_pointer)
    return;

  Area area = find_area (self, self->pointer_x, self->pointer_y);
  GsPoint point = gs_viewport_locate (&self->viewport, self->pointer_x, self->pointer_y);
  gboolean on_ruler = area == ON_ROW_RULER || area == ON_COLUMN_RULER;
  const char *shape =
      on_ruler && !gs_workspace_is_playing (self->workspace) ? "pointer" : "default";
  GdkCursor *cursor = gtk_widget_get_cursor (GTK_WIDGET (self));

  if (self->panning || self->space_held)
    shape = self->panning ? "grabbing" : "grab";
  if (cursor == NULL || !g_str_equal (gdk_cursor_get_name (cursor), shape))
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self), shape);
  gs_workspace_point_at (self->workspace,
                         area == ON_BOARD
                             ? gs_board_cell_at (gs_workspace_get_board (self->workspace), point)
                             : GS_NO_CELL);
}

static void
pointer_moved (GsCanvas *self, double x, double y)
{
  /* GTK repeats the last position after a layout, which must not take over from the keyboard. */
  if (x == self->pointer_x && y == self->pointer_y)
    return;
  self->has_pointer = TRUE;
  self->pointer_x = x;
  self->pointer_y = y;
  gs_canvas_track_pointer (self);
}

static void
pointer_left (GsCanvas *self)
{
  self->has_pointer = FALSE;
  self->pointer_x = -1;
  gs_workspace_point_at (self->workspace, GS_NO_CELL);
}

/* Selects the line, unless it is part of the selection already, and offers what can be done. */
static void
click_ruler (GsCanvas *self, GsAxis axis, double x, double y)
{
  const GsInteraction *state = gs_workspace_get_state (self->workspace);
  GsPoint point = gs_viewport_locate (&self->viewport, x, y);
  GsPoint cursor = axis == GS_AXIS_ROWS ? (GsPoint){ point.row, state->cursor.column }
                                        : (GsPoint){ state->cursor.row, point.column };

  if (gs_workspace_is_playing (self->workspace))
    return;
  if (!gs_rect_contains (state->selection, cursor.row, cursor.column))
    gs_workspace_select (self->workspace,
                         gs_board_line_rect (gs_workspace_get_board (self->workspace), axis,
                                             axis == GS_AXIS_ROWS ? point.row : point.column, 1));
  gs_workspace_set_cursor (self->workspace, cursor);
  gs_canvas_show_menu (self, axis == GS_AXIS_ROWS, axis == GS_AXIS_COLUMNS, x, y);
}

static void
drag_began (GsCanvas *self, double x, double y, GtkGesture *gesture)
{
  guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture));
  GdkModifierType modifiers =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));
  Area area = find_area (self, x, y);

  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (button == GDK_BUTTON_MIDDLE || self->space_held) {
    self->panning = self->space_panned = TRUE;
    self->pan_start = self->viewport;
    gs_canvas_track_pointer (self);
  } else if (area == ON_ROW_RULER || area == ON_COLUMN_RULER) {
    self->on_ruler = TRUE;
  } else if (area == ON_NOTHING) {
    gs_workspace_select_none (self->workspace);
  } else if (button <= GDK_BUTTON_SECONDARY) {
    gs_drag_begin (&self->drag, self->workspace, gs_viewport_locate (&self->viewport, x, y),
                   (button == GDK_BUTTON_SECONDARY ? GS_PRESS_ERASES : 0) |
                       (modifiers & GDK_SHIFT_MASK ? GS_PRESS_EXTENDS : 0) |
                       (modifiers & GDK_CONTROL_MASK ? GS_PRESS_PICKS : 0));
  }
}

/* GTK merges the motion of one frame into one event; a quick curve is in that event's history. */
static void
replay_merged_motion (GsCanvas *self, GdkEvent *event, double x, double y)
{
  double event_x = 0;
  double event_y = 0;
  guint n_points = 0;

  if (event == NULL || gdk_event_get_event_type (event) != GDK_MOTION_NOTIFY ||
      !gdk_event_get_position (event, &event_x, &event_y))
    return;

  g_autofree GdkTimeCoord *history = gdk_event_get_history (event, &n_points);

  for (guint i = 0; i < n_points; i++) {
    if (history[i].flags & GDK_AXIS_FLAG_X)
      gs_drag_pass (&self->drag,
                    gs_viewport_locate (&self->viewport, x + history[i].axes[GDK_AXIS_X] - event_x,
                                        y + history[i].axes[GDK_AXIS_Y] - event_y));
  }
}

static void
drag_moved (GsCanvas *self, double offset_x, double offset_y, GtkGestureDrag *gesture)
{
  double x = 0;
  double y = 0;

  if (self->panning) {
    self->viewport.x.scroll = round (self->pan_start.x.scroll - offset_x);
    self->viewport.y.scroll = round (self->pan_start.y.scroll - offset_y);
    gs_canvas_viewport_changed (self);
  } else if (gtk_gesture_drag_get_start_point (gesture, &x, &y)) {
    replay_merged_motion (self,
                          gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (gesture)),
                          x + offset_x, y + offset_y);
    gs_drag_move (&self->drag, gs_viewport_locate (&self->viewport, x + offset_x, y + offset_y));
  }
}

static void
drag_ended (GsCanvas *self, double offset_x, double offset_y, GtkGestureDrag *gesture)
{
  double x = 0;
  double y = 0;

  drag_moved (self, offset_x, offset_y, gesture);
  gs_drag_end (&self->drag);
  self->panning = FALSE;
  gs_canvas_track_pointer (self);

  /* A menu that opened on the press would get the release, and GTK would lose count of both. */
  if (self->on_ruler && gtk_gesture_drag_get_start_point (gesture, &x, &y))
    click_ruler (self, find_area (self, x, y) == ON_ROW_RULER ? GS_AXIS_ROWS : GS_AXIS_COLUMNS, x,
                 y);
  self->on_ruler = FALSE;
}

static gboolean
wheel_turned (GsCanvas *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  if (!(gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller)) &
        GDK_CONTROL_MASK))
    return FALSE;
  if (gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_SURFACE)
    dy /= PIXELS_PER_NOTCH;
  gs_viewport_zoom (&self->viewport, pow (GS_ZOOM_STEP, -dy), self->pointer_x, self->pointer_y);
  gs_canvas_viewport_changed (self);
  return TRUE;
}

static void
pinch_began (GsCanvas *self)
{
  gs_drag_abandon (&self->drag); /* The first finger was not painting after all. */
  self->pinch_scale = 1;
}

static void
pinched (GsCanvas *self, double scale, GtkGesture *gesture)
{
  double x = 0;
  double y = 0;

  if (!gtk_gesture_get_bounding_box_center (gesture, &x, &y))
    return;
  gs_viewport_zoom (&self->viewport, scale / self->pinch_scale, x, y);
  self->pinch_scale = scale;
  gs_canvas_viewport_changed (self);
}

void
gs_canvas_init_pointer (GsCanvas *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *wheel =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *pinch = gtk_gesture_zoom_new ();

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect_swapped (motion, "enter", G_CALLBACK (pointer_moved), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (pointer_moved), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (pointer_left), self);
  g_signal_connect_swapped (wheel, "scroll", G_CALLBACK (wheel_turned), self);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_began), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_moved), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (drag_ended), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (pinch_began), self);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (pinched), self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_add_controller (GTK_WIDGET (self), wheel);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (pinch));
}
