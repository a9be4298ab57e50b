#include "app/widgets/errand.h"

struct GsErrand {
  const GsErrandType *type;
  gpointer data;
  gpointer owner;
  GsErrand **slot; /* NULL once abandoned */
  GCancellable *cancellable;
};

static void
run (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GsErrand *self = data;

  self->type->run (self->data, cancellable);
  g_task_return_boolean (task, TRUE);
}

static void
finish (GObject *source, GAsyncResult *result, gpointer data)
{
  GsErrand *self = data;

  if (self->slot != NULL) {
    *self->slot = NULL;
    self->type->finish (self->owner, self->data);
  }
  self->type->free_data (self->data);
  g_object_unref (self->cancellable);
  g_free (self);
  g_application_release (g_application_get_default ());
}

void
gs_errand_start (GsErrand **slot, const GsErrandType *type, gpointer data, gpointer owner)
{
  GsErrand *self = g_new (GsErrand, 1);

  gs_errand_abandon (slot);
  *self = (GsErrand){ type, data, owner, slot, g_cancellable_new () };
  *slot = self;

  g_autoptr (GTask) task = g_task_new (NULL, self->cancellable, finish, self);

  g_application_hold (g_application_get_default ());
  g_task_set_task_data (task, self, NULL);
  g_task_run_in_thread (task, run);
}

gpointer
gs_errand_get_data (const GsErrand *self)
{
  return self->data;
}

void
gs_errand_stop (GsErrand *self)
{
  g_cancellable_cancel (self->cancellable);
}

void
gs_errand_abandon (GsErrand **slot)
{
  GsErrand *self = g_steal_pointer (slot);

  if (self != NULL) {
    self->slot = NULL;
    gs_errand_stop (self);
  }
}
