/* Help for someone who is solving a board, from where they have got to. */
#pragma once

#include "lib/base/budget.h"
#include "lib/surveillance/reason/steps.h"

typedef enum {
  GS_CAMERA_HINT_SOLVED,     /* every camera is set, and the layout is a best one */
  GS_CAMERA_HINT_WRONG_MOVE, /* no best layout has this move along with the player's others */
  GS_CAMERA_HINT_NEXT_MOVE,
} GsCameraHintType;

typedef struct {
  GsCameraHintType type;

  /* Unless solved: the move, and the three stages of the hint with what it takes to draw them.
   * Where one deduction is not enough to set a camera, the step is the last of those that are, and
   * its texts and cells begin with the earlier ones. */
  guint camera; /* its cell */
  guint facing; /* to give it; 0, for unset, after a wrong move */
  GsCameraStep *step;
} GsCameraHint;

/* @facings has an entry for each camera in reading order, 0 if it is unset. A type 5 camera counts
 * as set. On a board that is too much to explain, the hint gives the move without a reason. Blocks;
 * a NULL @budget is an unlimited one. */
GsCameraHint *gs_camera_hint_new (const GsBoard *board, const guint8 *facings,
                                  const GsBudget *budget, GError **error);
void gs_camera_hint_free (GsCameraHint *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsCameraHint, gs_camera_hint_free)
