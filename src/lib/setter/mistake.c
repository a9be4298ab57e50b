#include "lib/setter/mistake.h"

#include "lib/solve/solver.h"

gboolean
gs_question_init (GsQuestion *self, const GsBoard *board, GsRules rules, const GsBudget *budget)
{
  if (gs_board_area (board) > GS_MODEL_MAX_AREA)
    return FALSE;

  g_autoptr (GsSolution) solution = gs_solve (board, rules, budget);

  if (!solution->proven || !mpz_fits_slong_p (solution->answer))
    return FALSE;
  *self = (GsQuestion){ board, rules, mpz_get_si (solution->answer) };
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
         (self->also_explains != NULL && self->also_explains (question, answer));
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
