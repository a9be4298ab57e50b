/* How large a search is, found without running it. */
#pragma once

#include "lib/trace/method.h"

typedef enum {
  GS_TRACE_SIZE_EXACT,
  GS_TRACE_SIZE_AT_MOST, /* pruning may save any number of them */
  GS_TRACE_SIZE_ROUGH,   /* estimated by sampling */
} GsTraceSizeType;

typedef struct {
  GsTraceSizeType type;
  mpz_t n_leaves;
} GsTraceSize;

/* Quick, and the same on every run. */
GsTraceSize *gs_trace_size_new (const GsTraceMethod *method, const GsBoard *board, GsRules rules);
void gs_trace_size_free (GsTraceSize *self);

/* The number of leaves, translated: "64", "at most 64" or "roughly 1.2e15". */
char *gs_trace_size_describe (const GsTraceSize *self);

/* A translated sentence on how long a program would take, or NULL if that is under two seconds. */
char *gs_trace_size_describe_time (const GsTraceSize *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsTraceSize, gs_trace_size_free)
