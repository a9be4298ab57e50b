#include "app/views/trace/trace-actions.h"

#include "app/widgets/actions.h"
#include "lib/base/signals.h"

/* Page Up and Page Down step too, since they are what a presentation remote sends. */
static const struct {
  const char *trigger;
  const char *action;
} shortcuts[] = {
  { "space", "trace.play" },
  { "Right|KP_Right|Page_Down", "trace.step(1)" },
  { "Left|KP_Left|Page_Up", "trace.step(-1)" },
  { "<Control>Right|<Control>KP_Right", "trace.jump(1)" },
  { "<Control>Left|<Control>KP_Left", "trace.jump(-1)" },
  { "End|KP_End", "trace.skip(1)" },
  { "Home|KP_Home", "trace.skip(-1)" },
  { "Up|KP_Up", "trace.speed(1)" },
  { "Down|KP_Down", "trace.speed(-1)" },
  { "Escape", "trace.close" },
};

static GsTraceDirection
read_direction (GVariant *sign)
{
  return g_variant_get_int32 (sign) > 0 ? GS_TRACE_FORWARDS : GS_TRACE_BACKWARDS;
}

static void
play (GSimpleAction *action, GVariant *target, gpointer player)
{
  gs_trace_player_toggle (player);
}

static void
step (GSimpleAction *action, GVariant *target, gpointer player)
{
  gs_trace_player_step (player, read_direction (target));
}

static void
jump (GSimpleAction *action, GVariant *target, gpointer player)
{
  gs_trace_player_jump (player, read_direction (target));
}

static void
skip (GSimpleAction *action, GVariant *target, gpointer player)
{
  gs_trace_player_skip (player, read_direction (target));
}

static void
change_speed (GSimpleAction *action, GVariant *target, gpointer player)
{
  gs_trace_player_set_speed (player, gs_trace_player_get_state (player)->speed +
                                         g_variant_get_int32 (target));
}

static void
choose_method (GSimpleAction *action, GVariant *id, gpointer player)
{
  GsKind kind = gs_workspace_get_kind (gs_trace_player_get_workspace (player));

  gs_trace_player_open (player, gs_trace_find_method (kind, g_variant_get_string (id, NULL), NULL));
}

static void
close_player (GSimpleAction *action, GVariant *target, gpointer player)
{
  gs_trace_player_close (player);
}

static const GActionEntry entries[] = {
  { .name = "play", .activate = play },
  { .name = "step", .activate = step, .parameter_type = "i" },
  { .name = "jump", .activate = jump, .parameter_type = "i" },
  { .name = "skip", .activate = skip, .parameter_type = "i" },
  { .name = "speed", .activate = change_speed, .parameter_type = "i" },
  { .name = "method", .activate = choose_method, .parameter_type = "s", .state = "''" },
  { .name = "close", .activate = close_player },
};

static void
follow_player (GActionMap *actions, GsTracePlayer *player)
{
  const GsTrace *trace = gs_trace_player_get_state (player)->trace;

  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    gs_actions_enable (actions, entries[i].name, trace != NULL);
  if (trace != NULL)
    gs_actions_set_state (actions, "method", g_variant_new_string (trace->method->id));
}

/* A shortcut whose action is disabled lets its key through. */
static GtkShortcut *
new_shortcut (const char *trigger, const char *detailed_action)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  g_action_parse_detailed_name (detailed_action, &name, &target, NULL);

  GtkShortcut *shortcut =
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (trigger), gtk_named_action_new (name));

  gtk_shortcut_set_arguments (shortcut, target);
  return shortcut;
}

void
gs_trace_actions_install (GsTracePlayer *player, GtkWidget *page, GtkWidget *board)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  GtkEventController *keys = gtk_shortcut_controller_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), player);
  gs_follow (player, "changed", follow_player, actions);
  follow_player (G_ACTION_MAP (actions), player);
  gtk_widget_insert_action_group (page, "trace", G_ACTION_GROUP (actions));

  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (keys),
                                          new_shortcut (shortcuts[i].trigger, shortcuts[i].action));
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (board, keys);
}
