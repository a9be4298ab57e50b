/* Making the GsBestLayouts that solver.h lets everyone read. */
#pragma once

#include "lib/surveillance/search/work.h"
#include "lib/surveillance/solver.h"

/* @best must be a best layout. NULL if stopped before it was known whether there is another. */
GsBestLayouts *gs_best_layouts_find (const GsLayout *best, const GsBudget *budget,
                                     GsTechniques disabled, GError **error);
void gs_best_layouts_free (GsBestLayouts *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsBestLayouts, gs_best_layouts_free)
