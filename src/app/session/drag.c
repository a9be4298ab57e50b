#include "app/session/drag.h"

#include "lib/model/commands.h"
#include "lib/solve/what-if.h"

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
  gs_board_draw_line (after, gs_workspace_get_image (self->workspace, self->last),
                      gs_workspace_get_image (self->workspace, to), self->value);
  gs_editor_set_cells (get_editor (self), self->step, after);
}

static void
move_rectangle (GsDrag *self, GsPoint to)
{
  gs_editor_retract (get_editor (self), self->step);
  gs_workspace_fill_rect (self->workspace, self->step, gs_rect_from_corners (self->start, to),
                          self->value);
}

static void
move_fill (GsDrag *self, GsPoint to)
{
  const GsBoard *board = gs_workspace_get_board (self->workspace);
  GsClick click = { self->value, TRUE, gs_workspace_get_state (self->workspace)->symmetry };
  guint cell = gs_board_cell_at (board, to);

  /* Only the press fills; a slip of the hand must not flood the next area too. */
  if (cell != GS_NO_CELL && gs_point_equal (to, self->start)) {
    g_autoptr (GsBoard) after = gs_click_apply (click, board, cell);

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
  gs_workspace_move_selection (
      self->workspace, (GsPoint){ self->selection.row + to.row - self->start.row,
                                  self->selection.column + to.column - self->start.column });
}

static void
play (GsDrag *self, GsMoveType type, GsPoint to)
{
  GsMove move = { type, gs_board_cell_at (gs_workspace_get_board (self->workspace), self->start),
                  to };

  self->has_moved |= gs_game_move (gs_workspace_get_game (self->workspace), move, self->has_moved);
}

static void
move_in_game (GsDrag *self, GsPoint to)
{
  play (self, GS_MOVE_DRAG, to);
}

/* A press in the game is a click, until the pointer leaves its cell. */
static void
leave_pressed_cell (GsDrag *self, GsPoint to)
{
  self->move = move_in_game;
  move_in_game (self, self->start);
  move_in_game (self, to);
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
  gs_workspace_freeze (self->workspace);
  self->move (self, point);
  self->last = point;
  self->revision = gs_editor_get_revision (get_editor (self));
  if (gs_board_contains (gs_workspace_get_board (self->workspace), point.row, point.column))
    gs_workspace_set_cursor (self->workspace, point);
  gs_workspace_thaw (self->workspace);
}

static void
press_without_painting (GsDrag *self, GsPoint point, GsPress press)
{
  const GsBoard *board = gs_workspace_get_board (self->workspace);
  guint cell = gs_board_cell_at (board, point);

  if (cell == GS_NO_CELL)
    return;
  gs_workspace_set_cursor (self->workspace, point);
  self->start = self->last = point;
  if (gs_workspace_paints (self->workspace))
    gs_workspace_set_brush (self->workspace, board->cells[cell]);
  else if (press & (GS_PRESS_PICKS | GS_PRESS_ERASES))
    play (self, press & GS_PRESS_PICKS ? GS_MOVE_NOTE : GS_MOVE_SECONDARY, point);
  else
    self->move = leave_pressed_cell;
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
    .revision = gs_editor_get_revision (editor),
    .index = gs_editor_get_current (editor),
  };
  if (!gs_workspace_paints (workspace) || (press & GS_PRESS_PICKS)) {
    press_without_painting (self, point, press);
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
is_in_game (const GsDrag *self)
{
  return self->move == leave_pressed_cell || self->move == move_in_game;
}

static gboolean
is_going_on (const GsDrag *self)
{
  return self->move != NULL && is_in_game (self) != gs_workspace_paints (self->workspace) &&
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
  if (self->move == move_brush || is_in_game (self))
    gs_drag_move (self, point);
}

void
gs_drag_end (GsDrag *self)
{
  /* A plain click with the selection tool selects nothing. */
  if (is_going_on (self) && self->move == move_marquee && gs_point_equal (self->start, self->last))
    gs_workspace_select_none (self->workspace);
  if (is_going_on (self) && self->move == leave_pressed_cell)
    play (self, GS_MOVE_PRIMARY, self->start);
  self->move = NULL;
}

gboolean
gs_drag_abandon (GsDrag *self)
{
  if (!is_going_on (self))
    return FALSE;
  if (self->has_moved)
    gs_game_undo (gs_workspace_get_game (self->workspace));
  if (self->move == move_selection)
    move_selection (self, self->start);
  gs_editor_retract (get_editor (self), self->step);
  gs_workspace_select (self->workspace, self->selection);
  self->move = NULL;
  return TRUE;
}
