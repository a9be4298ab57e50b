/* Runs one program on many boards, on all cores, and remembers what it answered. */
#pragma once

#include "lib/base/budget.h"
#include "lib/judge/outcome.h"
#include "lib/judge/program.h"

/* A set of verdicts. */
#define GS_VERDICTS(verdict) (1U << (verdict))
#define GS_ANY_FAULT (~GS_VERDICTS (GS_VERDICT_NO_FAULT))

/* What is remembered of a run. */
typedef struct {
  GsBoard *board;
  GsVerdict verdict;
  gboolean answered; /* the program finished and printed something */
  gint64 answer;     /* see gs_outcome_get_number() */
  double seconds;
} GsRunResult;

/* Returns the next board, or NULL after the last. Called on any thread, but on one at a time. */
typedef GsBoard *(*GsNextBoardFunc) (gpointer user_data);

/* A pass over some boards that stops at the first with a wanted verdict. That is the first in
 * their own order, however the runs overlap, so a sweep is repeatable. A board that is known to
 * give some other verdict is not run again. */
typedef struct {
  GsNextBoardFunc next;
  gpointer user_data;
  guint wanted;
  double time_limit; /* for each run */
  gint64 deadline;   /* 0 for none. No run starts after it, but those under way may finish. */

  /* Optional. Narrows down what is wanted, and is given @user_data. */
  gboolean (*accepts) (const GsOutcome *outcome, gpointer user_data);

  /* Results. */
  GsOutcome *found;
  GsOutcome *lesser; /* the first fault that was not wanted */
  guint n_taken;     /* boards taken from next(), up to and with the one found */
  guint n_tried;     /* those of them that were run */
  guint n_unsolved;  /* boards skipped as too hard for the solver, if none was found */
} GsSweep;

void gs_sweep_clear (GsSweep *self);

/* A GsNextBoardFunc over an array. */
typedef struct {
  const GPtrArray *boards;
  guint position;
} GsBoardList;

GsBoard *gs_board_list_next (gpointer list);
GPtrArray *gs_boards_new (void);

/* Whether a slow brute force needs seconds for @board, as far as its puzzle can tell. */
gboolean gs_board_is_heavy (const GsBoard *board);

/* The most that the program has needed for a board within the contest limits. */
typedef struct {
  double seconds;
  GsBoard *slowest_board; /* NULL before the first run */
  guint64 bytes;
  GsBoard *largest_board;
} GsPeaks;

void gs_peaks_clear (GsPeaks *self);

/* Called after each run, on its thread. */
typedef void (*GsRunDoneFunc) (gpointer user_data);

typedef struct GsTester GsTester;

/* Borrows @program. Of @budget, only the cancellable and the threads count. */
GsTester *gs_tester_new (const GsProgram *program, GsRules rules, const GsBudget *budget,
                         GsRunDoneFunc run_done, gpointer user_data);
void gs_tester_free (GsTester *self);

GsRules gs_tester_get_rules (const GsTester *self);

/* Once it is cancelled, or cannot run the program, a tester finds nothing more. This says why,
 * or is NULL. */
const GError *gs_tester_get_error (const GsTester *self);

/* Whether it found a board. */
gboolean gs_tester_sweep (GsTester *self, GsSweep *sweep);

/* One run, which is not remembered, with text @before and @after the board's. NULL on an error,
 * or if the board is too hard to solve. */
GsOutcome *gs_tester_run (GsTester *self, const GsBoard *board, const char *before,
                          const char *after, double time_limit);

/* Of GsRunResult, oldest first. A long search keeps only its faults and its earlier boards. */
const GPtrArray *gs_tester_get_results (const GsTester *self);

GsPeaks gs_tester_dup_peaks (const GsTester *self);

/* Whether any answer came after white space. */
gboolean gs_tester_saw_leading_space (const GsTester *self);

/* The median time of the runs that finished, or 0 if none has. */
double gs_tester_get_usual_seconds (const GsTester *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GsSweep, gs_sweep_clear)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsTester, gs_tester_free)
