/* One node of a search: rounds of ascent, rounding and cuts, until they stop paying. */
#pragma once

#include "lib/surveillance/search/branch.h"

typedef enum {
  GS_NODE_CLOSED,   /* nothing cheaper than the cutoff is left, or the work was stopped */
  GS_NODE_NARROWED, /* so many options went that splitting again is worthwhile */
  GS_NODE_STALLED,
} GsNodeOutcome;

typedef struct {
  GsSearch search; /* its cutoff falls as better layouts are found */
  const GsProblem *problem;
  GsRelaxation relaxation;
  GsBound bound;
  guint lower_bound;  /* the best of all rounds */
  GsOptions *options; /* those that a layout below the cutoff can have */
  GsPick *picks;      /* the best layout known; NULL to look for none */
  guint cost;
} GsNode;

/* FALSE if the work was stopped. */
gboolean gs_node_init (GsNode *self, const GsSearch *search, const GsProblem *problem);

void gs_node_report (const GsNode *self);

/* Takes from @picks whatever improves the best layout, and reports. */
void gs_node_offer (GsNode *self, const GsPick *picks);

GsNodeOutcome gs_node_tighten (GsNode *self);

/* Only brings the bound close to the cutoff, for the sake of its prices and cuts. */
void gs_node_converge (GsNode *self);

/* The choice that should raise the bound most when its options are parted into @side and the rest,
 * given a good layout. FALSE if every choice is down to one option. */
gboolean gs_node_choose_branch (GsNode *self, const GsPick *picks, guint *choice, GsOptions *side);
