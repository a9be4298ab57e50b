#include "app/shell/case-actions.h"

#include "app/widgets/actions.h"
#include "lib/model/commands.h"

#include <glib/gi18n.h>

static const GsCase *
get_case (GsWorkspace *workspace, const GArray *indices, guint i)
{
  return gs_document_get_case (gs_editor_get_document (gs_workspace_get_editor (workspace)),
                               g_array_index (indices, guint, i));
}

static void
insert_after_selected (GsWorkspace *workspace, const GPtrArray *cases)
{
  g_autoptr (GArray) selected = gs_workspace_dup_selected_cases (workspace);
  g_autoptr (GError) error = NULL;

  if (!gs_editor_insert_cases (gs_workspace_get_editor (workspace),
                               g_array_index (selected, guint, selected->len - 1) + 1,
                               (GsCase *const *) cases->pdata, cases->len, &error))
    gs_workspace_say (workspace, error->message);
}

static void
add (GSimpleAction *action, GVariant *target, gpointer workspace)
{
  g_autoptr (GsDocument) blank = gs_document_new_blank (gs_workspace_get_kind (workspace));

  gs_cases_set_rules (blank->cases, gs_editor_get_rules (gs_workspace_get_editor (workspace)));
  insert_after_selected (workspace, blank->cases);
}

static void
duplicate (GSimpleAction *action, GVariant *target, gpointer workspace)
{
  g_autoptr (GArray) selected = gs_workspace_dup_selected_cases (workspace);
  g_autoptr (GPtrArray) copies = gs_cases_new ();

  for (guint i = 0; i < selected->len; i++) {
    GsCase *copy = gs_case_copy (get_case (workspace, selected, i));
    /* Translators: the name of a duplicated case. */
    g_autofree char *name = g_strdup_printf (_ ("%s (copy)"), copy->name);

    if (copy->name[0] != '\0')
      gs_set_text (&copy->name, name);
    g_ptr_array_add (copies, copy);
  }
  insert_after_selected (workspace, copies);
}

static void
delete_cases (GSimpleAction *action, GVariant *target, gpointer workspace)
{
  GsEditor *editor = gs_workspace_get_editor (workspace);
  g_autoptr (GArray) selected = gs_workspace_dup_selected_cases (workspace);
  g_autofree char *name =
      gs_case_dup_label (gs_editor_get_case (editor), gs_editor_get_current (editor));
  g_autofree char *message =
      selected->len == 1
          ? g_strdup_printf (_ ("Deleted “%s”. Undo brings it back."), name)
          : g_strdup_printf (ngettext ("Deleted %u case. Undo brings it back.",
                                       "Deleted %u cases. Undo brings them back.", selected->len),
                             selected->len);

  gs_workspace_freeze (workspace);
  gs_editor_remove_cases (editor, selected);
  gs_workspace_thaw (workspace);
  gs_workspace_say (workspace, message);
}

static void
toggle_sample (GSimpleAction *action, GVariant *target, gpointer workspace)
{
  GsEditor *editor = gs_workspace_get_editor (workspace);
  g_autoptr (GArray) selected = gs_workspace_dup_selected_cases (workspace);
  gboolean sample = !gs_editor_get_case (editor)->sample;
  guint current = gs_editor_get_current (editor);
  GsStep step = gs_editor_new_step (editor);

  gs_workspace_freeze (workspace);
  for (guint i = 0; i < selected->len; i++) {
    g_autoptr (GsCase) after = gs_case_copy (get_case (workspace, selected, i));

    after->sample = sample;
    gs_editor_apply (editor, step,
                     gs_edit_new_details (g_array_index (selected, guint, i),
                                          get_case (workspace, selected, i), after));
  }
  gs_editor_set_current (editor, current);
  gs_workspace_thaw (workspace);
}

static void
show (GSimpleAction *action, GVariant *offset, gpointer workspace)
{
  GsEditor *editor = gs_workspace_get_editor (workspace);
  int last = (int) gs_editor_get_document (editor)->cases->len - 1;
  int index = (int) gs_editor_get_current (editor) + g_variant_get_int32 (offset);

  gs_editor_set_current (editor, CLAMP (index, 0, last));
}

static void
move_by (GsWorkspace *workspace, int offset)
{
  g_autoptr (GArray) selected = gs_workspace_dup_selected_cases (workspace);
  int to = (int) g_array_index (selected, guint, 0) + offset;

  gs_editor_move_cases (gs_workspace_get_editor (workspace), selected, MAX (to, 0));
}

static void
move_up (GSimpleAction *action, GVariant *target, gpointer workspace)
{
  move_by (workspace, -1);
}

static void
move_down (GSimpleAction *action, GVariant *target, gpointer workspace)
{
  move_by (workspace, 1);
}

/* The cases land before the one at @index if they come from below it, and after it from above. */
static void
move_to (GSimpleAction *action, GVariant *index, gpointer workspace)
{
  g_autoptr (GArray) selected = gs_workspace_dup_selected_cases (workspace);
  guint to = g_variant_get_uint32 (index);
  guint n_above = 0;

  while (n_above < selected->len && g_array_index (selected, guint, n_above) <= to)
    n_above++;
  gs_editor_move_cases (gs_workspace_get_editor (workspace), selected,
                        n_above > 0 ? to + 1 - n_above : to);
}

static const GActionEntry not_in_play[] = {
  { .name = "add", .activate = add },
  { .name = "duplicate", .activate = duplicate },
  { .name = "delete", .activate = delete_cases },
  { .name = "sample", .activate = toggle_sample, .state = "false" },
  { .name = "move-to", .activate = move_to, .parameter_type = "u" },
};

static void
follow_workspace (GsActions *self)
{
  GActionMap *actions = G_ACTION_MAP (self);
  GsWorkspace *workspace = gs_actions_get_workspace (self);
  GsEditor *editor = gs_workspace_get_editor (workspace);
  g_autoptr (GArray) selected = gs_workspace_dup_selected_cases (workspace);
  gboolean editable = !gs_workspace_is_playing (workspace);

  for (guint i = 0; i < G_N_ELEMENTS (not_in_play); i++)
    gs_actions_enable (actions, not_in_play[i].name, editable);
  gs_actions_enable (actions, "move-up",
                     editable &&
                         g_array_index (selected, guint, selected->len - 1) >= selected->len);
  gs_actions_enable (actions, "move-down",
                     editable && g_array_index (selected, guint, 0) + selected->len <
                                     gs_editor_get_document (editor)->cases->len);
  gs_actions_set_state (actions, "sample",
                        g_variant_new_boolean (gs_editor_get_case (editor)->sample));
}

GActionGroup *
gs_case_actions_new (GsWorkspace *workspace)
{
  static const GActionEntry entries[] = {
    { .name = "show", .activate = show, .parameter_type = "i" },
    { .name = "move-up", .activate = move_up },
    { .name = "move-down", .activate = move_down },
  };
  GsActions *self = gs_actions_new (workspace);

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), workspace);
  g_action_map_add_action_entries (G_ACTION_MAP (self), not_in_play, G_N_ELEMENTS (not_in_play),
                                   workspace);
  gs_workspace_follow (workspace, GS_CHANGED_DOCUMENT | GS_CHANGED_TOOL,
                       G_CALLBACK (follow_workspace), self);
  return G_ACTION_GROUP (self);
}
