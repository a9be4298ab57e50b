#include "lib/platform/memory.h"

#include <sys/mman.h>

void
gs_memory_prefer_huge_pages (gpointer memory, gsize bytes)
{
#ifdef MADV_HUGEPAGE
  madvise (memory, bytes, MADV_HUGEPAGE);
#endif
}
