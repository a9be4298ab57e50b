#include "app/shell/case-actions.h"

#include "app/dialogs/case-dialog.h"
#include "app/widgets/actions.h"
#include "lib/base/signals.h"
#include "lib/model/commands.h"

#include <glib/gi18n.h>

static void
insert_after_current (GsWindow *window, GsCase *added)
{
  GsEditor *editor = gs_window_get_editor (window);
  g_autoptr (GError) error = NULL;

  if (!gs_editor_insert_cases (editor, gs_editor_get_current (editor) + 1, &added, 1, &error))
    gs_window_show_toast (window, error->message);
}

static void
add (GSimpleAction *action, GVariant *target, gpointer window)
{
  g_autoptr (GsDocument) blank =
      gs_document_new_blank (gs_workspace_get_kind (gs_window_get_workspace (window)));

  insert_after_current (window, gs_document_get_case (blank, 0));
}

static void
duplicate (GSimpleAction *action, GVariant *target, gpointer window)
{
  g_autoptr (GsCase) copy = gs_case_copy (gs_editor_get_case (gs_window_get_editor (window)));
  /* Translators: the name of a duplicated case. */
  g_autofree char *name = g_strdup_printf (_ ("%s (copy)"), copy->name);

  if (copy->name[0] != '\0')
    gs_set_text (&copy->name, name);
  insert_after_current (window, copy);
}

static void
delete_case (GSimpleAction *action, GVariant *target, gpointer window)
{
  GsEditor *editor = gs_window_get_editor (window);
  g_autofree char *name =
      gs_case_dup_label (gs_editor_get_case (editor), gs_editor_get_current (editor));
  g_autofree char *message = g_strdup_printf (_ ("Deleted “%s”. Undo brings it back."), name);

  gs_editor_remove_case (editor, gs_editor_get_current (editor));
  gs_window_show_toast (window, message);
}

static void
show_details (GSimpleAction *action, GVariant *target, gpointer window)
{
  gs_show_case_dialog (window, gs_window_get_editor (window));
}

static void
toggle_sample (GSimpleAction *action, GVariant *target, gpointer window)
{
  GsEditor *editor = gs_window_get_editor (window);
  g_autoptr (GsCase) after = gs_case_copy (gs_editor_get_case (editor));

  after->sample = !after->sample;
  gs_editor_apply (
      editor, GS_OWN_STEP,
      gs_edit_new_details (gs_editor_get_current (editor), gs_editor_get_case (editor), after));
}

static guint
find_neighbour (GsEditor *editor, int offset)
{
  int last = (int) gs_editor_get_document (editor)->cases->len - 1;
  int index = (int) gs_editor_get_current (editor) + offset;

  return CLAMP (index, 0, last);
}

static void
show (GSimpleAction *action, GVariant *offset, gpointer window)
{
  GsEditor *editor = gs_window_get_editor (window);

  gs_editor_set_current (editor, find_neighbour (editor, g_variant_get_int32 (offset)));
}

static void
move_by (GsEditor *editor, int offset)
{
  gs_editor_move_case (editor, gs_editor_get_current (editor), find_neighbour (editor, offset));
}

static void
move_up (GSimpleAction *action, GVariant *target, gpointer window)
{
  move_by (gs_window_get_editor (window), -1);
}

static void
move_down (GSimpleAction *action, GVariant *target, gpointer window)
{
  move_by (gs_window_get_editor (window), 1);
}

static void
move_to (GSimpleAction *action, GVariant *index, gpointer window)
{
  GsEditor *editor = gs_window_get_editor (window);

  move_by (editor, (int) g_variant_get_uint32 (index) - (int) gs_editor_get_current (editor));
}

static void
follow_editor (GActionMap *actions, GParamSpec *pspec, GsEditor *editor)
{
  guint current = gs_editor_get_current (editor);

  gs_actions_enable (actions, "move-up", find_neighbour (editor, -1) != current);
  gs_actions_enable (actions, "move-down", find_neighbour (editor, 1) != current);
  gs_actions_set_state (actions, "sample",
                        g_variant_new_boolean (gs_editor_get_case (editor)->sample));
}

GActionGroup *
gs_case_actions_new (GsWindow *window)
{
  static const GActionEntry entries[] = {
    { .name = "add", .activate = add },
    { .name = "duplicate", .activate = duplicate },
    { .name = "delete", .activate = delete_case },
    { .name = "details", .activate = show_details },
    { .name = "sample", .activate = toggle_sample, .state = "false" },
    { .name = "show", .activate = show, .parameter_type = "i" },
    { .name = "move-up", .activate = move_up },
    { .name = "move-down", .activate = move_down },
    { .name = "move-to", .activate = move_to, .parameter_type = "u" },
  };
  GActionMap *actions = G_ACTION_MAP (g_simple_action_group_new ());

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), window);
  gs_follow (gs_window_get_editor (window), "notify::current", follow_editor, actions);
  follow_editor (actions, NULL, gs_window_get_editor (window));
  return G_ACTION_GROUP (actions);
}
