/* Reads all the best layouts out of the tables of an elimination. */
#pragma once

#include "lib/surveillance/search/eliminate.h"
#include "lib/surveillance/search/ties.h"

/* @names are what @ties call the choices, and @best, a best layout, comes first. */
GsTie gs_ties_add_tables (GsTies *ties, const GsElimination *elimination, const guint32 *names,
                          const GsPick *best, GsSearchWork *work);
