/* Updates a heat map after a few cells change, by going over just the groups through each.
 *
 * That takes the covering diagram at one cell, where evaluating it again would take it at every
 * cell within reach: about a quarter of the time. */
#pragma once

#include "lib/princesses/common/count-map.h"
#include "lib/princesses/shapes/diagram.h"

/* Beyond this the unfolded diagram outgrows the cache, and is no quicker. */
#define GS_RIPPLE_MAX_GROUP_SIZE 13

/* A covering diagram unfolded so that each node stands on one cell. It depends on K alone. */
typedef struct GsRipple GsRipple;

/* Whether @before and @after, of one size, are close enough for this to be the quicker way. */
gboolean gs_ripple_suits (const GsBoard *before, const GsBoard *after, GsRules rules);

GsRipple *gs_ripple_new (GsWork *work, const GsDiagram *covering);
void gs_ripple_free (GsRipple *self);

/* Turns the @heat of @before into that of @after. */
gboolean gs_ripple_apply (const GsRipple *self, GsWork *work, GsRules rules, const GsBoard *before,
                          const GsBoard *after, GsCountMap *heat);
