/* The table of solvers, apart from that of puzzles so that a reader links without them. */
#include "lib/princesses/solver.h"
#include "lib/surveillance/solver.h"

const GsSolverMethods *
gs_solver_methods_get (GsKind kind)
{
  static const GsSolverMethods *const solvers[GS_N_KINDS] = {
    [GS_KIND_SURVEILLANCE] = &gs_surveillance_solver,
    [GS_KIND_PRINCESSES] = &gs_princesses_solver,
  };

  return solvers[kind];
}
