/* Orders all background solving of an application, on GTask worker threads, within one memory
 * budget. It is used from the thread that made it.
 *
 * Jobs run in two lanes, one job at a time in each. The main lane is for the case on show; its
 * jobs may take minutes and use every core. The side lane is for jobs that limit their own time;
 * they get one core, and wait for a main job unless that has turned out to be slow. */
#pragma once

#include "lib/base/budget.h"

#define GS_TYPE_SCHEDULER (gs_scheduler_get_type ())
G_DECLARE_FINAL_TYPE (GsScheduler, gs_scheduler, GS, SCHEDULER, GObject)

/* A job that outranks the running one interrupts it, and that one starts again later. */
typedef enum {
  GS_PRIORITY_VISIBLE, /* the main lane: the newest job comes first */
  GS_PRIORITY_POINTER, /* the side lane: these in order, and the oldest job first */
  GS_PRIORITY_OVERLAY,
  GS_PRIORITY_OTHER_CASE,
  GS_PRIORITY_SLOW_CASE,
} GsPriority;

typedef struct {
  GsPriority priority;

  /* On a worker thread. Leaves its result in @data, replacing that of an interrupted run. */
  void (*run) (gpointer data, GsBudget *budget);

  /* Back on the scheduler's thread, unless the job was cancelled. */
  void (*finish) (gpointer owner, gpointer data);

  GDestroyNotify free_data;
} GsJobType;

typedef struct GsJob GsJob;

GsScheduler *gs_scheduler_new (void);

/* Takes @data. Cancels the job in @slot and keeps the new one there until it finishes, so a stale
 * result can never arrive. @owner must cancel the slot before it goes away. */
void gs_scheduler_start (GsScheduler *self, GsJob **slot, const GsJobType *type, gpointer data,
                         gpointer owner);

/* Empties @slot, if it holds a job. Does not wait for the worker. */
void gs_job_cancel (GsJob **slot);

/* From 0 to 1, as far as the job has reported. */
double gs_job_get_progress (const GsJob *job);

void gs_scheduler_cancel_all (GsScheduler *self);

/* Runs the main context until no job is left. */
void gs_scheduler_drain (GsScheduler *self);
