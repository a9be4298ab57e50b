/* What one thread of a solve needs: memory, random numbers, and a way to know when to stop. */
#pragma once

#include <stdatomic.h>
#include <string.h>

#include "lib/base/budget.h"
#include "lib/surveillance/search/techniques.h"

/* In 64 bits, for seeding and hashing. */
#define GS_GOLDEN_RATIO G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)

/* What the threads of a solve share. */
typedef struct {
  const GsBudget *budget;
  GsTechniques disabled;
  atomic_size_t reserved;
  void (*heartbeat) (gpointer data); /* optional: called whenever a thread checks the budget */
  gpointer heartbeat_data;
} GsSearchJob;

typedef struct GsChunk GsChunk;

/* A height of the memory stack. */
typedef struct {
  GsChunk *chunk;
  gsize used;
} GsMark;

typedef struct {
  GsSearchJob *job;
  GError *error; /* why the whole solve must stop */

  /* Effort is counted in gaps and links visited. Unlike time, it is the same on every run. */
  guint64 effort;
  guint64 effort_limit;
  guint64 next_check;

  guint64 random;
  GsChunk *chunks;
  GsMark top;
  gsize reserved;
} GsSearchWork;

void gs_search_work_init (GsSearchWork *self, GsSearchJob *job);
void gs_search_work_clear (GsSearchWork *self);

/* Forgets the effort and the random numbers so far, so that what follows does not depend on what
 * this thread happened to do before. */
void gs_search_work_restart (GsSearchWork *self, guint64 effort_limit);

/* Memory is a stack, and taking from it cannot fail. Instead each stage first reserves the most
 * that it will take; FALSE means that this would exceed the limit, and stops the work. */
gboolean gs_search_work_reserve (GsSearchWork *self, gsize bytes);
gpointer gs_search_work_alloc (GsSearchWork *self, gsize bytes);
void gs_search_work_release (GsSearchWork *self, GsMark mark);

/* Returns released memory to the system, and its reservation to the job. */
void gs_search_work_trim (GsSearchWork *self);

#define gs_search_work_new(self, type, n)                                                          \
  ((type *) gs_search_work_alloc (self, sizeof (type) * (n)))
#define gs_search_work_new_filled(self, type, n, byte)                                             \
  ((type *) memset (gs_search_work_new (self, type, n), byte, sizeof (type) * (n)))
#define gs_search_work_new0(self, type, n) gs_search_work_new_filled (self, type, n, 0)
#define gs_search_work_copy(self, type, n, source)                                                 \
  ((type *) memcpy (gs_search_work_new (self, type, n), source, sizeof (type) * (n)))

/* `GS_SCRATCH (work);` gives back at the end of the block all that was taken after it. */
typedef struct {
  GsSearchWork *work;
  GsMark mark;
} GsScratch;

static inline void
gs_scratch_clear (GsScratch *self)
{
  gs_search_work_release (self->work, self->mark);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GsScratch, gs_scratch_clear)
#define GS_SCRATCH(work) G_GNUC_UNUSED g_auto (GsScratch) scratch = { (work), (work)->top }

void gs_search_work_check_budget (GsSearchWork *self);

static inline gboolean
gs_search_work_stopped (const GsSearchWork *self)
{
  return self->error != NULL || self->effort > self->effort_limit;
}

/* Counts @effort, and is FALSE once the work must stop. Cheap enough for any loop. */
static inline gboolean
gs_search_work_spend (GsSearchWork *self, gsize effort)
{
  self->effort += effort;
  if (G_UNLIKELY (self->effort >= self->next_check))
    gs_search_work_check_budget (self);
  return !gs_search_work_stopped (self);
}

static inline gboolean
gs_search_work_uses (const GsSearchWork *self, GsTechniques technique)
{
  return !(self->job->disabled & technique);
}

/* Xorshift: GRand takes longer to seed than a contest board takes to solve. */
static inline guint64
gs_search_work_random (GsSearchWork *self)
{
  self->random ^= self->random << 13;
  self->random ^= self->random >> 7;
  self->random ^= self->random << 17;
  return self->random;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GsSearchWork, gs_search_work_clear)
