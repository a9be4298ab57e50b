#include "app/session/game.h"

#include "draw/puzzle-painter.h"
#include "lib/base/signals.h"
#include "lib/model/guide.h"
#include "lib/play/progress.h"

#include <glib/gi18n.h>

#define HINT_SECONDS 20

/* The positions that one board has been in. */
typedef struct {
  GsBoard *board;
  GsRules rules;
  GPtrArray *attempts; /* the oldest first */
  guint current;
  gboolean solved; /* as far as is known without the answer */
} History;

typedef struct {
  GsAttempt *attempt;
  GsSolution *proven;
  GsHint *hint;
  GError *error;
} HintSearch;

struct _GsGame {
  GObject parent_instance;

  GsScheduler *scheduler;
  GHashTable *histories; /* a set, with one for each board met */
  History *history;      /* that of the board being played, or NULL */
  GsSolution *proven;
  gboolean store_fails;

  GsHint *hint;
  GCancellable *hint_search;
  GsGameState state;
};

static guint changed_signal;
static guint message_signal;

G_DEFINE_FINAL_TYPE (GsGame, gs_game, G_TYPE_OBJECT)

static guint
history_hash (gconstpointer history)
{
  return gs_board_hash (((const History *) history)->board);
}

static gboolean
history_equal (gconstpointer a, gconstpointer b)
{
  const History *first = a;
  const History *second = b;

  return gs_rules_equal (first->rules, second->rules) &&
         gs_board_equal (first->board, second->board);
}

static void
history_free (gpointer data)
{
  History *history = data;

  gs_board_unref (history->board);
  g_ptr_array_unref (history->attempts);
  g_free (history);
}

static History *
get_history (GsGame *self, const GsBoard *board, GsRules rules)
{
  History *history = g_hash_table_lookup (self->histories,
                                          &(History){ .board = (GsBoard *) board, .rules = rules });

  if (history == NULL) {
    history = g_new0 (History, 1);
    history->board = gs_board_ref (board);
    history->rules = rules;
    history->attempts = g_ptr_array_new_with_free_func ((GDestroyNotify) gs_attempt_unref);
    g_ptr_array_add (history->attempts, gs_progress_load (board, rules, &history->solved));
    g_hash_table_add (self->histories, history);
  }
  return history;
}

static const GsPuzzle *
get_puzzle (GsGame *self)
{
  return gs_puzzle_get (self->history->board->kind);
}

static void
clear_hint (GsGame *self)
{
  gs_cancellable_clear (&self->hint_search);
  g_clear_pointer (&self->hint, gs_hint_free);
  g_clear_pointer (&self->state.hint, g_free);
  self->state.hint_stage = 0;
}

static void
highlight_hint (GsGame *self)
{
  GsOverlay *overlay = self->state.overlay;

  if (self->state.hint_stage > 1)
    gs_overlay_highlight_all (overlay, self->hint->reason, GS_HIGHLIGHT_REASON);
  gs_overlay_highlight_all (overlay, self->hint->look,
                            self->hint->is_correction ? GS_HIGHLIGHT_WRONG : GS_HIGHLIGHT_FOCUS);
}

static void
clear_state (GsGame *self)
{
  GsGameState *state = &self->state;

  gs_overlay_unref (state->overlay);
  g_free (state->goal);
  g_free (state->status);
  *state = (GsGameState){ .hint_stage = state->hint_stage, .hint = state->hint };
}

/* Works the whole state out from the history and the hint. */
static void
refresh (GsGame *self)
{
  GsGameState *state = &self->state;
  History *history = self->history;

  clear_state (self);
  if (history == NULL)
    return;

  const GsPuzzle *puzzle = get_puzzle (self);

  state->attempt = history->attempts->pdata[history->current];
  state->overlay =
      gs_puzzle_painter_get (history->board->kind)->new_attempt_overlay (state->attempt);
  state->goal = self->proven != NULL ? puzzle->guide->describe_goal (self->proven->answer)
                                     : g_strdup (_ (puzzle->guide->task));
  state->solved = puzzle->play->assess (state->attempt, self->proven, &state->status);
  state->can_undo = history->current > 0;
  state->can_redo = history->current + 1 < history->attempts->len;
  state->seeks_hint = self->hint_search != NULL;
  if (self->proven != NULL) {
    history->solved = state->solved;
    state->can_hint = !state->solved && !state->seeks_hint && puzzle->play->find_hint != NULL;
    state->can_claim_none =
        !state->solved && puzzle->play->claim_label != NULL && mpz_sgn (self->proven->answer) == 0;
  }
  if (self->hint != NULL)
    highlight_hint (self);
}

