#include "app/session/drag.h"

#include "lib/model/commands.h"

static GsEditor *
get_editor (const GsDrag *self)
{
  return gs_workspace_get_editor (self->workspace);
}

static void
move_brush (GsDrag *self, GsPoint to)
{
  g_autoptr (GsBoard) after = gs_board_copy (gs_workspace_get_board (self->workspace));

  /* Motion events are merged, so the cells between two of them are painted too. */
  gs_board_draw_line (after, self->last, to, self->value);
  gs_editor_set_cells (get_editor (self), self->step, after);
}

static void
move_rectangle (GsDrag *self, GsPoint to)
{
  gs_editor_retract (get_editor (self), self->step);
  gs_editor_fill_rect (get_editor (self), self->step, gs_rect_from_corners (self->start, to),
                       self->value);
}

static void
move_fill (GsDrag *self, GsPoint to)
{
  g_autoptr (GsBoard) after = gs_board_copy (gs_workspace_get_board (self->workspace));
  guint cell = gs_board_cell_at (after, to);

  /* Only the press fills; a slip of the hand must not flood the next area too. */
  if (cell != GS_NO_CELL && gs_point_equal (to, self->start)) {
    gs_board_flood (after, cell, self->value);
    gs_editor_set_cells (get_editor (self), self->step, after);
  }
}

static void
move_marquee (GsDrag *self, GsPoint to)
{
  gs_workspace_select (self->workspace, gs_rect_from_corners (self->start, to));
}

static void
move_selection (GsDrag *self, GsPoint to)
{
  GsRect block = self->selection;

  gs_editor_retract (get_editor (self), self->step);
  gs_editor_move_block (get_editor (self), self->step, &block, to.row - self->start.row,
                        to.column - self->start.column);
  gs_workspace_select (self->workspace, block);
}

static void
choose_movement (GsDrag *self, GsPoint point, GsPress press)
{
  const GsInteraction *state = gs_workspace_get_state (self->workspace);

  if (state->tool == GS_TOOL_RECTANGLE)
    self->move = move_rectangle;
  else if (state->tool == GS_TOOL_FILL)
    self->move = move_fill;
  else if (state->tool == GS_TOOL_BRUSH || (press & GS_PRESS_ERASES))
    self->move = move_brush;
  else if (gs_rect_contains (state->selection, point.row, point.column) &&
           !(press & GS_PRESS_EXTENDS))
    self->move = move_selection;
  else
    self->move = move_marquee;
}

static void
advance (GsDrag *self, GsPoint point)
{
  self->move (self, point);
  self->last = point;
  self->revision = gs_editor_get_revision (get_editor (self));
  if (gs_board_contains (gs_workspace_get_board (self->workspace), point.row, point.column))
    gs_workspace_set_cursor (self->workspace, point);
}

static void
click_without_painting (GsWorkspace *workspace, GsPoint point, GsPress press)
{
  const GsBoard *board = gs_workspace_get_board (workspace);
  guint cell = gs_board_cell_at (board, point);

  if (cell == GS_NO_CELL)
    return;
  gs_workspace_set_cursor (workspace, point);
  if (gs_workspace_paints (workspace))
    gs_workspace_set_brush (workspace, board->cells[cell]);
  else if (!(press & GS_PRESS_ERASES))
    gs_workspace_activate_cell (workspace, cell);
}

void
gs_drag_begin (GsDrag *self, GsWorkspace *workspace, GsPoint point, GsPress press)
{
  const GsInteraction *state = gs_workspace_get_state (workspace);
  GsEditor *editor = gs_workspace_get_editor (workspace);

  *self = (GsDrag){
    .workspace = workspace,
    .step = gs_editor_new_step (editor),
    .value = state->brush,
    .selection = state->selection,
    .index = gs_editor_get_current (editor),
  };
  if (!gs_workspace_paints (workspace) || (press & GS_PRESS_PICKS)) {
    click_without_painting (workspace, point, press);
    return;
  }

  if (press & GS_PRESS_ERASES)
    self->value = gs_puzzle_get (gs_workspace_get_kind (workspace))->blank;
  choose_movement (self, point, press);
  self->start = self->last =
      (press & GS_PRESS_EXTENDS) && self->move != move_fill ? state->cursor : point;
  if (self->move != move_selection)
    gs_workspace_select_none (workspace);
  advance (self, point);
}

static gboolean
is_going_on (const GsDrag *self)
{
  return self->move != NULL && gs_workspace_paints (self->workspace) &&
         self->revision == gs_editor_get_revision (get_editor (self)) &&
         self->index == gs_editor_get_current (get_editor (self));
}

void
gs_drag_move (GsDrag *self, GsPoint point)
{
  if (is_going_on (self) && !gs_point_equal (point, self->last))
    advance (self, point);
}

void
gs_drag_pass (GsDrag *self, GsPoint point)
{
  if (self->move == move_brush)
    gs_drag_move (self, point);
}

void
gs_drag_end (GsDrag *self)
{
  /* A plain click with the selection tool selects nothing. */
  if (is_going_on (self) && self->move == move_marquee && gs_point_equal (self->start, self->last))
    gs_workspace_select_none (self->workspace);
  self->move = NULL;
}

gboolean
gs_drag_abandon (GsDrag *self)
{
  if (!is_going_on (self))
    return FALSE;
  gs_editor_retract (get_editor (self), self->step);
  gs_workspace_select (self->workspace, self->selection);
  self->move = NULL;
  return TRUE;
}
