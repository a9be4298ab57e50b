/* What a tool, or a player, does between a press and its release, in cells. The board changes as
 * the pointer moves, so the answer follows it, and the whole drag is one step of the history. */
#pragma once

#include "app/session/workspace.h"

typedef struct GsDrag GsDrag;

struct GsDrag {
  void (*move) (GsDrag *self, GsPoint to); /* NULL when no drag is going on */
  GsWorkspace *workspace;
  GsStep step;
  char value;
  GsPoint start;
  GsPoint last;
  GsRect selection;   /* before the drag */
  gboolean has_moved; /* in the game */

  /* If either changes behind the drag's back, say by an undo, the drag is over. */
  GsRevision revision;
  guint index;
};

typedef enum {
  GS_PRESS_ERASES = 1 << 0,  /* the secondary button */
  GS_PRESS_EXTENDS = 1 << 1, /* Shift: from the cursor */
  GS_PRESS_PICKS =
      1 << 2, /* Ctrl: take the cell's value as the brush, or make a note in the game */
} GsPress;

/* Points may lie beyond the board. */
void gs_drag_begin (GsDrag *self, GsWorkspace *workspace, GsPoint point, GsPress press);
void gs_drag_move (GsDrag *self, GsPoint point);
void gs_drag_end (GsDrag *self);

/* A point on the way to the next move. Only the brush and the game care which way the pointer went.
 */
void gs_drag_pass (GsDrag *self, GsPoint point);

/* Puts everything back as it was. FALSE if no drag was going on. */
gboolean gs_drag_abandon (GsDrag *self);
