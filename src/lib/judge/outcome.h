/* One run of a program on one board, judged. */
#pragma once

#include "lib/judge/runner.h"
#include "lib/solve/solution.h"

typedef enum {
  GS_VERDICT_NO_FAULT,
  GS_VERDICT_WRONG_ANSWER,
  GS_VERDICT_CRASH, /* a signal or an exception, an exit status other than 0, or too much memory */
  GS_VERDICT_TIMEOUT,
  GS_VERDICT_NO_OUTPUT,
  GS_VERDICT_EXTRA_OUTPUT, /* the right answer after other text, or output without end */
  GS_VERDICT_COMPILE_ERROR,
} GsVerdict;

/* For scripts: "wrong-answer". */
const char *gs_verdict_id (GsVerdict verdict);

typedef struct {
  GsSolution *solution; /* proven; holds the board and the expected answer */
  GsExecution run;
  double time_limit;
  GsVerdict verdict;

  /* The last number printed; failing that the last line, such as "None". NULL if the program
   * printed nothing or did not finish. */
  char *got;
  gboolean has_extra_output;
  gboolean has_leading_space; /* before an answer that stands alone */
} GsOutcome;

/* Takes the contents of @run. */
GsOutcome *gs_outcome_new (const GsSolution *solution, GsExecution *run, double time_limit);
void gs_outcome_free (GsOutcome *self);

/* What was printed as a number, for the models. Infinity and text are G_MAXINT64. */
gint64 gs_outcome_get_number (const GsOutcome *self);

static inline const GsBoard *
gs_outcome_get_board (const GsOutcome *self)
{
  return self->solution->board;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsOutcome, gs_outcome_free)
