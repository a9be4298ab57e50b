#include "lib/reason/reasoner.h"

#include <glib/gi18n-lib.h>

static const GsBudget unlimited = { .threads = 1 };

static const GsReasoner *
find_reasoner (const GsBoard *board, GError **error)
{
  const GsPuzzle *puzzle = gs_puzzle_get (board->kind);

  if (puzzle->reasoner == NULL)
    g_set_error (error, GS_ERROR, GS_ERROR_INVALID,
                 _ ("Gridsmith cannot explain or grade %s boards"), _ (puzzle->name));
  return puzzle->reasoner;
}

gboolean
gs_grade (const GsBoard *board, GsRules rules, const GsBudget *budget, GsDifficulty *difficulty,
          GError **error)
{
  const GsReasoner *reasoner = find_reasoner (board, error);

  *difficulty = GS_DIFFICULTY_NONE;
  return reasoner != NULL &&
         reasoner->grade (board, rules, budget ? budget : &unlimited, difficulty, error);
}

GsSolution *
gs_add_candidates (const GsSolution *proven, const GsBudget *budget)
{
  const GsReasoner *reasoner = find_reasoner (proven->board, NULL);

  if (reasoner == NULL || reasoner->add_candidates == NULL)
    return gs_solution_ref (proven);
  return reasoner->add_candidates (proven, budget ? budget : &unlimited);
}

GsExplanation *
gs_explain (const GsBoard *board, GsRules rules, const GsBudget *budget, GError **error)
{
  const GsReasoner *reasoner = find_reasoner (board, error);

  return reasoner != NULL ? reasoner->explain (board, rules, budget ? budget : &unlimited, error)
                          : NULL;
}

GPtrArray *
gs_make_unique (const GsUniqueRequest *request, const GsBudget *budget, GError **error)
{
  const GsReasoner *reasoner = find_reasoner (request->board, error);

  return reasoner != NULL ? reasoner->make_unique (request, budget ? budget : &unlimited, error)
                          : NULL;
}

const char *
gs_difficulty_describe (GsDifficulty difficulty, GsKind kind)
{
  const GsReasoner *reasoner = gs_puzzle_get (kind)->reasoner;

  return reasoner != NULL ? _ (reasoner->level_descriptions[difficulty]) : NULL;
}

json_t *
gs_cell_to_json (const GsBoard *board, guint cell)
{
  if (cell == GS_NO_CELL)
    return json_null ();
  return json_pack ("{si si}", "row", (int) (cell / board->columns + 1), "column",
                    (int) (cell % board->columns + 1));
}

static json_t *
step_to_json (const GsDeduction *step, const GsBoard *board)
{
  g_autofree char *text = gs_deduction_dup_text (step);
  json_t *cells = json_array ();
  json_t *object = json_pack ("{ss ss so}", "rule", step->rule, "text", text, "cells", cells);

  for (guint i = 0; i < step->cells->len; i++)
    json_array_append_new (cells, gs_cell_to_json (board, g_array_index (step->cells, guint, i)));
  gs_puzzle_get (board->kind)->reasoner->add_step_json (step, board, object);
  return object;
}

json_t *
gs_explanation_to_json (const GsExplanation *explanation)
{
  json_t *steps = json_array ();

  for (guint i = 0; i < explanation->steps->len; i++)
    json_array_append_new (
        steps, step_to_json (gs_explanation_get_step (explanation, i), explanation->board));
  return json_pack ("{ss? so}", "difficulty", gs_difficulty_get_id (explanation->difficulty),
                    "steps", steps);
}
