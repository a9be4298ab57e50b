#include "lib/solve/scheduler.h"

#include <stdatomic.h>

#define SLOW_JOB_MS 200
#define SIDE_LANE_MEMORY (GS_DEFAULT_MEMORY_LIMIT / 8)

/* Each turn is four times the last, so the turns that were cut short waste at most a third more
 * than the one that finishes. */
#define FIRST_TURN_MS 100
#define MOST_TURNS 8

typedef struct {
  GsScheduler *scheduler; /* the job holds a reference */
  const GsJobType *type;
  gpointer data;
  GTask *task; /* the caller's, which owns the data */
  gulong cancel_handler;
  guint turns;                /* used up so far */
  GCancellable *interruption; /* of the current run; NULL while the job waits */
  _Atomic double progress;
} Job;

typedef struct {
  GQueue waiting; /* the next to run first */
  Job *running;
} Lane;

struct _GsScheduler {
  GObject parent_instance;

  GPtrArray *jobs; /* all of them, waiting or running */
  Lane main_lane;
  Lane side_lane;
  guint side_lane_hold; /* a timeout, while the main job is still expected to be quick */
  guint turn_timer;     /* 0 once the running side job has had its turn */
  guint dispatch_idle;
};

G_DEFINE_FINAL_TYPE (GsScheduler, gs_scheduler, G_TYPE_OBJECT)

static void dispatch (GsScheduler *self);

static Lane *
get_lane (const Job *job)
{
  if (job->type->priority == GS_PRIORITY_IMMEDIATE)
    return NULL;
  return job->type->priority == GS_PRIORITY_VISIBLE ? &job->scheduler->main_lane
                                                    : &job->scheduler->side_lane;
}

/* Lower comes first. What is on screen gives way only to jobs that have not had a turn yet. */
static guint
get_rank (const Job *job)
{
  GsPriority priority = job->type->priority;
  guint turns = priority == GS_PRIORITY_OTHER_CASE ? job->turns : MIN (job->turns, 1);

  return turns * GS_PRIORITY_IMMEDIATE + priority;
}

static void
enqueue (Job *job, gboolean first_of_its_rank)
{
  GQueue *waiting = &get_lane (job)->waiting;
  GList *next = waiting->head;

  while (next != NULL && get_rank (next->data) < get_rank (job) + !first_of_its_rank)
    next = next->next;
  g_queue_insert_before (waiting, next, job);
}

static void
complete (Job *job)
{
  g_autoptr (GsScheduler) self = job->scheduler;
  g_autoptr (GTask) task = job->task;
  gpointer data = job->data;

  g_ptr_array_remove_fast (self->jobs, job);
  g_clear_signal_handler (&job->cancel_handler, g_task_get_cancellable (task));
  g_free (job);
  g_task_return_pointer (task, data, NULL);
}

static void
note_progress (double fraction, gpointer data)
{
  Job *job = data;

  atomic_store (&job->progress, fraction);
}

static void
run_job (GTask *run, gpointer source, gpointer data, GCancellable *interruption)
{
  Job *job = data;
  GsBudget budget = { .cancellable = interruption,
                      .progress = note_progress,
                      .progress_data = job };

  if (job->type->priority == GS_PRIORITY_VISIBLE) {
    budget.memory_limit = GS_DEFAULT_MEMORY_LIMIT - SIDE_LANE_MEMORY;
  } else if (job->type->priority != GS_PRIORITY_IMMEDIATE) {
    budget.memory_limit = SIDE_LANE_MEMORY;
    budget.threads = 1;
  }
  job->type->run (job->data, &budget);
  g_task_return_boolean (run, TRUE);
}

static void
job_returned (GObject *source, GAsyncResult *result, gpointer data)
{
  Job *job = data;
  g_autoptr (GsScheduler) self = g_object_ref (job->scheduler);
  g_autoptr (GCancellable) interruption = g_steal_pointer (&job->interruption);
  Lane *lane = get_lane (job);
  gboolean had_its_turn = lane == &self->side_lane && self->turn_timer == 0;

  if (lane != NULL) {
    lane->running = NULL;
    g_clear_handle_id (lane == &self->main_lane ? &self->side_lane_hold : &self->turn_timer,
                       g_source_remove);
  }
  if (lane != NULL && g_cancellable_is_cancelled (interruption) &&
      !g_cancellable_is_cancelled (g_task_get_cancellable (job->task))) {
    job->turns += had_its_turn && job->turns < MOST_TURNS;
    enqueue (job, lane == &self->side_lane && !had_its_turn);
  } else {
    complete (job);
  }
  dispatch (self);
}

static void
start_run (Job *job)
{
  job->interruption = g_cancellable_new ();

  /* A task lets go of its source object and its data on whichever thread is last, so the caller's
   * task stays on this thread, and the worker gets one that owns nothing. */
  g_autoptr (GTask) run = g_task_new (NULL, job->interruption, job_returned, job);

  g_task_set_task_data (run, job, NULL);
  g_task_run_in_thread (run, run_job);
}

