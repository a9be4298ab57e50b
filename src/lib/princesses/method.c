#include "lib/princesses/method.h"

gpointer
gs_tally_alloc (gsize size, const GsMethod *method, const GsWork *work, const GsBoard *board,
                GsRules rules)
{
  GsTally *self = g_atomic_rc_box_alloc0 (size);

  self->method = method;
  self->kernels = work->kernels;
  self->board = gs_board_ref (board);
  self->rules = rules;
  mpz_init (self->total);
  return self;
}

GsTally *
gs_tally_ref (const GsTally *self)
{
  return g_atomic_rc_box_acquire ((GsTally *) self);
}

static void
clear_tally (gpointer data)
{
  GsTally *self = data;

  self->method->clear_tally (self);
  gs_board_unref (self->board);
  mpz_clear (self->total);
}

void
gs_tally_unref (GsTally *self)
{
  g_atomic_rc_box_release_full (self, clear_tally);
}
