/* From the first question to the end of the write, the storage is busy and the window cannot close.
 * Every path through the dialogs ends in finish(). */
#include "app/shell/saving.h"

#include "app/shell/recent.h"
#include "app/shell/storage.h"
#include "app/widgets/chooser.h"
#include "lib/formats/document-file.h"
#include "lib/formats/member.h"
#include "lib/formats/output.h"

#include <glib/gi18n.h>

#define MAX_SUGGESTED_CHARACTERS 60

/* What must hold of the file that is there, if there is one. */
typedef enum {
  EXPECT_UNCHANGED, /* it is as the document's origin says */
  EXPECT_NONE,      /* the user has not been asked about replacing it */
  EXPECT_ANYTHING,
} Expectation;

typedef struct {
  GsDocument *document;
  GsRevision revision;
  char *path;
  Expectation expectation;
  char *checksum; /* for EXPECT_UNCHANGED */
  char **taken;   /* the files of other windows */
} Job;

static void choose_target (GsWindow *window);
static void write_target (GsWindow *window, Expectation expectation);

static void
free_job (gpointer data)
{
  Job *job = data;

  gs_document_free (job->document);
  g_free (job->path);
  g_free (job->checksum);
  g_strfreev (job->taken);
  g_free (job);
}

static gboolean
check_target (const Job *job, const GsOrigin *found, GError **error)
{
  g_autofree char *name = gs_origin_dup_name (found);

  if (g_strv_contains ((const char *const *) job->taken, found->path))
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_BUSY,
                 _ ("“%s” is open in another window. Close it there, or choose another name."),
                 name);
  else if (job->expectation == EXPECT_ANYTHING || !g_file_test (job->path, G_FILE_TEST_EXISTS))
    return TRUE;
  else if (job->expectation == EXPECT_NONE)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                 _ ("A file named “%s” already exists. Replacing it loses what is in it."), name);
  else if (g_strcmp0 (found->checksum, job->checksum) != 0)
    g_set_error (
        error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
        _ ("“%s” has changed on disk since it was opened. Replacing it loses those changes."),
        name);
  else
    return TRUE;
  return FALSE;
}

static void
write_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  GError *error = NULL;
  g_autoptr (GBytes) contents = gs_document_file_write_checked (job->document, &error);
  g_autoptr (GsOrigin) found = gs_origin_new_for_file (job->path);
  g_autoptr (GFile) file = g_file_new_for_path (job->path);

  if (contents == NULL || !check_target (job, found, &error) ||
      !gs_write_file (&(GsDestination){ .file = file, .mode = GS_OUTPUT_REPLACE }, contents, NULL,
                      &error)) {
    g_task_return_error (task, error);
    return;
  }
  g_task_return_pointer (task, gs_origin_new_for_own_file (job->path, contents),
                         (GDestroyNotify) gs_origin_free);
}

static void
finish (GsWindow *window, gboolean saved)
{
  GsStorage *storage = gs_storage_get (window);
  gboolean again =
      saved && storage->save_again && gs_editor_is_modified (gs_window_get_editor (window));

  storage->busy = storage->save_again = FALSE;
  storage->closing &= saved;
  if (again) {
    gs_save (window);
  } else if (storage->closing) {
    storage->closing = FALSE;
    gtk_window_close (GTK_WINDOW (window));
  }
}

static void
close_unsaved (GsWindow *window)
{
  GsStorage *storage = gs_storage_get (window);

  if (storage->draft != NULL)
    gs_draft_discard (storage->draft);
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
start_saving (GsWindow *window)
{
  const GsOrigin *origin = gs_storage_get_origin (window);

  if (!origin->is_own) {
    choose_target (window);
    return;
  }
  gs_set_text (&gs_storage_get (window)->target, origin->path);
  write_target (window, EXPECT_UNCHANGED);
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
    write_target (window, EXPECT_ANYTHING);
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
  const Job *job = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;
  g_autoptr (GsOrigin) origin = g_task_propagate_pointer (G_TASK (result), &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG)) {
    ask (window, _ ("Replace the File?"), error->message, "replace", _ ("_Replace"), "save-as",
         _ ("Save _As…"));
  } else if (error != NULL) {
    ask (window, _ ("The Document Was Not Saved"), error->message, NULL, NULL, "save-as",
         _ ("Save _As…"));
  } else {
    gs_editor_mark_saved (gs_window_get_editor (window), job->revision);
    gs_storage_set_origin (window, origin);
    gs_recent_add (gs_storage_get_settings (), origin->path);
    finish (window, TRUE);
  }
}

static void
write_target (GsWindow *window, Expectation expectation)
{
  GsEditor *editor = gs_window_get_editor (window);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, finish_writing, g_object_ref (window));
  Job *job = g_new (Job, 1);

  *job = (Job){
    .document = gs_document_copy (gs_editor_get_document (editor)),
    .revision = gs_editor_get_revision (editor),
    .path = g_strdup (gs_storage_get (window)->target),
    .expectation = expectation,
    .checksum = g_strdup (gs_storage_get_origin (window)->checksum),
    .taken = gs_storage_dup_other_files (window),
  };
  g_task_set_task_data (task, job, free_job);
  g_task_run_in_thread (task, write_in_thread);
}

/* The extension is always ours, so that no choice of name can turn judge text into a document. */
static void
target_chosen (gpointer parent, char **paths)
{
  GsWindow *window = GS_WINDOW (parent);

  if (paths[0] == NULL) {
    finish (window, FALSE);
    return;
  }

  gboolean complete = g_str_has_suffix (paths[0], GS_DOCUMENT_EXTENSION);
  g_autofree char *path = g_strconcat (paths[0], complete ? "" : GS_DOCUMENT_EXTENSION, NULL);

  gs_set_text (&gs_storage_get (window)->target, path);
  write_target (window, complete ? EXPECT_ANYTHING : EXPECT_NONE);
}

static char *
suggest_name (GsWindow *window)
{
  g_autofree char *file_name = gs_origin_dup_name (gs_storage_get_origin (window));
  g_autofree char *stem = file_name != NULL ? gs_member_dup_stem (file_name)
                                            : g_strdup (gs_window_get_document_name (window));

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

  gs_chooser_add_filter (chooser, _ ("Gridsmith Documents"), (const char *[]){ "gridsmith", NULL });
  gs_chooser_start_beside (chooser, gs_storage_get_origin (window)->path);
  gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), name);
  gs_chooser_run (chooser, window, target_chosen);
}

void
gs_save (GsWindow *window)
{
  GsStorage *storage = gs_storage_get (window);

  storage->save_again = storage->busy;
  if (!storage->busy) {
    storage->busy = TRUE;
    start_saving (window);
  }
}

void
gs_save_as (GsWindow *window)
{
  GsStorage *storage = gs_storage_get (window);

  if (!storage->busy) {
    storage->busy = TRUE;
    choose_target (window);
  }
}

gboolean
gs_save_before_closing (GsWindow *window)
{
  GsStorage *storage = gs_storage_get (window);
  GsEditor *editor = gs_window_get_editor (window);

  if (!storage->busy && (editor == NULL || !gs_editor_is_modified (editor)))
    return GDK_EVENT_PROPAGATE;
  storage->closing = TRUE;
  if (!storage->busy) {
    g_autofree char *body =
        g_strdup_printf (_ ("“%s” has unsaved changes. They are lost if you discard them."),
                         gs_window_get_document_name (window));

    storage->busy = TRUE;
    ask (window, _ ("Save Changes?"), body, "discard", _ ("_Discard"), "save", _ ("_Save"));
  }
  return GDK_EVENT_STOP;
}
