#include "app/shell/recovery.h"

#include "app/shell/opening.h"
#include "app/shell/storage.h"

#include <glib/gi18n.h>

typedef struct {
  GsDraftFile *file;
  GsDraftContents contents;
  GError *error;
} Recovered;

static void
clear_recovered (gpointer data)
{
  Recovered *recovered = data;

  g_clear_pointer (&recovered->file, gs_draft_file_free);
  gs_draft_contents_clear (&recovered->contents);
  g_clear_error (&recovered->error);
}

static void
read_drafts (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_autoptr (GPtrArray) files = gs_draft_file_claim_abandoned ();
  GArray *drafts = g_array_new (FALSE, FALSE, sizeof (Recovered));

  g_array_set_clear_func (drafts, clear_recovered);
  for (guint i = 0; i < files->len; i++) {
    Recovered recovered = { .file = files->pdata[i] };

    gs_draft_file_read (recovered.file, &recovered.contents, &recovered.error);
    g_array_append_val (drafts, recovered);
  }
  g_task_return_pointer (task, drafts, (GDestroyNotify) g_array_unref);
}

static void
reopen (GsApplication *application, Recovered *recovered)
{
  GsDraftContents *contents = &recovered->contents;
  GsWindow *window = gs_window_new (application);

  if (recovered->error != NULL) {
    gtk_window_present (GTK_WINDOW (window));
    gs_show_refusal (GTK_WINDOW (window), _ ("Could Not Recover a Draft"), recovered->error);
    return;
  }

  g_autoptr (GsEditor) editor = gs_editor_new (g_steal_pointer (&contents->document));

  /* Of two drafts of one file, only one may save to it without being asked where. */
  if (contents->origin->is_own &&
      gs_storage_find_window (GTK_APPLICATION (application), contents->origin->path) != NULL)
    contents->origin->is_own = FALSE;
  gs_editor_mark_unsaved (editor);
  gs_editor_set_current (editor, contents->current);
  gs_storage_show (window, editor, contents->origin, g_steal_pointer (&recovered->file));
  gs_window_show_toast (window, _ ("Recovered unsaved changes"));
}

static void
finish_launch (GObject *source, GAsyncResult *result, gpointer data)
{
  GApplication *application = g_application_get_default ();
  g_auto (GStrv) paths = data;
  g_autoptr (GArray) drafts = g_task_propagate_pointer (G_TASK (result), NULL);

  for (guint i = 0; i < drafts->len; i++)
    reopen (GS_APPLICATION (application), &g_array_index (drafts, Recovered, i));
  if (paths[0] != NULL)
    gs_open_paths (NULL, paths);
  else if (drafts->len == 0)
    gtk_window_present (GTK_WINDOW (gs_window_new (GS_APPLICATION (application))));
  g_application_release (application);
}

void
gs_recover_and_open (char **paths)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, finish_launch, g_strdupv (paths));

  g_application_hold (g_application_get_default ());
  g_task_run_in_thread (task, read_drafts);
}
