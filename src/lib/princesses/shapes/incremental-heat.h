/* Updates a heat map after a few cells change, by going over just the groups through each.
 *
 * That takes the covering diagram at one cell, where evaluating it again would take it at every
 * cell within reach: about a quarter of the time. */
#pragma once

#include "lib/princesses/common/count-map.h"
#include "lib/princesses/shapes/diagram.h"

/* Beyond this the unfolded diagram outgrows the cache, and is no quicker. */
#define GS_INCREMENTAL_HEAT_MAX_GROUP_SIZE 13

/* A covering diagram unfolded so that each node stands on one cell. It depends on K alone. */
typedef struct GsIncrementalHeat GsIncrementalHeat;

/* Whether @before and @after, of one size, are close enough for this to be the quicker way. */
gboolean gs_incremental_heat_suits (const GsBoard *before, const GsBoard *after, GsRules rules);

GsIncrementalHeat *gs_incremental_heat_new (GsWork *work, const GsDiagram *covering);
void gs_incremental_heat_free (GsIncrementalHeat *self);

/* Turns the @heat of @before into that of @after. */
gboolean gs_incremental_heat_apply (const GsIncrementalHeat *self, GsWork *work, GsRules rules,
                                    const GsBoard *before, const GsBoard *after, GsCountMap *heat);
