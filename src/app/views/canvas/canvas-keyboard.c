/* The keys of the focused canvas: moving the cell cursor, and clicking without a mouse. */
#include "app/views/canvas/canvas-private.h"

#include "lib/base/signals.h"
#include "lib/model/commands.h"

#define PAGE_ROWS 10

static gboolean
find_movement (guint keyval, GsPoint *movement)
{
  static const struct {
    guint keyval;
    guint keypad_keyval;
    GsPoint movement;
  } keys[] = {
    { GDK_KEY_Up, GDK_KEY_KP_Up, { -1, 0 } },
    { GDK_KEY_Down, GDK_KEY_KP_Down, { 1, 0 } },
    { GDK_KEY_Left, GDK_KEY_KP_Left, { 0, -1 } },
    { GDK_KEY_Right, GDK_KEY_KP_Right, { 0, 1 } },
    { GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up, { -PAGE_ROWS, 0 } },
    { GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down, { PAGE_ROWS, 0 } },
    { GDK_KEY_Home, GDK_KEY_KP_Home, { 0, -GS_MAX_SIDE } },
    { GDK_KEY_End, GDK_KEY_KP_End, { 0, GS_MAX_SIDE } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++) {
    if (keyval == keys[i].keyval || keyval == keys[i].keypad_keyval) {
      *movement = keys[i].movement;
      return TRUE;
    }
  }
  return FALSE;
}

/* The corner that stays put while the selection is extended: the one across from the cursor. */
static GsPoint
find_anchor (GsRect target, GsPoint cursor)
{
  return (GsPoint){ cursor.row == target.row ? target.row + target.rows - 1 : target.row,
                    cursor.column == target.column ? target.column + target.columns - 1
                                                   : target.column };
}

static void
move_cursor (GsCanvas *self, GsPoint movement, GdkModifierType modifiers)
{
  GsWorkspace *workspace = self->workspace;
  const GsInteraction *state = gs_workspace_get_state (workspace);
  GsPoint from = state->cursor;
  GsRect target = gs_workspace_get_target (workspace);
  gboolean selects = (modifiers & GDK_SHIFT_MASK) && gs_workspace_paints (workspace);

  if ((modifiers & GDK_ALT_MASK) && gs_workspace_has_selection (workspace)) {
    gs_workspace_move_selection (
        workspace, (GsPoint){ target.row + movement.row, target.column + movement.column });
    gs_workspace_set_cursor (workspace,
                             (GsPoint){ from.row + state->selection.row - target.row,
                                        from.column + state->selection.column - target.column });
  } else {
    gs_workspace_set_cursor (workspace,
                             (GsPoint){ from.row + movement.row, from.column + movement.column });
    gs_workspace_select (workspace,
                         selects ? gs_rect_from_corners (find_anchor (target, from), state->cursor)
                                 : (GsRect){ 0 });
  }

  self->has_pointer = FALSE;
  gs_workspace_point_at (workspace, gs_workspace_get_cursor_cell (workspace));
  gs_viewport_reveal (&self->viewport, state->cursor);
  gs_canvas_viewport_changed (self);
}

/* Does at the cursor what a click would; a selection is painted whole. */
static void
click_cursor (GsCanvas *self)
{
  const GsInteraction *state = gs_workspace_get_state (self->workspace);

  if (gs_workspace_has_selection (self->workspace) && gs_workspace_paints (self->workspace)) {
    gs_editor_fill_rect (gs_workspace_get_editor (self->workspace), GS_OWN_STEP, state->selection,
                         state->brush);
  } else {
    gs_drag_begin (&self->drag, self->workspace, state->cursor, 0);
    gs_drag_end (&self->drag);
  }
}

static void
show_menu_at_cursor (GsCanvas *self)
{
  GsViewport *viewport = &self->viewport;
  GsPoint cursor = gs_workspace_get_state (self->workspace)->cursor;

  gs_viewport_reveal (viewport, cursor);
  gs_canvas_viewport_changed (self);
  gs_canvas_show_menu (self, TRUE, TRUE,
                       gs_viewport_edge (viewport, &viewport->x, cursor.column) +
                           gs_viewport_cell_size (viewport) / 2,
                       gs_viewport_edge (viewport, &viewport->y, cursor.row + 1));
}

static gboolean
key_pressed (GsCanvas *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  GsPoint movement = { 0 };

  /* Keys bubble up from the menu too, and those with Ctrl are the window's. */
  if (!gtk_widget_is_focus (GTK_WIDGET (self)) || (modifiers & GDK_CONTROL_MASK))
    return FALSE;

  if (find_movement (keyval, &movement)) {
    move_cursor (self, movement, modifiers);
  } else if (keyval == GDK_KEY_Escape) {
    if (!gs_drag_abandon (&self->drag)) {
      gs_workspace_select_none (self->workspace);
      gs_workspace_set_probing (self->workspace, FALSE);
      if (gs_workspace_get_state (self->workspace)->view == GS_VIEW_DESIGN)
        gs_workspace_illustrate (self->workspace, NULL, NULL);
    }
  } else if ((keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter) &&
             !(modifiers & GDK_ALT_MASK)) {
    click_cursor (self);
  } else if (!gs_workspace_is_playing (self->workspace) && self->drag.move == NULL &&
             (keyval == GDK_KEY_Menu || (keyval == GDK_KEY_F10 && (modifiers & GDK_SHIFT_MASK)))) {
    show_menu_at_cursor (self);
  } else {
    return keyval == GDK_KEY_space;
  }
  return TRUE;
}

static void
focus_changed (GsCanvas *self)
{
  if (!gtk_widget_has_focus (GTK_WIDGET (self)))
    self->space_held = FALSE; /* Its release may go to another window. */
}

void
gs_canvas_init_keyboard (GsCanvas *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed), self);
  g_signal_connect (self, "notify::has-focus", G_CALLBACK (focus_changed), NULL);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

static gboolean
note_press (GsCanvas *self, guint keyval)
{
  if (keyval == GDK_KEY_space && !self->space_held) {
    self->space_held = TRUE;
    self->space_panned = FALSE;
    gs_canvas_track_pointer (self);
  }
  return FALSE;
}

static void
note_release (GsCanvas *self, guint keyval)
{
  if (keyval != GDK_KEY_space || !self->space_held)
    return;
  self->space_held = FALSE;
  gs_canvas_track_pointer (self);

  /* While painting, Space only pans: a pan that was thought better of must not leave a mark. */
  if (!self->space_panned && gtk_widget_is_focus (GTK_WIDGET (self)) &&
      !gs_workspace_paints (self->workspace))
    click_cursor (self);
}

void
gs_canvas_watch_space (GsCanvas *self, GtkWidget *ancestor)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gs_follow (keys, "key-pressed", note_press, self);
  gs_follow (keys, "key-released", note_release, self);
  gtk_widget_add_controller (ancestor, keys);
}
