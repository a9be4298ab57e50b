/* Lets the relaxation of a part start from that of the whole. */
#pragma once

#include "lib/surveillance/search/relaxation.h"
#include "lib/surveillance/search/split.h"

typedef struct {
  const GsRelaxation *relaxation; /* of the whole */
  const GsSplit *split;
  guint part;
} GsAncestry;

/* Takes over the values, prices and cuts, as far as they still apply. */
void gs_relaxation_warm_start (GsRelaxation *self, const GsAncestry *ancestry, GsSearchWork *work);
