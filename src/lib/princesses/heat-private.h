/* Making a heat map, for the solver alone. */
#pragma once

#include "lib/princesses/heat.h"

/* Takes @words, in which each of @n_cells counts is @n_words words, least significant first. */
GsHeat *gs_heat_new_take (guint32 *words, guint n_cells, guint n_words);
