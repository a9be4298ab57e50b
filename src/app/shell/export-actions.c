#include "app/shell/export-actions.h"

#include "app/dialogs/export/export-dialog.h"
#include "app/dialogs/export/request.h"

#include <glib/gi18n.h>

#define COPY_JOB_KEY "copy-picture-job"

static void
show_export (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gtk_window_present (GTK_WINDOW (gs_export_dialog_new (window)));
}

static void
print (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GsExportDialog *dialog = gs_export_dialog_new (window);

  gtk_window_present (GTK_WINDOW (dialog));
  gs_export_dialog_print (dialog);
}

static void
render_copy (gpointer request, GsBudget *budget)
{
  gs_export_request_run (request, budget, gs_exporter_find ("picture")->preview);
}

static void
offer_copy (gpointer window, gpointer request)
{
  g_autoptr (GdkTexture) texture = gs_export_request_make_texture (request);

  gdk_clipboard_set_texture (gtk_widget_get_clipboard (window), texture);
  gs_window_show_toast (window, _ ("Picture copied"));
}

static void
copy_picture (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  static const GsJobType type = { GS_PRIORITY_POINTER, render_copy, offer_copy,
                                  (GDestroyNotify) gs_export_request_free };

  gs_scheduler_start (gs_workspace_get_scheduler (gs_window_get_workspace (window)),
                      g_object_get_data (window, COPY_JOB_KEY), &type,
                      gs_export_request_new_as_on_screen (window), window);
}

void
gs_export_actions_install (GsWindow *window)
{
  static const GActionEntry actions[] = {
    { .name = "export", .activate = show_export },
    { .name = "print", .activate = print },
    { .name = "copy-picture", .activate = copy_picture },
  };
  GsJob **copy_job = g_new0 (GsJob *, 1);

  gs_window_add_document_actions (window, actions, G_N_ELEMENTS (actions));
  g_object_set_data_full (G_OBJECT (window), COPY_JOB_KEY, copy_job, g_free);
  g_signal_connect_swapped (window, "unrealize", G_CALLBACK (gs_job_cancel), copy_job);
}
