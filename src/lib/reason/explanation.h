/* How a person can solve a board, step by step. Like a solution, an explanation never changes once
 * it is shared, so any thread may read it. */
#pragma once

#include "lib/model/board.h"
#include "lib/reason/difficulty.h"

/* One step. Each puzzle extends this with what it takes to draw the step.
 *
 * The three texts are whole sentences in the user's language, as plain text. They are the stages
 * of a hint, so each must make sense without the later ones, and must not give them away. */
typedef struct {
  const char *rule; /* a static id, such as "only-watcher" */
  char *look;       /* where to look */
  char *why;        /* what can be noticed there */
  char *move;       /* what follows from it */
  GArray *cells;    /* the guint cells that the reason is about; may be empty */

  GDestroyNotify clear_details;
} GsDeduction;

/* A zeroed struct of @size that starts with a GsDeduction, with no cells yet. The caller sets the
 * texts, which the deduction owns. @clear_details, which may be NULL, empties the rest. */
gpointer gs_deduction_alloc (gsize size, GDestroyNotify clear_details, const char *rule);
void gs_deduction_free (GsDeduction *self);

/* The three texts as one paragraph. */
char *gs_deduction_dup_text (const GsDeduction *self);

typedef struct {
  GsBoard *board;
  GsRules rules;
  GsDifficulty difficulty;
  GPtrArray *steps; /* of GsDeduction; empty if there is nothing to work out */
  char *conclusion; /* a translated sentence: the answer that the steps arrive at */
} GsExplanation;

/* With no steps yet. Whoever makes it fills it in. */
GsExplanation *gs_explanation_new (const GsBoard *board, GsRules rules);
GsExplanation *gs_explanation_ref (const GsExplanation *self);
void gs_explanation_unref (GsExplanation *self);

static inline const GsDeduction *
gs_explanation_get_step (const GsExplanation *self, guint index)
{
  return g_ptr_array_index (self->steps, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsDeduction, gs_deduction_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsExplanation, gs_explanation_unref)
