/* Testing a solution from start to finish: build it, search for a board that it fails on, shrink
 * that board, and name the mistake. */
#pragma once

#include "lib/judge/diagnose.h"
#include "lib/model/document.h"

#define GS_DEFAULT_SEARCH_SECONDS 10.0

typedef enum {
  GS_PHASE_BUILDING,
  GS_PHASE_SEARCHING,
  GS_PHASE_SHRINKING,
  GS_PHASE_DIAGNOSING,
} GsPhase;

/* Called on any working thread, possibly on several at once. */
typedef void (*GsTrialProgressFunc) (GsPhase phase, guint boards_tried, gpointer user_data);

/* Borrows everything. */
typedef struct {
  const char *path; /* of a source or an executable; or NULL, with a command */
  const char *const *command;
  GsKind kind;
  GsRules rules;
  const GPtrArray *cases; /* of GsCase, to run first; may be NULL */
  guint32 seed;
  double search_seconds;
  double time_limit; /* for each run; 0 for the program's default */
  guint threads;     /* 0 for every core */
  GCancellable *cancellable;
  GsTrialProgressFunc progress;
  gpointer progress_data;
} GsTrial;

typedef struct {
  GsVerdict verdict;
  guint boards_tried;   /* by the search, up to and with the first that failed */
  guint cases_left_out; /* for want of time, or as too large for the program or the solver */
  gboolean stopped;     /* cancelled, so the board may not be the smallest */
  char *program_name;
  char *build_messages; /* for a compile error */

  /* For any other fault. */
  GsOutcome *fault;
  GsDiagnosis diagnosis;
  char *advice; /* translated; may be NULL */
} GsReport;

/* Blocks. Cancelling it after the build gives a report of what is known by then. NULL if the
 * program could not be run at all, as for want of a compiler. */
GsReport *gs_trial_run (const GsTrial *self, GError **error);

void gs_report_free (GsReport *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsReport, gs_report_free)
