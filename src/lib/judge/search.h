/* Looking for a board that a program fails on, in the order that finds most for the time. */
#pragma once

#include "lib/judge/tester.h"
#include "lib/model/document.h"

typedef struct {
  GsKind kind;
  const GPtrArray *cases; /* of GsCase, to run first; may be NULL */
  guint32 seed;
  double seconds;
  double time_limit; /* for each run */

  /* Results. */
  guint boards_tried;   /* up to and with the first that failed */
  guint cases_left_out; /* because time ran out, or as too large for the program or the solver */
  guint cases_for_other_rules; /* not run: neither their boards nor their rules are the contest's */
} GsFaultSearch;

/* The first fault, or NULL. Extra output counts only if nothing worse is found. */
GsOutcome *gs_search_for_fault (GsTester *tester, GsFaultSearch *search);
