/* Playing one board at a time: the attempt, its own history, its hint, and the progress that is
 * kept of it. Nothing here changes a document, or tells more than the player has asked for.
 *
 * Emits "changed", and "message" (const char *text) if progress cannot be kept. */
#pragma once

#include "draw/overlay.h"
#include "lib/play/attempt.h"
#include "lib/solve/scheduler.h"

#define GS_TYPE_GAME (gs_game_get_type ())
G_DECLARE_FINAL_TYPE (GsGame, gs_game, GS, GAME, GObject)

typedef struct {
  const GsAttempt *attempt; /* NULL while no board is being played; so is all the rest */
  GsOverlay *overlay;
  char *goal;
  char *status;
  gboolean solved;
  gboolean can_claim_none;
  gboolean can_undo;
  gboolean can_redo;

  gboolean can_hint;
  gboolean seeks_hint;
  guint hint_stage; /* how many stages have been given */
  char *hint;       /* their text, or why there is none; or NULL */
} GsGameState;

GsGame *gs_game_new (GsScheduler *scheduler);

/* Takes up the player's position on @board, or stops playing for NULL. @proven is its solution, or
 * NULL while that is not known. */
void gs_game_set_board (GsGame *self, const GsBoard *board, GsRules rules,
                        const GsSolution *proven);

const GsGameState *gs_game_get_state (GsGame *self);

/* With @amends, the move is undone together with the one before. FALSE if it changes nothing. */
gboolean gs_game_move (GsGame *self, GsMove move, gboolean amends);
void gs_game_undo (GsGame *self);
void gs_game_redo (GsGame *self);
void gs_game_reset (GsGame *self);

/* Gives the next stage of a hint. The last stage makes the move. */
void gs_game_hint (GsGame *self);

/* Whether the player has solved this board, now or on an earlier day. */
gboolean gs_game_has_solved (GsGame *self, const GsBoard *board, GsRules rules);
