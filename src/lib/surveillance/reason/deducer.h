/* Finds, one after another, the steps with the smallest reasons. docs/reasoning.md has the rules.
 */
#pragma once

#include "lib/reason/difficulty.h"
#include "lib/surveillance/reason/chain.h"
#include "lib/surveillance/reason/counting.h"
#include "lib/surveillance/search/alternatives.h"

typedef enum {
  GS_RULE_ONLY_WATCHER,
  GS_RULE_POINTLESS,
  GS_RULE_OUTWEIGHED,
  GS_RULE_SUPPOSE,
  GS_RULE_COUNT,
  GS_RULE_CASES,
  GS_RULE_CHOICE,
} GsCameraRule;

/* A step, before it is put into words. */
typedef struct {
  GsCameraRule rule;
  GsDifficulty level;
  guint camera;
  GsFacingSet ruled_out;

  guint cell;          /* only-watcher: the cell; suppose: the one that is left with no watcher */
  GArray *chain;       /* suppose: the GsForcedLook items that lead there */
  GsBlindCount *count; /* count and cases */

  /* Outweighed: turning from the better facing loses at least so many cells, and gains at most. */
  guint better;
  guint n_lost;
  guint n_gained;
} GsFinding;

void gs_finding_clear (GsFinding *self);

typedef struct {
  GsCandidates candidates;
  GsAlternatives *alternatives; /* borrowed */
  const GsBudget *budget;
  guint answer;
  guint8 *best;    /* a facing for each camera: a best layout among the facings left */
  guint last_cell; /* of the camera of the step before; the next stays near it if it can */
  GError *stopped; /* by the budget, or because the board is too much */

  /* What steps may be like. At first there are no bounds. */
  GsDifficulty max_level;
  gboolean may_choose;
  guint8 *skipped; /* for each camera, whether no step may be about it */
} GsDeducer;

/* FALSE, with GS_ERROR_OUT_OF_REACH, for a board that is too large to try. */
gboolean gs_deducer_check_size (const GsBoard *board, GError **error);

/* The same error for one that takes too much effort. */
void gs_set_too_tangled (GError **error);

/* @held, which may be NULL, has for each camera the facing that @alternatives holds, or 0. */
void gs_deducer_init (GsDeducer *self, const GsLayout *best, GsAlternatives *alternatives,
                      const guint8 *held, const GsBudget *budget);
void gs_deducer_clear (GsDeducer *self);

/* Fills the empty @finding. FALSE when every camera is settled, when no step is within the bounds,
 * or when it is stopped. With no bounds, only the first and the last can happen. */
gboolean gs_deducer_find (GsDeducer *self, GsFinding *finding);
void gs_deducer_apply (GsDeducer *self, const GsFinding *finding);

/* How many more cells may be left blind. */
static inline guint
gs_deducer_get_slack (const GsDeducer *self)
{
  return self->answer - self->candidates.n_blind;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GsFinding, gs_finding_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GsDeducer, gs_deducer_clear)
