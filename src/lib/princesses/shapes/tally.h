/* What the shapes method knows of a board. */
#pragma once

#include "lib/princesses/common/count-map.h"
#include "lib/princesses/method.h"
#include "lib/princesses/shapes/diagram.h"

typedef struct {
  GsTally base;
  GsDiagram *polyominoes;
  GsCountMap starts; /* how many groups have each cell as their first */
  guint64 *row_totals;
  guint through; /* the cell that all the groups hold, or GS_NO_CELL */
} GsShapesTally;

gboolean gs_shapes_list (GsWork *work, const GsTally *tally, const mpz_t first, guint n_groups,
                         guint *cells);
