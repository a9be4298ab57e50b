#include "lib/surveillance/reason/solved.h"

#include "lib/surveillance/reason/cover.h"
#include "lib/surveillance/reason/deducer.h"
#include "lib/surveillance/solver.h"

/* About a second. */
#define MAX_EFFORT 80000000

gboolean
gs_solved_board_init (GsSolvedBoard *self, const GsBoard *board, const GsBudget *budget,
                      GError **error)
{
  g_autoptr (GsSolution) solution = gs_solve (board, GS_NO_RULES, budget);

  return gs_solved_board_adopt (self, solution, budget, error);
}

gboolean
gs_solved_board_adopt (GsSolvedBoard *self, const GsSolution *solution, const GsBudget *budget,
                       GError **error)
{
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

gboolean
gs_solved_board_decide_unique (const GsSolvedBoard *self, gboolean *is_unique, GError **error)
{
  const GsLayout *best = self->best;

  /* A large puzzle is one large part to the solver, and the rules are much quicker with it. */
  if (best->blind_cells == best->out_of_reach && gs_deducer_check_size (best->board, NULL)) {
    g_auto (GsCandidates) candidates;

    gs_candidates_init (&candidates, best->board);
    gs_cover_deduce (&candidates, G_MAXUINT);
    if (gs_candidates_count_unsettled (&candidates) == 0) {
      *is_unique = !gs_cover_has_free_camera (&candidates);
      return TRUE;
    }
  }
  *is_unique = !gs_alternatives_exist (self->alternatives);
  return !*is_unique || gs_solved_board_check (self, error);
}
