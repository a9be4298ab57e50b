#include "app/dialogs/export/export-dialog.h"

#include "app/dialogs/export/handout-options.h"
#include "app/dialogs/export/pack-options.h"
#include "app/dialogs/export/print.h"
#include "app/dialogs/properties-dialog.h"
#include "app/widgets/actions.h"
#include "app/widgets/chooser.h"
#include "app/widgets/helpers.h"
#include "lib/base/signals.h"

#include <glib/gi18n.h>

#define MIN_HEIGHT 520
#define MAX_HEIGHT 760
#define PREVIEW_SIDE 1100 /* about twice its size on screen, which keeps small print smooth */
#define PROGRESS_INTERVAL_MS 100

struct _GsExportDialog {
  AdwWindow parent_instance;

  GsSession *session;
  GsWorkspace *workspace;
  GSettings *settings;
  GActionMap *actions;
  GCancellable *preview_job;
  GCancellable *export_job;
  guint progress_timer;
  guint page;
  gboolean refused; /* the preview found that this export cannot be made */

  GtkWidget *switcher;
  GtkStack *options;
  GtkWidget *overlay_row;
  GsHandoutOptions *page_options;
  GsHandoutOptions *booklet_options;
  GtkListBox *pack_formats;
  AdwComboRow *pack_language;
  GtkWidget *pack_properties;
  GtkStack *previews;
  GtkLabel *text;
  GtkPicture *picture;
  GtkWidget *pager;
  GtkLabel *page_label;
  GtkLabel *notice;
  GtkProgressBar *progress;
};

G_DEFINE_FINAL_TYPE (GsExportDialog, gs_export_dialog, ADW_TYPE_WINDOW)

static void
update_controls (GsExportDialog *self)
{
  gboolean idle = self->export_job == NULL;

  gs_actions_enable (self->actions, "export", idle && !self->refused);
  gs_actions_enable (self->actions, "print", idle && !self->refused);
  gtk_widget_set_sensitive (self->switcher, idle);
  gtk_widget_set_sensitive (GTK_WIDGET (self->options), idle);
  gtk_widget_set_visible (GTK_WIDGET (self->progress), self->progress_timer != 0);
}

static char *
join_warnings (const GsExportRequest *request)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < request->job.warnings->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "",
                            (char *) request->job.warnings->pdata[i]);
  return g_string_free (text, FALSE);
}

static void
show_notice (GsExportDialog *self, const char *text, gboolean is_error)
{
  gs_label_show_text (self->notice, text);
  gs_widget_set_css_class (self->notice, "failed", is_error);
}

static GsExportRequest *
make_request (GsExportDialog *self)
{
  GsExportRequest *request = gs_export_request_new (self->session);
  GtkWidget *shown = gtk_stack_get_child_by_name (self->options, request->exporter->id);

  request->page_options = gs_handout_options_get_page (self->page_options);
  request->booklet_options = gs_handout_options_get_booklet (self->booklet_options);
  if (GS_IS_HANDOUT_OPTIONS (shown))
    gs_export_request_choose_cases (request,
                                    gs_handout_options_get_cases (GS_HANDOUT_OPTIONS (shown)));
  return request;
}

/* The preview */

static void
run_preview (gpointer data, GsBudget *budget)
{
  GsExportRequest *request = data;

  gs_export_request_run (request, budget, request->exporter->preview);
}

static void
show_pager (GsExportDialog *self, const GsExportRequest *request)
{
  g_autofree char *label =
      g_strdup_printf (_ ("Page %1$u of %2$u"), request->page + 1, request->n_pages);

  self->page = request->page;
  gtk_label_set_text (self->page_label, label);
  gtk_widget_set_visible (self->pager, request->n_pages > 0);
  gs_actions_enable (self->actions, "previous-page", request->page > 0);
  gs_actions_enable (self->actions, "next-page", request->page + 1 < request->n_pages);
}

static void
show_preview (GObject *source, GAsyncResult *result, gpointer owner)
{
  const GsExportRequest *request = gs_scheduler_run_finish (result);

  if (request == NULL)
    return;

  GsExportDialog *self = owner;
  g_autoptr (GdkTexture) texture =
      request->image != NULL ? gs_export_request_make_texture (request) : NULL;
  g_autofree char *warnings = join_warnings (request);

  g_clear_object (&self->preview_job);
  gtk_picture_set_paintable (self->picture, GDK_PAINTABLE (texture));
  gtk_label_set_text (self->text, request->text != NULL ? request->text : "");
  gtk_stack_set_visible_child_name (self->previews, texture != NULL ? "picture" : "text");
  show_pager (self, request);
  self->refused = request->error != NULL;
  show_notice (self, self->refused ? request->error->message : warnings, self->refused);
  update_controls (self);
}

