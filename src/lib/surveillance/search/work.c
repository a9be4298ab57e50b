#include "lib/surveillance/search/work.h"

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#define GUARD 16
#else
#define ASAN_POISON_MEMORY_REGION(start, size) ((void) 0)
#define ASAN_UNPOISON_MEMORY_REGION(start, size) ((void) 0)
#define GUARD 0
#endif

#define ALIGNMENT 16
#define FIRST_CHUNK ((gsize) 96 << 10)
#define LATER_CHUNK ((gsize) 16 << 20)
#define CHUNKS_PER_LIMIT 32
#define EFFORT_BETWEEN_CHECKS 50000

struct GsChunk {
  GsChunk *next;
  gsize size;
  gsize below; /* the sizes of the chunks before it */
  _Alignas(ALIGNMENT) char bytes[];
};

void
gs_search_work_init (GsSearchWork *self, GsSearchJob *job)
{
  *self = (GsSearchWork){ .job = job };
  gs_search_work_restart (self, G_MAXUINT64);
}

static void
free_chunks (GsChunk *chunk)
{
  while (chunk != NULL) {
    GsChunk *next = chunk->next;

    g_aligned_free (chunk);
    chunk = next;
  }
}

void
gs_search_work_clear (GsSearchWork *self)
{
  free_chunks (self->chunks);
  atomic_fetch_sub (&self->job->reserved, self->reserved);
  g_clear_error (&self->error);
}

void
gs_search_work_restart (GsSearchWork *self, guint64 effort_limit)
{
  self->effort = self->next_check = 0;
  self->effort_limit = effort_limit;
  self->random = GS_GOLDEN_RATIO;
}

void
gs_search_work_check_budget (GsSearchWork *self)
{
  self->next_check = self->effort + EFFORT_BETWEEN_CHECKS;
  if (self->error == NULL && gs_budget_check (self->job->budget, &self->error) &&
      self->job->heartbeat != NULL)
    self->job->heartbeat (self->job->heartbeat_data);
}

static GsChunk **
next_chunk (GsSearchWork *self)
{
  return self->top.chunk != NULL ? &self->top.chunk->next : &self->chunks;
}

static gsize
height_of (const GsSearchWork *self)
{
  return self->top.used + (self->top.chunk != NULL ? self->top.chunk->below : 0);
}

/* Released chunks are kept for reuse, so a thread's reservation shrinks only when it is trimmed. */
gboolean
gs_search_work_reserve (GsSearchWork *self, gsize bytes)
{
  gsize height = height_of (self) + bytes;

  if (height > self->reserved && self->error == NULL) {
    gsize more = height - self->reserved;
    gsize total = atomic_fetch_add (&self->job->reserved, more) + more;

    if (gs_budget_check_memory (self->job->budget, total, &self->error))
      self->reserved = height;
    else
      atomic_fetch_sub (&self->job->reserved, more);
  }
  return !gs_search_work_stopped (self);
}

void
gs_search_work_trim (GsSearchWork *self)
{
  gsize kept = MIN (self->reserved, height_of (self));
  GsChunk **spare = next_chunk (self);

  free_chunks (g_steal_pointer (spare));
  atomic_fetch_sub (&self->job->reserved, self->reserved - kept);
  self->reserved = kept;
}

/* Contest boards fit in the first chunk. Later ones are large, so that the same pages are used
 * again and again; those that are never touched cost nothing. */
static GsChunk *
chunk_new (const GsSearchWork *self, gsize bytes, gsize below)
{
  gsize share = gs_budget_get_memory_limit (self->job->budget) / CHUNKS_PER_LIMIT;
  gsize size = MAX (bytes, MIN (share, below == 0 ? FIRST_CHUNK : LATER_CHUNK));
  GsChunk *chunk = g_aligned_alloc (1, sizeof (GsChunk) + size, ALIGNMENT);

  *chunk = (GsChunk){ .size = size, .below = below };
  ASAN_POISON_MEMORY_REGION (chunk->bytes, chunk->size);
  return chunk;
}

gpointer
gs_search_work_alloc (GsSearchWork *self, gsize bytes)
{
  gsize padded = (bytes + GUARD + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
  GsChunk *chunk = self->top.chunk;
  char *block;

  if (chunk == NULL || self->top.used + padded > chunk->size) {
    GsChunk **next = next_chunk (self);

    if (*next == NULL || (*next)->size < padded) {
      free_chunks (*next);
      *next = chunk_new (self, padded, chunk != NULL ? chunk->below + chunk->size : 0);
    }
    self->top = (GsMark){ *next, 0 };
  }
  block = self->top.chunk->bytes + self->top.used;
  self->top.used += padded;
  ASAN_UNPOISON_MEMORY_REGION (block, bytes);
  return block;
}

void
gs_search_work_release (GsSearchWork *self, GsMark mark)
{
#ifdef __SANITIZE_ADDRESS__
  if (mark.chunk == self->top.chunk && mark.chunk != NULL)
    ASAN_POISON_MEMORY_REGION (mark.chunk->bytes + mark.used, self->top.used - mark.used);
#endif
  self->top = mark;
}
