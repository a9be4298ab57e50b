#include "app/shell/board-actions.h"

#include "app/shell/clipboard.h"
#include "app/widgets/actions.h"
#include "lib/base/signals.h"
#include "lib/model/commands.h"

#include <glib/gi18n.h>

/* Action targets, in the order of their enums. */
static const char *const tools[] = { "brush", "rectangle", "fill", "select", NULL };
static const char *const modes[] = { "answer", "what-if", "attempt", "off", NULL };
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
choose_tool (GSimpleAction *action, GVariant *target, gpointer window)
{
  gs_workspace_set_tool (gs_window_get_workspace (window), find_target (tools, target));
}

static void
choose_brush (GSimpleAction *action, GVariant *target, gpointer window)
{
  gs_workspace_set_brush (gs_window_get_workspace (window), g_variant_get_string (target, NULL)[0]);
}

static void
choose_mode (GSimpleAction *action, GVariant *target, gpointer window)
{
  gs_workspace_set_mode (gs_window_get_workspace (window), find_target (modes, target));
}

static void
step (GSimpleAction *action, GVariant *target, gpointer window)
{
  gs_workspace_step (gs_window_get_workspace (window), g_variant_get_int32 (target));
}

static void
undo (GSimpleAction *action, GVariant *target, gpointer window)
{
  gs_workspace_select_none (gs_window_get_workspace (window));
  gs_editor_undo (gs_window_get_editor (window));
}

static void
redo (GSimpleAction *action, GVariant *target, gpointer window)
{
  gs_workspace_select_none (gs_window_get_workspace (window));
  gs_editor_redo (gs_window_get_editor (window));
}

static void
fill (GsWorkspace *workspace, GsRect rect, char value)
{
  gs_editor_fill_rect (gs_workspace_get_editor (workspace), GS_OWN_STEP, rect, value);
}

static void
write_value (GSimpleAction *action, GVariant *target, gpointer window)
{
  GsWorkspace *workspace = gs_window_get_workspace (window);
  const GsInteraction *state = gs_workspace_get_state (workspace);

  if (state->mode == GS_MODE_ATTEMPT) {
    gs_workspace_say (workspace, _ ("Leave My Attempt to change the board"));
    return;
  }
  choose_brush (action, target, window);
  fill (workspace, gs_workspace_get_target (workspace), state->brush);
}

static void
erase (GSimpleAction *action, GVariant *target, gpointer window)
{
  GsWorkspace *workspace = gs_window_get_workspace (window);

  fill (workspace, gs_workspace_get_target (workspace),
        gs_puzzle_get (gs_workspace_get_kind (workspace))->blank);
}

static void
clear (GSimpleAction *action, GVariant *target, gpointer window)
{
  GsWorkspace *workspace = gs_window_get_workspace (window);
  const GsBoard *board = gs_workspace_get_board (workspace);

  fill (workspace, gs_board_bounds (board), gs_puzzle_get (board->kind)->blank);
}

static void
select_all (GSimpleAction *action, GVariant *target, gpointer window)
{
  GsWorkspace *workspace = gs_window_get_workspace (window);

  gs_workspace_select (workspace, gs_board_bounds (gs_workspace_get_board (workspace)));
}

static void
copy (GSimpleAction *action, GVariant *target, gpointer window)
{
  if (gs_workspace_has_selection (gs_window_get_workspace (window)))
    gs_clipboard_copy_selection (window);
  else
    gs_clipboard_copy_board (window);
}

static void
copy_board (GSimpleAction *action, GVariant *target, gpointer window)
{
  gs_clipboard_copy_board (window);
}

static void
cut (GSimpleAction *action, GVariant *target, gpointer window)
{
  gs_clipboard_copy_selection (window);
  erase (action, target, window);
}

static void
paste (GSimpleAction *action, GVariant *target, gpointer window)
{
  gs_clipboard_paste (window);
}

static void
transform (GSimpleAction *action, GVariant *target, gpointer window)
{
  GsWorkspace *workspace = gs_window_get_workspace (window);
  GsEditor *editor = gs_workspace_get_editor (workspace);
  GsTransform how = find_target (transforms, target);
  GsRect block = gs_workspace_get_target (workspace);
  g_autoptr (GError) error = NULL;

  if (!gs_workspace_has_selection (workspace))
    gs_editor_apply (editor, GS_OWN_STEP,
                     gs_edit_new_transform (gs_editor_get_current (editor), how));
  else if (gs_editor_transform_block (editor, &block, how, &error))
    gs_workspace_select (workspace, block);
  else
    gs_workspace_say (workspace, error->message);
}

