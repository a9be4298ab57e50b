#include "lib/solve/solver.h"

struct GsSolver {
  const GsSolverMethods *methods;
  gpointer context;
};

static const GsBudget one_thread = { .threads = 1 };

GsSolver *
gs_solver_new (GsKind kind)
{
  GsSolver *self = g_atomic_rc_box_new (GsSolver);

  self->methods = gs_puzzle_get (kind)->solver;
  self->context = self->methods->context_new != NULL ? self->methods->context_new () : NULL;
  return self;
}

GsSolver *
gs_solver_ref (GsSolver *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_solver (gpointer data)
{
  GsSolver *self = data;

  if (self->context != NULL)
    self->methods->context_free (self->context);
}

void
gs_solver_unref (GsSolver *self)
{
  g_atomic_rc_box_release_full (self, clear_solver);
}

GsSolution *
gs_solver_solve (GsSolver *self, const GsRequest *request)
{
  g_assert (self->methods == gs_puzzle_get (request->board->kind)->solver);

  return self->methods->solve (self->context, request);
}

static GsSolution *
add_extras (gpointer context, const GsSolution *proven, const GsBudget *budget)
{
  const GsSolverMethods *methods = gs_puzzle_get (proven->board->kind)->solver;

  g_assert (proven->proven);

  return methods->add_extras != NULL ? methods->add_extras (context, proven, budget)
                                     : gs_solution_ref (proven);
}

GsSolution *
gs_solver_add_extras (GsSolver *self, const GsSolution *proven, const GsBudget *budget)
{
  g_assert (self->methods == gs_puzzle_get (proven->board->kind)->solver);

  return add_extras (self->context, proven, budget);
}

GsSolution *
gs_solve (const GsBoard *board, GsRules rules, const GsBudget *budget)
{
  GsRequest request = { .board = board, .rules = rules, .budget = budget ? *budget : one_thread };

  return gs_puzzle_get (board->kind)->solver->solve (NULL, &request);
}

GsSolution *
gs_solve_extras (const GsSolution *proven, const GsBudget *budget)
{
  return add_extras (NULL, proven, budget ? budget : &one_thread);
}
