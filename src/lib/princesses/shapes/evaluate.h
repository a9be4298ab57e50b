/* Lays a diagram on every cell of a board at once. */
#pragma once

#include "lib/model/reshape.h"
#include "lib/princesses/common/count-map.h"
#include "lib/princesses/shapes/diagram.h"

/* Makes @counts: for each cell, how many shapes of @diagram are valid groups with their origin
 * there. Given the @earlier_counts of an @earlier board of the same size, only the cells that the
 * differences can reach are worked out again. */
gboolean gs_diagram_evaluate (const GsDiagram *diagram, GsWork *work, const GsBoard *board,
                              GsRules rules, const GsBoard *earlier,
                              const GsCountMap *earlier_counts, GsCountMap *counts);
