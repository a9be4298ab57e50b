/* The answer that a board would have after one click. */
#pragma once

#include "lib/solve/solver.h"

typedef struct {
  char value;
  gboolean floods;
} GsClick;

GsBoard *gs_click_apply (GsClick click, const GsBoard *board, guint cell);

/* For every cell, by how much a click there would change the answer. Immutable. */
typedef struct {
  GsBoard *board;
  mpz_t *changes;
} GsWhatIf;

/* Fails with GS_ERROR_OUT_OF_REACH, as soon as that is clear, if it would not be done by the
 * deadline of @budget. */
GsWhatIf *gs_what_if_new (const GsSolution *proven, GsClick click, const GsBudget *budget,
                          GError **error);
void gs_what_if_free (GsWhatIf *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsWhatIf, gs_what_if_free)
