#include "app/shell/window.h"

#include "app/dialogs/properties-dialog.h"
#include "app/dialogs/rules-dialog.h"
#include "app/shell/board-actions.h"
#include "app/shell/case-actions.h"
#include "app/shell/editor-page.h"
#include "app/shell/export-actions.h"
#include "app/shell/file-actions.h"
#include "app/shell/judge-actions.h"
#include "app/shell/keys.h"
#include "app/shell/start-page.h"
#include "app/widgets/helpers.h"
#include "lib/base/count.h"
#include "lib/base/signals.h"

#include <glib/gi18n.h>

struct _GsWindow {
  AdwApplicationWindow parent_instance;

  GSettings *settings;
  GsWorkspace *workspace;
  char *file_name;
  GPtrArray *document_actions; /* borrowed from the window's action map */
  AdwToast *toast;             /* the one on show, borrowed */

  AdwWindowTitle *window_title;
  GtkWidget *document_start;
  GtkWidget *document_end;
  GMenu *recent_menu;
  GsNoticeBar *notices;
  AdwToastOverlay *toasts;
  AdwBin *page;
};

static guint editor_changed_signal;

G_DEFINE_FINAL_TYPE (GsWindow, gs_window, ADW_TYPE_APPLICATION_WINDOW)

const char *
gs_window_get_document_name (GsWindow *self)
{
  const char *title = gs_editor_get_document (gs_window_get_editor (self))->title;

  if (title[0] != '\0')
    return title;
  return self->file_name != NULL ? self->file_name : _ ("Untitled");
}

static void
update_title (GsWindow *self)
{
  GsEditor *editor = gs_window_get_editor (self);

  if (editor == NULL)
    return;

  const GsDocument *document = gs_editor_get_document (editor);
  g_autofree char *n_cases = gs_number_format (document->cases->len);
  g_autofree char *name = g_strconcat (gs_editor_is_modified (editor) ? "• " : "",
                                       gs_window_get_document_name (self), NULL);
  g_autofree char *title = g_strconcat (name, " – Gridsmith", NULL);
  /* Translators: the puzzle's name, and how many cases the document has. */
  g_autofree char *subtitle =
      g_strdup_printf (ngettext ("%1$s · %2$s case", "%1$s · %2$s cases", document->cases->len),
                       _ (gs_puzzle_get (document->kind)->name), n_cases);

  adw_window_title_set_title (self->window_title, name);
  adw_window_title_set_subtitle (self->window_title, subtitle);
  if (g_strcmp0 (title, gtk_window_get_title (GTK_WINDOW (self))) != 0)
    gtk_window_set_title (GTK_WINDOW (self), title);
}

static void
show_properties (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gs_show_properties_dialog (self, gs_window_get_editor (self));
}

static void
show_rules (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GsEditor *editor = gs_window_get_editor (self);

  gs_show_rules_dialog (self, editor != NULL ? gs_editor_get_document (editor)->kind : 0);
}

static void
show_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (GS_RESOURCE_PATH "shell/shortcuts.ui");
  GtkWindow *dialog = GTK_WINDOW (gtk_builder_get_object (builder, "shortcuts"));

  gtk_window_set_transient_for (dialog, self);
  gtk_window_present (dialog);
}

void
gs_window_add_document_actions (GsWindow *self, const GActionEntry *entries, guint n_entries)
{
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, (int) n_entries, self);
  for (guint i = 0; i < n_entries; i++) {
    GAction *action = g_action_map_lookup_action (G_ACTION_MAP (self), entries[i].name);

    g_simple_action_set_enabled (G_SIMPLE_ACTION (action), self->workspace != NULL);
    g_ptr_array_add (self->document_actions, action);
  }
}

/* The groups go on the window, so that its menus and keys reach them wherever the focus is. */
static void
take_action_group (GsWindow *self, const char *prefix, GActionGroup *group)
{
  gtk_widget_insert_action_group (GTK_WIDGET (self), prefix, group);
  g_object_unref (group);
}

static void
close_workspace (GsWindow *self)
{
  if (self->workspace != NULL) {
    g_signal_handlers_disconnect_by_data (gs_window_get_editor (self), self);
    gs_live_answer_stop (gs_workspace_get_answer (self->workspace));
    g_clear_object (&self->workspace);
  }
}

void
gs_window_set_editor (GsWindow *self, GsEditor *editor)
{
  GsApplication *application = GS_APPLICATION (gtk_window_get_application (GTK_WINDOW (self)));

  close_workspace (self);
  self->workspace =
      gs_workspace_new (editor, gs_application_get_scheduler (application), self->settings);
  gs_follow (self->workspace, "message", gs_window_show_toast, self);
  gs_follow (editor, "notify::modified", update_title, self);

  GtkWidget *page = gs_editor_page_new (self->workspace);

  take_action_group (self, "board", gs_board_actions_new (self));
  take_action_group (self, "case", gs_case_actions_new (self));
  take_action_group (self, "view", gs_editor_page_make_actions (GS_EDITOR_PAGE (page)));
  adw_bin_set_child (self->page, page);
  gtk_widget_grab_focus (page);

  for (guint i = 0; i < self->document_actions->len; i++)
    g_simple_action_set_enabled (self->document_actions->pdata[i], TRUE);
  gtk_widget_set_visible (self->document_start, TRUE);
  gtk_widget_set_visible (self->document_end, TRUE);
  update_title (self);
  g_signal_emit (self, editor_changed_signal, 0);
}

