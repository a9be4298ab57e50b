#include "app/shell/storage.h"

#include "lib/base/signals.h"

#include <glib/gi18n.h>

#define STORAGE_KEY "gs-storage"

static void
free_storage (gpointer data)
{
  GsStorage *self = data;

  g_clear_object (&self->draft);
  g_free (self->target);
  g_free (self);
}

void
gs_storage_attach (GsWindow *window, GsNoticeBar *notices)
{
  GsStorage *self = g_new0 (GsStorage, 1);

  self->notices = notices;
  g_object_set_data_full (G_OBJECT (window), STORAGE_KEY, self, free_storage);
}

GsStorage *
gs_storage_get (GsWindow *window)
{
  return g_object_get_data (G_OBJECT (window), STORAGE_KEY);
}

const GsOrigin *
gs_storage_get_origin (GsWindow *window)
{
  static const GsOrigin none;
  GsStorage *self = gs_storage_get (window);

  return self->draft != NULL ? gs_draft_get_origin (self->draft) : &none;
}

static void
show_file_name (GsWindow *window)
{
  g_autofree char *name = gs_origin_dup_name (gs_storage_get_origin (window));

  gs_window_set_file_name (window, name);
}

void
gs_storage_set_origin (GsWindow *window, const GsOrigin *origin)
{
  gs_draft_set_origin (gs_storage_get (window)->draft, origin);
  show_file_name (window);
}

static void
tell_of_failed_draft (GsNoticeBar *notices, const char *cause)
{
  g_autofree char *text =
      g_strdup_printf (_ ("Unsaved changes would not survive a crash. %s"), cause);

  gs_notice_bar_add (notices, text);
}

void
gs_storage_show (GsWindow *window, GsEditor *editor, const GsOrigin *origin, GsDraftFile *recovered)
{
  GsStorage *self = gs_storage_get (window);

  if (self->draft != NULL)
    gs_draft_discard (self->draft);
  g_clear_object (&self->draft);
  self->draft = gs_draft_new (editor, origin, recovered);
  gs_follow (self->draft, "failed", tell_of_failed_draft, self->notices);
  gs_notice_bar_clear (self->notices);
  gs_window_set_editor (window, editor);
  show_file_name (window);
  gtk_window_present (GTK_WINDOW (window));
}

gboolean
gs_storage_is_vacant (GsWindow *window)
{
  GsEditor *editor = gs_window_get_editor (window);

  if (editor == NULL)
    return TRUE;

  const GsDocument *document = gs_editor_get_document (editor);
  g_autoptr (GsDocument) blank = gs_document_new_blank (document->kind);

  return !gs_storage_get (window)->busy && gs_storage_get_origin (window)->path == NULL &&
         !gs_editor_can_undo (editor) && !gs_editor_can_redo (editor) &&
         gs_document_equal (document, blank);
}

static const char *
get_own_path (GtkWindow *window)
{
  const GsOrigin *origin =
      GS_IS_WINDOW (window) ? gs_storage_get_origin (GS_WINDOW (window)) : NULL;

  return origin != NULL && origin->is_own ? origin->path : NULL;
}

GsWindow *
gs_storage_find_window (GtkApplication *application, const char *path)
{
  for (GList *link = gtk_application_get_windows (application); link != NULL; link = link->next) {
    if (g_strcmp0 (get_own_path (link->data), path) == 0)
      return link->data;
  }
  return NULL;
}

char **
gs_storage_dup_other_files (GsWindow *window)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (window));
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  for (GList *link = gtk_application_get_windows (application); link != NULL; link = link->next) {
    if (link->data != window && get_own_path (link->data) != NULL)
      g_strv_builder_add (paths, get_own_path (link->data));
  }
  return g_strv_builder_end (paths);
}
