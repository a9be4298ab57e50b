#include "lib/princesses/solver.h"

#include "lib/princesses/heat-private.h"
#include "lib/princesses/walk.h"

static void
clear_details (gpointer data)
{
  GsPrincessesSolution *self = data;

  g_clear_pointer (&self->heat, gs_heat_unref);
}

static GsPrincessesSolution *
solution_new (const GsBoard *board, GsRules rules)
{
  return gs_solution_alloc (sizeof (GsPrincessesSolution), clear_details, board, rules);
}

static GsSolution *
prove (GsSolution *solution, const mpz_t answer)
{
  solution->proven = solution->has_answer = TRUE;
  mpz_set (solution->answer, answer);
  mpz_set (solution->lower_bound, answer);
  return solution;
}

static gboolean
count_group (const guint *group, guint size, gpointer total)
{
  mpz_add_ui (total, total, 1);
  return TRUE;
}

static GsSolution *
solve (gpointer context, const GsRequest *request)
{
  GsSolution *solution = &solution_new (request->board, request->rules)->base;
  g_auto (GsCount) total = GS_COUNT_INIT (total);

  if (gs_walk_groups (request->board, request->rules, GS_NO_CELL, count_group, total,
                      &request->budget, &solution->stopped))
    prove (solution, total);
  return solution;
}

static gboolean
warm_group (const guint *group, guint size, gpointer data)
{
  guint32 (*heat)[2] = data;

  for (guint i = 0; i < size; i++)
    heat[group[i]][1] += ++heat[group[i]][0] == 0;
  return TRUE;
}

static GsSolution *
add_extras (gpointer context, const GsSolution *proven, const GsBudget *budget)
{
  GsPrincessesSolution *solution = solution_new (proven->board, proven->rules);
  guint area = gs_board_area (proven->board);
  g_autofree guint32 *words = g_new0 (guint32, (gsize) 2 * area);

  if (gs_walk_groups (proven->board, proven->rules, GS_NO_CELL, warm_group, words, budget,
                      &solution->base.stopped))
    solution->heat = gs_heat_new_take (g_steal_pointer (&words), area, 2);
  return prove (&solution->base, proven->answer);
}

static gpointer
context_new (void)
{
  return NULL;
}

const GsSolverMethods gs_princesses_solver = { context_new, g_free, solve, add_extras };
