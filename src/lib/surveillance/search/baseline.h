/* The relaxation of a fragment without an edit, for the search of each edit to start from. An edit
 * changes two lines, so nearly all the cuts still hold and the prices are nearly right. */
#pragma once

#include "lib/surveillance/search/fragment.h"
#include "lib/surveillance/search/node.h"

/* Everything is on the memory stack of the work. */
typedef struct {
  guint n_cells;
  GsFragmentProblem built;
  GsNode node;
} GsBaseline;

/* The fragment's picks must be best. Like the next, FALSE if the work was stopped. */
gboolean gs_baseline_init (GsBaseline *self, const GsFragment *fragment, GsSearchWork *work);

/* @split is of @after, the problem with the cell at index @edited changed. Sets @traced to the same
 * parts, with images for the baseline's problem instead. It is only of use in a GsAncestry. */
gboolean gs_baseline_trace (const GsBaseline *self, const GsFragmentProblem *after, guint edited,
                            const GsSplit *split, GsSplit *traced, GsSearchWork *work);
