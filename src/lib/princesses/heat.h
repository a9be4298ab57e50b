/* How many valid groups pass through each cell. Immutable and reference counted. */
#pragma once

#include "lib/base/count.h"

typedef struct GsHeat GsHeat;

GsHeat *gs_heat_ref (const GsHeat *self);
void gs_heat_unref (GsHeat *self);

void gs_heat_get (const GsHeat *self, guint cell, mpz_t count);
void gs_heat_get_peak (const GsHeat *self, mpz_t count);

/* A byte a cell, for drawing: 0 for no group, and otherwise from 1 to 255 in step with the
 * cell's share of the peak. */
const guint8 *gs_heat_get_levels (const GsHeat *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsHeat, gs_heat_unref)
