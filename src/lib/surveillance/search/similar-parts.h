/* Parts that were solved lately, as bounds for those that differ from them only in their weights.
 * Neighbouring edits mostly leave a large part the same but for a cell or two. */
#pragma once

#include "lib/surveillance/search/warm-start.h"

typedef struct GsSimilarParts GsSimilarParts;

GsSimilarParts *gs_similar_parts_new (void);
void gs_similar_parts_free (GsSimilarParts *self);

/* Like gs_search() with no cutoff, but it searches only if the bounds do not meet. @ancestry may be
 * NULL. */
guint gs_similar_parts_solve (GsSimilarParts *self, const GsProblem *problem,
                              const GsAncestry *ancestry, GsPick *picks, GsSearchWork *work);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsSimilarParts, gs_similar_parts_free)