static gboolean
advance_lane (Lane *lane)
{
  if (lane->running != NULL || g_queue_is_empty (&lane->waiting))
    return FALSE;
  lane->running = g_queue_pop_head (&lane->waiting);
  start_run (lane->running);
  return TRUE;
}

static void
interrupt_if_outranked (GsScheduler *self)
{
  const Job *next = g_queue_peek_head (&self->side_lane.waiting);
  const Job *running = self->side_lane.running;

  if (running == NULL || next == NULL)
    return;

  /* Once its turn is over, a job has the rank that it would wait with. */
  Job later = { .type = running->type, .turns = running->turns + (self->turn_timer == 0) };

  if (get_rank (next) < get_rank (&later))
    g_cancellable_cancel (running->interruption);
}

static void
end_turn (gpointer data)
{
  GsScheduler *self = data;

  self->turn_timer = 0;
  interrupt_if_outranked (self);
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
  if (advance_lane (&self->main_lane))
    self->side_lane_hold = g_timeout_add_once (SLOW_JOB_MS, release_side_lane, self);
  if (self->side_lane_hold == 0 && advance_lane (&self->side_lane))
    self->turn_timer =
        g_timeout_add_once (FIRST_TURN_MS << 2 * self->side_lane.running->turns, end_turn, self);
}

static gboolean
dispatch_from_idle (gpointer data)
{
  GsScheduler *self = data;

  self->dispatch_idle = 0;
  dispatch (self);
  return G_SOURCE_REMOVE;
}

static void
job_cancelled (Job *job)
{
  if (job->interruption != NULL) {
    g_cancellable_cancel (job->interruption);
  } else {
    g_queue_remove (&get_lane (job)->waiting, job);
    complete (job);
  }
}

void
gs_scheduler_run_async (GsScheduler *self, const GsJobType *type, gpointer data,
                        GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data)
{
  Job *job = g_new0 (Job, 1);

  job->scheduler = g_object_ref (self);
  job->type = type;
  job->data = data;
  job->task = g_task_new (NULL, cancellable, callback, user_data);
  g_task_set_task_data (job->task, data, type->free_data);
  if (cancellable != NULL)
    job->cancel_handler =
        g_signal_connect_swapped (cancellable, "cancelled", G_CALLBACK (job_cancelled), job);
  g_ptr_array_add (self->jobs, job);

  if (type->priority == GS_PRIORITY_IMMEDIATE) {
    start_run (job);
    return;
  }
  enqueue (job, type->priority == GS_PRIORITY_VISIBLE);
  if (type->priority != GS_PRIORITY_VISIBLE)
    interrupt_if_outranked (self);
  else if (self->main_lane.running != NULL)
    g_cancellable_cancel (self->main_lane.running->interruption);

  /* One event can start and replace several jobs; only those left at its end get a thread. */
  if (self->dispatch_idle == 0)
    self->dispatch_idle = g_idle_add_full (G_PRIORITY_HIGH, dispatch_from_idle, self, NULL);
}

gpointer
gs_scheduler_run_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

static Job *
find_job (GsScheduler *self, GCancellable *cancellable)
{
  for (guint i = 0; cancellable != NULL && i < self->jobs->len; i++) {
    Job *job = self->jobs->pdata[i];

    if (g_task_get_cancellable (job->task) == cancellable)
      return job;
  }
  return NULL;
}

void
gs_scheduler_stop (GsScheduler *self, GCancellable *cancellable)
{
  Job *job = find_job (self, cancellable);

  if (job != NULL)
    g_cancellable_cancel (job->interruption);
}

double
gs_scheduler_get_progress (GsScheduler *self, GCancellable *cancellable)
{
  Job *job = find_job (self, cancellable);

  return job != NULL ? atomic_load (&job->progress) : 0;
}

void
gs_scheduler_cancel_all (GsScheduler *self)
{
  /* Backwards, since cancelling a waiting job puts the last one in its place. */
  for (guint i = self->jobs->len; i-- > 0;)
    g_cancellable_cancel (g_task_get_cancellable (((Job *) self->jobs->pdata[i])->task));
}

void
gs_scheduler_drain (GsScheduler *self)
{
  /* The callbacks of cancelled jobs come from idles. */
  do {
    while (self->jobs->len > 0)
      g_main_context_iteration (NULL, TRUE);
  } while (g_main_context_iteration (NULL, FALSE));
}

void
gs_cancellable_clear (GCancellable **field)
{
  g_autoptr (GCancellable) old = g_steal_pointer (field);

  g_cancellable_cancel (old);
}

GCancellable *
gs_cancellable_renew (GCancellable **field)
{
  gs_cancellable_clear (field);
  return *field = g_cancellable_new ();
}

static void
gs_scheduler_finalize (GObject *object)
{
  GsScheduler *self = GS_SCHEDULER (object);

  g_clear_handle_id (&self->dispatch_idle, g_source_remove);
  g_ptr_array_unref (self->jobs);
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
  self->jobs = g_ptr_array_new ();
}

GsScheduler *
gs_scheduler_new (void)
{
  return g_object_new (GS_TYPE_SCHEDULER, NULL);
}
