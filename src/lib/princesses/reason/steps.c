#include "lib/princesses/reason/steps.h"

#include <glib/gi18n-lib.h>

static void
clear_step (gpointer data)
{
  GsSeatStep *self = data;

  g_array_unref (self->seats);
}

GsSeatStep *
gs_seat_step_new (GsSeatStepKind kind, const char *rule, const guint *cells, guint n_cells)
{
  GsSeatStep *self = gs_deduction_alloc (sizeof *self, clear_step, rule);

  self->kind = kind;
  self->seats = g_array_new (FALSE, FALSE, sizeof (guint));
  self->target = GS_NO_CELL;
  g_array_append_vals (self->base.cells, cells, n_cells);
  return self;
}

char *
gs_name_seat (const GsBoard *board, guint cell)
{
  return g_strdup_printf (_ ("row %1$u, column %2$u"), cell / board->columns + 1,
                          cell % board->columns + 1);
}

char *
gs_name_seats (const GsBoard *board, const guint *cells, guint n_cells)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < n_cells; i++) {
    g_string_append_printf (text, "%s(%u, %u)", i > 0 ? ", " : "", cells[i] / board->columns + 1,
                            cells[i] % board->columns + 1);
  }
  return g_string_free (text, FALSE);
}
