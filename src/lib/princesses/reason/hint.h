/* Help for a player who is part of the way through. */
#pragma once

#include "lib/base/budget.h"
#include "lib/princesses/reason/steps.h"

/* Where a player stands. Every list of cells is in reading order. */
typedef struct {
  const GsBoard *board;
  GsRules rules;
  const guint *picks; /* the seats that are picked now */
  guint n_picks;
  const guint *found; /* the valid groups found so far, one after another: K cells each */
  guint n_found;
} GsSeatPosition;

/* The next move, as a GsSeatStep whose three texts are the stages of the hint. Its cells are for
 * the first two stages, and its target, the seat to click, is for the last.
 *
 * If no group that is still to be found holds all the picks, the move puts one back. Otherwise it
 * picks a seat of such a group, so following the hints finds every group. With nothing left to do,
 * the step is a remark and has no target.
 *
 * It takes well under a millisecond on a contest board, and fails like gs_explain(). @budget may be
 * NULL. */
GsDeduction *gs_seat_position_hint (const GsSeatPosition *position, const GsBudget *budget,
                                    GError **error);

/* Why @picks are not a valid group, in whole translated sentences; NULL if they are one. */
char *gs_seats_explain_fault (const GsBoard *board, GsRules rules, const guint *picks,
                              guint n_picks);
