/* What is known about a board. Each puzzle extends this with the reasons for its answer.
 * Like a board, a solution never changes once it is shared, so any thread may read it. */
#pragma once

#include "lib/base/count.h"
#include "lib/model/board.h"

typedef struct {
  GsBoard *board;
  GsRules rules;
  gboolean proven;

  /* When proven, both are the answer. Before that, a puzzle that minimises gives the best value
   * found and a bound that the answer cannot be below; one that counts has no answer. */
  gboolean has_answer;
  mpz_t answer;
  mpz_t lower_bound;

  /* Why the proof, or the extras that were asked for, fell short; otherwise NULL. */
  GError *stopped;

  GDestroyNotify clear_details;
} GsSolution;

/* A zeroed struct of @size that starts with a GsSolution; @clear_details empties the rest. */
gpointer gs_solution_alloc (gsize size, GDestroyNotify clear_details, const GsBoard *board,
                            GsRules rules);
GsSolution *gs_solution_ref (const GsSolution *self);
void gs_solution_unref (GsSolution *self);

/* Whether this is about that very revision of a board. */
gboolean gs_solution_is_for (const GsSolution *self, const GsBoard *board, GsRules rules);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsSolution, gs_solution_unref)
