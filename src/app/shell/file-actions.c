#include "app/shell/file-actions.h"

#include "app/session/recent.h"
#include "app/shell/clipboard.h"
#include "app/shell/examples.h"
#include "app/shell/opening.h"
#include "app/shell/saving.h"
#include "app/widgets/chooser.h"
#include "lib/formats/file.h"

#include <glib/gi18n.h>

/* The start page is where a kind is chosen. On that page, the keys choose the first. */
static void
start_new (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (gs_window_get_session (window) != NULL)
    gtk_window_present (GTK_WINDOW (
        gs_window_new (gtk_window_get_application (window), gs_window_get_sessions (window))));
  else
    gtk_widget_activate_action (window, "win.new-document", "s", gs_puzzle_get (0)->id);
}

static void
new_document (GSimpleAction *action, GVariant *id, gpointer window)
{
  GsKind kind;

  if (gs_kind_from_id (g_variant_get_string (id, NULL), &kind))
    gs_open_document (gs_opener_for_window (window), gs_document_new_blank (kind));
}

static void
open_example (GSimpleAction *action, GVariant *index, gpointer window)
{
  GsDocument *example = gs_example_load (g_variant_get_uint32 (index));

  if (example != NULL)
    gs_open_document (gs_opener_for_window (window), example);
}

static void
open_recent (GSimpleAction *action, GVariant *path, gpointer window)
{
  gs_open_paths (gs_opener_for_window (window),
                 (char *[]){ (char *) g_variant_get_bytestring (path), NULL });
}

static void
open_chosen (GObject *source, GAsyncResult *result, gpointer data)
{
  g_auto (GStrv) paths = gs_chooser_run_finish (result);

  if (paths != NULL)
    gs_open_paths (gs_opener_for_window (GS_WINDOW (source)), paths);
}

static GtkFileChooserNative *
new_chooser (GsWindow *window, const char *title, GtkFileChooserAction action)
{
  GtkFileChooserNative *chooser =
      gtk_file_chooser_native_new (title, GTK_WINDOW (window), action, _ ("_Open"), _ ("_Cancel"));
  g_auto (GStrv) recent =
      gs_recent_get_paths (gs_session_list_get_settings (gs_window_get_sessions (window)));
  GsSession *session = gs_window_get_session (window);
  GFile *file = session != NULL ? gs_session_get_origin (session)->file : NULL;
  g_autofree char *path = file != NULL ? gs_file_dup_argument (file) : NULL;

  if (!gs_chooser_start_beside (chooser, path))
    gs_chooser_start_beside (chooser, recent[0]);
  return chooser;
}

static void
open_files (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GtkFileChooserNative *chooser = new_chooser (window, _ ("Open"), GTK_FILE_CHOOSER_ACTION_OPEN);

  /* Boards sit in files of any name, so nothing is hidden at first. */
  gs_chooser_add_filter (chooser, _ ("All Files"), NULL);
  gs_chooser_add_filter (chooser, _ ("Gridsmith Documents"), (const char *[]){ "gridsmith", NULL });
  gs_chooser_add_filter (chooser, _ ("Tables, Texts and Zips"),
                         (const char *[]){ "csv", "tsv", "in", "inp", "txt", "md", "json", "prob",
                                           "xml", "html", "zip", NULL });
  gtk_file_chooser_set_select_multiple (GTK_FILE_CHOOSER (chooser), TRUE);
  gs_chooser_run_async (chooser, window, open_chosen, NULL);
}

static void
open_folder (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gs_chooser_run_async (
      new_chooser (window, _ ("Open a Folder of Cases"), GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER),
      window, open_chosen, NULL);
}

static void
paste_boards (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gs_open_clipboard (window);
}

/* A copied selection goes onto the board. The boards in any other text become new cases. */
static void
paste (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GsWorkspace *workspace = gs_window_get_workspace (window);

  if (workspace == NULL || gs_workspace_is_playing (workspace) ||
      !gs_clipboard_paste_block (workspace))
    gs_open_clipboard (window);
}

static void
save (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gs_save (window);
}

static void
save_as (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gs_save_as (window);
}

static gboolean
drop (GsWindow *window, const GValue *value)
{
  if (G_VALUE_HOLDS_STRING (value)) {
    gs_open_text (window, g_value_get_string (value) != NULL ? g_value_get_string (value) : "");
    return TRUE;
  }

  g_autoptr (GPtrArray) files = g_ptr_array_new ();

  for (const GSList *link = g_value_get_boxed (value); link != NULL; link = link->next)
    g_ptr_array_add (files, link->data);

  g_auto (GStrv) paths = gs_files_dup_paths ((GFile *const *) files->pdata, files->len);

  gs_open_paths (gs_opener_for_window (window), paths);
  return TRUE;
}

static void
accept_drops (GsWindow *window)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  gtk_drop_target_set_gtypes (target, (GType[]){ GDK_TYPE_FILE_LIST, G_TYPE_STRING }, 2);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (drop), window);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));
}

void
gs_file_actions_install (GsWindow *window)
{
  static const GActionEntry actions[] = {
    { .name = "new", .activate = start_new },
    { .name = "new-document", .activate = new_document, .parameter_type = "s" },
    { .name = "open", .activate = open_files },
    { .name = "open-folder", .activate = open_folder },
    { .name = "open-recent", .activate = open_recent, .parameter_type = "ay" },
    { .name = "open-example", .activate = open_example, .parameter_type = "u" },
    { .name = "paste", .activate = paste },
    { .name = "paste-boards", .activate = paste_boards },
  };
  static const GActionEntry document_actions[] = {
    { .name = "save", .activate = save },
    { .name = "save-as", .activate = save_as },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  gs_window_add_document_actions (window, GS_NEEDS_DOCUMENT, document_actions,
                                  G_N_ELEMENTS (document_actions));
  accept_drops (window);
  g_signal_connect (window, "close-request", G_CALLBACK (gs_save_before_closing), NULL);
}
