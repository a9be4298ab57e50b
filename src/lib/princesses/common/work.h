/* One call into the solver: its budget, and what it has spent. Any of its threads may use it.
 *
 * Whatever takes a GsWork and returns FALSE or NULL has left the reason in it. */
#pragma once

#include "lib/base/budget.h"
#include "lib/princesses/kernels/kernels.h"

#include <stdatomic.h>

typedef struct {
  const GsBudget *budget;
  const GsKernels *kernels;
  _Atomic (GError *) error;
  atomic_size_t bytes;
  atomic_uint_least64_t progress;
} GsWork;

/* FALSE once the work must stop. */
gboolean gs_work_check (GsWork *self);

/* The same, after reporting that a further @share of the whole, from 0 to 1, is done. */
gboolean gs_work_advance (GsWork *self, double share);

/* Takes @error; the first one stands. Returns FALSE. */
gboolean gs_work_fail (GsWork *self, GError *error);

/* For an array that outgrows its indexes, and so any usual memory limit. Returns FALSE. */
gboolean gs_work_fail_too_large (GsWork *self);

/* Hands over the reason for stopping, if there is one. */
gboolean gs_work_finish (GsWork *self, GError **error);

/* How many of @threads, or of the budget's, are worth starting for about @nanoseconds of work. */
guint gs_threads_worth (guint threads, guint64 nanoseconds);
guint gs_work_get_threads (const GsWork *self, guint64 nanoseconds);

/* Counts memory that is held elsewhere against the limit. */
gboolean gs_work_charge (GsWork *self, gsize bytes);
gsize gs_work_get_spare_memory (GsWork *self);

/* A block is memory that counts against the limit until it is freed. It is not cleared, starts on
 * a cache line, and has GS_VECTOR_SLACK bytes to spare at its end. */
gpointer gs_block_new (GsWork *work, gsize bytes);
gpointer gs_block_new0 (GsWork *work, gsize bytes);
void gs_block_free (gpointer block);

/* Returns *@block, after replacing it with a larger one if it is NULL or short of @bytes. */
gpointer gs_block_reserve (GsWork *work, gpointer *block, gsize bytes);

/* Lets @block outlive its work. */
void gs_block_keep (gpointer block);

static inline void
gs_block_cleanup (gpointer variable)
{
  gs_block_free (*(gpointer *) variable);
}

#define gs_autoblock __attribute__ ((cleanup (gs_block_cleanup)))
