#include "app/shell/window.h"

#include "app/session/recent.h"
#include "app/shell/board-actions.h"
#include "app/shell/case-actions.h"
#include "app/shell/editor-page.h"
#include "app/shell/game-actions.h"
#include "app/shell/start-page.h"
#include "app/widgets/helpers.h"
#include "lib/base/count.h"
#include "lib/base/signals.h"
#include "lib/platform/startup.h"

#include <glib/gi18n.h>

struct _GsWindow {
  AdwApplicationWindow parent_instance;

  GsSessionList *sessions;
  GSettings *settings;
  GsSession *session;
  GsSaving saving;
  GPtrArray *actions[GS_NEEDS_DESIGNER + 1]; /* by their need; borrowed from the action map */
  AdwToast *toast;                           /* the one on show, borrowed */

  AdwWindowTitle *window_title;
  GtkWidget *document_start;
  GtkWidget *document_end;
  AdwHeaderBar *header;
  GtkWidget *views;
  GMenu *recent_menu;
  GsNoticeBar *notices;
  AdwToastOverlay *toasts;
  AdwBin *page;
};

G_DEFINE_FINAL_TYPE (GsWindow, gs_window, ADW_TYPE_APPLICATION_WINDOW)

static void
update_title (GsWindow *self)
{
  GsEditor *editor = gs_session_get_editor (self->session);
  g_autofree char *plain_name = gs_session_dup_name (self->session);
  const GsDocument *document = gs_editor_get_document (editor);
  g_autofree char *n_cases = gs_number_format (document->cases->len);
  g_autofree char *name =
      g_strconcat (gs_editor_is_modified (editor) ? "• " : "", plain_name, NULL);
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
update_actions (GsWindow *self)
{
  GsWorkspace *workspace = gs_window_get_workspace (self);

  for (GsActionNeed need = 0; need < G_N_ELEMENTS (self->actions); need++) {
    gboolean met =
        workspace != NULL && (need == GS_NEEDS_DOCUMENT || !gs_workspace_is_playing (workspace));

    for (guint i = 0; i < self->actions[need]->len; i++)
      g_simple_action_set_enabled (self->actions[need]->pdata[i], met);
  }
}

void
gs_window_add_document_actions (GsWindow *self, GsActionNeed need, const GActionEntry *entries,
                                guint n_entries)
{
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, (int) n_entries, self);
  for (guint i = 0; i < n_entries; i++)
    g_ptr_array_add (self->actions[need],
                     g_action_map_lookup_action (G_ACTION_MAP (self), entries[i].name));
  update_actions (self);
}

/* The groups go on the window, so that its menus and keys reach them wherever the focus is. */
static void
take_action_group (GsWindow *self, const char *prefix, GActionGroup *group)
{
  gtk_widget_insert_action_group (GTK_WIDGET (self), prefix, group);
  g_object_unref (group);
}

GtkWindow *
gs_window_find_dialog (GsWindow *self, GType type)
{
  GListModel *toplevels = gtk_window_get_toplevels ();

  for (guint i = 0; i < g_list_model_get_n_items (toplevels); i++) {
    g_autoptr (GtkWindow) window = g_list_model_get_item (toplevels, i);

    if (gtk_window_get_transient_for (window) == GTK_WINDOW (self) &&
        G_TYPE_CHECK_INSTANCE_TYPE (window, type))
      return window;
  }
  return NULL;
}

static void
close_session (GsWindow *self)
{
  g_autoptr (GsSession) session = g_steal_pointer (&self->session);

  if (session == NULL)
    return;

  /* All dialogs that work on a document are of this type; messages and choosers are not. */
  for (GtkWindow *dialog; (dialog = gs_window_find_dialog (self, ADW_TYPE_WINDOW)) != NULL;)
    gtk_window_destroy (dialog);
  g_signal_handlers_disconnect_by_data (session, self);
  g_signal_handlers_disconnect_by_data (gs_session_get_workspace (session), self);
  gs_session_list_close (self->sessions, session);
}

static void
tell_of_failed_draft (GsWindow *self, const char *cause)
{
  g_autofree char *text =
      g_strdup_printf (_ ("Unsaved changes would not survive a crash. %s"), cause);

  gs_notice_bar_add (self->notices, text);
}

