#include "app/shell/board-actions.h"

#include "app/shell/clipboard.h"
#include "app/widgets/actions.h"
#include "lib/base/signals.h"
#include "lib/model/commands.h"

#include <glib/gi18n.h>

/* Action targets, in the order of their enums. */
static const char *const views[] = { "design", "play", "contest", NULL };
static const char *const tools[] = { "brush", "rectangle", "fill", "select", NULL };
static const char *const modes[] = { "answer", "what-if", "off", NULL };
static const char *const axes[] = { "rows", "columns", NULL };
static const char *const transforms[] = { "flip-horizontal", "flip-vertical", "turn-clockwise",
                                          "turn-anticlockwise", NULL };

static guint
find_target (const char *const *names, GVariant *target)
{
  for (guint i = 0; names[i] != NULL; i++) {
    if (g_str_equal (names[i], g_variant_get_string (target, NULL)))
      return i;
  }
  g_return_val_if_reached (0);
}

static void
choose_view (GSimpleAction *action, GVariant *target, gpointer workspace)
{
  gs_workspace_set_view (workspace, find_target (views, target));
}

static void
choose_tool (GSimpleAction *action, GVariant *target, gpointer workspace)
{
  gs_workspace_set_tool (workspace, find_target (tools, target));
}

static void
choose_brush (GSimpleAction *action, GVariant *target, gpointer workspace)
{
  gs_workspace_set_brush (workspace, g_variant_get_string (target, NULL)[0]);
}

static void
choose_symmetry (GSimpleAction *action, GVariant *target, gpointer workspace)
{
  GsSymmetry symmetry;

  if (gs_symmetry_from_id (g_variant_get_string (target, NULL), &symmetry))
    gs_workspace_set_symmetry (workspace, symmetry);
}

static void
choose_mode (GSimpleAction *action, GVariant *target, gpointer workspace)
{
  gs_workspace_set_mode (workspace, find_target (modes, target));
}

static void
step (GSimpleAction *action, GVariant *target, gpointer workspace)
{
  gs_workspace_step (workspace, g_variant_get_int32 (target));
}

static void
undo (GSimpleAction *action, GVariant *target, gpointer workspace)
{
  gs_workspace_select_none (workspace);
  if (gs_workspace_is_playing (workspace))
    gs_game_undo (gs_workspace_get_game (workspace));
  else
    gs_editor_undo (gs_workspace_get_editor (workspace));
}

static void
redo (GSimpleAction *action, GVariant *target, gpointer workspace)
{
  gs_workspace_select_none (workspace);
  if (gs_workspace_is_playing (workspace))
    gs_game_redo (gs_workspace_get_game (workspace));
  else
    gs_editor_redo (gs_workspace_get_editor (workspace));
}

static void
fill (GsWorkspace *workspace, GsRect rect, char value)
{
  gs_workspace_fill_rect (workspace, GS_OWN_STEP, rect, value);
}

static void
write_value (GSimpleAction *action, GVariant *target, gpointer workspace)
{
  const GsInteraction *state = gs_workspace_get_state (workspace);

  choose_brush (action, target, workspace);
  fill (workspace, gs_workspace_get_target (workspace), state->brush);
}

static void
erase (GSimpleAction *action, GVariant *target, gpointer workspace)
{
  GsMove move = { .type = GS_MOVE_SECONDARY, .cell = gs_workspace_get_cursor_cell (workspace) };

  /* Like the other button. */
  if (gs_workspace_is_playing (workspace))
    gs_game_move (gs_workspace_get_game (workspace), move, FALSE);
  else if (gs_workspace_has_selection (workspace))
    gs_workspace_erase (workspace);
  else
    fill (workspace, gs_workspace_get_target (workspace),
          gs_puzzle_get (gs_workspace_get_kind (workspace))->blank);
}

static void
clear (GSimpleAction *action, GVariant *target, gpointer workspace)
{
  const GsBoard *board = gs_workspace_get_board (workspace);

  fill (workspace, gs_board_bounds (board), gs_puzzle_get (board->kind)->blank);
}

static void
select_all (GSimpleAction *action, GVariant *target, gpointer workspace)
{
  gs_workspace_select (workspace, gs_board_bounds (gs_workspace_get_board (workspace)));
}

static void
copy (GSimpleAction *action, GVariant *target, gpointer workspace)
{
  if (gs_workspace_has_selection (workspace))
    gs_clipboard_copy_selection (workspace);
  else
    gs_clipboard_copy_board (workspace);
}

static void
copy_board (GSimpleAction *action, GVariant *target, gpointer workspace)
{
  gs_clipboard_copy_board (workspace);
}

static void
cut (GSimpleAction *action, GVariant *target, gpointer workspace)
{
  gs_clipboard_copy_selection (workspace);
  erase (action, target, workspace);
}

static void
transform (GSimpleAction *action, GVariant *target, gpointer workspace)
{
  GsEditor *editor = gs_workspace_get_editor (workspace);
  GsTransform how = find_target (transforms, target);

  if (gs_workspace_has_selection (workspace))
    gs_workspace_transform_selection (workspace, how);
  else
    gs_editor_apply (editor, GS_OWN_STEP,
                     gs_edit_new_transform (gs_editor_get_current (editor), how));
}

