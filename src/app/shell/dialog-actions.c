#include "app/shell/dialog-actions.h"

#include "app/dialogs/case-dialog.h"
#include "app/dialogs/export/export-dialog.h"
#include "app/dialogs/export/request.h"
#include "app/dialogs/generate/generate-dialog.h"
#include "app/dialogs/properties-dialog.h"
#include "app/dialogs/rules-dialog.h"
#include "app/dialogs/test/test-dialog.h"
#include "app/widgets/helpers.h"

#include <glib/gi18n.h>

static void
show_rules (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GsWorkspace *workspace = gs_window_get_workspace (window);

  gs_show_rules_dialog (window, workspace != NULL ? gs_workspace_get_kind (workspace) : 0);
}

static void
show_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (GS_RESOURCE_PATH "shell/shortcuts.ui");
  GtkWindow *dialog = GTK_WINDOW (gtk_builder_get_object (builder, "shortcuts"));

  gtk_window_set_transient_for (dialog, window);
  gtk_window_present (dialog);
}

static void
show_properties (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gs_show_properties_dialog (window, gs_session_get_editor (gs_window_get_session (window)));
}

static void
show_case_details (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gs_show_case_dialog (window, gs_session_get_editor (gs_window_get_session (window)));
}

/* Whether the puzzle has generators and known mistakes; if not, the user is told. */
static gboolean
require_setter (GsWindow *window)
{
  gboolean has_setter =
      gs_puzzle_get (gs_workspace_get_kind (gs_window_get_workspace (window)))->setter != NULL;

  if (!has_setter)
    gs_window_show_toast (window, _ ("Gridsmith cannot make boards for this puzzle"));
  return has_setter;
}

static void
generate (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (require_setter (window))
    gs_show_generate_dialog (window, gs_window_get_workspace (window));
}

static void
test_solution (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GtkWindow *dialog = gs_window_find_dialog (window, GS_TYPE_TEST_DIALOG);

  if (!require_setter (window))
    return;
  gs_workspace_set_view (gs_window_get_workspace (window), GS_VIEW_CONTEST);
  gtk_window_present (
      dialog != NULL ? dialog : gs_test_dialog_new (window, gs_window_get_workspace (window)));
}

static GsExportDialog *
present_export_dialog (GsWindow *window)
{
  GsExportDialog *dialog =
      gs_export_dialog_new (GTK_WINDOW (window), gs_window_get_session (window));

  gtk_window_present (GTK_WINDOW (dialog));
  return dialog;
}

static void
show_export (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  present_export_dialog (window);
}

static void
export_pack (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_settings_set_string (gs_workspace_get_settings (gs_window_get_workspace (window)),
                         "export-kind", "pack");
  present_export_dialog (window);
}

static void
print (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gs_export_dialog_print (present_export_dialog (window));
}

static void
render_copy (gpointer request, GsBudget *budget)
{
  gs_export_request_run (request, budget, gs_exporter_find ("picture")->preview);
}

static void
offer_copy (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GsWorkspace) workspace = data;
  g_autoptr (GdkTexture) texture =
      gs_export_request_make_texture (gs_scheduler_run_finish (result));

  gdk_clipboard_set_texture (gdk_display_get_clipboard (gdk_display_get_default ()), texture);
  gs_workspace_say (workspace, _ ("Picture copied"));
}

static void
copy_picture (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  static const GsJobType type = { GS_PRIORITY_IMMEDIATE, render_copy,
                                  (GDestroyNotify) gs_export_request_free };
  GsWorkspace *workspace = gs_window_get_workspace (window);

  gs_scheduler_run_async (gs_workspace_get_scheduler (workspace), &type,
                          gs_export_request_new_as_on_screen (gs_window_get_session (window)), NULL,
                          offer_copy, g_object_ref (workspace));
}

void
gs_dialog_actions_install (GsWindow *window)
{
  static const GActionEntry always[] = {
    { .name = "rules", .activate = show_rules },
    { .name = "shortcuts", .activate = show_shortcuts },
  };
  static const GActionEntry with_document[] = {
    { .name = "export", .activate = show_export },
    { .name = "print", .activate = print },
    { .name = "copy-picture", .activate = copy_picture },
    { .name = "test-solution", .activate = test_solution },
  };
  static const GActionEntry for_designers[] = {
    { .name = "properties", .activate = show_properties },
    { .name = "case-details", .activate = show_case_details },
    { .name = "generate", .activate = generate },
    { .name = "export-pack", .activate = export_pack },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), always, G_N_ELEMENTS (always), window);
  gs_window_add_document_actions (window, GS_NEEDS_DOCUMENT, with_document,
                                  G_N_ELEMENTS (with_document));
  gs_window_add_document_actions (window, GS_NEEDS_DESIGNER, for_designers,
                                  G_N_ELEMENTS (for_designers));
}
