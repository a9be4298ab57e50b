#include "lib/surveillance/reason/solved.h"

#include "lib/surveillance/reason/deducer.h"
#include "lib/surveillance/solver.h"

/* About a second. */
#define MAX_EFFORT 80000000

gboolean
gs_solved_board_init (GsSolvedBoard *self, const GsBoard *board, const GsBudget *budget,
                      GError **error)
{
  g_autoptr (GsSolution) solution = gs_solve (board, GS_NO_RULES, budget);

  if (!solution->proven) {
    g_propagate_error (error, g_error_copy (solution->stopped));
    return FALSE;
  }
  self->best = gs_layout_ref (gs_surveillance_solution (solution)->layout);
  self->alternatives = gs_alternatives_new (self->best, budget, MAX_EFFORT);
  return gs_solved_board_check (self, error);
}

void
gs_solved_board_clear (GsSolvedBoard *self)
{
  g_clear_pointer (&self->alternatives, gs_alternatives_free);
  g_clear_pointer (&self->best, gs_layout_unref);
}

gboolean
gs_solved_board_check (const GsSolvedBoard *self, GError **error)
{
  if (gs_alternatives_check (self->alternatives, error))
    return TRUE;
  if (error != NULL && *error == NULL)
    gs_set_too_tangled (error);
  return FALSE;
}
