/* Finds the choices that no edit can give a reason to change. Dominance looks at one choice at a
 * time, and leaves a third of the cameras of some boards in one part. This looks at all the distant
 * ones together. */
#pragma once

#include "lib/surveillance/search/problem.h"

/* Narrows @options, holding choices to their @picks, so that some best layout is left whichever
 * edit is made to the problem's uncertain lines. It holds most if @picks are best without an edit.
 * FALSE if it held none. */
gboolean gs_hold_persistent (const GsProblem *problem, const GsPick *picks, GsOptions *options,
                             GsSearchWork *work);
