/* Keeps a board solved: first its answer, then its extras. What it reports is always
 * about the board and rules that it was given last.
 *
 * Emits "changed" whenever anything below does, and regularly while the work is slow. */
#pragma once

#include "lib/solve/scheduler.h"
#include "lib/solve/solution.h"

#define GS_TYPE_LIVE_ANSWER (gs_live_answer_get_type ())
G_DECLARE_FINAL_TYPE (GsLiveAnswer, gs_live_answer, GS, LIVE_ANSWER, GObject)

typedef enum {
  GS_LIVE_SOLVING,
  GS_LIVE_EXPLAINING, /* the answer is proven, and the extras are on their way */
  GS_LIVE_STOPPED,    /* by the user */
  GS_LIVE_FINISHED,   /* GsSolution.stopped says why, if something is missing */
} GsLiveState;

GsLiveAnswer *gs_live_answer_new (GsKind kind, GsScheduler *scheduler);

/* Starts afresh, unless both are as before. */
void gs_live_answer_set_board (GsLiveAnswer *self, const GsBoard *board, GsRules rules);

GsLiveState gs_live_answer_get_state (GsLiveAnswer *self);

/* NULL while nothing is known. */
const GsSolution *gs_live_answer_get_solution (GsLiveAnswer *self);

/* The solution if it is proven, otherwise NULL. */
const GsSolution *gs_live_answer_get_proven (GsLiveAnswer *self);

gboolean gs_live_answer_is_working (GsLiveAnswer *self);

/* Whether work has been going on for long enough to tell the user about it. */
gboolean gs_live_answer_is_slow (GsLiveAnswer *self);
double gs_live_answer_get_progress (GsLiveAnswer *self);

/* Stopping keeps what is known. The next edit resumes too. */
void gs_live_answer_stop (GsLiveAnswer *self);
void gs_live_answer_resume (GsLiveAnswer *self);