static void
start_preview (GsExportDialog *self)
{
  static const GsJobType type = { GS_PRIORITY_POINTER, run_preview,
                                  (GDestroyNotify) gs_export_request_free };
  GsExportRequest *request = make_request (self);

  request->page = self->page;
  request->max_side = PREVIEW_SIDE;
  gs_scheduler_run_async (gs_workspace_get_scheduler (self->workspace), &type, request,
                          gs_cancellable_renew (&self->preview_job), show_preview, self);
}

static void
on_scene_changed (GsExportDialog *self)
{
  gtk_widget_set_sensitive (self->overlay_row, gs_has_overlay_on_screen (self->workspace));
  if (g_str_equal (gtk_stack_get_visible_child_name (self->options), "picture"))
    start_preview (self);
}

static void
show_previous_page (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GsExportDialog *self = data;

  self->page -= self->page > 0;
  start_preview (self);
}

static void
show_next_page (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GsExportDialog *self = data;

  self->page++;
  start_preview (self);
}

/* Work that may take long */

static gboolean
show_progress (gpointer data)
{
  GsExportDialog *self = data;

  gtk_progress_bar_set_fraction (
      self->progress,
      gs_scheduler_get_progress (gs_workspace_get_scheduler (self->workspace), self->export_job));
  return G_SOURCE_CONTINUE;
}

static void
start_work (GsExportDialog *self, const GsJobType *type, GsExportRequest *request,
            GAsyncReadyCallback done)
{
  gs_scheduler_run_async (gs_workspace_get_scheduler (self->workspace), type, request,
                          gs_cancellable_renew (&self->export_job), done, self);
  g_clear_handle_id (&self->progress_timer, g_source_remove);
  self->progress_timer = g_timeout_add (PROGRESS_INTERVAL_MS, show_progress, self);
  show_progress (self);
  update_controls (self);
}

static void
end_work (GsExportDialog *self)
{
  gs_cancellable_clear (&self->export_job);
  g_clear_handle_id (&self->progress_timer, g_source_remove);
  update_controls (self);
}

static void
cancel (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GsExportDialog *self = data;

  if (self->export_job != NULL)
    end_work (self);
  else
    gtk_window_close (GTK_WINDOW (self));
}

/* Writing a file */

static void
run_export (gpointer data, GsBudget *budget)
{
  GsExportRequest *request = data;

  gs_export_request_run (request, budget, request->exporter->write);
}

static void
finish_export (GObject *source, GAsyncResult *result, gpointer owner)
{
  const GsExportRequest *request = gs_scheduler_run_finish (result);

  if (request == NULL)
    return;

  GsExportDialog *self = owner;
  g_autofree char *name = g_filename_display_basename (request->path);
  g_autofree char *message = g_strdup_printf (_ ("Exported “%s”"), name);
  g_autofree char *warnings = join_warnings (request);

  end_work (self);
  if (request->error != NULL) {
    show_notice (self, request->error->message, TRUE);
    return;
  }
  if (request->job.unproven)
    gs_show_error (gtk_window_get_transient_for (GTK_WINDOW (self)),
                   _ ("Exported Without Some Answers"), warnings);
  else if (request->exporter->warns_late && *warnings != '\0')
    gs_show_error (gtk_window_get_transient_for (GTK_WINDOW (self)), message, warnings);
  else
    gs_workspace_say (self->workspace, message);
  gtk_window_close (GTK_WINDOW (self));
}

static void
export_to (GObject *source, GAsyncResult *result, gpointer data)
{
  g_auto (GStrv) paths = gs_chooser_run_finish (result);
  /* Only an export that solves need interrupt the solving of the case on show. */
  static const GsJobType quick = { GS_PRIORITY_IMMEDIATE, run_export,
                                   (GDestroyNotify) gs_export_request_free };
  static const GsJobType slow = { GS_PRIORITY_VISIBLE, run_export,
                                  (GDestroyNotify) gs_export_request_free };
  GsExportDialog *self = GS_EXPORT_DIALOG (source);
  GsExportRequest *request;

  if (paths == NULL)
    return;
  if (!g_path_is_absolute (paths[0])) {
    show_notice (self, _ ("Choose a folder on this computer."), TRUE);
    return;
  }
  g_settings_set (self->settings, "last-export", "^ay", paths[0]);
  request = make_request (self);
  request->path = g_strdup (paths[0]);
  start_work (self, request->exporter->solves ? &slow : &quick, request, finish_export);
}

