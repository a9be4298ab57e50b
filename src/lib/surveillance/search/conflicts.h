/* The graph in which cuts.h looks for odd cycles. Its nodes are the columns with a fractional
 * value, and its edges the conflicts between them that are nearly tight. */
#pragma once

#include "lib/surveillance/search/relaxation.h"

/* No layout makes both facts hold without one of the exceptions. */
typedef struct {
  GsLiteral facts[2];
  guint32 first_exception;
  guint32 n_exceptions;
  float slack; /* the value of 1 - facts + 2 * exceptions, at least 0 */
} GsConflict;

typedef struct {
  GsConflict *conflicts;
  guint n_conflicts;
  GsLiteral *exceptions;
} GsConflicts;

/* FALSE if the work was stopped. */
gboolean gs_conflicts_find (GsConflicts *self, const GsRelaxation *relaxation, GsSearchWork *work);
