#include "lib/solve/what-if.h"

#include "lib/model/shapes.h"

#include <glib/gi18n-lib.h>

/* Until this much time has passed, the pace so far says little about the rest. */
#define WARM_UP (G_USEC_PER_SEC / 4)

GsBoard *
gs_click_apply (GsClick click, const GsBoard *board, guint cell)
{
  GsBoard *after = gs_board_copy (board);

  if (click.floods)
    gs_board_flood (after, cell, click.value);
  else
    after->cells[cell] = click.value;
  return after;
}

void
gs_what_if_free (GsWhatIf *self)
{
  for (guint cell = 0; cell < gs_board_area (self->board); cell++)
    mpz_clear (self->changes[cell]);
  g_free (self->changes);
  gs_board_unref (self->board);
  g_free (self);
}

static gboolean
is_on_pace (const GsBudget *budget, gint64 start, double done)
{
  gint64 spent = g_get_monotonic_time () - start;

  return budget->deadline == 0 || spent < WARM_UP ||
         (double) spent <= done * (double) (budget->deadline - start);
}

GsWhatIf *
gs_what_if_new (const GsSolution *proven, GsClick click, const GsBudget *budget, GError **error)
{
  const GsBoard *board = proven->board;
  guint area = gs_board_area (board);
  gint64 start = g_get_monotonic_time ();
  g_autoptr (GsSolver) solver = gs_solver_new (board->kind);
  g_autoptr (GsWhatIf) self = g_new (GsWhatIf, 1);
  GsRequest request = { .rules = proven->rules, .budget = *budget };

  request.budget.progress = NULL;
  self->board = gs_board_ref (board);
  self->changes = g_new (mpz_t, area);
  for (guint cell = 0; cell < area; cell++)
    mpz_init (self->changes[cell]);

  for (guint cell = 0; cell < area; cell++) {
    if (board->cells[cell] == click.value)
      continue;

    g_autoptr (GsBoard) after = gs_click_apply (click, board, cell);

    request.board = after;

    g_autoptr (GsSolution) solution = gs_solver_solve (solver, &request);

    if (g_cancellable_set_error_if_cancelled (budget->cancellable, error))
      return NULL;
    if (!solution->proven || !is_on_pace (budget, start, (cell + 1.0) / area)) {
      g_set_error_literal (error, GS_ERROR, GS_ERROR_OUT_OF_REACH,
                           _ ("This board is too large to try a click on every cell"));
      return NULL;
    }
    mpz_sub (self->changes[cell], solution->answer, proven->answer);
  }
  return g_steal_pointer (&self);
}