/* An export is offered beside the last one, or else beside the document, unless that is remote,
 * since exports go only to this computer. */
static void
choose_first_folder (GsExportDialog *self, GtkFileChooserNative *chooser)
{
  GFile *document = gs_session_get_origin (self->session)->file;
  g_autofree char *last = NULL;

  g_settings_get (self->settings, "last-export", "^ay", &last);
  if (last[0] != '\0' && gs_chooser_start_beside (chooser, last))
    return;
  if (document != NULL && g_file_is_native (document))
    gs_chooser_start_beside (chooser, g_file_peek_path (document));
}

static void
choose_file (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GsExportDialog *self = data;
  g_autoptr (GsExportRequest) request = make_request (self);
  g_autofree char *name = request->exporter->suggest_name (request);
  GtkFileChooserNative *chooser =
      gtk_file_chooser_native_new (_ ("Export To"), GTK_WINDOW (self), GTK_FILE_CHOOSER_ACTION_SAVE,
                                   _ ("_Export"), _ ("_Cancel"));

  choose_first_folder (self, chooser);
  gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), name);
  gs_chooser_run_async (chooser, self, export_to, NULL);
}

/* Printing */

static void
on_printed (GsExportDialog *self, GtkPrintOperationResult result, GtkPrintOperation *operation)
{
  g_autoptr (GError) error = NULL;

  if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
    gtk_print_operation_get_error (operation, &error);
  if (error != NULL)
    show_notice (self, error->message, TRUE);
  else if (result == GTK_PRINT_OPERATION_RESULT_APPLY)
    gtk_window_close (GTK_WINDOW (self));
}

static void
run_print_preparation (gpointer request, GsBudget *budget)
{
  gs_export_request_run (request, budget, gs_export_request_prepare_printing);
}

static void
open_print_dialog (GObject *source, GAsyncResult *result, gpointer owner)
{
  GsExportRequest *request = gs_scheduler_run_finish (result);

  if (request == NULL)
    return;

  GsExportDialog *self = owner;
  g_autoptr (GtkPrintOperation) operation = NULL;

  end_work (self);
  if (request->error != NULL) {
    show_notice (self, request->error->message, TRUE);
    return;
  }
  operation = gs_export_request_make_print_operation (request);
  gs_follow (operation, "done", on_printed, self);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, GTK_WINDOW (self),
                           NULL);
}

void
gs_export_dialog_print (GsExportDialog *self)
{
  static const GsJobType type = { GS_PRIORITY_VISIBLE, run_print_preparation,
                                  (GDestroyNotify) gs_export_request_free };

  gtk_stack_set_visible_child_name (self->options, "booklet");
  start_work (self, &type, make_request (self), open_print_dialog);
}

static void
print (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gs_export_dialog_print (self);
}

/* The dialog */

static void
edit_properties (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GsExportDialog *self = data;

  gs_show_properties_dialog (GTK_WINDOW (self), gs_workspace_get_editor (self->workspace));
}

/* A window is unrealized as it closes, even while something still refers to it. */
static void
gs_export_dialog_unrealize (GtkWidget *widget)
{
  GsExportDialog *self = GS_EXPORT_DIALOG (widget);

  g_signal_handlers_disconnect_by_data (self->settings, self);
  g_signal_handlers_disconnect_by_data (self->workspace, self);
  g_signal_handlers_disconnect_by_data (self->page_options, self);
  g_signal_handlers_disconnect_by_data (self->booklet_options, self);
  gs_cancellable_clear (&self->preview_job);
  gs_cancellable_clear (&self->export_job);
  g_clear_handle_id (&self->progress_timer, g_source_remove);
  GTK_WIDGET_CLASS (gs_export_dialog_parent_class)->unrealize (widget);
}

static void
gs_export_dialog_finalize (GObject *object)
{
  GsExportDialog *self = GS_EXPORT_DIALOG (object);

  g_clear_object (&self->actions);
  g_clear_object (&self->session);
  G_OBJECT_CLASS (gs_export_dialog_parent_class)->finalize (object);
}

