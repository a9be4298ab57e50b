#include "lib/trace/verdict.h"

#include "lib/solve/solver.h"

#include <glib/gi18n-lib.h>

GsTraceVerdict *
gs_trace_verdict_new (const GsTraceMethod *method, const GsBoard *board, GsRules rules,
                      guint64 result, const GsBudget *budget, GError **error)
{
  g_autoptr (GsTraceVerdict) self = g_new0 (GsTraceVerdict, 1);
  g_auto (GsCount) found = GS_COUNT_INIT (found);

  self->cells = g_array_new (FALSE, FALSE, sizeof (guint));
  self->solution = gs_solve (board, rules, budget);
  if (!self->solution->proven) {
    g_set_error (error, self->solution->stopped->domain, self->solution->stopped->code,
                 _ ("The result could not be checked: %s"), self->solution->stopped->message);
    return NULL;
  }
  mpz_import (found, 1, 1, sizeof result, 0, 0, &result);
  self->is_right = mpz_cmp (found, self->solution->answer) == 0;
  self->text =
      self->is_right
          ? g_strdup (_ ("That is the right answer on this board, but not on every board."))
          : method->explain_error (self->solution, result, self->cells, budget, error);
  return self->text != NULL ? g_steal_pointer (&self) : NULL;
}

void
gs_trace_verdict_free (GsTraceVerdict *self)
{
  g_free (self->text);
  gs_solution_unref (self->solution);
  g_array_unref (self->cells);
  g_free (self);
}
