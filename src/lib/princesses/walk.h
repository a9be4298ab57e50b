/* Visits groups one by one, by Redelmeier's method. */
#pragma once

#include "lib/base/budget.h"
#include "lib/model/board.h"

/* Gets the K cells of a valid group in no set order. Returning FALSE ends the walk early. */
typedef gboolean (*GsVisitFunc) (const guint *group, guint size, gpointer user_data);

/* Visits the valid groups that hold @through, or all for GS_NO_CELL. */
gboolean gs_walk_groups (const GsBoard *board, GsRules rules, guint through, GsVisitFunc visit,
                         gpointer user_data, const GsBudget *budget, GError **error);
