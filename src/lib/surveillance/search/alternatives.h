/* Given one best layout, answers questions about the others: can this camera face that way, while
 * those are held as they are?
 *
 * The problem is split once, keeping all best layouts, so a question is about one part and is
 * answered by solving that part again. Every layout found on the way answers later questions. */
#pragma once

#include "lib/base/budget.h"
#include "lib/surveillance/facings.h"
#include "lib/surveillance/layout.h"

typedef struct GsAlternatives GsAlternatives;

/* Borrows @best, a best layout, and @budget. Cameras are numbered as in @best. Questions may take
 * @effort in all; see GsSearchWork. */
GsAlternatives *gs_alternatives_new (const GsLayout *best, const GsBudget *budget, guint64 effort);
void gs_alternatives_free (GsAlternatives *self);

/* FALSE once the effort or the budget has run out; only the budget sets @error. From then on a
 * question that needs a search gets FALSE or an empty set for an answer. */
gboolean gs_alternatives_check (const GsAlternatives *self, GError **error);

/* Whether some best layout has this facing and all that are held. */
gboolean gs_alternatives_allow (GsAlternatives *self, guint camera, guint facing);

/* The same, and if so the facing is held from now on. */
gboolean gs_alternatives_hold (GsAlternatives *self, guint camera, guint facing);

/* As in some best layout that has all the held facings. It changes only with a question. */
guint gs_alternatives_get_facing (const GsAlternatives *self, guint camera);

/* Whether there is a second such layout. */
gboolean gs_alternatives_exist (GsAlternatives *self);

/* For each camera, the facings that are allowed. Empty for those that were not decided in time. */
GsFacingSet *gs_alternatives_list_facings (GsAlternatives *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsAlternatives, gs_alternatives_free)