static void
announce (GsGame *self)
{
  refresh (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
store_and_announce (GsGame *self)
{
  g_autoptr (GError) error = NULL;

  refresh (self);
  if (!gs_progress_store (self->state.attempt, self->state.solved, &error) && !self->store_fails) {
    g_autofree char *text =
        g_strdup_printf (_ ("Your progress cannot be kept. %s"), error->message);

    g_signal_emit (self, message_signal, 0, text);
  }
  self->store_fails = error != NULL;
  g_signal_emit (self, changed_signal, 0);
}

void
gs_game_set_board (GsGame *self, const GsBoard *board, GsRules rules, const GsSolution *proven)
{
  History *history = board != NULL ? get_history (self, board, rules) : NULL;

  if (board == NULL)
    proven = NULL;
  if (history == self->history && proven == self->proven)
    return;
  if (history != self->history)
    clear_hint (self);
  self->history = history;
  g_clear_pointer (&self->proven, gs_solution_unref);
  self->proven = proven != NULL ? gs_solution_ref (proven) : NULL;
  announce (self);
}

const GsGameState *
gs_game_get_state (GsGame *self)
{
  return &self->state;
}

/* Takes @attempt. */
static gboolean
push (GsGame *self, GsAttempt *attempt, gboolean amends)
{
  History *history = self->history;

  if (gs_attempt_equal (attempt, self->state.attempt)) {
    gs_attempt_unref (attempt);
    return FALSE;
  }
  history->current += !amends || history->current == 0;
  g_ptr_array_set_size (history->attempts, (int) history->current);
  g_ptr_array_add (history->attempts, attempt);
  return TRUE;
}

static void
follow_move (GsGame *self)
{
  clear_hint (self);
  store_and_announce (self);
}

gboolean
gs_game_move (GsGame *self, GsMove move, gboolean amends)
{
  if (self->history == NULL)
    return FALSE;

  GsAttempt *attempt = gs_attempt_copy (self->state.attempt);

  get_puzzle (self)->play->move (attempt, move);
  if (!push (self, attempt, amends))
    return FALSE;
  follow_move (self);
  return TRUE;
}

void
gs_game_undo (GsGame *self)
{
  if (self->state.can_undo) {
    self->history->current--;
    follow_move (self);
  }
}

void
gs_game_redo (GsGame *self)
{
  if (self->state.can_redo) {
    self->history->current++;
    follow_move (self);
  }
}

void
gs_game_reset (GsGame *self)
{
  if (self->history != NULL &&
      push (self, gs_attempt_new (self->history->board, self->history->rules), FALSE))
    follow_move (self);
}

gboolean
gs_game_has_solved (GsGame *self, const GsBoard *board, GsRules rules)
{
  return gs_puzzle_get (board->kind)->play != NULL && get_history (self, board, rules)->solved;
}

static void
give_next_stage (GsGame *self)
{
  GsGameState *state = &self->state;
  g_autofree char *earlier = state->hint;
  const char *stage = self->hint->stages[state->hint_stage++];

  state->hint = earlier != NULL ? g_strjoin (" ", earlier, stage, NULL) : g_strdup (stage);
  if (state->hint_stage < GS_HINT_STAGES) {
    announce (self);
  } else {
    push (self, gs_attempt_ref (self->hint->after), FALSE);
    store_and_announce (self);
  }
}

static void
hint_search_free (gpointer data)
{
  HintSearch *search = data;

  gs_attempt_unref (search->attempt);
  gs_solution_unref (search->proven);
  g_clear_pointer (&search->hint, gs_hint_free);
  g_clear_error (&search->error);
  g_free (search);
}

static void
seek_hint (gpointer data, GsBudget *budget)
{
  HintSearch *search = data;

  budget->deadline = gs_deadline_after (HINT_SECONDS);
  search->hint = gs_puzzle_get (search->attempt->board->kind)
                     ->play->find_hint (search->attempt, search->proven, budget, &search->error);
}

static void
hint_found (GObject *source, GAsyncResult *result, gpointer owner)
{
  HintSearch *search = gs_scheduler_run_finish (result);

  if (search == NULL)
    return;

  GsGame *self = owner;

  g_clear_object (&self->hint_search);
  self->hint = g_steal_pointer (&search->hint);
  if (self->hint != NULL) {
    give_next_stage (self);
  } else {
    self->state.hint = g_strdup_printf (_ ("There is no hint here. %s"), search->error->message);
    announce (self);
  }
}

void
gs_game_hint (GsGame *self)
{
  static const GsJobType type = { GS_PRIORITY_IMMEDIATE, seek_hint, hint_search_free };

  if (!self->state.can_hint)
    return;
  if (self->hint != NULL && self->state.hint_stage < GS_HINT_STAGES) {
    give_next_stage (self);
    return;
  }

  HintSearch *search = g_new0 (HintSearch, 1);

  search->attempt = gs_attempt_ref (self->state.attempt);
  search->proven = gs_solution_ref (self->proven);
  clear_hint (self);
  gs_scheduler_run_async (self->scheduler, &type, search, gs_cancellable_renew (&self->hint_search),
                          hint_found, self);
  announce (self);
}

static void
gs_game_finalize (GObject *object)
{
  GsGame *self = GS_GAME (object);

  clear_hint (self);
  clear_state (self);
  g_clear_pointer (&self->proven, gs_solution_unref);
  g_hash_table_unref (self->histories);
  g_object_unref (self->scheduler);
  G_OBJECT_CLASS (gs_game_parent_class)->finalize (object);
}

static void
gs_game_class_init (GsGameClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gs_game_finalize;
  changed_signal = gs_signal_new ("changed", GS_TYPE_GAME);
  message_signal = gs_signal_new_with ("message", GS_TYPE_GAME, G_TYPE_STRING);
}

static void
gs_game_init (GsGame *self)
{
  self->histories = g_hash_table_new_full (history_hash, history_equal, history_free, NULL);
}

GsGame *
gs_game_new (GsScheduler *scheduler)
{
  GsGame *self = g_object_new (GS_TYPE_GAME, NULL);

  self->scheduler = g_object_ref (scheduler);
  return self;
}
