#include "lib/surveillance/solver.h"

#include "lib/surveillance/search/alternatives.h"
#include "lib/surveillance/search/prove.h"

/* What finding the facings may take, as a fixed part and one for each camera: some seconds. */
#define FACINGS_EFFORT 100000000
#define FACINGS_EFFORT_PER_CAMERA 2000

static void
clear_solution (gpointer data)
{
  GsSurveillanceSolution *self = data;

  gs_layout_unref (self->layout);
  g_clear_pointer (&self->best_layouts, gs_best_layouts_free);
  g_free (self->facings);
}

static GsSurveillanceSolution *
solution_new (const GsSearchResult *result, GsRules rules)
{
  GsSurveillanceSolution *self =
      gs_solution_alloc (sizeof *self, clear_solution, result->layout->board, rules);

  self->layout = gs_layout_ref (result->layout);
  self->base.has_answer = TRUE;
  mpz_set_ui (self->base.answer, result->layout->blind_cells);
  mpz_set_ui (self->base.lower_bound, result->lower_bound);
  return self;
}

static void
send_interim (const GsSearchResult *result, gpointer data)
{
  const GsRequest *request = data;
  g_autoptr (GsSolution) interim = &solution_new (result, request->rules)->base;

  request->interim (interim, request->interim_data);
}

static GsSolution *
solve (gpointer context, const GsRequest *request)
{
  GsProveRequest proof = {
    .board = request->board,
    .budget = &request->budget,
    .memo = context,
    .interim = request->interim != NULL ? send_interim : NULL,
    .interim_data = (gpointer) request,
  };
  GError *error = NULL;
  GsSearchResult result = gs_prove (&proof, &error);
  GsSolution *solution = &solution_new (&result, request->rules)->base;

  solution->proven = error == NULL;
  solution->stopped = error;
  gs_layout_unref (result.layout);
  return solution;
}

static GsFacingSet *
find_facings (const GsSurveillanceSolution *self, const GsBudget *budget, GError **error)
{
  const GsLayout *layout = self->layout;

  if (self->uniqueness == GS_UNIQUENESS_UNIQUE) {
    GsFacingSet *facings = g_new0 (GsFacingSet, layout->n_cameras + 1);

    for (guint i = 0; i < layout->n_cameras; i++)
      facings[i] = gs_facing_set_of (layout->cameras[i].facing);
    return facings;
  }

  g_autoptr (GsAlternatives) alternatives = gs_alternatives_new (
      layout, budget, FACINGS_EFFORT + (guint64) FACINGS_EFFORT_PER_CAMERA * layout->n_cameras);
  GsFacingSet *facings = gs_alternatives_list_facings (alternatives);

  gs_alternatives_check (alternatives, error);
  return facings;
}

static GsSurveillanceSolution *
copy_proven (const GsSolution *proven)
{
  GsLayout *layout = gs_surveillance_solution (proven)->layout;
  GsSurveillanceSolution *self =
      solution_new (&(GsSearchResult){ layout, layout->blind_cells }, proven->rules);

  self->base.proven = TRUE;
  return self;
}

static GsSolution *
add_extras (gpointer context, const GsSolution *proven, const GsBudget *budget)
{
  GsSurveillanceSolution *self = copy_proven (proven);

  self->best_layouts = gs_best_layouts_find (self->layout, budget, 0, &self->base.stopped);
  if (self->best_layouts != NULL) {
    g_auto (GsCount) count = GS_COUNT_INIT (count);

    gs_best_layouts_count (self->best_layouts, count);
    self->uniqueness = mpz_cmp_ui (count, 1) > 0 ? GS_UNIQUENESS_SEVERAL : GS_UNIQUENESS_UNIQUE;
    self->facings = find_facings (self, budget, &self->base.stopped);
  }
  return &self->base;
}

GsSolution *
gs_surveillance_add_facings (const GsSolution *proven, const GsBudget *budget)
{
  GsSurveillanceSolution *self = copy_proven (proven);

  self->facings = find_facings (self, budget, &self->base.stopped);
  return &self->base;
}

static gpointer
context_new (void)
{
  return gs_part_memo_new ();
}

const GsSolverMethods gs_surveillance_solver = {
  .context_new = context_new,
  .context_free = (GDestroyNotify) gs_part_memo_free,
  .solve = solve,
  .add_extras = add_extras,
};
