/* The valid groups of a board, numbered from 0 without being listed. Within one version the
 * numbering is the same on every machine and for any number of threads.
 *
 * Calls that take a budget can be slow and belong on a worker thread. One thread makes them at a
 * time; gs_groups_count() is safe from any. */
#pragma once

#include "lib/princesses/rules.h"
#include "lib/solve/solver.h"

typedef struct GsGroups GsGroups;

/* Only the groups that pass through the cell @through, or all of them for GS_NO_CELL. */
GsGroups *gs_groups_new (const GsSolution *proven, guint through, const GsBudget *budget,
                         GError **error);
GsGroups *gs_groups_ref (GsGroups *self);
void gs_groups_unref (GsGroups *self);

void gs_groups_count (const GsGroups *self, mpz_t count);

/* Writes groups @first to @first + @n_groups - 1, which must exist, to @cells: K cells a group,
 * each group in reading order. One call for a run is much cheaper than a call for each. */
gboolean gs_groups_get (GsGroups *self, const mpz_t first, guint n_groups, guint *cells,
                        const GsBudget *budget, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsGroups, gs_groups_unref)
