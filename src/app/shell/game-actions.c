#include "app/shell/game-actions.h"

#include "app/session/workspace-cases.h"
#include "app/widgets/actions.h"

static void
play_at_cursor (GsWorkspace *workspace, GsMoveType type)
{
  GsMove move = { .type = type, .cell = gs_workspace_get_cursor_cell (workspace) };

  gs_game_move (gs_workspace_get_game (workspace), move, FALSE);
}

static void
note (GSimpleAction *action, GVariant *target, gpointer workspace)
{
  play_at_cursor (workspace, GS_MOVE_NOTE);
}

static void
claim_none (GSimpleAction *action, GVariant *target, gpointer workspace)
{
  play_at_cursor (workspace, GS_MOVE_CLAIM_NONE);
}

static void
hint (GSimpleAction *action, GVariant *target, gpointer workspace)
{
  gs_game_hint (gs_workspace_get_game (workspace));
}

static void
reset (GSimpleAction *action, GVariant *target, gpointer workspace)
{
  gs_game_reset (gs_workspace_get_game (workspace));
}

static void
next (GSimpleAction *action, GVariant *target, gpointer workspace)
{
  guint index;

  if (gs_workspace_find_unsolved_case (workspace, &index))
    gs_editor_set_current (gs_workspace_get_editor (workspace), index);
}

static void
follow_game (GsActions *self)
{
  GActionMap *actions = G_ACTION_MAP (self);
  const GsGameState *game =
      gs_game_get_state (gs_workspace_get_game (gs_actions_get_workspace (self)));

  gs_actions_enable (actions, "note", game->attempt != NULL);
  gs_actions_enable (actions, "claim-none", game->can_claim_none);
  gs_actions_enable (actions, "hint", game->can_hint);
  gs_actions_enable (actions, "reset",
                     game->attempt != NULL && !gs_attempt_is_empty (game->attempt));
  gs_actions_enable (actions, "next", game->solved);
}

GActionGroup *
gs_game_actions_new (GsWorkspace *workspace)
{
  static const GActionEntry entries[] = {
    { .name = "note", .activate = note }, { .name = "claim-none", .activate = claim_none },
    { .name = "hint", .activate = hint }, { .name = "reset", .activate = reset },
    { .name = "next", .activate = next },
  };
  GsActions *self = gs_actions_new (workspace);

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), workspace);
  gs_workspace_follow (workspace, GS_CHANGED_GAME, G_CALLBACK (follow_game), self);
  return G_ACTION_GROUP (self);
}
