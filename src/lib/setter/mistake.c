#include "lib/setter/mistake.h"

#include "lib/solve/solver.h"

gboolean
gs_question_init (GsQuestion *self, const GsBoard *board, GsRules rules, const GsBudget *budget)
{
  if (gs_board_area (board) > GS_MODEL_MAX_AREA)
    return FALSE;

  g_autoptr (GsSolution) solution = gs_solve (board, rules, budget);

  return gs_question_init_from_solution (self, solution);
}

gboolean
gs_question_init_from_solution (GsQuestion *self, const GsSolution *solution)
{
  /* A double holds every number of this size, and a long may not. */
  if (gs_board_area (solution->board) > GS_MODEL_MAX_AREA || !solution->proven ||
      mpz_sizeinbase (solution->answer, 2) > DBL_MANT_DIG)
    return FALSE;
  *self = (GsQuestion){ solution->board, solution->rules, (gint64) mpz_get_d (solution->answer) };
  return TRUE;
}

gboolean
gs_mistake_shows (const GsMistake *self, guint variant, const GsQuestion *question)
{
  gint64 predicted = self->predict (question, variant);

  return predicted != GS_NO_PREDICTION && predicted != question->right;
}

gboolean
gs_mistake_explains (const GsMistake *self, guint variant, const GsQuestion *question,
                     gint64 answer)
{
  return self->predict (question, variant) == answer ||
         (self->allows != NULL && self->allows (question, variant, answer));
}

gboolean
gs_mistake_is_typical (const GsMistake *self, const GsQuestion *question, gint64 answer)
{
  return answer != GS_NO_PREDICTION && answer != question->right &&
         (self->is_typical == NULL || self->is_typical (question, answer));
}

guint
gs_mistake_all_parts (const GsMistake *self)
{
  return (1U << MAX (self->n_parts, 1)) - 1;
}

guint
gs_mistake_parts_caught (const GsMistake *self, guint parts, const GsQuestion *question)
{
  guint caught = 0;

  for (guint part = 1; part <= parts; part <<= 1) {
    if ((parts & part) && gs_mistake_shows (self, self->n_parts > 0 ? part : 0, question))
      caught |= part;
  }
  return caught;
}
