/* Reduces a problem and cuts what is left into components.
 *
 * Lines that share no choice and no crossing whose fate is still open cannot affect each other. So
 * for any picks among the remaining options, the cost of the whole is the settled cost plus the
 * costs of the parts. Gaps that the same rays reach become one, and so do their crossings. */
#pragma once

#include "lib/surveillance/search/reduce.h"

typedef struct {
  GsProblem problem;
  guint32 *origins; /* for each choice, which choice of the whole it is */
} GsPart;

/* Where something of the whole went. The part is GS_NONE if it no longer affects the cost. */
typedef struct {
  guint32 part;
  guint32 index;
} GsImage;

typedef struct {
  const GsProblem *whole;
  GsReduction reduction;
  guint settled_cost;
  guint n_parts;
  GsPart *parts; /* from the smallest to the largest */
  GsImage *choice_images;
  GsImage *gap_images;
  guint32 *crossing_images; /* set only where both gaps have an image */
} GsSplit;

/* The arguments are those of gs_reduce(). FALSE if the work was stopped. */
gboolean gs_split (GsSplit *self, const GsProblem *problem, const GsOptions *options,
                   const GsPick *preferred, GsKeep keep, GsSearchWork *work);

/* Moves @picks of the whole to remaining options, where they are not on one. */
void gs_split_conform (const GsSplit *self, GsPick *picks);

/* A part's share of the picks of the whole, and back. */
GsPick *gs_part_take_picks (const GsPart *self, const GsPick *whole, GsSearchWork *work);
void gs_part_give_picks (const GsPart *self, const GsPick *picks, GsPick *whole);
