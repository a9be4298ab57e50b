/* What a tree of processes is using right now, according to /proc. */
#pragma once

#include <glib.h>
#include <sys/types.h>

typedef struct {
  guint processes;
  gsize resident_bytes;
} GsUsage;

/* Leaves out @ancestor itself, and stops counting once past @max_processes. */
GsUsage gs_usage_of_descendants (pid_t ancestor, guint max_processes);
