/* Searching for a puzzle of a given level by simulated annealing. */
#pragma once

#include "lib/surveillance/setter/plan.h"

/* What makes a puzzle good to solve, beyond its plan. A search that fails is tried with less. */
typedef struct {
  GsRange cameras;     /* within that of the plan */
  guint min_undecided; /* cameras that the level below leaves open; at least 1 */
  gboolean varied;     /* no type of camera crowds out the others */
  gboolean opening;    /* the easy rules settle some cameras, so that there is a way in */
  guint heat;          /* the chance, in percent, of taking a board that is one point worse */

  /* Points for each camera that the wanted level leaves undecided. With few, the search comes at a
   * puzzle from boards that are too hard, which is slower but finds rarer ones. */
  guint unsolved_cost;
} GsPuzzleStyle;

/* Both return NULL once @search has spent @effort more, or is stopped. */
GsBoard *gs_anneal_puzzle (GsPuzzleSearch *search, const GsPuzzleStyle *style, guint64 effort);

/* Goes on after a find, for one with fewer walls and cameras, but not below @min_pieces. */
GsBoard *gs_anneal_sparse_puzzle (GsPuzzleSearch *search, const GsPuzzleStyle *style,
                                  guint min_pieces, guint64 effort);
