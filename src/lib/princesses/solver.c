#include "lib/princesses/solver.h"

#include "lib/princesses/method.h"

#include <glib/gi18n-lib.h>

/* Planning a sweep reads the whole board, so it comes last, when there is a cost to beat. */
static const GsMethod *const methods[] = { &gs_shapes_method, &gs_sweep_method };

typedef struct {
  const GsMethod *only_method;
  const GsKernels *kernels;
  const GsMethod *cache_owner; /* the method that @cache belongs to */
  gpointer cache;
} Context;

static void
context_clear (Context *self)
{
  if (self->cache != NULL)
    self->cache_owner->free_cache (g_steal_pointer (&self->cache));
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Context, context_clear)

gpointer
gs_princesses_context_new (const GsMethod *method, const GsKernels *kernels)
{
  Context *self = g_new0 (Context, 1);

  self->only_method = method;
  self->kernels = kernels;
  return self;
}

static gpointer
context_new (void)
{
  return gs_princesses_context_new (NULL, gs_kernels_get_best ());
}

static void
context_free (gpointer self)
{
  context_clear (self);
  g_free (self);
}

static gpointer *
get_cache (Context *self, const GsMethod *method)
{
  if (self->cache_owner != method)
    context_clear (self);
  self->cache_owner = method;
  return &self->cache;
}

static void
clear_details (gpointer data)
{
  GsPrincessesSolution *self = data;

  g_clear_pointer (&self->heat, gs_heat_unref);
  g_clear_pointer (&self->tally, gs_tally_unref);
}

/* Proven if there is a @tally. Takes @heat. */
static GsSolution *
conclude (GsWork *work, const GsBoard *board, GsRules rules, const GsTally *tally, GsHeat *heat)
{
  GsPrincessesSolution *self =
      gs_solution_alloc (sizeof (GsPrincessesSolution), clear_details, board, rules);

  gs_work_finish (work, &self->base.stopped);
  if (tally != NULL) {
    self->tally = gs_tally_ref (tally);
    self->heat = heat;
    self->base.proven = self->base.has_answer = TRUE;
    mpz_set (self->base.answer, tally->total);
    mpz_set (self->base.lower_bound, tally->total);
  }
  return &self->base;
}

static GError *
explain_reach (const GsBoard *board, GsRules rules)
{
  if (MIN (board->rows, board->columns) <= GS_SWEEP_MAX_WIDTH)
    return g_error_new (
        GS_ERROR, GS_ERROR_OUT_OF_REACH,
        _ ("K = %u is out of reach on this board: counting would take hours. Lower K, or make the board narrower or shorter"),
        gs_group_size (rules));
  return g_error_new (
      GS_ERROR, GS_ERROR_OUT_OF_REACH,
      _ ("K = %1$u is out of reach on a board this wide. Lower K to %2$u, or keep each connected area of seats within %3$u rows or columns"),
      gs_group_size (rules), GS_SHAPES_MAX_GROUP_SIZE, GS_SWEEP_MAX_WIDTH);
}

static GsTally *
plan_cheapest (GsWork *work, const Context *context, const GsBoard *board, GsRules rules)
{
  g_autoptr (GsTally) best = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (methods); i++) {
    if (context->only_method != NULL && context->only_method != methods[i])
      continue;

    GsTally *cheaper = methods[i]->plan (work, board, rules, best ? best->cost : G_MAXUINT64);

    if (cheaper != NULL) {
      g_clear_pointer (&best, gs_tally_unref);
      best = cheaper;
    }
  }
  if (best == NULL)
    gs_work_fail (work, explain_reach (board, rules));
  return gs_work_check (work) ? g_steal_pointer (&best) : NULL;
}

static GsSolution *
solve (gpointer data, const GsRequest *request)
{
  g_auto (Context) fresh = { .kernels = gs_kernels_get_best () };
  Context *context = data != NULL ? data : &fresh;
  GsWork work = { .budget = &request->budget, .kernels = context->kernels };
  g_autoptr (GsTally) tally = plan_cheapest (&work, context, request->board, request->rules);

  if (tally != NULL && !tally->method->count (&work, tally, get_cache (context, tally->method)))
    g_clear_pointer (&tally, gs_tally_unref);
  return conclude (&work, request->board, request->rules, tally, NULL);
}

static GsSolution *
add_extras (gpointer data, const GsSolution *proven, const GsBudget *budget)
{
  g_auto (Context) fresh = { 0 };
  Context *context = data != NULL ? data : &fresh;
  const GsTally *tally = gs_princesses_solution (proven)->tally;
  GsWork work = { .budget = budget, .kernels = tally->kernels };
  GsHeat *heat = NULL;

  if (gs_work_check (&work))
    heat = tally->method->map (&work, tally, get_cache (context, tally->method));
  return conclude (&work, proven->board, proven->rules, tally, heat);
}

const GsSolverMethods gs_princesses_solver = { context_new, context_free, solve, add_extras };
