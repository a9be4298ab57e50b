/* Finding an order for a connected piece of seats that keeps the frontier narrow. */
#pragma once

#include "lib/princesses/sweep/seating.h"

/* Reorders @piece, which comes in breadth-first order, and gives the @width that results. */
gboolean gs_order_piece (GsSeating *seating, GsRoute piece, guint *width);
