/* Advice to the system about memory. */
#pragma once

#include <glib.h>

#define GS_HUGE_PAGE ((gsize) 2 << 20)

/* Asks for @memory to be backed by huge pages, where the system has them to give. Its address and
 * @bytes are multiples of GS_HUGE_PAGE. */
void gs_memory_prefer_huge_pages (gpointer memory, gsize bytes);