void
gs_window_show_session (GsWindow *self, GsSession *session)
{
  GsWorkspace *workspace = gs_session_get_workspace (session);
  GtkWidget *page = gs_editor_page_new (workspace);

  close_session (self);
  self->session = g_object_ref (session);
  gs_follow (session, "changed", update_title, self);
  gs_follow (session, "draft-failed", tell_of_failed_draft, self);
  gs_follow (workspace, "message", gs_window_show_toast, self);
  gs_workspace_follow (workspace, GS_CHANGED_TOOL, G_CALLBACK (update_actions), self);

  take_action_group (self, "board", gs_board_actions_new (workspace));
  take_action_group (self, "case", gs_case_actions_new (workspace));
  take_action_group (self, "game", gs_game_actions_new (workspace));
  take_action_group (self, "view", gs_editor_page_make_actions (GS_EDITOR_PAGE (page)));
  adw_bin_set_child (self->page, page);
  gtk_widget_grab_focus (page);

  gs_notice_bar_clear (self->notices);
  adw_header_bar_set_title_widget (self->header, self->views);
  gtk_widget_set_visible (self->document_start, TRUE);
  gtk_widget_set_visible (self->document_end, TRUE);
  update_title (self);
  gtk_window_present (GTK_WINDOW (self));
}

GsSessionList *
gs_window_get_sessions (GsWindow *self)
{
  return self->sessions;
}

GsSession *
gs_window_get_session (GsWindow *self)
{
  return self->session;
}

GsWorkspace *
gs_window_get_workspace (GsWindow *self)
{
  return self->session != NULL ? gs_session_get_workspace (self->session) : NULL;
}

GsWindow *
gs_window_find (GtkApplication *application, GsSession *session)
{
  for (GList *link = gtk_application_get_windows (application); link != NULL; link = link->next) {
    if (GS_IS_WINDOW (link->data) && GS_WINDOW (link->data)->session == session)
      return link->data;
  }
  return NULL;
}

gboolean
gs_window_is_vacant (GsWindow *self)
{
  return self->session == NULL || (!self->saving.busy && gs_session_is_untouched (self->session));
}

GsSaving *
gs_window_get_saving (GsWindow *self)
{
  return &self->saving;
}

GsNoticeBar *
gs_window_get_notices (GsWindow *self)
{
  return self->notices;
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
  close_session (self);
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
gs_window_finalize (GObject *object)
{
  GsWindow *self = GS_WINDOW (object);

  g_object_unref (self->sessions);
  g_clear_object (&self->saving.target);
  for (GsActionNeed need = 0; need < G_N_ELEMENTS (self->actions); need++)
    g_ptr_array_unref (self->actions[need]);
  G_OBJECT_CLASS (gs_window_parent_class)->finalize (object);
}

static void
gs_window_class_init (GsWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_window_finalize;
  widget_class->realize = gs_window_realize;
  widget_class->unrealize = gs_window_unrealize;

  g_type_ensure (GS_TYPE_NOTICE_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, GS_RESOURCE_PATH "shell/window.ui");
  gtk_widget_class_bind_template_child (widget_class, GsWindow, window_title);
  gtk_widget_class_bind_template_child (widget_class, GsWindow, document_start);
  gtk_widget_class_bind_template_child (widget_class, GsWindow, document_end);
  gtk_widget_class_bind_template_child (widget_class, GsWindow, header);
  gtk_widget_class_bind_template_child (widget_class, GsWindow, views);
  gtk_widget_class_bind_template_child (widget_class, GsWindow, recent_menu);
  gtk_widget_class_bind_template_child (widget_class, GsWindow, notices);
  gtk_widget_class_bind_template_child (widget_class, GsWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, GsWindow, page);
}

static void
gs_window_init (GsWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (GsActionNeed need = 0; need < G_N_ELEMENTS (self->actions); need++)
    self->actions[need] = g_ptr_array_new ();
  gs_name_menu_buttons (GTK_WIDGET (self));
}

GsWindow *
gs_window_new (GtkApplication *application, GsSessionList *sessions)
{
  GSettings *settings = gs_session_list_get_settings (sessions);
  g_autoptr (GMenuModel) recent = gs_recent_menu_new (settings);
  int width = g_settings_get_int (settings, "window-width");
  int height = g_settings_get_int (settings, "window-height");
  gboolean maximized = gs_startup_shrink_to_screen (&width, &height) ||
                       g_settings_get_boolean (settings, "window-maximized");
  GsWindow *self = g_object_new (GS_TYPE_WINDOW, "default-width", width, "default-height", height,
                                 "maximized", maximized, NULL);

  self->sessions = g_object_ref (sessions);
  self->settings = settings;
  g_menu_append_section (self->recent_menu, NULL, recent);
  gtk_application_add_window (application, GTK_WINDOW (self));
  return self;
}
