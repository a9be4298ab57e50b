/* Arguments that a facing leaves too many cells blind, for boards on which some must be.
 *
 * A cluster is a set of cameras that open cells tie together. No other camera can watch its open
 * cells, so every best layout leaves the same number of them blind: the cluster's allowance.
 *
 * Suppose a facing. Some of the cluster's cells then have no watcher. Put the other cameras into
 * teams, and give each team the cells that only its members can watch. However a team turns, it
 * misses some least number of its cells. No cell is counted twice, so if all this adds up to more
 * than the allowance, no best layout has the facing. Larger teams give a higher sum, and a single
 * team of all the cameras gives the true one. So there is an argument against every facing that no
 * best layout has, and the best argument is the one with the smallest teams. */
#pragma once

#include "lib/surveillance/reason/candidates.h"

#define GS_MAX_CLUSTER_CAMERAS 64

typedef struct {
  GArray *cameras; /* guint, from the first one outwards */
  GArray *cells;   /* guint: the open ones */
  guint allowance;
} GsCluster;

/* Returns a GsCluster for every group of unsettled cameras, those with fewest cameras first.
 * @best has a facing for each camera, and is a best layout among the facings left. */
GPtrArray *gs_find_clusters (GsCandidates *candidates, const guint8 *best);

typedef struct {
  GArray *cameras; /* guint; none for the cells that have no watcher */
  GArray *cells;   /* guint */
  guint n_missed;
} GsTeam;

typedef struct {
  guint camera;
  guint facing;
  GArray *teams; /* of GsTeam, the smaller first */
  guint n_blind; /* what they add up to */
  guint allowance;
  guint n_cluster_cameras;
} GsBlindCount;

/* Whether an argument against that facing should be looked for. */
typedef gboolean (*GsFacingFilter) (guint camera, guint facing, gpointer data);

/* The smallest argument with teams of up to @max_team cameras, or NULL if it finds none before
 * candidates->effort reaches @max_effort. With teams of more than two, @filter must pass only
 * facings that no best layout has. */
GsBlindCount *gs_blind_count_find (GsCandidates *candidates, const GsCluster *cluster,
                                   guint max_team, GsFacingFilter filter, gpointer data,
                                   guint64 max_effort);
void gs_blind_count_free (GsBlindCount *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsBlindCount, gs_blind_count_free)