typedef enum {
  INSERT_BEFORE,
  INSERT_AFTER,
  DELETE
} LineChange;

/* Acts on as many rows or columns as are selected, or on the cursor's. */
static void
change_lines (GsWindow *window, GVariant *target, LineChange change)
{
  GsWorkspace *workspace = gs_window_get_workspace (window);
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
insert_before (GSimpleAction *action, GVariant *target, gpointer window)
{
  change_lines (window, target, INSERT_BEFORE);
}

static void
insert_after (GSimpleAction *action, GVariant *target, gpointer window)
{
  change_lines (window, target, INSERT_AFTER);
}

static void
delete_lines (GSimpleAction *action, GVariant *target, gpointer window)
{
  change_lines (window, target, DELETE);
}

static const GActionEntry always_available[] = {
  { .name = "tool", .activate = choose_tool, .parameter_type = "s", .state = "''" },
  { .name = "brush", .activate = choose_brush, .parameter_type = "s", .state = "''" },
  { .name = "mode", .activate = choose_mode, .parameter_type = "s", .state = "''" },
  { .name = "write", .activate = write_value, .parameter_type = "s" },
  { .name = "step", .activate = step, .parameter_type = "i" },
  { .name = "undo", .activate = undo },
  { .name = "redo", .activate = redo },
  { .name = "copy", .activate = copy },
  { .name = "copy-board", .activate = copy_board },
  { .name = "cut", .activate = cut },
  { .name = "paste", .activate = paste },
};

static const GActionEntry not_in_an_attempt[] = {
  { .name = "select-all", .activate = select_all },
  { .name = "erase", .activate = erase },
  { .name = "clear", .activate = clear },
  { .name = "transform", .activate = transform, .parameter_type = "s" },
  { .name = "insert-before", .activate = insert_before, .parameter_type = "s" },
  { .name = "insert-after", .activate = insert_after, .parameter_type = "s" },
  { .name = "delete-lines", .activate = delete_lines, .parameter_type = "s" },
};

static void
follow_workspace (GActionMap *actions, GsWorkspace *workspace)
{
  const GsInteraction *state = gs_workspace_get_state (workspace);
  gboolean editable = state->mode != GS_MODE_ATTEMPT;
  gboolean paints = gs_workspace_paints (workspace);
  char brush[] = { state->brush, '\0' };

  /* No tool looks chosen while clicks do not use it. */
  gs_actions_set_state (actions, "tool", g_variant_new_string (paints ? tools[state->tool] : ""));
  gs_actions_set_state (actions, "brush", g_variant_new_string (paints ? brush : ""));
  gs_actions_set_state (actions, "mode", g_variant_new_string (modes[state->mode]));
  gs_actions_enable (actions, "cut", editable && gs_workspace_has_selection (workspace));
  for (guint i = 0; i < G_N_ELEMENTS (not_in_an_attempt); i++)
    gs_actions_enable (actions, not_in_an_attempt[i].name, editable);
}

static void
follow_history (GActionMap *actions, GsEditor *editor)
{
  gs_actions_enable (actions, "undo", gs_editor_can_undo (editor));
  gs_actions_enable (actions, "redo", gs_editor_can_redo (editor));
}

GActionGroup *
gs_board_actions_new (GsWindow *window)
{
  GsWorkspace *workspace = gs_window_get_workspace (window);
  GActionMap *actions = G_ACTION_MAP (g_simple_action_group_new ());

  g_action_map_add_action_entries (actions, always_available, G_N_ELEMENTS (always_available),
                                   window);
  g_action_map_add_action_entries (actions, not_in_an_attempt, G_N_ELEMENTS (not_in_an_attempt),
                                   window);
  gs_follow (workspace, "tool-changed", follow_workspace, actions);
  gs_follow (workspace, "cursor-changed", follow_workspace, actions);
  gs_follow (gs_window_get_editor (window), "changed", follow_history, actions);
  follow_workspace (actions, workspace);
  follow_history (actions, gs_window_get_editor (window));
  return G_ACTION_GROUP (actions);
}
