/* Making a failing board as small as it can be while it keeps its verdict.
 *
 * A board is smaller if it has fewer cells or, with as many, fewer that are not blank. One that is
 * within the contest limits stays within them. These calls replace @fault each time they succeed,
 * so it is still good when the examiner is cancelled. */
#pragma once

#include "lib/judge/diagnose.h"

/* Goes on until deleting no row or column, and clearing no cell, keeps the verdict. */
void gs_shrink (GsExaminer *examiner, GsOutcome **fault, double time_limit);

/* Looks among smaller boards that deleting and clearing do not lead to, and shrinks what it finds.
 * A @diagnosis that names a mistake lets it look at far more, by running only the promising. */
void gs_shrink_further (GsExaminer *examiner, GsOutcome **fault, double time_limit,
                        const GsDiagnosis *diagnosis, guint32 seed);
