/* Branch and bound. Each node splits its problem anew, so the reductions work at every depth. */
#pragma once

#include "lib/surveillance/search/bound.h"
#include "lib/surveillance/search/warm-start.h"

/* A node takes about 1 KiB of stack. A search this deep would in any case never end. */
#define GS_MAX_NESTING 400

/* The best layout of a problem so far. No layout is cheaper than the bound. */
typedef struct {
  const GsPick *picks;
  guint cost;
  guint lower_bound;
} GsSearchReport;

typedef struct {
  void (*func) (const GsSearchReport *report, gpointer data);
  gpointer data;
} GsReporter;

typedef struct {
  GsSearchWork *work;
  guint cutoff;               /* layouts that cost this much or more are of no interest */
  const GsAncestry *ancestry; /* optional, like the reporter */
  const GsReporter *reporter;
  guint depth;        /* branchings so far */
  guint nesting;      /* nodes on the stack */
  gboolean heuristic; /* good layouts are wanted, not proofs */
} GsSearch;

/* Improves @picks, which belong to a part, and returns their cost. Unless the work was stopped,
 * no layout is cheaper than both that and the cutoff. */
guint gs_search (const GsSearch *search, const GsProblem *problem, GsPick *picks);

/* The same among @options only, by splitting. It returns the cutoff if nothing is cheaper, and
 * @picks are then of no use. @relaxation is that of @problem. */
guint gs_search_among (const GsSearch *search, const GsRelaxation *relaxation,
                       const GsOptions *options, GsPick *picks);

/* Like that, for a problem that has not been split and has no relaxation. */
guint gs_search_whole (const GsSearch *search, const GsProblem *problem, GsPick *picks);

/* FALSE, stopping the work, if one more node would be more than GS_MAX_NESTING. */
gboolean gs_search_may_nest (const GsSearch *search);
