/* What solving Surveillance yields. */
#pragma once

#include "lib/solve/solver.h"
#include "lib/surveillance/best-layouts.h"
#include "lib/surveillance/facings.h"

typedef enum {
  GS_UNIQUENESS_UNKNOWN,
  GS_UNIQUENESS_UNIQUE,
  GS_UNIQUENESS_SEVERAL,
} GsUniqueness;

typedef struct {
  GsSolution base;
  GsLayout *layout; /* leaves base.answer cells blind; NULL only without an answer */

  /* Extras. */
  GsUniqueness uniqueness;
  GsBestLayouts *best_layouts; /* NULL while uniqueness is unknown */

  /* For each camera of the layout, the facings that it has in some best layout. Empty for one on a
   * large board that was too much to decide, and NULL before they are looked for. */
  GsFacingSet *facings;
} GsSurveillanceSolution;

extern const GsSolverMethods gs_surveillance_solver;
extern const struct GsSolutionJson gs_surveillance_json;

/* Of the extras, only the facings. */
GsSolution *gs_surveillance_add_facings (const GsSolution *proven, const GsBudget *budget);

static inline const GsSurveillanceSolution *
gs_surveillance_solution (const GsSolution *solution)
{
  g_assert (solution->board->kind == GS_KIND_SURVEILLANCE);

  return (const GsSurveillanceSolution *) solution;
}
