#include "app/session/session.h"

#include "app/session/draft.h"
#include "lib/base/signals.h"
#include "lib/formats/document-file.h"
#include "lib/formats/output.h"

#include <glib/gi18n.h>

struct _GsSession {
  GObject parent_instance;

  GsEditor *editor;
  GsWorkspace *workspace;
  GsDraft *draft; /* which also keeps the origin */
};

typedef struct {
  GsDocument *document;
  GsRevision revision;
  GFile *file;
  GsExpectation expectation;
  char *checksum; /* for GS_EXPECT_UNCHANGED */
  GPtrArray *taken;

  GsOrigin *saved;
  GError *error;
} Save;

static guint changed_signal;
static guint draft_failed_signal;

G_DEFINE_FINAL_TYPE (GsSession, gs_session, G_TYPE_OBJECT)

GsEditor *
gs_session_get_editor (GsSession *self)
{
  return self->editor;
}

GsWorkspace *
gs_session_get_workspace (GsSession *self)
{
  return self->workspace;
}

const GsOrigin *
gs_session_get_origin (GsSession *self)
{
  return gs_draft_get_origin (self->draft);
}

char *
gs_session_dup_name (GsSession *self)
{
  const char *title = gs_editor_get_document (self->editor)->title;
  char *name =
      title[0] != '\0' ? g_strdup (title) : gs_origin_dup_name (gs_session_get_origin (self));

  return name != NULL ? name : g_strdup (_ ("Untitled"));
}

gboolean
gs_session_is_untouched (GsSession *self)
{
  const GsDocument *document = gs_editor_get_document (self->editor);
  g_autoptr (GsDocument) blank = gs_document_new_blank (document->kind);

  return gs_session_get_origin (self)->file == NULL && !gs_editor_can_undo (self->editor) &&
         !gs_editor_can_redo (self->editor) && gs_document_equal (document, blank);
}

static void
save_free (gpointer data)
{
  Save *save = data;

  gs_document_free (save->document);
  g_object_unref (save->file);
  g_free (save->checksum);
  g_clear_pointer (&save->taken, g_ptr_array_unref);
  g_clear_pointer (&save->saved, gs_origin_free);
  g_clear_error (&save->error);
  g_free (save);
}

static gboolean
check_target (const Save *save, const GsOrigin *found, GError **error)
{
  g_autofree char *name = gs_origin_dup_name (found);

  if (save->taken != NULL &&
      g_ptr_array_find_with_equal_func (save->taken, found->file, (GEqualFunc) g_file_equal, NULL))
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_BUSY,
                 _ ("“%s” is open in another window. Close it there, or choose another name."),
                 name);
  else if (save->expectation == GS_EXPECT_ANYTHING || !g_file_query_exists (save->file, NULL))
    return TRUE;
  else if (save->expectation == GS_EXPECT_NO_FILE)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                 _ ("A file named “%s” already exists. Replacing it loses what is in it."), name);
  else if (g_strcmp0 (found->checksum, save->checksum) != 0)
    g_set_error (
        error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
        _ ("“%s” has changed on disk since it was opened. Replacing it loses those changes."),
        name);
  else
    return TRUE;
  return FALSE;
}

static void
write_document (gpointer data, GsBudget *budget)
{
  Save *save = data;
  g_autoptr (GBytes) contents = gs_document_file_write_checked (save->document, &save->error);
  g_autoptr (GsOrigin) found = gs_origin_new_for_file (save->file);

  if (contents != NULL && check_target (save, found, &save->error) &&
      gs_write_file (&(GsDestination){ .file = save->file, .mode = GS_OUTPUT_REPLACE }, contents,
                     NULL, &save->error))
    save->saved = gs_origin_new_for_own_file (save->file, contents);
}

static void
document_written (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  GsSession *self = g_task_get_source_object (task);
  Save *save = gs_scheduler_run_finish (result);

  if (save->error != NULL) {
    g_task_return_error (task, g_steal_pointer (&save->error));
    return;
  }
  gs_origin_set_sources (save->saved, gs_session_get_origin (self)->sources);
  gs_draft_set_origin (self->draft, save->saved);
  gs_editor_mark_saved (self->editor, save->revision);
  g_task_return_boolean (task, TRUE);
}

void
gs_session_save_async (GsSession *self, GFile *file, GsExpectation expectation, GPtrArray *taken,
                       GAsyncReadyCallback callback, gpointer user_data)
{
  static const GsJobType type = { GS_PRIORITY_IMMEDIATE, write_document, save_free };
  Save save = {
    .document = gs_document_copy (gs_editor_get_document (self->editor)),
    .revision = gs_editor_get_revision (self->editor),
    .file = g_object_ref (file),
    .expectation = expectation,
    .checksum = g_strdup (gs_session_get_origin (self)->checksum),
    .taken = taken != NULL ? g_ptr_array_ref (taken) : NULL,
  };

  gs_scheduler_run_async (gs_workspace_get_scheduler (self->workspace), &type,
                          g_memdup2 (&save, sizeof save), NULL, document_written,
                          g_task_new (self, NULL, callback, user_data));
}

gboolean
gs_session_save_finish (GsSession *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

GPtrArray *
gs_session_dup_files (GsSession *self)
{
  const GsOrigin *origin = gs_session_get_origin (self);
  GPtrArray *files = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < origin->sources->len; i++)
    g_ptr_array_add (files, g_object_ref (origin->sources->pdata[i]));
  /* The origin of imported cases may be their folder, into which one may well export. */
  if (origin->is_own || (origin->file != NULL && files->len == 0))
    g_ptr_array_add (files, g_object_ref (origin->file));
  return files;
}

void
gs_session_flush_draft (GsSession *self)
{
  gs_draft_flush (self->draft);
}

void
gs_session_discard_draft (GsSession *self)
{
  gs_draft_discard (self->draft);
}

static void
announce (GsSession *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
draft_failed (GsSession *self, const char *cause)
{
  g_signal_emit (self, draft_failed_signal, 0, cause);
}

static void
gs_session_finalize (GObject *object)
{
  GsSession *self = GS_SESSION (object);

  g_object_unref (self->draft);
  g_object_unref (self->workspace);
  g_object_unref (self->editor);
  G_OBJECT_CLASS (gs_session_parent_class)->finalize (object);
}

static void
gs_session_class_init (GsSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gs_session_finalize;
  changed_signal = gs_signal_new ("changed", GS_TYPE_SESSION);
  draft_failed_signal = gs_signal_new_with ("draft-failed", GS_TYPE_SESSION, G_TYPE_STRING);
}

static void
gs_session_init (GsSession *self)
{
}

GsSession *
gs_session_new (GsDocument *document, const GsOrigin *origin, GsDraftFile *recovered,
                GsScheduler *scheduler, GSettings *settings)
{
  GsSession *self = g_object_new (GS_TYPE_SESSION, NULL);

  self->editor = gs_editor_new (document);
  if (recovered != NULL)
    gs_editor_mark_unsaved (self->editor);
  self->workspace = gs_workspace_new (self->editor, scheduler, settings);
  self->draft = gs_draft_new (self->editor, scheduler, origin, recovered);
  gs_workspace_follow (self->workspace, GS_CHANGED_DOCUMENT, G_CALLBACK (announce), self);
  gs_follow (self->draft, "failed", draft_failed, self);
  return self;
}
