/* Runs an application's background work on GTask worker threads, within one memory budget. It is
 * used from the thread that made it.
 *
 * Solving runs in two lanes, one job at a time in each. The main lane is for the case on show; its
 * jobs may take minutes and use every core. The side lane is for the rest; its jobs get one core,
 * and wait for a main job unless that has turned out to be slow. They also take turns: a side job
 * that keeps others waiting is interrupted, and starts again behind them with a longer turn. So a
 * quick job is never stuck behind a slow one. */
#pragma once

#include "lib/base/budget.h"

#define GS_TYPE_SCHEDULER (gs_scheduler_get_type ())
G_DECLARE_FINAL_TYPE (GsScheduler, gs_scheduler, GS, SCHEDULER, GObject)

/* A job that outranks the running one interrupts it, and that one starts again later. */
typedef enum {
  GS_PRIORITY_VISIBLE, /* the main lane: the newest job comes first */
  GS_PRIORITY_POINTER, /* the side lane: these three in order, and the oldest job first */
  GS_PRIORITY_OVERLAY,
  GS_PRIORITY_OTHER_CASE,

  /* In no lane: it starts at once and runs only once, as it must if it touches files or runs a
   * user's program. */
  GS_PRIORITY_IMMEDIATE,
} GsPriority;

typedef struct {
  GsPriority priority;

  /* On a worker thread. Leaves its result in @data, replacing that of an interrupted run. */
  void (*run) (gpointer data, GsBudget *budget);

  GDestroyNotify free_data;
} GsJobType;

GsScheduler *gs_scheduler_new (void);

/* Takes @data. @cancellable, which may be NULL, also names the job in the calls below. Cancelling
 * it does not wait for the worker. */
void gs_scheduler_run_async (GsScheduler *self, const GsJobType *type, gpointer data,
                             GCancellable *cancellable, GAsyncReadyCallback callback,
                             gpointer user_data);

/* The job's data, which lasts as long as @result. NULL if the job was cancelled, however late: so a
 * stale result never arrives, and a callback whose owner cancels as it goes away must ask this
 * before it touches the owner. */
gpointer gs_scheduler_run_finish (GAsyncResult *result);

/* Has an immediate job end early, and still finish with what it has. */
void gs_scheduler_stop (GsScheduler *self, GCancellable *cancellable);

/* From 0 to 1, as far as the job has reported. */
double gs_scheduler_get_progress (GsScheduler *self, GCancellable *cancellable);

/* Cancels every job that has a cancellable. */
void gs_scheduler_cancel_all (GsScheduler *self);

/* Runs the main context until no job is left. */
void gs_scheduler_drain (GsScheduler *self);

/* Cancels what @field holds, if anything, and empties it. */
void gs_cancellable_clear (GCancellable **field);

/* The same, and then fills it with a new cancellable, which is returned. */
GCancellable *gs_cancellable_renew (GCancellable **field);
