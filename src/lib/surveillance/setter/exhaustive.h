/* Trying every board that a plan allows: for the fewest changes, or to prove that there is none. */
#pragma once

#include "lib/surveillance/setter/plan.h"

/* At least as many as the boards that have @n_added more walls and cameras than the base;
 * G_MAXUINT32 for more than that. */
guint64 gs_count_plan_boards (const GsPuzzlePlan *plan, guint n_added);

/* A puzzle among those boards, or NULL if there is none or the search is stopped. */
GsBoard *gs_try_plan_boards (GsPuzzleSearch *search, guint n_added);
