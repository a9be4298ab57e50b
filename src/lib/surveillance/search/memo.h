/* What one solve leaves for the next. Nothing in it can make an answer wrong: the layout is only a
 * place to start, and a part is found again only by its whole content. */
#pragma once

#include "lib/surveillance/layout.h"
#include "lib/surveillance/search/problem.h"

typedef struct GsPartMemo GsPartMemo;

GsPartMemo *gs_part_memo_new (void);
void gs_part_memo_free (GsPartMemo *self);

/* The last layout given out, or NULL. */
const GsLayout *gs_part_memo_get_layout (const GsPartMemo *self);
void gs_part_memo_set_layout (GsPartMemo *self, const GsLayout *layout);

/* The best picks of a part. Those of the last few revisions are kept, so undoing is quick too.
 * FALSE if this very problem is not among them. */
gboolean gs_part_memo_recall (const GsPartMemo *self, const GsProblem *problem, GsPick *picks);
void gs_part_memo_remember (GsPartMemo *self, const GsProblem *problem, const GsPick *picks);
