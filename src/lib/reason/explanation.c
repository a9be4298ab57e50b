#include "lib/reason/explanation.h"

gpointer
gs_deduction_alloc (gsize size, GDestroyNotify clear_details, const char *rule)
{
  GsDeduction *self = g_malloc0 (size);

  self->rule = rule;
  self->cells = g_array_new (FALSE, FALSE, sizeof (guint));
  self->clear_details = clear_details;
  return self;
}

void
gs_deduction_free (GsDeduction *self)
{
  if (self->clear_details != NULL)
    self->clear_details (self);
  g_free (self->look);
  g_free (self->why);
  g_free (self->move);
  g_array_unref (self->cells);
  g_free (self);
}

char *
gs_deduction_dup_text (const GsDeduction *self)
{
  return g_strjoin (" ", self->look, self->why, self->move, NULL);
}

GsExplanation *
gs_explanation_new (const GsBoard *board, GsRules rules)
{
  GsExplanation *self = g_atomic_rc_box_new0 (GsExplanation);

  self->board = gs_board_ref (board);
  self->rules = rules;
  self->steps = g_ptr_array_new_with_free_func ((GDestroyNotify) gs_deduction_free);
  return self;
}

GsExplanation *
gs_explanation_ref (const GsExplanation *self)
{
  return g_atomic_rc_box_acquire ((GsExplanation *) self);
}

static void
clear_explanation (gpointer data)
{
  GsExplanation *self = data;

  gs_board_unref (self->board);
  g_ptr_array_unref (self->steps);
  g_free (self->conclusion);
}

void
gs_explanation_unref (GsExplanation *self)
{
  g_atomic_rc_box_release_full (self, clear_explanation);
}
