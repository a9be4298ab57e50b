/* Sets of layouts, far too many to list, as a graph of unions and products with shared nodes.
 * Each node knows how many it holds, which is enough to find the i-th. */
#pragma once

#include "lib/base/count.h"
#include "lib/surveillance/search/problem.h"

typedef struct GsTies GsTies;

/* A node. Its layouts all set the same choices. */
typedef guint32 GsTie;

/* The one layout of no choices. */
#define GS_TIE_NOTHING ((GsTie) 0)

GsTies *gs_ties_new (void);
void gs_ties_free (GsTies *self);
gsize gs_ties_memory (const GsTies *self);

/* One choice with any of @options, of which @first comes first. */
GsTie gs_ties_add_choice (GsTies *self, guint choice, GsOptions options, GsPick first);

/* The layouts of @first and then those of @second. They must have none in common. */
GsTie gs_ties_add_union (GsTies *self, GsTie first, GsTie second);

/* Every combination of a layout from each of @factors, which must set different choices. The first
 * combines their first. Overwrites @factors. If the work is stopped, the result is of no use. */
GsTie gs_ties_add_product (GsTies *self, GsTie *factors, guint n_factors, GsSearchWork *work);

void gs_ties_count (const GsTies *self, GsTie tie, mpz_t count);

/* Sets the picks of the node's choices. @index is from 0 to below its count. */
void gs_ties_get (const GsTies *self, GsTie tie, const mpz_t index, GsPick *picks);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsTies, gs_ties_free)
