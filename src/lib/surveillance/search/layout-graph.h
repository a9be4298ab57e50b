/* Sets of layouts, far too many to list, as a graph of unions and products with shared nodes.
 * Each node knows how many it holds, which is enough to find the i-th. */
#pragma once

#include "lib/base/count.h"
#include "lib/surveillance/search/problem.h"

typedef struct GsLayoutGraph GsLayoutGraph;

/* A node. Its layouts all set the same choices. */
typedef guint32 GsLayoutSet;

/* The one layout of no choices. */
#define GS_LAYOUT_SET_UNIT ((GsLayoutSet) 0)

GsLayoutGraph *gs_layout_graph_new (void);
void gs_layout_graph_free (GsLayoutGraph *self);
gsize gs_layout_graph_memory (const GsLayoutGraph *self);

/* One choice with any of @options, of which @first comes first. */
GsLayoutSet gs_layout_graph_add_choice (GsLayoutGraph *self, guint choice, GsOptions options,
                                        GsPick first);

/* The layouts of @first and then those of @second. They must have none in common. */
GsLayoutSet gs_layout_graph_add_union (GsLayoutGraph *self, GsLayoutSet first, GsLayoutSet second);

/* Every combination of a layout from each of @factors, which must set different choices. The first
 * combines their first. Overwrites @factors. If the work is stopped, the result is of no use. */
GsLayoutSet gs_layout_graph_add_product (GsLayoutGraph *self, GsLayoutSet *factors, guint n_factors,
                                         GsSearchWork *work);

void gs_layout_graph_count (const GsLayoutGraph *self, GsLayoutSet set, mpz_t count);

/* Sets the picks of the node's choices. @index is from 0 to below its count. */
void gs_layout_graph_get (const GsLayoutGraph *self, GsLayoutSet set, const mpz_t index,
                          GsPick *picks);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsLayoutGraph, gs_layout_graph_free)
