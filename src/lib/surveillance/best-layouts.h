/* The best layouts of a board, counted and numbered without being listed. Immutable. Layouts
 * differ when any camera's facing does. */
#pragma once

#include "lib/base/budget.h"
#include "lib/base/count.h"
#include "lib/surveillance/layout.h"
#include "lib/surveillance/search/techniques.h"

typedef struct GsBestLayouts GsBestLayouts;

/* @best must be a best layout. NULL if stopped before it was known whether there is another. */
GsBestLayouts *gs_best_layouts_find (const GsLayout *best, const GsBudget *budget,
                                     GsTechniques disabled, GError **error);
void gs_best_layouts_free (GsBestLayouts *self);

/* Sets @count to how many are listed. TRUE if they are all the best layouts there are, FALSE if
 * counting them all was not cheap and these are only the two or more that were found. */
gboolean gs_best_layouts_count (const GsBestLayouts *self, mpz_t count);

/* @index counts from 0, and layout 0 is the solution's own. Takes no longer than a few passes
 * over the board. */
GsLayout *gs_best_layouts_get (const GsBestLayouts *self, const mpz_t index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsBestLayouts, gs_best_layouts_free)
