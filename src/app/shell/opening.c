#include "app/shell/opening.h"

#include "app/session/recent.h"
#include "lib/formats/document-file.h"
#include "lib/formats/file.h"
#include "lib/formats/stated-answers.h"
#include "lib/model/commands.h"
#include "lib/model/size.h"

#include <glib/gi18n.h>

typedef struct {
  GsOpener opener;
  GWeakRef window;  /* the opener's, and later where the warnings go */
  GPtrArray *files; /* or else */
  GBytes *text;

  GsImport *import;
  GsDocument *documents[GS_N_KINDS];
  GsOrigin *origin;
  GError *error;
} Job;

GsOpener
gs_opener_for_window (GsWindow *window)
{
  return (GsOpener){ gtk_window_get_application (GTK_WINDOW (window)),
                     gs_window_get_sessions (window), window, GS_VIEW_DESIGN };
}

/* A closed window may live on while something refers to it. */
static GsWindow *
get_job_window (Job *job)
{
  g_autoptr (GtkWindow) window = g_weak_ref_get (&job->window);

  return window != NULL && gtk_window_get_application (window) != NULL ? GS_WINDOW (window) : NULL;
}

static GsWindow *
find_room (GsOpener opener)
{
  return opener.window != NULL && gs_window_is_vacant (opener.window)
             ? opener.window
             : gs_window_new (opener.application, opener.sessions);
}

static GsWindow *
show_in (GsWindow *window, GsOpener opener, GsDocument *document, const GsOrigin *origin)
{
  GsSession *session = gs_session_list_open (opener.sessions, document, origin);

  gs_workspace_set_view (gs_session_get_workspace (session), opener.view);
  gs_window_show_session (window, session);
  return window;
}

GsWindow *
gs_open_document (GsOpener opener, GsDocument *document)
{
  return show_in (find_room (opener), opener, document, NULL);
}

static void
free_job (gpointer data)
{
  Job *job = data;

  g_weak_ref_clear (&job->window);
  g_clear_pointer (&job->files, g_ptr_array_unref);
  g_bytes_unref (job->text);
  gs_import_free (job->import);
  for (GsKind kind = 0; kind < GS_N_KINDS; kind++)
    g_clear_pointer (&job->documents[kind], gs_document_free);
  g_clear_pointer (&job->origin, gs_origin_free);
  g_clear_error (&job->error);
  g_free (job);
}

static gboolean
read_files (Job *job, GError **error)
{
  /* Taken first: if the file changes in between, Save asks once too often and loses nothing. */
  job->origin = gs_origin_new_for_file (job->files->pdata[0]);
  if (!gs_import_add_files (job->import, job->files, error))
    return FALSE;

  const GsImportedCase *first = gs_import_get_case (job->import, 0);
  g_autofree char *source = g_file_get_parse_name (job->files->pdata[0]);

  job->origin->is_own = job->files->len == 1 && job->origin->checksum != NULL &&
                        first->is_from_document && g_str_equal (first->place.source, source);
  gs_origin_set_sources (job->origin, job->import->files);
  return TRUE;
}

static void
read_in_thread (gpointer data, GsBudget *budget)
{
  Job *job = data;

  if (job->files != NULL ? !read_files (job, &job->error)
                         : !gs_import_add_bytes (job->import, job->text, NULL, &job->error))
    return;
  for (GsKind kind = 0; job->error == NULL && kind < GS_N_KINDS; kind++) {
    GsDocument *document = job->documents[kind] = gs_import_dup_document (job->import, kind);

    /* Text can be more compact than the document that it makes, which could then not be saved. */
    if (document != NULL && !(job->origin != NULL && job->origin->is_own))
      gs_document_check_room (document, 0, &job->error);
  }
}

static void
check_in_thread (gpointer data, GsBudget *budget)
{
  gs_stated_answers_check (((Job *) data)->import);
}

/* The application stays up until @done has released it. */
static void
run (Job *job, const GsJobType *type, GAsyncReadyCallback done)
{
  g_application_hold (G_APPLICATION (job->opener.application));
  gs_scheduler_run_async (gs_session_list_get_scheduler (job->opener.sessions), type, job, NULL,
                          done, job);
}

static void
show_warnings (Job *job)
{
  GsWindow *window = get_job_window (job);
  GPtrArray *warnings = job->import->warnings;

  for (guint i = 0; window != NULL && i < warnings->len; i++)
    gs_notice_bar_add_warning (gs_window_get_notices (window), warnings->pdata[i]);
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

  if (window == NULL && job->files == NULL)
    return;
  if (window == NULL) {
    window = gs_window_new (job->opener.application, job->opener.sessions);
    gtk_window_present (GTK_WINDOW (window));
  }
  if (job->files != NULL && job->origin->checksum == NULL)
    gs_recent_remove (gs_session_list_get_settings (job->opener.sessions), job->files->pdata[0]);
  gs_show_refusal (
      GTK_WINDOW (window),
      job->files != NULL ? _ ("Could Not Open the File") : _ ("Could Not Read the Text"), error);
}

