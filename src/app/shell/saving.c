/* From the first question to the end of the write, the window is busy and cannot close.
 * Every path through the dialogs ends in finish(). */
#include "app/shell/saving.h"

#include "app/session/recent.h"
#include "app/widgets/chooser.h"
#include "lib/formats/document-file.h"
#include "lib/formats/file.h"
#include "lib/formats/member.h"

#include <glib/gi18n.h>

#define MAX_SUGGESTED_CHARACTERS 60

static void choose_target (GsWindow *window);
static void write_target (GsWindow *window, GsExpectation expectation);

static const GsOrigin *
get_origin (GsWindow *window)
{
  return gs_session_get_origin (gs_window_get_session (window));
}

static gboolean
is_modified (GsWindow *window)
{
  GsSession *session = gs_window_get_session (window);

  return session != NULL && gs_editor_is_modified (gs_session_get_editor (session));
}

static void
finish (GsWindow *window, gboolean saved)
{
  GsSaving *saving = gs_window_get_saving (window);
  gboolean again = saved && saving->again && is_modified (window);

  saving->busy = saving->again = FALSE;
  saving->closing &= saved;
  if (again) {
    gs_save (window);
  } else if (saving->closing) {
    saving->closing = FALSE;
    gtk_window_close (GTK_WINDOW (window));
  }
}

static void
close_unsaved (GsWindow *window)
{
  gs_session_discard_draft (gs_window_get_session (window));
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
start_saving (GsWindow *window)
{
  const GsOrigin *origin = get_origin (window);

  if (!origin->is_own) {
    choose_target (window);
    return;
  }
  g_set_object (&gs_window_get_saving (window)->target, origin->file);
  write_target (window, GS_EXPECT_UNCHANGED);
}

static void
respond (GsWindow *window, const char *response, GtkWindow *dialog)
{
  /* The dialog lives on until this event is over, and the window may not. */
  gtk_window_set_transient_for (dialog, NULL);
  if (g_str_equal (response, "save"))
    start_saving (window);
  else if (g_str_equal (response, "save-as"))
    choose_target (window);
  else if (g_str_equal (response, "replace"))
    write_target (window, GS_EXPECT_ANYTHING);
  else if (g_str_equal (response, "discard"))
    close_unsaved (window);
  else
    finish (window, FALSE);
}

/* Besides Cancel, it offers a way that loses something, unless @risky is NULL, and a safe one. */
static void
ask (GsWindow *window, const char *heading, const char *body, const char *risky,
     const char *risky_label, const char *safe, const char *safe_label)
{
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (GTK_WINDOW (window), heading, body));

  adw_message_dialog_add_response (dialog, "close", _ ("_Cancel"));
  if (risky != NULL) {
    adw_message_dialog_add_response (dialog, risky, risky_label);
    adw_message_dialog_set_response_appearance (dialog, risky, ADW_RESPONSE_DESTRUCTIVE);
  }
  adw_message_dialog_add_response (dialog, safe, safe_label);
  adw_message_dialog_set_response_appearance (dialog, safe, ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, safe);
  g_signal_connect_swapped (dialog, "response", G_CALLBACK (respond), window);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
finish_writing (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GsWindow) window = data;
  g_autoptr (GError) error = NULL;

  gs_session_save_finish (GS_SESSION (source), result, &error);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG)) {
    ask (window, _ ("Replace the File?"), error->message, "replace", _ ("_Replace"), "save-as",
         _ ("Save _As…"));
  } else if (error != NULL) {
    ask (window, _ ("The Document Was Not Saved"), error->message, NULL, NULL, "save-as",
         _ ("Save _As…"));
  } else {
    gs_recent_add (gs_session_list_get_settings (gs_window_get_sessions (window)),
                   get_origin (window)->file);
    finish (window, TRUE);
  }
}

static void
write_target (GsWindow *window, GsExpectation expectation)
{
  GsSession *session = gs_window_get_session (window);
  g_autoptr (GPtrArray) taken =
      gs_session_list_dup_other_files (gs_window_get_sessions (window), session);

  gs_session_save_async (session, gs_window_get_saving (window)->target, expectation, taken,
                         finish_writing, g_object_ref (window));
}

/* The extension is always ours, so that no choice of name can turn judge text into a document. */
static void
target_chosen (GObject *source, GAsyncResult *result, gpointer data)
{
  g_auto (GStrv) paths = gs_chooser_run_finish (result);
  GsWindow *window = GS_WINDOW (source);

  if (paths == NULL) {
    finish (window, FALSE);
    return;
  }

  gboolean complete = g_str_has_suffix (paths[0], GS_DOCUMENT_EXTENSION);
  g_autofree char *path = g_strconcat (paths[0], complete ? "" : GS_DOCUMENT_EXTENSION, NULL);
  g_autoptr (GFile) file = gs_file_new_for_argument (path);

  g_set_object (&gs_window_get_saving (window)->target, file);
  write_target (window, complete ? GS_EXPECT_ANYTHING : GS_EXPECT_NO_FILE);
}

static char *
suggest_name (GsWindow *window)
{
  g_autofree char *file_name = gs_origin_dup_name (get_origin (window));
  g_autofree char *stem = file_name != NULL ? gs_member_dup_stem (file_name)
                                            : gs_session_dup_name (gs_window_get_session (window));

  if (g_utf8_strlen (stem, -1) > MAX_SUGGESTED_CHARACTERS)
    *g_utf8_offset_to_pointer (stem, MAX_SUGGESTED_CHARACTERS) = '\0';
  return g_strconcat (g_strdelimit (stem, "/\n", '-'), GS_DOCUMENT_EXTENSION, NULL);
}

static void
choose_target (GsWindow *window)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      _ ("Save As"), GTK_WINDOW (window), GTK_FILE_CHOOSER_ACTION_SAVE, _ ("_Save"), _ ("_Cancel"));
  g_autofree char *name = suggest_name (window);
  GFile *file = get_origin (window)->file;
  g_autofree char *path = file != NULL ? gs_file_dup_argument (file) : NULL;

  gs_chooser_add_filter (chooser, _ ("Gridsmith Documents"), (const char *[]){ "gridsmith", NULL });
  gs_chooser_start_beside (chooser, path);
  gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), name);
  gs_chooser_run_async (chooser, window, target_chosen, NULL);
}

void
gs_save (GsWindow *window)
{
  GsSaving *saving = gs_window_get_saving (window);

  saving->again = saving->busy;
  if (!saving->busy) {
    saving->busy = TRUE;
    start_saving (window);
  }
}

void
gs_save_as (GsWindow *window)
{
  GsSaving *saving = gs_window_get_saving (window);

  if (!saving->busy) {
    saving->busy = TRUE;
    choose_target (window);
  }
}

gboolean
gs_save_before_closing (GsWindow *window)
{
  GsSaving *saving = gs_window_get_saving (window);

  if (!saving->busy && !is_modified (window))
    return GDK_EVENT_PROPAGATE;
  saving->closing = TRUE;
  if (!saving->busy) {
    g_autofree char *name = gs_session_dup_name (gs_window_get_session (window));
    g_autofree char *body =
        g_strdup_printf (_ ("“%s” has unsaved changes. They are lost if you discard them."), name);

    saving->busy = TRUE;
    ask (window, _ ("Save Changes?"), body, "discard", _ ("_Discard"), "save", _ ("_Save"));
  }
  return GDK_EVENT_STOP;
}
