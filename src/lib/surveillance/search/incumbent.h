/* The best layout and bound of a solve so far, which its threads add to. */
#pragma once

#include "lib/surveillance/search/model.h"
#include "lib/surveillance/search/split.h"

typedef struct {
  const GsModel *model;

  GMutex lock;   /* guards the three fields below */
  GsPick *picks; /* of the whole; final where a part is proven */
  guint lower_bound;
  gboolean changed;

  /* What was last shown. It only gets better, and moves no more than it must. */
  GsPick *shown;
  GsLayout *layout; /* of those picks; NULL before the first showing */
  gboolean has_previous;
} GsIncumbent;

/* @previous, a layout of the same board or NULL, is where the picks start. FALSE if the work was
 * stopped, and the incumbent then needs no clearing. */
gboolean gs_incumbent_init (GsIncumbent *self, const GsModel *model, const GsLayout *previous,
                            GsSearchWork *work);
void gs_incumbent_clear (GsIncumbent *self);

/* Takes in what the reductions settled. */
void gs_incumbent_settle (GsIncumbent *self, const GsSplit *split);

/* Takes in a part's picks, and that its bound rose by @gain. */
void gs_incumbent_update (GsIncumbent *self, const GsPart *part, const GsPick *picks, guint gain);

/* The best layout to show now, with the bound. Unless @always, NULL if nothing has changed or
 * the work was stopped. One thread at a time may call this; the search is not affected. */
GsLayout *gs_incumbent_show (GsIncumbent *self, gboolean always, guint *lower_bound,
                             GsSearchWork *work);
