#include "lib/solve/scheduler.h"

#include <stdatomic.h>

#define SLOW_JOB_MS 200
#define SIDE_LANE_MEMORY (GS_DEFAULT_MEMORY_LIMIT / 8)

typedef struct {
  GQueue waiting; /* the next to run first */
  GsJob *running;
} Lane;

struct GsJob {
  const GsJobType *type;
  gpointer data;
  gpointer owner;
  GsScheduler *scheduler; /* a reference, while the job runs */
  Lane *lane;
  GsJob **slot;              /* NULL once cancelled */
  GCancellable *cancellable; /* of the current run */
  _Atomic double progress;

  /* GTask orders the hand-overs already; stepping this at each shows it to ThreadSanitizer. */
  atomic_uint handovers;
};

struct _GsScheduler {
  GObject parent_instance;

  Lane main_lane;
  Lane side_lane;
  guint side_lane_hold; /* a timeout, while the main job is still expected to be quick */
  guint dispatch_idle;
};

G_DEFINE_FINAL_TYPE (GsScheduler, gs_scheduler, G_TYPE_OBJECT)

static void dispatch (GsScheduler *self);

static void
job_free (GsJob *job)
{
  job->type->free_data (job->data);
  g_free (job);
}

static void
note_progress (double fraction, gpointer data)
{
  GsJob *job = data;

  atomic_store (&job->progress, fraction);
}

static void
run_job (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GsJob *job = data;

  atomic_fetch_add (&job->handovers, 1);

  gboolean is_main = job->type->priority == GS_PRIORITY_VISIBLE;
  GsBudget budget = {
    .cancellable = cancellable,
    .memory_limit = is_main ? GS_DEFAULT_MEMORY_LIMIT - SIDE_LANE_MEMORY : SIDE_LANE_MEMORY,
    .threads = is_main ? 0 : 1,
    .progress = note_progress,
    .progress_data = job,
  };

  job->type->run (job->data, &budget);
  atomic_fetch_add (&job->handovers, 1);
  g_task_return_boolean (task, TRUE);
}

static void
enqueue (GsJob *job, gboolean first_of_its_priority)
{
  GList *next = job->lane->waiting.head;

  while (next != NULL) {
    GsPriority priority = ((GsJob *) next->data)->type->priority;

    if (priority > job->type->priority ||
        (priority == job->type->priority && first_of_its_priority))
      break;
    next = next->next;
  }
  g_queue_insert_before (&job->lane->waiting, next, job);
}

static void
job_returned (GObject *source, GAsyncResult *result, gpointer data)
{
  GsJob *job = data;

  atomic_fetch_add (&job->handovers, 1);

  g_autoptr (GsScheduler) self = g_steal_pointer (&job->scheduler);
  gboolean interrupted = g_cancellable_is_cancelled (job->cancellable);

  g_clear_object (&job->cancellable);
  job->lane->running = NULL;
  if (job->lane == &self->main_lane)
    g_clear_handle_id (&self->side_lane_hold, g_source_remove);

  if (job->slot == NULL) {
    job_free (job);
  } else if (interrupted) {
    enqueue (job, job->lane == &self->side_lane);
  } else {
    *job->slot = NULL;
    job->type->finish (job->owner, job->data);
    job_free (job);
  }
  dispatch (self);
}

static gboolean
advance_lane (GsScheduler *self, Lane *lane)
{
  if (lane->running != NULL || g_queue_is_empty (&lane->waiting))
    return FALSE;

  GsJob *job = lane->running = g_queue_pop_head (&lane->waiting);

  job->cancellable = g_cancellable_new ();
  job->scheduler = g_object_ref (self);

  /* A task lets go of its source object on whichever thread is last, so it is given none. */
  g_autoptr (GTask) task = g_task_new (NULL, job->cancellable, job_returned, job);

  g_task_set_task_data (task, job, NULL);
  atomic_fetch_add (&job->handovers, 1);
  g_task_run_in_thread (task, run_job);
  return TRUE;
}

static void
release_side_lane (gpointer data)
{
  GsScheduler *self = data;

  self->side_lane_hold = 0;
  dispatch (self);
}

static void
dispatch (GsScheduler *self)
{
  if (advance_lane (self, &self->main_lane))
    self->side_lane_hold = g_timeout_add_once (SLOW_JOB_MS, release_side_lane, self);
  if (self->side_lane_hold == 0)
    advance_lane (self, &self->side_lane);
}

static gboolean
dispatch_from_idle (gpointer data)
{
  GsScheduler *self = data;

  self->dispatch_idle = 0;
  dispatch (self);
  return G_SOURCE_REMOVE;
}

void
gs_scheduler_start (GsScheduler *self, GsJob **slot, const GsJobType *type, gpointer data,
                    gpointer owner)
{
  gboolean is_main = type->priority == GS_PRIORITY_VISIBLE;
  GsJob *job = g_new0 (GsJob, 1);

  gs_job_cancel (slot);
  *slot = job;
  job->type = type;
  job->data = data;
  job->owner = owner;
  job->lane = is_main ? &self->main_lane : &self->side_lane;
  job->slot = slot;
  enqueue (job, is_main);

  GsJob *running = job->lane->running;

  if (running != NULL && (is_main || type->priority < running->type->priority))
    g_cancellable_cancel (running->cancellable);

  /* One event can start and replace several jobs; only those left at its end get a thread. */
  if (self->dispatch_idle == 0)
    self->dispatch_idle = g_idle_add_full (G_PRIORITY_HIGH, dispatch_from_idle, self, NULL);
}

void
gs_job_cancel (GsJob **slot)
{
  GsJob *job = g_steal_pointer (slot);

  if (job == NULL)
    return;
  if (job == job->lane->running) {
    job->slot = NULL;
    g_cancellable_cancel (job->cancellable);
  } else {
    g_queue_remove (&job->lane->waiting, job);
    job_free (job);
  }
}

double
gs_job_get_progress (const GsJob *job)
{
  return atomic_load (&job->progress);
}

static void
cancel_lane (Lane *lane)
{
  while (!g_queue_is_empty (&lane->waiting))
    gs_job_cancel (((GsJob *) g_queue_peek_head (&lane->waiting))->slot);
  if (lane->running != NULL && lane->running->slot != NULL)
    gs_job_cancel (lane->running->slot);
}

void
gs_scheduler_cancel_all (GsScheduler *self)
{
  cancel_lane (&self->main_lane);
  cancel_lane (&self->side_lane);
}

void
gs_scheduler_drain (GsScheduler *self)
{
  while (self->dispatch_idle != 0 || self->main_lane.running != NULL ||
         self->side_lane.running != NULL)
    g_main_context_iteration (NULL, TRUE);
}

static void
gs_scheduler_finalize (GObject *object)
{
  GsScheduler *self = GS_SCHEDULER (object);

  g_clear_handle_id (&self->dispatch_idle, g_source_remove);
  G_OBJECT_CLASS (gs_scheduler_parent_class)->finalize (object);
}

static void
gs_scheduler_class_init (GsSchedulerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gs_scheduler_finalize;
}

static void
gs_scheduler_init (GsScheduler *self)
{
}

GsScheduler *
gs_scheduler_new (void)
{
  return g_object_new (GS_TYPE_SCHEDULER, NULL);
}
