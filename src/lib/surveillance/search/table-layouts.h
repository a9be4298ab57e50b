/* Reads all the best layouts out of the tables of an elimination. */
#pragma once

#include "lib/surveillance/search/eliminate.h"
#include "lib/surveillance/search/layout-graph.h"

/* @names are what @graph call the choices, and @best, a best layout, comes first. */
GsLayoutSet gs_layout_graph_add_tables (GsLayoutGraph *graph, const GsElimination *elimination,
                                        const guint32 *names, const GsPick *best,
                                        GsSearchWork *work);
