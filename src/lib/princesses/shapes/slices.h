/* Tries the shapes of K cells one by one, on a thousand cells at once with a bit for each.
 *
 * That gives up all that the shapes have in common at their ends, so it is quicker than
 * gs_diagram_evaluate() only while there are few of them. */
#pragma once

#include "lib/princesses/common/count-map.h"
#include "lib/princesses/shapes/diagram.h"

gboolean gs_slices_suit (const GsDiagram *polyominoes, const GsBoard *board);

/* Makes the same @counts as gs_diagram_evaluate(), for polyominoes and a board that suit. */
gboolean gs_slices_evaluate (const GsDiagram *polyominoes, GsWork *work, const GsBoard *board,
                             GsRules rules, GsCountMap *counts);
