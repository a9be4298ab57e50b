/* What one solve leaves for the next. Nothing in it can make an answer wrong: the layout is only a
 * place to start, and a part is found again only by its whole content. */
#pragma once

#include "lib/surveillance/layout.h"
#include "lib/surveillance/search/problem.h"

typedef struct GsMemo GsMemo;

GsMemo *gs_memo_new (void);
void gs_memo_free (GsMemo *self);

/* The last layout given out, or NULL. */
const GsLayout *gs_memo_get_layout (const GsMemo *self);
void gs_memo_set_layout (GsMemo *self, const GsLayout *layout);

/* The best picks of a part. Those of the last few revisions are kept, so undoing is quick too.
 * FALSE if this very problem is not among them. */
gboolean gs_memo_recall (const GsMemo *self, const GsProblem *problem, GsPick *picks);
void gs_memo_remember (GsMemo *self, const GsProblem *problem, const GsPick *picks);
