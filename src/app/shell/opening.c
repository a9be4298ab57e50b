#include "app/shell/opening.h"

#include "app/shell/recent.h"
#include "app/shell/storage.h"
#include "lib/formats/document-file.h"
#include "lib/formats/stated-answers.h"
#include "lib/model/commands.h"

#include <glib/gi18n.h>

typedef struct {
  GWeakRef window; /* where it was asked for, and later where the warnings go */
  char **paths;    /* or else */
  GBytes *text;

  GsImport *import;
  GsDocument *documents[GS_N_KINDS];
  GsOrigin *origin;
} Job;

static GtkApplication *
get_application (void)
{
  return GTK_APPLICATION (g_application_get_default ());
}

static GsWindow *
new_window (void)
{
  return gs_window_new (GS_APPLICATION (get_application ()));
}

/* A closed window may live on while something refers to it. */
static GsWindow *
get_job_window (Job *job)
{
  g_autoptr (GtkWindow) window = g_weak_ref_get (&job->window);

  return window != NULL && gtk_window_get_application (window) != NULL ? GS_WINDOW (window) : NULL;
}

static GsWindow *
find_room (GsWindow *window)
{
  return window != NULL && gs_storage_is_vacant (window) ? window : new_window ();
}

GsWindow *
gs_open_editor (GsWindow *window, GsEditor *editor)
{
  window = find_room (window);
  gs_storage_show (window, editor, NULL, NULL);
  return window;
}

static void
free_job (gpointer data)
{
  Job *job = data;

  g_weak_ref_clear (&job->window);
  g_strfreev (job->paths);
  g_bytes_unref (job->text);
  gs_import_free (job->import);
  for (GsKind kind = 0; kind < GS_N_KINDS; kind++)
    g_clear_pointer (&job->documents[kind], gs_document_free);
  g_clear_pointer (&job->origin, gs_origin_free);
  g_free (job);
}

static gboolean
read_paths (Job *job, GError **error)
{
  /* Taken first: if the file changes in between, Save asks once too often and loses nothing. */
  job->origin = gs_origin_new_for_file (job->paths[0]);
  if (!gs_import_add_paths (job->import, (const char *const *) job->paths, error))
    return FALSE;

  const GsImportedCase *first = gs_import_get_case (job->import, 0);
  g_autofree char *source = g_filename_display_name (job->paths[0]);

  job->origin->is_own = job->paths[1] == NULL && job->origin->checksum != NULL &&
                        first->has_own_rules && g_str_equal (first->place.source, source);
  return TRUE;
}

static void
read_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;

  if (job->paths != NULL ? !read_paths (job, &error)
                         : !gs_import_add_bytes (job->import, job->text, NULL, &error)) {
    g_task_return_error (task, error);
    return;
  }
  for (GsKind kind = 0; kind < GS_N_KINDS; kind++)
    job->documents[kind] = gs_import_dup_document (job->import, kind);
  g_task_return_boolean (task, TRUE);
}

static void
check_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  gs_stated_answers_check (((Job *) data)->import);
  g_task_return_boolean (task, TRUE);
}

/* The application stays up until @done has released it. */
static void
run (Job *job, GTaskThreadFunc work, GAsyncReadyCallback done)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, done, job);

  g_application_hold (g_application_get_default ());
  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, work);
}

static void
show_warnings (Job *job)
{
  GsWindow *window = get_job_window (job);
  GPtrArray *warnings = job->import->warnings;

  for (guint i = 0; window != NULL && i < warnings->len; i++)
    gs_notice_bar_add_warning (gs_storage_get (window)->notices, warnings->pdata[i]);
  g_ptr_array_set_size (warnings, 0);
}

static void
finish_checking (GObject *source, GAsyncResult *result, gpointer job)
{
  show_warnings (job);
  free_job (job);
  g_application_release (g_application_get_default ());
}

static void
refuse (Job *job, const GError *error)
{
  GsWindow *window = get_job_window (job);

  if (window == NULL && job->paths == NULL)
    return;
  if (window == NULL) {
    window = new_window ();
    gtk_window_present (GTK_WINDOW (window));
  }
  if (job->paths != NULL && job->origin->checksum == NULL)
    gs_recent_remove (gs_storage_get_settings (), job->paths[0]);
  gs_show_refusal (
      GTK_WINDOW (window),
      job->paths != NULL ? _ ("Could Not Open the File") : _ ("Could Not Read the Text"), error);
}

