/* Plays a textbook search on the workspace's board, in the Contest view, and shows it on the
 * canvas. It starts afresh when the board or the rules change. Emits "changed".
 *
 * Steps are taken on the main loop, a few milliseconds' worth at a time. */
#pragma once

#include "app/session/workspace.h"
#include "lib/trace/trace.h"

#define GS_TYPE_TRACE_PLAYER (gs_trace_player_get_type ())
G_DECLARE_FINAL_TYPE (GsTracePlayer, gs_trace_player, GS, TRACE_PLAYER, GObject)

#define GS_N_TRACE_SPEEDS 8

typedef struct {
  GsTrace *trace; /* NULL while the player is closed */
  gboolean running;
  guint speed; /* below GS_N_TRACE_SPEEDS */

  /* These arrive a moment after the start, and are NULL until then. */
  char *total;    /* of leaves, in words */
  char *duration; /* NULL too for a short search */

  /* At the end of a method that can be wrong, likewise. */
  char *verdict;
  GsOverlay *correction; /* if it was wrong */
} GsTracePlayerState;

GsTracePlayer *gs_trace_player_new (GsWorkspace *workspace);
GsWorkspace *gs_trace_player_get_workspace (GsTracePlayer *self);
const GsTracePlayerState *gs_trace_player_get_state (GsTracePlayer *self);

/* Goes to the Contest view, and starts @method there; for NULL, the one used last. Leaving that
 * view closes the player. */
void gs_trace_player_open (GsTracePlayer *self, const GsTraceMethod *method);
void gs_trace_player_close (GsTracePlayer *self);

void gs_trace_player_set_speed (GsTracePlayer *self, guint speed);
guint gs_trace_player_get_steps_per_second (GsTracePlayer *self);

/* The rest are for an open player. Each stops whatever it was doing. */

/* Pauses, or plays on; at the end, from the start. */
void gs_trace_player_toggle (GsTracePlayer *self);
void gs_trace_player_step (GsTracePlayer *self, GsTraceDirection direction);

/* At full speed, to the next find that way, or to either end. */
void gs_trace_player_jump (GsTracePlayer *self, GsTraceDirection direction);
void gs_trace_player_skip (GsTracePlayer *self, GsTraceDirection direction);
