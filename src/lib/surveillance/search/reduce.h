/* Takes away the options that a best layout can do without, until no more can be found. */
#pragma once

#include "lib/surveillance/search/problem.h"

typedef enum {
  GS_KEEP_ONE_BEST,
  GS_KEEP_ALL_BEST, /* for counting */
} GsKeep;

typedef enum {
  GS_GAP_OPEN,
  GS_GAP_WATCHED,   /* whichever of the remaining options are picked */
  GS_GAP_UNWATCHED, /* unwatched, likewise */
} GsGapState;

typedef struct {
  guint32 most;  /* cells that may be blind without it */
  guint32 least; /* cells that are sure to be */
} GsStake;

typedef struct {
  GsOptions *options; /* what remains of each choice */
  guint8 *states;     /* a GsGapState for each gap */
  GsStake *stakes;    /* for each gap that is not watched: what rests on watching it */

  /* For each post, behind and then ahead. As options go, the most can only fall and the least
   * only rise, so values that are out of date are still safe. */
  GsStake *rays;
} GsReduction;

/* Starts from @options, a subset of the problem's own. Of options that are equally good, it keeps
 * the one in @preferred. FALSE if the work was stopped. */
gboolean gs_reduce (GsReduction *self, const GsProblem *problem, const GsOptions *options,
                    const GsPick *preferred, GsKeep keep, GsSearchWork *work);
