/* Reasoning about any puzzle as a person would: explaining, grading and making unique.
 *
 * These calls block, and may run on any thread. A NULL budget is an unlimited one. A result never
 * depends on the time that was allowed or on the number of threads. Besides the budget's errors,
 * they fail with GS_ERROR_OUT_OF_REACH, and soon, for a board that is too much to reason about, and
 * with GS_ERROR_INVALID for a puzzle that has no reasoner. */
#pragma once

#include <jansson.h>

#include "lib/base/budget.h"
#include "lib/model/symmetry.h"
#include "lib/reason/explanation.h"
#include "lib/reason/suggestion.h"
#include "lib/solve/solution.h"

/* What Make Unique is asked for. */
typedef struct {
  const GsBoard *board;
  GsRules rules;
  GsSymmetry symmetry;   /* each edit changes a cell together with its image */
  guint max_suggestions; /* at least 1 */
} GsUniqueRequest;

/* What a puzzle provides, through GsPuzzle.reasoner. The budget is never NULL here. */
typedef struct GsReasoner {
  /* To be translated: what each level asks of a person, in a sentence. That of GS_DIFFICULTY_NONE
   * says which boards have no level. */
  const char *level_descriptions[GS_N_DIFFICULTIES];

  gboolean (*grade) (const GsBoard *board, GsRules rules, const GsBudget *budget,
                     GsDifficulty *difficulty, GError **error);
  GsExplanation *(*explain) (const GsBoard *board, GsRules rules, const GsBudget *budget,
                             GError **error);

  /* Adds the puzzle's own members to @object, which has "rule", "text" and "cells". */
  void (*add_step_json) (const GsDeduction *step, const GsBoard *board, json_t *object);

  GPtrArray *(*make_unique) (const GsUniqueRequest *request, const GsBudget *budget,
                             GError **error);

  /* Optional. */
  GsSolution *(*add_candidates) (const GsSolution *proven, const GsBudget *budget);
} GsReasoner;

/* Quicker than explaining, and agrees with it. */
gboolean gs_grade (const GsBoard *board, GsRules rules, const GsBudget *budget,
                   GsDifficulty *difficulty, GError **error);

/* A solution with the same answer, and with that part of the extras which says what each cell can
 * be in some solution. On a small board this takes less than a frame, where counting the solutions
 * may not. Never NULL: for a puzzle with no such part it is @proven again. */
GsSolution *gs_add_candidates (const GsSolution *proven, const GsBudget *budget);

GsExplanation *gs_explain (const GsBoard *board, GsRules rules, const GsBudget *budget,
                           GError **error);

/* Returns GsSuggestion items, those that change the fewest cells first; none if the board has one
 * solution already. Fails with GS_ERROR_IMPOSSIBLE if no edit can give it one. Reports progress. */
GPtrArray *gs_make_unique (const GsUniqueRequest *request, const GsBudget *budget, GError **error);

/* What @difficulty means for this puzzle, translated; NULL if the puzzle has no reasoner. */
const char *gs_difficulty_describe (GsDifficulty difficulty, GsKind kind);

/* As `explain --json` prints it: "difficulty" and "steps". */
json_t *gs_explanation_to_json (const GsExplanation *explanation);

/* {"row": …, "column": …}, counted from 1; null for GS_NO_CELL. */
json_t *gs_cell_to_json (const GsBoard *board, guint cell);
