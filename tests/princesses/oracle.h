/* A brute force that shares nothing with the solver: it grows sets of seats as bit masks. */
#pragma once

#include "lib/princesses/solver.h"

/* Checks the count, the heat map, every group, and every group through @through. The board has at
 * most 64 cells. */
void assert_matches_oracle (const GsSolution *with_extras, guint through);
