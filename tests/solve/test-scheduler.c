#include "lib/solve/scheduler.h"

#include <stdatomic.h>

/* A job that logs its name when it finishes, and can be held until it is released. */
typedef struct {
  char name;
  atomic_bool held;
  atomic_uint runs;
  GCancellable *cancellable; /* while it lasts */
} Probe;

static void
run_probe (gpointer data, GsBudget *budget)
{
  Probe *probe = data;

  atomic_fetch_add (&probe->runs, 1);
  while (atomic_load (&probe->held) && gs_budget_check (budget, NULL))
    g_usleep (200);
}

static void
finish_probe (GObject *source, GAsyncResult *result, gpointer log)
{
  Probe *probe = gs_scheduler_run_finish (result);

  if (probe != NULL) {
    g_clear_object (&probe->cancellable);
    g_string_append_c (log, probe->name);
  }
}

static void
start (GsScheduler *scheduler, Probe *probe, GsPriority priority, GString *log)
{
  static const GsJobType types[] = {
    { GS_PRIORITY_VISIBLE, run_probe, NULL },   { GS_PRIORITY_POINTER, run_probe, NULL },
    { GS_PRIORITY_OVERLAY, run_probe, NULL },   { GS_PRIORITY_OTHER_CASE, run_probe, NULL },
    { GS_PRIORITY_IMMEDIATE, run_probe, NULL },
  };

  gs_scheduler_run_async (scheduler, &types[priority], probe,
                          gs_cancellable_renew (&probe->cancellable), finish_probe, log);
}

static void
wait_for_end (const Probe *probe)
{
  while (probe->cancellable != NULL)
    g_main_context_iteration (NULL, TRUE);
}

static void
wait_for_run (Probe *probe, guint run)
{
  while (atomic_load (&probe->runs) < run) {
    g_main_context_iteration (NULL, FALSE);
    g_thread_yield ();
  }
}

static void
test_side_lane_order (void)
{
  g_autoptr (GsScheduler) scheduler = gs_scheduler_new ();
  g_autoptr (GString) log = g_string_new (NULL);
  Probe a = { .name = 'a' }, b = { .name = 'b' }, overlay = { .name = 'o' },
        pointer = { .name = 'p' };

  start (scheduler, &a, GS_PRIORITY_OTHER_CASE, log);
  start (scheduler, &overlay, GS_PRIORITY_OVERLAY, log);
  start (scheduler, &b, GS_PRIORITY_OTHER_CASE, log);
  start (scheduler, &pointer, GS_PRIORITY_POINTER, log);
  gs_scheduler_drain (scheduler);
  g_assert_cmpstr (log->str, ==, "poab");
  g_assert_null (a.cancellable);
}

static void
test_interrupted_job_starts_again (void)
{
  g_autoptr (GsScheduler) scheduler = gs_scheduler_new ();
  g_autoptr (GString) log = g_string_new (NULL);
  Probe slow = { .name = 's', .held = TRUE }, newer = { .name = 'n' };

  start (scheduler, &slow, GS_PRIORITY_VISIBLE, log);
  wait_for_run (&slow, 1);
  start (scheduler, &newer, GS_PRIORITY_VISIBLE, log);
  wait_for_run (&slow, 2);
  atomic_store (&slow.held, FALSE);
  gs_scheduler_drain (scheduler);
  g_assert_cmpstr (log->str, ==, "ns");
}

static void
test_slow_job_lets_others_by (void)
{
  g_autoptr (GsScheduler) scheduler = gs_scheduler_new ();
  g_autoptr (GString) log = g_string_new (NULL);
  Probe endless = { .name = 'e', .held = TRUE }, other = { .name = 'o' },
        unwanted = { .name = 'u' };

  start (scheduler, &other, GS_PRIORITY_OTHER_CASE, log);
  start (scheduler, &unwanted, GS_PRIORITY_OTHER_CASE, log);
  start (scheduler, &endless, GS_PRIORITY_VISIBLE, log);
  gs_cancellable_clear (&unwanted.cancellable);
  wait_for_end (&other);
  gs_cancellable_clear (&endless.cancellable);
  gs_scheduler_drain (scheduler);
  g_assert_cmpstr (log->str, ==, "o");
  g_assert_cmpuint (atomic_load (&unwanted.runs), ==, 0);
}

static void
test_quick_jobs_pass_slow_ones (void)
{
  g_autoptr (GsScheduler) scheduler = gs_scheduler_new ();
  g_autoptr (GString) log = g_string_new (NULL);
  Probe overlay = { .name = 'o', .held = TRUE }, slow = { .name = 's', .held = TRUE },
        quick = { .name = 'q' }, late = { .name = 'l' };

  start (scheduler, &overlay, GS_PRIORITY_OVERLAY, log);
  start (scheduler, &slow, GS_PRIORITY_OTHER_CASE, log);
  start (scheduler, &quick, GS_PRIORITY_OTHER_CASE, log);
  wait_for_end (&quick);
  gs_cancellable_clear (&overlay.cancellable);
  wait_for_run (&slow, 2);
  start (scheduler, &late, GS_PRIORITY_OTHER_CASE, log);
  wait_for_end (&late);
  atomic_store (&slow.held, FALSE);
  gs_scheduler_drain (scheduler);
  g_assert_cmpstr (log->str, ==, "qls");
}

static void
test_stopped_job_still_finishes (void)
{
  g_autoptr (GsScheduler) scheduler = gs_scheduler_new ();
  g_autoptr (GString) log = g_string_new (NULL);
  Probe stopped = { .name = 's', .held = TRUE }, cancelled = { .name = 'c', .held = TRUE };

  start (scheduler, &stopped, GS_PRIORITY_IMMEDIATE, log);
  start (scheduler, &cancelled, GS_PRIORITY_IMMEDIATE, log);
  gs_scheduler_stop (scheduler, stopped.cancellable);
  gs_cancellable_clear (&cancelled.cancellable);
  gs_scheduler_drain (scheduler);
  g_assert_cmpstr (log->str, ==, "s");
  g_assert_cmpuint (atomic_load (&stopped.runs), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/scheduler/side-lane-order", test_side_lane_order);
  g_test_add_func ("/scheduler/interrupted-job-starts-again", test_interrupted_job_starts_again);
  g_test_add_func ("/scheduler/slow-job-lets-others-by", test_slow_job_lets_others_by);
  g_test_add_func ("/scheduler/quick-jobs-pass-slow-ones", test_quick_jobs_pass_slow_ones);
  g_test_add_func ("/scheduler/stopped-job-still-finishes", test_stopped_job_still_finishes);
  return g_test_run ();
}