/* Opening a file again shows its window, brought up to date if that loses nothing. */
static GsWindow *
show_file (Job *job, GsDocument *taken)
{
  g_autoptr (GsDocument) document = taken;
  GsSession *session =
      job->origin->is_own ? gs_session_list_find (job->opener.sessions, job->origin->file) : NULL;
  GsWindow *window =
      session != NULL ? gs_window_find (job->opener.application, session) : find_room (job->opener);

  if (session == NULL ||
      !(gs_window_get_saving (window)->busy ||
        gs_editor_is_modified (gs_session_get_editor (session)) ||
        g_str_equal (gs_session_get_origin (session)->checksum, job->origin->checksum)))
    return show_in (window, job->opener, g_steal_pointer (&document), job->origin);
  if (job->opener.view != GS_VIEW_DESIGN)
    gs_workspace_set_view (gs_session_get_workspace (session), job->opener.view);
  gtk_window_present (GTK_WINDOW (window));
  return window;
}

static GsWindow *
show_pasted (Job *job, GsDocument *taken)
{
  g_autoptr (GsDocument) document = taken;
  GsOpener opener = job->opener;
  GsWorkspace *workspace = opener.window != NULL ? gs_window_get_workspace (opener.window) : NULL;
  g_autoptr (GError) error = NULL;

  if (workspace == NULL || gs_workspace_get_kind (workspace) != document->kind) {
    if (workspace != NULL)
      opener.window = NULL;

    GsWindow *window = gs_open_document (opener, g_steal_pointer (&document));

    gs_editor_mark_unsaved (gs_session_get_editor (gs_window_get_session (window)));
    return window;
  }

  GsEditor *editor = gs_workspace_get_editor (workspace);

  /* Judge text has no rules, so it takes those of the case that it is pasted beside. */
  if (!gs_import_get_case (job->import, 0)->has_own_rules)
    gs_cases_set_rules (document->cases, gs_editor_get_rules (editor));

  /* Earlier warnings would be taken for this text's. */
  gs_notice_bar_clear (gs_window_get_notices (opener.window));
  if (gs_workspace_is_playing (workspace))
    gs_workspace_say (workspace, _ ("Go to the Design view to add boards"));
  else if (!gs_editor_append_cases (editor, document->cases, &error))
    refuse (job, error);
  return opener.window;
}

static void
show_documents (Job *job)
{
  GsKind first = gs_import_get_case (job->import, 0)->item->board->kind;
  GsWindow *shown = NULL;

  for (guint i = 0; i < GS_N_KINDS; i++) {
    GsDocument *document = g_steal_pointer (&job->documents[(first + i) % GS_N_KINDS]);

    if (document != NULL)
      shown = job->files != NULL ? show_file (job, document) : show_pasted (job, document);
  }
  g_weak_ref_set (&job->window, shown);
  if (job->files != NULL && job->files->len == 1)
    gs_recent_add (gs_session_list_get_settings (job->opener.sessions), job->origin->file);
}

static void
finish_reading (GObject *source, GAsyncResult *result, gpointer data)
{
  static const GsJobType checking = { GS_PRIORITY_IMMEDIATE, check_in_thread, NULL };
  Job *job = data;
  GsWindow *window = job->opener.window = get_job_window (job);

  if (window != NULL)
    gtk_widget_set_cursor (GTK_WIDGET (window), NULL);
  if (job->error == NULL) {
    show_documents (job);
    show_warnings (job);
    /* Solving may take seconds, for which the document need not wait. */
    run (job, &checking, finish_checking);
  } else {
    refuse (job, job->error);
    free_job (job);
  }
  g_application_release (g_application_get_default ());
}

/* Reads @paths, or else takes @text. */
static void
start_reading (GsOpener opener, char **paths, GBytes *text)
{
  static const GsJobType reading = { GS_PRIORITY_IMMEDIATE, read_in_thread, NULL };
  GsWindow *window = opener.window;
  Job *job = g_new0 (Job, 1);

  g_weak_ref_init (&job->window, window);
  job->opener = opener;
  job->text = text;
  job->files = paths != NULL ? g_ptr_array_new_with_free_func (g_object_unref) : NULL;
  for (; paths != NULL && *paths != NULL; paths++)
    g_ptr_array_add (job->files, gs_file_new_for_argument (*paths));
  job->import = gs_import_new (NULL);
  if (window != NULL)
    gtk_widget_set_cursor_from_name (GTK_WIDGET (window), "progress");
  run (job, &reading, finish_reading);
}

void
gs_open_paths (GsOpener opener, char **paths)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (; *paths != NULL; paths++) {
    if (g_str_has_suffix (*paths, GS_DOCUMENT_EXTENSION))
      start_reading (opener, (char *[]){ *paths, NULL }, NULL);
    else
      g_strv_builder_add (builder, *paths);
  }

  g_auto (GStrv) others = g_strv_builder_end (builder);

  gs_import_sort_paths (others);
  if (others[0] != NULL)
    start_reading (opener, others, NULL);
}

void
gs_open_text (GsWindow *window, const char *text)
{
  start_reading (gs_opener_for_window (window), NULL, g_bytes_new (text, strlen (text)));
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
