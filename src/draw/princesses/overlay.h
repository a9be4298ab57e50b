/* What is drawn over a Seven Princesses board. */
#pragma once

#include "draw/overlay.h"
#include "lib/princesses/heat.h"

/* Any part may be NULL. */
typedef struct {
  GsOverlay base;
  GsHeat *heat;
  GArray *group;        /* guint cells to outline; they need not be connected */
  GPtrArray *others;    /* more such arrays, outlined thinly, each in a colour of its own */
  gboolean shows_order; /* a line runs through the group's cells, from first to last */
  gboolean is_filled;   /* the group is tinted, as one that counts */
} GsSeatOverlay;

/* Either may be NULL. */
GsSeatOverlay *gs_seat_overlay_new (const GsHeat *heat, const GArray *group);

/* An empty one for NULL. */
const GsSeatOverlay *gs_seat_overlay (const GsOverlay *overlay);
