/* Proves the parts of a whole board, on as many threads as the budget allows.
 *
 * What happens to a part depends on nothing but its content and its first picks, so the result is
 * the same however the parts are shared out. */
#pragma once

#include "lib/surveillance/search/incumbent.h"
#include "lib/surveillance/search/memo.h"

/* @memo may be NULL. FALSE if the work was stopped; otherwise the incumbent's picks are best. */
gboolean gs_prove_parts (const GsSplit *split, GsIncumbent *incumbent, GsPartMemo *memo,
                         GsSearchWork *work);
