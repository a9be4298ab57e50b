/* Rows that every layout satisfies but the relaxation's present values do not. Without them the
 * bound is a few per cent low, which is far too much to branch away. */
#pragma once

#include "lib/surveillance/search/relaxation.h"

/* Lines with more posts are searched for no cuts. */
#define GS_MAX_CUT_POSTS 24

/* Take two gaps of a line and a post between them. If both are watched, then either that post
 * looks both ways, or some other ray reaches one of them. */
void gs_add_line_cuts (GsRelaxation *relaxation, GsSearchWork *work);

/* A conflict says that facts p and q do not both hold unless one of its exceptions does, so that
 * 1 - p - q + 2 * exceptions is never negative. Round a cycle of conflicts each fact appears twice,
 * so the sum of these has a fixed parity. Where that is odd, the sum is at least 1. The search
 * for a cycle looks at about @reach conflicts from each start. */
void gs_add_cycle_cuts (GsRelaxation *relaxation, guint reach, GsSearchWork *work);
