/* Groups of actions. */
#pragma once

#include "app/session/workspace.h"

/* A group whose actions work on a workspace, which it keeps alive. */
#define GS_TYPE_ACTIONS (gs_actions_get_type ())
G_DECLARE_FINAL_TYPE (GsActions, gs_actions, GS, ACTIONS, GSimpleActionGroup)

GsActions *gs_actions_new (GsWorkspace *workspace);
GsWorkspace *gs_actions_get_workspace (GsActions *self);

static inline void
gs_actions_enable (GActionMap *actions, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (actions, name)),
                               enabled);
}

static inline void
gs_actions_set_state (GActionMap *actions, const char *name, GVariant *state)
{
  g_simple_action_set_state (G_SIMPLE_ACTION (g_action_map_lookup_action (actions, name)), state);
}
