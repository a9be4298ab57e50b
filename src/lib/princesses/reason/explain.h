/* Explaining and grading Seven Princesses, for the GsReasoner. */
#pragma once

#include "lib/base/budget.h"
#include "lib/reason/explanation.h"

#define GS_MAX_SEAT_STEPS 200

gboolean gs_grade_seats (const GsBoard *board, GsRules rules, const GsBudget *budget,
                         GsDifficulty *difficulty, GError **error);

/* Its steps are GsSeatStep items. */
GsExplanation *gs_explain_seats (const GsBoard *board, GsRules rules, const GsBudget *budget,
                                 GError **error);
