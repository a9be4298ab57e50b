/* What the descendants of a process are using, according to /proc. */
#pragma once

#include "lib/judge/process.h"

#include <sys/types.h>

/* Leaves out the first @n_skipped generations, which are one process each. */
GsProcessUsage gs_usage_of_descendants (pid_t ancestor, guint n_skipped);
