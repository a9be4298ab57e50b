/* Solving a board by hand. An attempt is a player's position. It never changes once it is shared:
 * a move makes a new one, so undoing is going back to the one before. */
#pragma once

#include "lib/base/budget.h"
#include "lib/model/shapes.h"
#include "lib/reason/explanation.h"
#include "lib/solve/solution.h"

/* What a player has put on a cell. The puzzle gives @value its meaning; it is never 0. */
typedef struct {
  guint cell;
  guint value;
} GsPlayerMark;

typedef struct {
  GsBoard *board;
  GsRules rules;
  GArray *marks;        /* of GsPlayerMark, in reading order */
  GPtrArray *found;     /* where there are things to find: an array of guint cells for each */
  gboolean claims_none; /* the player says that there is nothing to find */
} GsAttempt;

typedef enum {
  GS_MOVE_PRIMARY,   /* a click */
  GS_MOVE_SECONDARY, /* a click with the other button */
  GS_MOVE_NOTE,      /* a reminder that does not count towards the goal */
  GS_MOVE_DRAG,      /* from the cell, as far as a point that may be beyond the board */
  GS_MOVE_CLAIM_NONE,
} GsMoveType;

typedef struct {
  GsMoveType type;
  guint cell;
  GsPoint to;
} GsMove;

/* A hint, in three stages: where to look, why, and the move. */
#define GS_HINT_STAGES 3

typedef struct {
  gboolean is_correction;       /* it is about a wrong move */
  char *stages[GS_HINT_STAGES]; /* translated sentences */
  GArray *look;                 /* the guint cells of the first stage */
  GArray *reason;               /* those of the second */
  GsAttempt *after;             /* the position after the move */
} GsHint;

/* What a puzzle provides, through GsPuzzle.play. */
typedef struct GsPlayMethods {
  const char *controls; /* how to move, in a few sentences; to be translated */

  /* Optional: the label of GS_MOVE_CLAIM_NONE, offered where the answer is 0; to be translated. */
  const char *claim_label;

  /* Changes the unshared @attempt. */
  void (*move) (GsAttempt *attempt, GsMove move);

  /* Whether moves could have led to @attempt, whose cells are on the board and in order. */
  gboolean (*is_possible) (const GsAttempt *attempt);

  /* Whether it meets the goal, by any solution, and a translated line on how it stands. @proven
   * may be NULL. */
  gboolean (*assess) (const GsAttempt *attempt, const GsSolution *proven, char **status);

  /* Optional. Blocks; the attempt does not meet the goal yet. */
  GsHint *(*find_hint) (const GsAttempt *attempt, const GsSolution *proven, const GsBudget *budget,
                        GError **error);
} GsPlayMethods;

/* With no moves made. */
GsAttempt *gs_attempt_new (const GsBoard *board, GsRules rules);

/* An unshared copy, for the caller to change. */
GsAttempt *gs_attempt_copy (const GsAttempt *self);
GsAttempt *gs_attempt_ref (const GsAttempt *self);
void gs_attempt_unref (GsAttempt *self);

/* Compares the moves, not the boards. */
gboolean gs_attempt_equal (const GsAttempt *a, const GsAttempt *b);
gboolean gs_attempt_is_empty (const GsAttempt *self);

/* 0 is no mark. */
guint gs_attempt_get_mark (const GsAttempt *self, guint cell);
void gs_attempt_set_mark (GsAttempt *self, guint cell, guint value);

gboolean gs_cells_equal (const GArray *a, const GArray *b);

/* With the texts of @step, no cells yet, and a copy of @attempt to make the move in. */
GsHint *gs_hint_new (const GsAttempt *attempt, const GsDeduction *step);
void gs_hint_free (GsHint *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsAttempt, gs_attempt_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsHint, gs_hint_free)
