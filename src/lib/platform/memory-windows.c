#include "lib/platform/memory.h"

/* Large pages on Windows take a privilege that ordinary users do not have. */
void
gs_memory_prefer_huge_pages (gpointer memory, gsize bytes)
{
}
