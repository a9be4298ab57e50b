/* Spreads independent items of work over threads. */
#pragma once

#include <glib.h>

/* @worker is below the number of threads and belongs to one thread, so it can index scratch
 * space. Returning FALSE stops items from being handed out. */
typedef gboolean (*GsParallelFunc) (gsize item, guint worker, gpointer user_data);

/* Calls @func for items 0 to @n_items - 1, handed out in that order, on up to @threads threads of
 * which the caller's is one. Returns when every call has; FALSE if one of them returned FALSE. */
gboolean gs_parallel_for (gsize n_items, guint threads, GsParallelFunc func, gpointer user_data);