/* Opening a file again shows its window, brought up to date if that loses nothing. */
static GsWindow *
show_file (Job *job, GsEditor *editor)
{
  GsWindow *window =
      job->origin->is_own ? gs_storage_find_window (get_application (), job->origin->path) : NULL;

  if (window != NULL &&
      (gs_storage_get (window)->busy || gs_editor_is_modified (gs_window_get_editor (window)) ||
       g_str_equal (gs_storage_get_origin (window)->checksum, job->origin->checksum))) {
    gtk_window_present (GTK_WINDOW (window));
    return window;
  }
  if (window == NULL)
    window = find_room (get_job_window (job));
  gs_storage_show (window, editor, job->origin, NULL);
  return window;
}

static GsWindow *
show_pasted (Job *job, GsEditor *pasted)
{
  const GsDocument *document = gs_editor_get_document (pasted);
  GsWindow *window = get_job_window (job);
  GsEditor *editor = window != NULL ? gs_window_get_editor (window) : NULL;
  g_autoptr (GError) error = NULL;

  if (editor == NULL || gs_editor_get_document (editor)->kind != document->kind) {
    gs_editor_mark_unsaved (pasted);
    return gs_open_editor (editor == NULL ? window : NULL, pasted);
  }
  /* Earlier warnings would be taken for this text's. */
  gs_notice_bar_clear (gs_storage_get (window)->notices);
  if (!gs_editor_append_cases (editor, document->cases, &error))
    refuse (job, error);
  return window;
}

static void
show_documents (Job *job)
{
  GsKind first = gs_import_get_case (job->import, 0)->item->board->kind;
  GsWindow *shown = NULL;

  for (guint i = 0; i < GS_N_KINDS; i++) {
    GsDocument **document = &job->documents[(first + i) % GS_N_KINDS];
    g_autoptr (GsEditor) editor =
        *document != NULL ? gs_editor_new (g_steal_pointer (document)) : NULL;

    if (editor != NULL)
      shown = job->paths != NULL ? show_file (job, editor) : show_pasted (job, editor);
  }
  g_weak_ref_set (&job->window, shown);
  if (job->paths != NULL && job->paths[1] == NULL)
    gs_recent_add (gs_storage_get_settings (), job->origin->path);
}

static void
finish_reading (GObject *source, GAsyncResult *result, gpointer data)
{
  Job *job = data;
  GsWindow *window = get_job_window (job);
  g_autoptr (GError) error = NULL;

  if (window != NULL)
    gtk_widget_set_cursor (GTK_WIDGET (window), NULL);
  if (g_task_propagate_boolean (G_TASK (result), &error)) {
    show_documents (job);
    show_warnings (job);
    /* Solving may take seconds, for which the document need not wait. */
    run (job, check_in_thread, finish_checking);
  } else {
    refuse (job, error);
    free_job (job);
  }
  g_application_release (g_application_get_default ());
}

/* Takes @paths or @text. */
static void
start_reading (GsWindow *window, char **paths, GBytes *text)
{
  Job *job = g_new0 (Job, 1);

  g_weak_ref_init (&job->window, window);
  job->paths = paths;
  job->text = text;
  job->import = gs_import_new (NULL);
  if (window != NULL)
    gtk_widget_set_cursor_from_name (GTK_WIDGET (window), "progress");
  run (job, read_in_thread, finish_reading);
}

void
gs_open_paths (GsWindow *window, char **paths)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (; *paths != NULL; paths++) {
    if (g_str_has_suffix (*paths, GS_DOCUMENT_EXTENSION))
      start_reading (window, g_strdupv ((char *[]){ *paths, NULL }), NULL);
    else
      g_strv_builder_add (builder, *paths);
  }

  g_auto (GStrv) others = g_strv_builder_end (builder);

  gs_import_sort_paths (others);
  if (others[0] != NULL)
    start_reading (window, g_steal_pointer (&others), NULL);
}

void
gs_open_text (GsWindow *window, const char *text)
{
  start_reading (window, NULL, g_bytes_new (text, strlen (text)));
}

static void
finish_pasting (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GsWindow) window = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (gtk_window_get_application (GTK_WINDOW (window)) == NULL)
    return;
  if (text != NULL)
    gs_open_text (window, text);
  else
    gs_window_show_toast (window, _ ("There is no text on the clipboard"));
}

void
gs_open_clipboard (GsWindow *window)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (window)), NULL,
                                 finish_pasting, g_object_ref (window));
}
