/* Making a failing board as small as it can be while it keeps its verdict.
 *
 * A board is smaller if it has fewer cells or, with as many, fewer that are not blank. One that is
 * within the contest limits stays within them. */
#pragma once

#include "lib/judge/diagnose.h"

typedef struct {
  GsTester *tester;
  double time_limit; /* for each run */
  gint64 deadline;   /* no run starts after it */
  guint32 seed;

  /* If it names a mistake, only boards that its advice fits are taken. */
  GsDiagnosis diagnosis;
} GsShrinkOptions;

/* Goes on until deleting no row or column, and clearing no cell, keeps the verdict; FALSE if the
 * deadline came first. Replaces @fault at each step, so it is still good when the tester is
 * cancelled. */
gboolean gs_shrink (const GsShrinkOptions *options, GsOutcome **fault);
