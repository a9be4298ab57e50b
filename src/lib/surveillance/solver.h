/* What solving Surveillance yields. */
#pragma once

#include "lib/solve/solver.h"
#include "lib/surveillance/layout.h"

typedef enum {
  GS_UNIQUENESS_UNKNOWN,
  GS_UNIQUENESS_UNIQUE,
  GS_UNIQUENESS_SEVERAL,
} GsUniqueness;

/* Best layouts that can be listed. Immutable. Layouts differ when any camera's facing does. */
typedef struct GsBestLayouts GsBestLayouts;

typedef struct {
  GsSolution base;
  GsLayout *layout; /* leaves base.answer cells blind; NULL only without an answer */

  /* Extras. */
  GsUniqueness uniqueness;
  GsBestLayouts *best_layouts; /* NULL while uniqueness is unknown */
} GsSurveillanceSolution;

extern const GsSolverMethods gs_surveillance_solver;
extern const struct GsSolutionJson gs_surveillance_json;

static inline const GsSurveillanceSolution *
gs_surveillance_solution (const GsSolution *solution)
{
  g_assert (solution->board->kind == GS_KIND_SURVEILLANCE);

  return (const GsSurveillanceSolution *) solution;
}

/* Sets @count to how many are listed. TRUE if they are all the best layouts there are, FALSE if
 * counting them all was not cheap and these are only the two or more that were found. */
gboolean gs_best_layouts_count (const GsBestLayouts *self, mpz_t count);

/* @index counts from 0, and layout 0 is the solution's own. Takes no longer than a few passes
 * over the board. */
GsLayout *gs_best_layouts_get (const GsBestLayouts *self, const mpz_t index);
