/* Solves a narrow problem exactly by variable elimination.
 *
 * The cost is a sum of terms, one for each gap and crossing, and each depends on few choices.
 * The terms that hold a choice are summed into a table over it and its context, the other
 * choices in them. No other term depends on that choice, so once the context is picked, the best
 * option is the least of that row, whatever else is picked. Replacing those terms by each row's
 * least thus removes the choice and leaves the minimum as it was. When no choice is left, the
 * sum is the minimum, and reading the tables in reverse order gives a layout that has it. */
#pragma once

#include "lib/surveillance/search/problem.h"

#define GS_MAX_CONTEXT 20

/* Row r of a table has an entry for each option of the choice, in order. The digits of r, from
 * the lowest, are the ranks of the context's picks among their options. */
typedef struct GsBucket GsBucket;
struct GsBucket {
  guint32 choice;
  guint32 n_rows;
  guint n_context;
  guint32 context[GS_MAX_CONTEXT];
  guint32 *table;
  guint32 *least; /* of each row */

  /* The least is a term of the parent: the bucket of the context's first choice to go. */
  GsBucket *parent;
  GsBucket *first_child;
  GsBucket *next_sibling;
};

typedef struct {
  const GsProblem *problem;
  GsBucket *buckets; /* one for each choice, children before their parents */
  guint cost;        /* the least of the problem */
} GsElimination;

/* FALSE if the tables would need more than @max_entries in all, or the work was stopped. */
gboolean gs_eliminate (GsElimination *self, const GsProblem *problem, gsize max_entries,
                       GsSearchWork *work);

/* Makes @picks a best layout, keeping what they have wherever that is as good. */
void gs_elimination_pick (const GsElimination *self, GsPick *picks);

/* The row for the picks of the bucket's context, and the options that are best in a row. */
guint gs_bucket_find_row (const GsBucket *self, const GsProblem *problem, const GsPick *picks);
GsOptions gs_bucket_best_options (const GsBucket *self, const GsProblem *problem, guint row);

/* Sets the picks of the bucket's context to those of @row. */
void gs_bucket_read_row (const GsBucket *self, const GsProblem *problem, guint row, GsPick *picks);