GsWorkspace *
gs_window_get_workspace (GsWindow *self)
{
  return self->workspace;
}

GsEditor *
gs_window_get_editor (GsWindow *self)
{
  return self->workspace != NULL ? gs_workspace_get_editor (self->workspace) : NULL;
}

void
gs_window_set_file_name (GsWindow *self, const char *name)
{
  gs_set_text (&self->file_name, name);
  update_title (self);
}

static void
forget_toast (GsWindow *self)
{
  self->toast = NULL;
}

void
gs_window_show_toast (GsWindow *self, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  /* Toasts would queue, and tell of things long past, so the one on show is reused. Dismissing it
   * instead can crash libadwaita 1.2 while it slides in. */
  if (self->toast != NULL) {
    adw_toast_set_title (g_object_ref (self->toast), markup);
  } else {
    self->toast = adw_toast_new (markup);
    gs_follow (self->toast, "dismissed", forget_toast, self);
  }
  gs_add_toast (self->toasts, self->toast);
}

void
gs_window_show_error (GsWindow *self, const char *heading, const char *body)
{
  GtkWidget *dialog = adw_message_dialog_new (GTK_WINDOW (self), heading, body);

  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Close"));
  adw_message_dialog_set_default_response (ADW_MESSAGE_DIALOG (dialog), "close");
  gtk_window_present (GTK_WINDOW (dialog));
}

/* A window is unrealized as it closes, even while a pending operation still refers to it. */
static void
gs_window_unrealize (GtkWidget *widget)
{
  GsWindow *self = GS_WINDOW (widget);
  int width = 0;
  int height = 0;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set_int (self->settings, "window-width", width);
  g_settings_set_int (self->settings, "window-height", height);
  g_settings_set_boolean (self->settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (self)));
  if (self->workspace != NULL)
    gs_live_answer_stop (gs_workspace_get_answer (self->workspace));
  GTK_WIDGET_CLASS (gs_window_parent_class)->unrealize (widget);
}

/* Built only now, so that a window that is given a document first never pays for it. */
static void
gs_window_realize (GtkWidget *widget)
{
  GsWindow *self = GS_WINDOW (widget);

  if (adw_bin_get_child (self->page) == NULL)
    adw_bin_set_child (self->page, gs_start_page_new (self->settings));
  GTK_WIDGET_CLASS (gs_window_parent_class)->realize (widget);
}

static void
gs_window_dispose (GObject *object)
{
  GsWindow *self = GS_WINDOW (object);

  G_OBJECT_CLASS (gs_window_parent_class)->dispose (object);
  close_workspace (self);
  g_clear_object (&self->settings);
  g_clear_pointer (&self->file_name, g_free);
  g_clear_pointer (&self->document_actions, g_ptr_array_unref);
}

static void
gs_window_class_init (GsWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gs_window_dispose;
  widget_class->realize = gs_window_realize;
  widget_class->unrealize = gs_window_unrealize;
  editor_changed_signal = gs_signal_new ("editor-changed", GS_TYPE_WINDOW);

  g_type_ensure (GS_TYPE_NOTICE_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, GS_RESOURCE_PATH "shell/window.ui");
  gtk_widget_class_bind_template_child (widget_class, GsWindow, window_title);
  gtk_widget_class_bind_template_child (widget_class, GsWindow, document_start);
  gtk_widget_class_bind_template_child (widget_class, GsWindow, document_end);
  gtk_widget_class_bind_template_child (widget_class, GsWindow, recent_menu);
  gtk_widget_class_bind_template_child (widget_class, GsWindow, notices);
  gtk_widget_class_bind_template_child (widget_class, GsWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, GsWindow, page);
}

static void
gs_window_init (GsWindow *self)
{
  static const GActionEntry actions[] = {
    { .name = "rules", .activate = show_rules },
    { .name = "shortcuts", .activate = show_shortcuts },
  };
  static const GActionEntry document_actions[] = {
    { .name = "properties", .activate = show_properties },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->document_actions = g_ptr_array_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  gs_window_add_document_actions (self, document_actions, G_N_ELEMENTS (document_actions));
  gs_judge_actions_install (self);
  gs_file_actions_install (self, self->notices, self->recent_menu);
  gs_keys_install (self);
  gs_name_menu_buttons (GTK_WIDGET (self));
  gs_export_actions_install (self);
}

GsWindow *
gs_window_new (GsApplication *application)
{
  GSettings *settings = gs_application_get_settings (application);
  GsWindow *self = g_object_new (GS_TYPE_WINDOW, "application", application, "default-width",
                                 g_settings_get_int (settings, "window-width"), "default-height",
                                 g_settings_get_int (settings, "window-height"), "maximized",
                                 g_settings_get_boolean (settings, "window-maximized"), NULL);

  self->settings = g_object_ref (settings);
  return self;
}
