/* A series of pictures about the board on show, each with its words, that the user steps through:
 * the steps of its explanation, or the edits that would make it unique. It ends with the
 * workspace's illustration. Emits "changed". */
#pragma once

#include "app/session/workspace.h"

#define GS_TYPE_WALKTHROUGH (gs_walkthrough_get_type ())
G_DECLARE_FINAL_TYPE (GsWalkthrough, gs_walkthrough, GS, WALKTHROUGH, GObject)

typedef struct {
  char *heading; /* NULL while there is no walkthrough */
  char *text;
  gboolean working;
  gboolean has_previous;
  gboolean has_next;
  gboolean can_apply;
} GsWalkthroughState;

GsWalkthrough *gs_walkthrough_new (GsWorkspace *workspace);
const GsWalkthroughState *gs_walkthrough_get_state (GsWalkthrough *self);

void gs_walkthrough_explain (GsWalkthrough *self);
void gs_walkthrough_make_unique (GsWalkthrough *self);

/* Makes the edit on show, as one step of the history. */
void gs_walkthrough_apply (GsWalkthrough *self);
void gs_walkthrough_end (GsWalkthrough *self);
