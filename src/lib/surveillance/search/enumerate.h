/* Finds all the best layouts of a problem, given one.
 *
 * It only ever enters a subproblem with a best layout of it in hand, the witness. So it can give up
 * anywhere by listing the witness alone, which it does for each part that it cannot count within
 * its effort. If that leaves only one layout, it goes on until it has a second or knows of none. */
#pragma once

#include "lib/surveillance/search/layout-graph.h"

/* Adds the best layouts to @graph, with @best as the first; a choice that they do not set is as in
 * @best. If @complete is set to FALSE, there may be more, and at least two are listed. The result
 * is of no use if the work was stopped. */
GsLayoutSet gs_enumerate_best (GsLayoutGraph *graph, const GsProblem *problem, const GsPick *best,
                               guint64 effort, gboolean *complete, GsSearchWork *work);
