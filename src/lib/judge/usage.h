/* What the descendants of a process are using, according to /proc. */
#pragma once

#include <glib.h>
#include <sys/types.h>

typedef struct {
  guint processes;
  gsize resident_bytes;
} GsUsage;

GsUsage gs_usage_of_descendants (pid_t ancestor);

/* The longest that any of their threads has been ready to run and not been given a core. */
GTimeSpan gs_delay_of_descendants (pid_t ancestor);
