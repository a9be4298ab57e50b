/* What solving Seven Princesses yields. */
#pragma once

#include "lib/princesses/heat.h"
#include "lib/princesses/rules.h"
#include "lib/solve/solver.h"

typedef struct {
  GsSolution base;
  GsHeat *heat;          /* an extra */
  struct GsTally *tally; /* what the heat map and the groups are worked out from */
} GsPrincessesSolution;

extern const GsSolverMethods gs_princesses_solver;
extern const struct GsSolutionJson gs_princesses_json;

static inline const GsPrincessesSolution *
gs_princesses_solution (const GsSolution *solution)
{
  g_assert (solution->board->kind == GS_KIND_PRINCESSES);

  return (const GsPrincessesSolution *) solution;
}
