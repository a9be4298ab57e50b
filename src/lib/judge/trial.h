/* Testing a solution from start to finish: build it, search for a board that it fails on, shrink
 * that board, and name the mistake. */
#pragma once

#include "lib/judge/diagnose.h"
#include "lib/model/document.h"

#define GS_DEFAULT_TRIAL_SECONDS 10.0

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
  gboolean trusted; /* to run without containment */
  GsKind kind;
  GsRules rules; /* for every board: a program is not told them, so it knows only one set */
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
  GsKind kind;
  GsRules rules;
  char *program_name;
  char *build_messages; /* a compile error, or the warnings if they may explain the fault */
  gboolean stopped;     /* cancelled */

  /* From the search; see GsFaultSearch. */
  guint boards_tried;
  guint cases_left_out;
  guint cases_for_other_rules;
  GsPeaks peaks;

  /* What passes here, and may not on a judge. */
  GsLeniency leniencies;
  gboolean has_leading_space;

  /* For any fault but a compile error. */
  GsOutcome *fault;
  gboolean is_shrunk; /* as far as it goes */
  GsDiagnosis diagnosis;
  char *advice; /* translated; may be NULL */
} GsReport;

/* Blocks. Cancelling it after the build gives a report of what is known by then. NULL if the
 * program could not be run at all, as without a compiler or with a GS_CONTAINMENT_ERROR. */
GsReport *gs_trial_run (const GsTrial *self, GError **error);

void gs_report_free (GsReport *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsReport, gs_report_free)
