/* A cost that no layout goes below, proven in whole numbers.
 *
 * Every layout satisfies every row, so subtracting price * (left side - rhs) from its cost cannot
 * raise it, whatever the prices, if none is negative. What is left is a constant plus a reduced
 * cost for each fact that holds, and its least is found column by column. Prices are rounded to
 * multiples of 1 / GS_BOUND_UNIT first, so the sums are exact and need no margin. */
#pragma once

#include "lib/surveillance/search/relaxation.h"

#define GS_BOUND_UNIT ((gint64) 1 << 16)

typedef struct {
  const GsRelaxation *relaxation;
  gint64 value;
  gint64 *reduced_costs; /* for each column; those of a choice are counted from their least */
} GsBound;

void gs_bound_init (GsBound *self, const GsRelaxation *relaxation, GsSearchWork *work);

/* Finds the bound that the relaxation's present prices give. */
void gs_bound_update (GsBound *self, GsSearchWork *work);

/* The bound as a number of cells, rounded up. */
guint gs_bound_cells (const GsBound *self);

/* Sets @options to those that a layout cheaper than @cutoff can have. Returns how many went. */
guint gs_bound_narrow (const GsBound *self, guint cutoff, GsOptions *options, GsSearchWork *work);

/* The cost of @picks exceeds the bound by what they waste on slack rows and costly facts. This
 * shares that waste among the choices, to show where the bound is weak. */
float *gs_bound_share_gap (const GsBound *self, const GsPick *picks, GsSearchWork *work);
