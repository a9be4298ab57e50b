/* What a piece of long work may spend, and how it reports its progress. */
#pragma once

#include "lib/base/error.h"

#define GS_DEFAULT_MEMORY_LIMIT ((gsize) 2 << 30)

/* Called on any working thread, possibly on several at once. @fraction is from 0 to 1. */
typedef void (*GsProgressFunc) (double fraction, gpointer user_data);

/* All zero means: no deadline, the default memory limit, every core. */
typedef struct {
  GCancellable *cancellable;
  gint64 deadline; /* on the clock of g_get_monotonic_time() */
  gsize memory_limit;
  guint threads;
  GsProgressFunc progress;
  gpointer progress_data;
} GsBudget;

gint64 gs_deadline_after (double seconds);

/* FALSE, with the reason, once the work must stop. Costs about as much as reading the clock. */
gboolean gs_budget_check (const GsBudget *budget, GError **error);

/* FALSE, with an error that names the limit, if @bytes in all would exceed it. */
gboolean gs_budget_check_memory (const GsBudget *budget, gsize bytes, GError **error);

gsize gs_budget_get_memory_limit (const GsBudget *budget);
guint gs_budget_get_threads (const GsBudget *budget);
void gs_budget_report (const GsBudget *budget, double fraction);
