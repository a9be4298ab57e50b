#include "lib/setter/board-search.h"

#include <glib/gi18n-lib.h>

void
gs_board_search_init (GsBoardSearch *self, const GsGeneratorOptions *order, GRand *rand,
                      const GsBudget *budget)
{
  *self = (GsBoardSearch){ .order = order, .budget = *budget, .rand = rand };
  self->budget.deadline = gs_deadline_after (order->seconds);
  self->budget.progress = NULL;
  mpz_inits (self->nearest_answer, self->distance, NULL);
}

void
gs_board_search_clear (GsBoardSearch *self)
{
  g_clear_pointer (&self->nearest, gs_board_unref);
  g_clear_error (&self->stopped);
  mpz_clears (self->nearest_answer, self->distance, NULL);
}

gboolean
gs_board_search_has_found (const GsBoardSearch *self)
{
  return self->nearest != NULL && mpz_sgn (self->distance) == 0;
}

gboolean
gs_board_search_continues (GsBoardSearch *self)
{
  return !gs_board_search_has_found (self) && self->stopped == NULL &&
         gs_budget_check (&self->budget, &self->stopped);
}

void
gs_board_search_offer (GsBoardSearch *self, const GsBoard *board, const mpz_t answer)
{
  g_auto (GsCount) distance = GS_COUNT_INIT (distance);

  if (self->order->answer != NULL)
    mpz_sub (distance, answer, self->order->answer);
  if (self->nearest != NULL && mpz_cmpabs (distance, self->distance) >= 0)
    return;
  g_clear_pointer (&self->nearest, gs_board_unref);
  self->nearest = gs_board_copy (board);
  mpz_set (self->nearest_answer, answer);
  mpz_abs (self->distance, distance);
}

void
gs_board_search_stop (GsBoardSearch *self, const GError *reason)
{
  if (self->stopped == NULL && reason != NULL)
    self->stopped = g_error_copy (reason);
}

void
gs_board_search_exhaust (GsBoardSearch *self)
{
  if (gs_board_search_continues (self))
    g_set_error (&self->stopped, GS_ERROR, GS_ERROR_IMPOSSIBLE,
                 _ ("No such board exists: every %1$u × %2$u board was tried"), self->order->rows,
                 self->order->columns);
}
