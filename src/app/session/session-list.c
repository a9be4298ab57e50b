#include "app/session/session-list.h"

struct _GsSessionList {
  GObject parent_instance;

  GsScheduler *scheduler;
  GSettings *settings;
  GPtrArray *sessions;
};

typedef struct {
  GsDraftFile *file;
  GsDraftContents contents;
  GError *error;
} Recovered;

G_DEFINE_FINAL_TYPE (GsSessionList, gs_session_list, G_TYPE_OBJECT)

GsScheduler *
gs_session_list_get_scheduler (GsSessionList *self)
{
  return self->scheduler;
}

GSettings *
gs_session_list_get_settings (GsSessionList *self)
{
  return self->settings;
}

static GsSession *
add_session (GsSessionList *self, GsDocument *document, const GsOrigin *origin,
             GsDraftFile *recovered)
{
  GsSession *session =
      gs_session_new (document, origin, recovered, self->scheduler, self->settings);

  g_ptr_array_add (self->sessions, session);
  return session;
}

GsSession *
gs_session_list_open (GsSessionList *self, GsDocument *document, const GsOrigin *origin)
{
  return add_session (self, document, origin, NULL);
}

void
gs_session_list_close (GsSessionList *self, GsSession *session)
{
  gs_live_answer_stop (gs_workspace_get_answer (gs_session_get_workspace (session)));
  g_ptr_array_remove (self->sessions, session);
}

static GFile *
get_own_file (GsSession *session)
{
  const GsOrigin *origin = gs_session_get_origin (session);

  return origin->is_own ? origin->file : NULL;
}

GsSession *
gs_session_list_find (GsSessionList *self, GFile *file)
{
  for (guint i = 0; i < self->sessions->len; i++) {
    GFile *own = get_own_file (self->sessions->pdata[i]);

    if (own != NULL && g_file_equal (own, file))
      return self->sessions->pdata[i];
  }
  return NULL;
}

GPtrArray *
gs_session_list_dup_other_files (GsSessionList *self, GsSession *session)
{
  GPtrArray *files = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < self->sessions->len; i++) {
    GsSession *other = self->sessions->pdata[i];

    if (other != session && get_own_file (other) != NULL)
      g_ptr_array_add (files, g_object_ref (get_own_file (other)));
  }
  return files;
}

static void
clear_recovered (gpointer data)
{
  Recovered *recovered = data;

  g_clear_pointer (&recovered->file, gs_draft_file_free);
  gs_draft_contents_clear (&recovered->contents);
  g_clear_error (&recovered->error);
}

static void
read_drafts (gpointer drafts, GsBudget *budget)
{
  g_autoptr (GPtrArray) files = gs_draft_file_claim_abandoned ();

  for (guint i = 0; i < files->len; i++) {
    Recovered recovered = { .file = files->pdata[i] };

    gs_draft_file_read (recovered.file, &recovered.contents, &recovered.error);
    g_array_append_val (drafts, recovered);
  }
}

void
gs_session_list_recover_async (GsSessionList *self, GAsyncReadyCallback callback,
                               gpointer user_data)
{
  static const GsJobType type = { GS_PRIORITY_IMMEDIATE, read_drafts,
                                  (GDestroyNotify) g_array_unref };
  GArray *drafts = g_array_new (FALSE, FALSE, sizeof (Recovered));

  g_array_set_clear_func (drafts, clear_recovered);
  gs_scheduler_run_async (self->scheduler, &type, drafts, NULL, callback, user_data);
}

static GsSession *
reopen (GsSessionList *self, Recovered *recovered)
{
  GsDraftContents *contents = &recovered->contents;

  /* Of two drafts of one file, only one may save to it without being asked where. */
  if (contents->origin->is_own && gs_session_list_find (self, contents->origin->file) != NULL)
    contents->origin->is_own = FALSE;

  GsSession *session = add_session (self, g_steal_pointer (&contents->document), contents->origin,
                                    g_steal_pointer (&recovered->file));

  gs_editor_set_current (gs_session_get_editor (session), contents->current);
  return session;
}

GPtrArray *
gs_session_list_recover_finish (GsSessionList *self, GAsyncResult *result, GPtrArray **failures)
{
  GArray *drafts = gs_scheduler_run_finish (result);
  GPtrArray *sessions = g_ptr_array_new ();

  *failures = g_ptr_array_new_with_free_func ((GDestroyNotify) g_error_free);
  for (guint i = 0; i < drafts->len; i++) {
    Recovered *recovered = &g_array_index (drafts, Recovered, i);

    if (recovered->error != NULL)
      g_ptr_array_add (*failures, g_steal_pointer (&recovered->error));
    else
      g_ptr_array_add (sessions, reopen (self, recovered));
  }
  return sessions;
}

void
gs_session_list_flush_drafts (GsSessionList *self)
{
  for (guint i = 0; i < self->sessions->len; i++)
    gs_session_flush_draft (self->sessions->pdata[i]);
}

void
gs_session_list_shut_down (GsSessionList *self)
{
  gs_session_list_flush_drafts (self);
  gs_scheduler_cancel_all (self->scheduler);
  gs_scheduler_drain (self->scheduler);
}

static void
gs_session_list_finalize (GObject *object)
{
  GsSessionList *self = GS_SESSION_LIST (object);

  g_ptr_array_unref (self->sessions);
  g_object_unref (self->settings);
  g_object_unref (self->scheduler);
  G_OBJECT_CLASS (gs_session_list_parent_class)->finalize (object);
}

static void
gs_session_list_class_init (GsSessionListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gs_session_list_finalize;
}

static void
gs_session_list_init (GsSessionList *self)
{
  self->scheduler = gs_scheduler_new ();
  self->sessions = g_ptr_array_new_with_free_func (g_object_unref);
}

GsSessionList *
gs_session_list_new (GSettings *settings)
{
  GsSessionList *self = g_object_new (GS_TYPE_SESSION_LIST, NULL);

  self->settings = g_object_ref (settings);
  return self;
}
