/* A textbook search on a board, a step at a time, forwards or backwards.
 *
 * Each step is worked out from the one next to it, so no history is kept and a search of any size
 * starts at once. */
#pragma once

#include "lib/trace/method.h"

/* For everyone to read. */
struct GsTrace {
  const GsTraceMethod *method;
  GsBoard *board;
  GsRules rules;
  gpointer state; /* the method's, at the end of the path */

  GsTraceEvent event;
  GArray *path;     /* of GsTraceMove, from the root */
  GsTraceMove move; /* that was just tried or undone */

  guint64 n_steps;
  guint64 n_leaves;
  guint64 n_pruned;
  guint64 n_finds;

  /* Where leaves have costs, once there is a find. */
  guint best_cost;
  GArray *best_path;

  /* Private. */
  guint n_shared; /* moves with which both paths start */
  GArray *replaced;
};

typedef enum {
  GS_TRACE_FORWARDS,
  GS_TRACE_BACKWARDS,
} GsTraceDirection;

/* The puzzle's methods, of which the first is the default, and then NULL. Never NULL itself. */
const GsTraceMethod *const *gs_trace_list_methods (GsKind kind);

/* @id may be NULL for the default. The error lists the methods that there are. */
const GsTraceMethod *gs_trace_find_method (GsKind kind, const char *id, GError **error);

/* @method must be one of the board's puzzle. */
GsTrace *gs_trace_new (const GsTraceMethod *method, const GsBoard *board, GsRules rules);
void gs_trace_free (GsTrace *self);

/* FALSE, changing nothing, if the trace is already at that end. */
gboolean gs_trace_step (GsTrace *self, GsTraceDirection direction);

/* The answer so far. FALSE if there is none yet, as no leaf with a cost has been reached. */
gboolean gs_trace_get_result (const GsTrace *self, guint64 *result);

/* The current line's place in the listing. */
guint gs_trace_get_line (const GsTrace *self);

/* One translated sentence about what has just happened. */
char *gs_trace_describe (const GsTrace *self);

/* The call stack, in which call 0 is the outermost. A call's move is NULL while it has none. */
guint gs_trace_count_calls (const GsTrace *self);
char *gs_trace_describe_call (const GsTrace *self, guint call);
char *gs_trace_describe_move (const GsTrace *self, guint call);

static inline gboolean
gs_trace_is_at_leaf (const GsTrace *self)
{
  return self->event >= GS_TRACE_FIND;
}

static inline gboolean
gs_trace_has_move (const GsTrace *self)
{
  return self->event == GS_TRACE_TRY || self->event == GS_TRACE_UNDO;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsTrace, gs_trace_free)
