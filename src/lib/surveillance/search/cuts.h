/* Rows that every layout satisfies but the relaxation's present values do not. Without them the
 * bound is a few per cent low, which is far too much to branch away. */
#pragma once

#include "lib/surveillance/search/relaxation.h"

/* Lines with more posts are searched for no cuts. */
#define GS_MAX_CUT_POSTS 24

void gs_add_line_cuts (GsRelaxation *relaxation, GsSearchWork *work);

/* The search for a cycle looks at about @reach conflicts from each start. */
void gs_add_cycle_cuts (GsRelaxation *relaxation, guint reach, GsSearchWork *work);
