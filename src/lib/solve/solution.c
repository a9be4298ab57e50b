#include "lib/solve/solution.h"

gpointer
gs_solution_alloc (gsize size, GDestroyNotify clear_details, const GsBoard *board, GsRules rules)
{
  GsSolution *self = g_atomic_rc_box_alloc0 (size);

  self->board = gs_board_ref (board);
  self->rules = rules;
  self->clear_details = clear_details;
  mpz_inits (self->answer, self->lower_bound, NULL);
  return self;
}

GsSolution *
gs_solution_ref (const GsSolution *self)
{
  return g_atomic_rc_box_acquire ((GsSolution *) self);
}

static void
clear_solution (gpointer data)
{
  GsSolution *self = data;

  if (self->clear_details != NULL)
    self->clear_details (self);
  gs_board_unref (self->board);
  g_clear_error (&self->stopped);
  mpz_clears (self->answer, self->lower_bound, NULL);
}

void
gs_solution_unref (GsSolution *self)
{
  g_atomic_rc_box_release_full (self, clear_solution);
}

gboolean
gs_solution_is_for (const GsSolution *self, const GsBoard *board, GsRules rules)
{
  return self->board == board && gs_rules_equal (self->rules, rules);
}
