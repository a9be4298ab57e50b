/* The rules for when no more cells may stay blind: only-watcher, pointless and suppose.
 *
 * Ruling a facing out never stops a rule from applying to another, except that two facings may come
 * to watch the same open cells, and those stand or fall together. So the order in which the rules
 * are applied does not change whether they solve a board, and grading is free to take the quickest
 * order where explaining takes the clearest. */
#pragma once

#include "lib/reason/difficulty.h"
#include "lib/surveillance/reason/candidates.h"

/* The rounds of only-watcher that a supposition may take at @difficulty. */
guint gs_cover_get_rounds (GsDifficulty difficulty);

/* The directions in which @camera can still see an open cell. */
guint gs_cover_find_useful (GsCandidates *candidates, guint camera);

/* The facings of @camera that see strictly less of the open cells than another does. This rule
 * holds however many cells may stay blind. */
GsFacingSet gs_cover_find_pointless (GsCandidates *candidates, guint camera);

/* Gives @camera that @facing, and applies up to @max_rounds rounds of only-watcher. Returns the
 * round that found a contradiction, with a cell that has no watcher then, or 0 if none did. The
 * caller undoes it. Only-watcher must have nothing left to do before. */
guint gs_cover_suppose (GsCandidates *candidates, guint camera, guint facing, guint max_rounds,
                        guint *lost_cell);

/* Applies the rules until none applies, with suppositions of up to @max_rounds rounds, which may be
 * 0. FALSE if they show that the open cells cannot all be watched. */
gboolean gs_cover_deduce (GsCandidates *candidates, guint max_rounds);

/* Once every camera is settled: whether one of them could be turned and leave no more cells blind.
 *
 * If the rules settled them and none can, the layout is the only best one. Only-watcher and suppose
 * lose no best layout. Pointless may, but only in favour of one that differs in a single camera. So
 * from any other best layout, single turns would lead to this one, and the last could be undone. */
gboolean gs_cover_has_free_camera (const GsCandidates *candidates);

/* Whether just one layout among the facings left watches every open cell. It tries them all, so it
 * is for when few cameras are unsettled. */
gboolean gs_cover_has_one_layout (GsCandidates *candidates);

/* For a board known to have one best layout, which watches every open cell. What has been
 * narrowed cannot be undone afterwards. */
GsDifficulty gs_cover_grade (GsCandidates *candidates);
