/* Improves the prices and values of a relaxation, by the proximal point method.
 *
 * Each step solves, roughly, the linear program plus a penalty for moving from the last values.
 * That has a smooth dual, which one sweep of coordinate ascent over the rows climbs. Nothing here
 * need be exact, or even converge: bound.h turns any prices into a safe bound. */
#pragma once

#include "lib/surveillance/search/relaxation.h"

void gs_ascend (GsRelaxation *relaxation, guint n_steps, GsSearchWork *work);
