#include "lib/princesses/common/work.h"

#include "lib/platform/memory.h"

#include <string.h>

#define PROGRESS_WHOLE ((guint64) 1 << 50)
#define PROGRESS_NOTCH (PROGRESS_WHOLE >> 10)

/* Starting and joining a thread takes about a tenth of this. Under ThreadSanitizer the work takes
 * forty times its estimate, and small boards have to do for testing. */
#ifdef __SANITIZE_THREAD__
#define MIN_NANOSECONDS_PER_THREAD 10000
#else
#define MIN_NANOSECONDS_PER_THREAD 400000
#endif

#define CACHE_LINE 64

typedef struct {
  GsWork *owner;
  gsize bytes;
} BlockHeader;

gboolean
gs_work_fail (GsWork *self, GError *error)
{
  GError *none = NULL;

  if (!atomic_compare_exchange_strong (&self->error, &none, error))
    g_error_free (error);
  return FALSE;
}

gboolean
gs_work_fail_too_large (GsWork *self)
{
  GsBudget finite = { .memory_limit = MIN (gs_budget_get_memory_limit (self->budget), G_MAXSSIZE) };
  GError *error = NULL;

  gs_budget_check_memory (&finite, G_MAXSIZE, &error);
  return gs_work_fail (self, error);
}

gboolean
gs_work_check (GsWork *self)
{
  GError *error = NULL;

  if (atomic_load (&self->error) != NULL)
    return FALSE;
  return gs_budget_check (self->budget, &error) || gs_work_fail (self, error);
}

gboolean
gs_work_advance (GsWork *self, double share)
{
  guint64 step = (guint64) (share * PROGRESS_WHOLE);
  guint64 before = atomic_fetch_add (&self->progress, step);

  if ((before + step) / PROGRESS_NOTCH != before / PROGRESS_NOTCH)
    gs_budget_report (self->budget, MIN (1.0, (double) (before + step) / PROGRESS_WHOLE));
  return gs_work_check (self);
}

gboolean
gs_work_finish (GsWork *self, GError **error)
{
  GError *reason = atomic_exchange (&self->error, NULL);

  if (reason != NULL)
    g_propagate_error (error, reason);
  return reason == NULL;
}

guint
gs_threads_worth (guint threads, guint64 nanoseconds)
{
  return (guint) CLAMP (nanoseconds / MIN_NANOSECONDS_PER_THREAD, 1, threads);
}

/* Counting the processors is a system call, which small boards are spared. */
guint
gs_work_get_threads (const GsWork *self, guint64 nanoseconds)
{
  if (gs_threads_worth (G_MAXUINT, nanoseconds) == 1)
    return 1;
  return gs_threads_worth (gs_budget_get_threads (self->budget), nanoseconds);
}

gboolean
gs_work_charge (GsWork *self, gsize bytes)
{
  gsize total = atomic_fetch_add (&self->bytes, bytes) + bytes;
  GError *error = NULL;

  return gs_budget_check_memory (self->budget, total, &error) || gs_work_fail (self, error);
}

gsize
gs_work_get_spare_memory (GsWork *self)
{
  gsize limit = gs_budget_get_memory_limit (self->budget);
  gsize used = atomic_load (&self->bytes);

  return limit - MIN (limit, used);
}

/* Faulting memory in by small pages takes longer than most of what is then computed in it. Clearing
 * a huge page costs as much as a quarter of one in small pages. */
static gpointer
allocate (gsize bytes, gsize sure_bytes)
{
  gsize huge_bytes = (sure_bytes + GS_HUGE_PAGE * 3 / 4) / GS_HUGE_PAGE * GS_HUGE_PAGE;
  gpointer memory =
      g_aligned_alloc (1, MAX (bytes, huge_bytes), huge_bytes > 0 ? GS_HUGE_PAGE : CACHE_LINE);

  if (huge_bytes > 0)
    gs_memory_prefer_huge_pages (memory, huge_bytes);
  return memory;
}

static BlockHeader *
get_header (gpointer block)
{
  return (BlockHeader *) ((guint8 *) block - CACHE_LINE);
}

/* The first @sure_bytes are expected to be written. */
static gpointer
block_new (GsWork *work, gsize bytes, gsize sure_bytes)
{
  if (!gs_work_charge (work, bytes))
    return NULL;

  guint8 *memory = allocate (CACHE_LINE + bytes + GS_VECTOR_SLACK, sure_bytes);

  *(BlockHeader *) memory = (BlockHeader){ work, bytes };
  return memory + CACHE_LINE;
}

gpointer
gs_block_new (GsWork *work, gsize bytes)
{
  return block_new (work, bytes, bytes);
}

gpointer
gs_block_new0 (GsWork *work, gsize bytes)
{
  const gsize between_checks = 8 * GS_HUGE_PAGE;
  gs_autoblock guint8 *block = gs_block_new (work, bytes);

  for (gsize at = 0; block != NULL && at < bytes; at += between_checks) {
    if (at > 0 && !gs_work_check (work))
      return NULL;
    memset (block + at, 0, MIN (between_checks, bytes - at));
  }
  return g_steal_pointer (&block);
}

gpointer
gs_block_reserve (GsWork *work, gpointer *block, gsize bytes)
{
  if (*block == NULL || get_header (*block)->bytes < bytes) {
    gs_block_free (*block);
    *block = block_new (work, bytes + bytes / 2, bytes / 4);
  }
  return *block;
}

void
gs_block_free (gpointer block)
{
  if (block == NULL)
    return;

  BlockHeader *header = get_header (block);

  if (header->owner != NULL)
    atomic_fetch_sub (&header->owner->bytes, header->bytes);
  g_aligned_free (header);
}

void
gs_block_keep (gpointer block)
{
  get_header (block)->owner = NULL;
}