typedef enum {
  INSERT_BEFORE,
  INSERT_AFTER,
  DELETE
} LineChange;

/* Acts on as many rows or columns as are selected, or on the cursor's. */
static void
change_lines (GsWorkspace *workspace, GVariant *target, LineChange change)
{
  GsAxis axis = find_target (axes, target);
  GsRect rect = gs_workspace_get_target (workspace);
  guint first = axis == GS_AXIS_ROWS ? rect.row : rect.column;
  guint count = axis == GS_AXIS_ROWS ? rect.rows : rect.columns;
  g_autoptr (GError) error = NULL;

  if (!gs_editor_splice_lines (gs_workspace_get_editor (workspace), axis,
                               change == INSERT_AFTER ? first + count : first,
                               change == DELETE ? count : 0, change == DELETE ? 0 : count, &error))
    gs_workspace_say (workspace, error->message);
}

static void
insert_before (GSimpleAction *action, GVariant *target, gpointer workspace)
{
  change_lines (workspace, target, INSERT_BEFORE);
}

static void
insert_after (GSimpleAction *action, GVariant *target, gpointer workspace)
{
  change_lines (workspace, target, INSERT_AFTER);
}

static void
delete_lines (GSimpleAction *action, GVariant *target, gpointer workspace)
{
  change_lines (workspace, target, DELETE);
}

static const GActionEntry always_available[] = {
  { .name = "view", .activate = choose_view, .parameter_type = "s", .state = "''" },
  { .name = "mode", .activate = choose_mode, .parameter_type = "s", .state = "''" },
  { .name = "undo", .activate = undo },
  { .name = "redo", .activate = redo },
  { .name = "copy", .activate = copy },
  { .name = "copy-board", .activate = copy_board },
  { .name = "erase", .activate = erase },
  { .name = "cut", .activate = cut },
};

static const GActionEntry not_in_play[] = {
  { .name = "tool", .activate = choose_tool, .parameter_type = "s", .state = "''" },
  { .name = "brush", .activate = choose_brush, .parameter_type = "s", .state = "''" },
  { .name = "symmetry", .activate = choose_symmetry, .parameter_type = "s", .state = "''" },
  { .name = "write", .activate = write_value, .parameter_type = "s" },
  { .name = "step", .activate = step, .parameter_type = "i" },
  { .name = "select-all", .activate = select_all },
  { .name = "clear", .activate = clear },
  { .name = "transform", .activate = transform, .parameter_type = "s" },
  { .name = "insert-before", .activate = insert_before, .parameter_type = "s" },
  { .name = "insert-after", .activate = insert_after, .parameter_type = "s" },
  { .name = "delete-lines", .activate = delete_lines, .parameter_type = "s" },
};

static void
follow_workspace (GsActions *self)
{
  GActionMap *actions = G_ACTION_MAP (self);
  GsWorkspace *workspace = gs_actions_get_workspace (self);
  GsEditor *editor = gs_workspace_get_editor (workspace);
  const GsInteraction *state = gs_workspace_get_state (workspace);
  const GsGameState *game = gs_game_get_state (gs_workspace_get_game (workspace));
  gboolean playing = gs_workspace_is_playing (workspace);
  gboolean paints = gs_workspace_paints (workspace);
  char brush[] = { state->brush, '\0' };

  /* No tool looks chosen while clicks do not use it. */
  gs_actions_set_state (actions, "tool", g_variant_new_string (paints ? tools[state->tool] : ""));
  gs_actions_set_state (actions, "brush", g_variant_new_string (paints ? brush : ""));
  gs_actions_set_state (actions, "symmetry",
                        g_variant_new_string (gs_symmetry_get_id (state->symmetry)));
  gs_actions_set_state (actions, "mode", g_variant_new_string (modes[state->mode]));
  gs_actions_set_state (actions, "view", g_variant_new_string (views[state->view]));
  gs_actions_enable (actions, "undo", playing ? game->can_undo : gs_editor_can_undo (editor));
  gs_actions_enable (actions, "redo", playing ? game->can_redo : gs_editor_can_redo (editor));
  gs_actions_enable (actions, "cut", gs_workspace_has_selection (workspace));
  for (guint i = 0; i < G_N_ELEMENTS (not_in_play); i++)
    gs_actions_enable (actions, not_in_play[i].name, !playing);
}

GActionGroup *
gs_board_actions_new (GsWorkspace *workspace)
{
  GsActions *self = gs_actions_new (workspace);

  g_action_map_add_action_entries (G_ACTION_MAP (self), always_available,
                                   G_N_ELEMENTS (always_available), workspace);
  g_action_map_add_action_entries (G_ACTION_MAP (self), not_in_play, G_N_ELEMENTS (not_in_play),
                                   workspace);
  gs_workspace_follow (workspace,
                       GS_CHANGED_DOCUMENT | GS_CHANGED_GAME | GS_CHANGED_TOOL | GS_CHANGED_CURSOR,
                       G_CALLBACK (follow_workspace), self);
  return G_ACTION_GROUP (self);
}
