/* Making a heat map, for the solver alone. */
#pragma once

#include "lib/princesses/common/count-map.h"
#include "lib/princesses/heat.h"

/* Takes the lanes of @counts. */
GsHeat *gs_heat_new (GsWork *work, GsCountMap *counts);

const GsCountMap *gs_heat_get_counts (const GsHeat *self);
