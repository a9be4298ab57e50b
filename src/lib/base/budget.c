#include "lib/base/budget.h"

#include <glib/gi18n-lib.h>
#include <sched.h>

gint64
gs_deadline_after (double seconds)
{
  const double a_century = 100 * 365 * 86400.0; /* keeps the sum from overflowing */

  return g_get_monotonic_time () + (gint64) (MIN (seconds, a_century) * G_USEC_PER_SEC);
}

gboolean
gs_budget_check (const GsBudget *budget, GError **error)
{
  if (g_cancellable_set_error_if_cancelled (budget->cancellable, error))
    return FALSE;
  if (budget->deadline != 0 && g_get_monotonic_time () >= budget->deadline) {
    g_set_error_literal (error, GS_ERROR, GS_ERROR_TIME_LIMIT, _ ("The time limit was reached"));
    return FALSE;
  }
  return TRUE;
}

gboolean
gs_budget_check_memory (const GsBudget *budget, gsize bytes, GError **error)
{
  gsize limit = gs_budget_get_memory_limit (budget);

  if (bytes <= limit)
    return TRUE;

  g_autofree char *size = g_format_size_full (limit, G_FORMAT_SIZE_IEC_UNITS);
  g_set_error (error, GS_ERROR, GS_ERROR_MEMORY_LIMIT, _ ("The memory limit of %s was reached"),
               size);
  return FALSE;
}

gsize
gs_budget_get_memory_limit (const GsBudget *budget)
{
  return budget->memory_limit != 0 ? budget->memory_limit : GS_DEFAULT_MEMORY_LIMIT;
}

guint
gs_budget_get_threads (const GsBudget *budget)
{
  if (budget->threads != 0)
    return budget->threads;
#ifdef __linux__
  /* GLib 2.74 also counts the cores that taskset or a container withholds. */
  cpu_set_t allowed;

  if (sched_getaffinity (0, sizeof allowed, &allowed) == 0)
    return CPU_COUNT (&allowed);
#endif
  return g_get_num_processors ();
}

void
gs_budget_report (const GsBudget *budget, double fraction)
{
  if (budget->progress != NULL)
    budget->progress (fraction, budget->progress_data);
}