static void
gs_export_dialog_class_init (GsExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_export_dialog_finalize;
  widget_class->unrealize = gs_export_dialog_unrealize;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "export.cancel", NULL);

  g_type_ensure (GS_TYPE_HANDOUT_OPTIONS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "dialogs/export/export-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, GsExportDialog, switcher);
  gtk_widget_class_bind_template_child (widget_class, GsExportDialog, options);
  gtk_widget_class_bind_template_child (widget_class, GsExportDialog, overlay_row);
  gtk_widget_class_bind_template_child (widget_class, GsExportDialog, page_options);
  gtk_widget_class_bind_template_child (widget_class, GsExportDialog, booklet_options);
  gtk_widget_class_bind_template_child (widget_class, GsExportDialog, pack_formats);
  gtk_widget_class_bind_template_child (widget_class, GsExportDialog, pack_language);
  gtk_widget_class_bind_template_child (widget_class, GsExportDialog, pack_properties);
  gtk_widget_class_bind_template_child (widget_class, GsExportDialog, previews);
  gtk_widget_class_bind_template_child (widget_class, GsExportDialog, text);
  gtk_widget_class_bind_template_child (widget_class, GsExportDialog, picture);
  gtk_widget_class_bind_template_child (widget_class, GsExportDialog, pager);
  gtk_widget_class_bind_template_child (widget_class, GsExportDialog, page_label);
  gtk_widget_class_bind_template_child (widget_class, GsExportDialog, notice);
  gtk_widget_class_bind_template_child (widget_class, GsExportDialog, progress);
}

static void
gs_export_dialog_init (GsExportDialog *self)
{
  static const GActionEntry entries[] = {
    { .name = "export", .activate = choose_file },
    { .name = "cancel", .activate = cancel },
    { .name = "print", .activate = print },
    { .name = "properties", .activate = edit_properties },
    { .name = "previous-page", .activate = show_previous_page },
    { .name = "next-page", .activate = show_next_page },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->actions = G_ACTION_MAP (g_simple_action_group_new ());
  g_action_map_add_action_entries (self->actions, entries, G_N_ELEMENTS (entries), self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "export", G_ACTION_GROUP (self->actions));
}

/* Each of the dialog's own options is a setting, and an action of the same name for its widgets. */
static void
follow_options (GsExportDialog *self)
{
  static const char *const keys[] = {
    "export-kind",     "export-cases",     "export-picture-format", "export-overlay",
    "export-captions", "export-greyscale", "export-pack-format",    "export-pack-language",
  };
  GsHandoutOptions *handouts[] = { self->page_options, self->booklet_options };
  g_autoptr (GArray) selected = gs_workspace_dup_selected_cases (self->workspace);

  for (guint i = 0; i < G_N_ELEMENTS (handouts); i++) {
    gs_handout_options_set_up (handouts[i], self->settings, selected);
    gs_follow (handouts[i], "changed", start_preview, self);
  }
  g_settings_bind (self->settings, "export-kind", self->options, "visible-child-name",
                   G_SETTINGS_BIND_DEFAULT);
  gs_pack_options_set_up (self->settings, self->pack_formats, self->pack_language,
                          self->pack_properties);
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++) {
    g_autoptr (GAction) action = g_settings_create_action (self->settings, keys[i]);
    g_autofree char *signal = g_strconcat ("changed::", keys[i], NULL);

    g_action_map_add_action (self->actions, action);
    gs_follow (self->settings, signal, start_preview, self);
  }
}

GsExportDialog *
gs_export_dialog_new (GtkWindow *window, GsSession *session)
{
  int height = CLAMP (gtk_widget_get_height (GTK_WIDGET (window)) - 80, MIN_HEIGHT, MAX_HEIGHT);
  GsExportDialog *self =
      g_object_new (GS_TYPE_EXPORT_DIALOG, "transient-for", window, "default-height", height, NULL);

  self->session = g_object_ref (session);
  self->workspace = gs_session_get_workspace (session);
  self->settings = gs_workspace_get_settings (self->workspace);
  follow_options (self);
  gs_workspace_follow (self->workspace, GS_CHANGED_SCENE, G_CALLBACK (on_scene_changed), self);
  gs_workspace_follow (self->workspace, GS_CHANGED_DOCUMENT, G_CALLBACK (start_preview), self);
  gtk_widget_grab_focus (gtk_window_get_default_widget (GTK_WINDOW (self)));
  return self;
}
