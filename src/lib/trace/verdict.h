/* Whether a method that can be wrong was right on a board. */
#pragma once

#include "lib/trace/method.h"

typedef struct {
  gboolean is_right;
  char *text;           /* translated */
  GsSolution *solution; /* proven */
  GArray *cells; /* of guint: one thing that the search missed, if the answer counts things */
} GsTraceVerdict;

/* Compares @result, with which @method ended, with the solver's answer. This may be slow. */
GsTraceVerdict *gs_trace_verdict_new (const GsTraceMethod *method, const GsBoard *board,
                                      GsRules rules, guint64 result, const GsBudget *budget,
                                      GError **error);
void gs_trace_verdict_free (GsTraceVerdict *self);

/* How long the comparison is worth waiting for, since some boards are never proven. */
#define GS_TRACE_VERDICT_SECONDS 5

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsTraceVerdict, gs_trace_verdict_free)
