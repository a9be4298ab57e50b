#include "app/session/draft.h"

#include "lib/base/signals.h"

/* Counted from the first change, so that steady painting cannot put the write off. */
#define DELAY_MILLISECONDS 500

struct _GsDraft {
  GObject parent_instance;

  GsEditor *editor;
  GsScheduler *scheduler;
  GsOrigin *origin;
  GsDraftFile *file;        /* the worker's while there is one */
  GsDraftContents contents; /* what the worker is to write; empty if it is to remove the file */
  GError *error;            /* the worker's too */
  GsRevision revision;      /* the last that was scheduled */
  guint timer;
  gboolean working;
  gboolean outdated; /* something changed after the last work began */
  gboolean on_disk;  /* or may be */
  gboolean urgent;   /* and is to be written as soon as that work ends */
  gboolean discarded;
  gboolean failing;
};

static guint failed_signal;

G_DEFINE_FINAL_TYPE (GsDraft, gs_draft, G_TYPE_OBJECT)

static void schedule (GsDraft *self);

static gboolean
is_wanted (GsDraft *self)
{
  return !self->discarded && gs_editor_is_modified (self->editor);
}

static void
write_or_remove (gpointer data, GsBudget *budget)
{
  GsDraft *self = data;

  if (self->contents.document == NULL)
    gs_draft_file_remove (self->file);
  else
    gs_draft_file_write (self->file, &self->contents, &self->error);
  gs_draft_contents_clear (&self->contents);
}

static void
finish_work (GObject *source, GAsyncResult *result, gpointer data)
{
  GsDraft *self = gs_scheduler_run_finish (result);
  g_autoptr (GError) error = g_steal_pointer (&self->error);

  self->working = FALSE;
  if (error != NULL && !self->failing)
    g_signal_emit (self, failed_signal, 0, error->message);
  self->failing = error != NULL;
  if (self->outdated)
    schedule (self);
}

static void
start_work (GsDraft *self)
{
  static const GsJobType type = { GS_PRIORITY_IMMEDIATE, write_or_remove, g_object_unref };

  self->on_disk = is_wanted (self);
  if (self->on_disk)
    self->contents = (GsDraftContents){
      .document = gs_document_copy (gs_editor_get_document (self->editor)),
      .origin = gs_origin_copy (self->origin),
      .current = gs_editor_get_current (self->editor),
    };
  self->working = TRUE;
  self->outdated = self->urgent = FALSE;
  gs_scheduler_run_async (self->scheduler, &type, g_object_ref (self), NULL, finish_work, NULL);
}

static void
time_is_up (gpointer data)
{
  GsDraft *self = data;

  self->timer = 0;
  start_work (self);
}

/* One write or removal runs at a time, so they reach the disk in order. */
static void
schedule (GsDraft *self)
{
  self->outdated = TRUE;
  if (self->working)
    return;
  if (!is_wanted (self) || self->urgent) {
    g_clear_handle_id (&self->timer, g_source_remove);
    if (self->on_disk || is_wanted (self))
      start_work (self);
  } else if (self->timer == 0) {
    self->timer = g_timeout_add_once (DELAY_MILLISECONDS, time_is_up, self);
  }
}

/* Showing another case is not worth a write of its own. */
static void
follow_editor (GsDraft *self)
{
  if (self->revision != gs_editor_get_revision (self->editor) || self->on_disk != is_wanted (self))
    schedule (self);
  self->revision = gs_editor_get_revision (self->editor);
}

static void
gs_draft_finalize (GObject *object)
{
  GsDraft *self = GS_DRAFT (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_object_unref (self->editor);
  g_object_unref (self->scheduler);
  gs_origin_free (self->origin);
  gs_draft_file_free (self->file);
  G_OBJECT_CLASS (gs_draft_parent_class)->finalize (object);
}

static void
gs_draft_class_init (GsDraftClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gs_draft_finalize;
  failed_signal = gs_signal_new_with ("failed", GS_TYPE_DRAFT, G_TYPE_STRING);
}

static void
gs_draft_init (GsDraft *self)
{
}

GsDraft *
gs_draft_new (GsEditor *editor, GsScheduler *scheduler, const GsOrigin *origin,
              GsDraftFile *recovered)
{
  GsDraft *self = g_object_new (GS_TYPE_DRAFT, NULL);

  self->editor = g_object_ref (editor);
  self->scheduler = g_object_ref (scheduler);
  self->origin = gs_origin_copy (origin);
  self->file = recovered != NULL ? recovered : gs_draft_file_new ();
  self->on_disk = recovered != NULL;
  gs_follow (editor, "changed", follow_editor, self);
  schedule (self);
  return self;
}

const GsOrigin *
gs_draft_get_origin (GsDraft *self)
{
  return self->origin;
}

void
gs_draft_set_origin (GsDraft *self, const GsOrigin *origin)
{
  gs_origin_free (self->origin);
  self->origin = gs_origin_copy (origin);
  schedule (self);
}

void
gs_draft_flush (GsDraft *self)
{
  if (self->outdated && is_wanted (self)) {
    self->urgent = TRUE;
    schedule (self);
  }
}

void
gs_draft_discard (GsDraft *self)
{
  self->discarded = TRUE;
  schedule (self);
}
