/* Solving any puzzle. These calls block; the window makes them through its scheduler. */
#pragma once

#include "lib/base/budget.h"
#include "lib/solve/solution.h"

/* Called on a working thread, never on two at once, with a borrowed unproven solution. */
typedef void (*GsInterimFunc) (const GsSolution *interim, gpointer user_data);

typedef struct {
  const GsBoard *board;
  GsRules rules;
  GsBudget budget;
  GsInterimFunc interim; /* optional: told of better values and bounds before the proof */
  gpointer interim_data;
} GsRequest;

/* What a puzzle provides; only solve is required. The context passed to solve and add_extras may be
 * NULL, which means that nothing need be kept for a next call. */
typedef struct GsSolverMethods {
  gpointer (*context_new) (void);
  GDestroyNotify context_free;
  GsSolution *(*solve) (gpointer context, const GsRequest *request);
  GsSolution *(*add_extras) (gpointer context, const GsSolution *proven, const GsBudget *budget);
} GsSolverMethods;

/* Keeps work from one revision of a board to the next. It may be given any board of its kind;
 * the answer never depends on what came before. One thread uses it at a time. */
typedef struct GsSolver GsSolver;

GsSolver *gs_solver_new (GsKind kind);
GsSolver *gs_solver_ref (GsSolver *self);
void gs_solver_unref (GsSolver *self);

/* Never NULL: a solve that has to stop returns what it knows, and why in GsSolution.stopped. */
GsSolution *gs_solver_solve (GsSolver *self, const GsRequest *request);

/* A new solution with the same answer and the slower explanations: the heat map, or the other
 * best layouts. Never NULL; what could not be finished is missing, and stopped says why. */
GsSolution *gs_solver_add_extras (GsSolver *self, const GsSolution *proven, const GsBudget *budget);

/* The same two, from scratch. A NULL @budget is an unlimited one on the calling thread alone. */
GsSolution *gs_solve (const GsBoard *board, GsRules rules, const GsBudget *budget);
GsSolution *gs_solve_extras (const GsSolution *proven, const GsBudget *budget);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsSolver, gs_solver_unref)
