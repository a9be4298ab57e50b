/* Of all that follows from a supposition, the part that leads to its contradiction. */
#pragma once

#include "lib/surveillance/reason/candidates.h"

/* Only @camera can watch @cell, so it must look in @direction. */
typedef struct {
  guint camera;
  guint cell;
  GsDirection direction;
} GsForcedLook;

/* The first narrowing after @mark must be the supposition, and the others those of only-watcher.
 * Returns the GsForcedLook items that leave @lost_cell with no watcher, in order. */
GArray *gs_trace_chain (GsCandidates *candidates, GsCandidatesMark mark, guint lost_cell);
