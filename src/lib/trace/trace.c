/* The path and the last event say where in the walk we are, and the tree says what lies on either
 * side of that. Only the best leaf so far cannot be worked out backwards, so each improvement keeps
 * what it replaced. Costs are whole and only fall, so the board limits how many there can be. */
#include "lib/trace/trace.h"

#include <glib/gi18n-lib.h>

/* A best leaf that was beaten. */
typedef struct {
  guint cost;
  guint n_shared; /* moves that it shares with the leaf that beat it */
  guint n_others;
  GsTraceMove *others;
} Replaced;

const GsTraceMethod *const *
gs_trace_list_methods (GsKind kind)
{
  static const GsTraceMethod *const none[] = { NULL };
  const GsTraceMethod *const *methods = gs_puzzle_get (kind)->trace_methods;

  return methods != NULL ? methods : none;
}

const GsTraceMethod *
gs_trace_find_method (GsKind kind, const char *id, GError **error)
{
  const char *puzzle = _ (gs_puzzle_get (kind)->name);
  g_autoptr (GString) known = g_string_new (NULL);

  for (const GsTraceMethod *const *method = gs_trace_list_methods (kind); *method; method++) {
    if (id == NULL || g_str_equal (id, (*method)->id))
      return *method;
    g_string_append_printf (known, "%s%s", known->len > 0 ? ", " : "", (*method)->id);
  }
  if (known->len == 0)
    g_set_error (error, GS_ERROR, GS_ERROR_INVALID, _ ("%s has no search to trace"), puzzle);
  else
    g_set_error (error, GS_ERROR, GS_ERROR_INVALID,
                 _ ("%1$s has no method “%2$s”. Choose one of: %3$s"), puzzle, id, known->str);
  return NULL;
}

static void
clear_replaced (gpointer replaced)
{
  g_free (((Replaced *) replaced)->others);
}

GsTrace *
gs_trace_new (const GsTraceMethod *method, const GsBoard *board, GsRules rules)
{
  GsTrace *self = g_new (GsTrace, 1);

  *self = (GsTrace){
    .method = method,
    .board = gs_board_ref (board),
    .rules = rules,
    .state = method->puzzle->new_state (board, rules),
    .event = GS_TRACE_START,
    .path = g_array_sized_new (FALSE, FALSE, sizeof (GsTraceMove), 1),
    .best_path = g_array_sized_new (FALSE, FALSE, sizeof (GsTraceMove), 1),
    .replaced = g_array_new (FALSE, FALSE, sizeof (Replaced)),
  };
  g_array_set_clear_func (self->replaced, clear_replaced);
  return self;
}

void
gs_trace_free (GsTrace *self)
{
  self->method->puzzle->free_state (self->state);
  gs_board_unref (self->board);
  g_array_unref (self->path);
  g_array_unref (self->best_path);
  g_array_unref (self->replaced);
  g_free (self);
}

static GsTraceMove *
move_at (const GArray *path, guint depth)
{
  return &g_array_index (path, GsTraceMove, depth);
}

static gboolean
has_costs (const GsTrace *self)
{
  return self->method->puzzle->get_cost != NULL;
}

static gboolean
is_on_best_path (const GsTrace *self)
{
  return self->n_shared == self->path->len;
}

static void
push (GsTrace *self, GsTraceMove move)
{
  if (is_on_best_path (self) && self->n_shared < self->best_path->len &&
      move_at (self->best_path, self->n_shared)->child == move.child)
    self->n_shared++;
  self->method->apply (self->state, move);
  g_array_append_val (self->path, move);
}

static GsTraceMove
pop (GsTrace *self)
{
  GsTraceMove move = *move_at (self->path, self->path->len - 1);

  self->method->undo (self->state, move);
  g_array_set_size (self->path, self->path->len - 1);
  self->n_shared = MIN (self->n_shared, self->path->len);
  return move;
}

/* A node is pruned if its bound is no better than the best leaf from before it was entered. Coming
 * backwards, we have the best from when it was left. If that leaf is not below this node, the two
 * are the same; and if it is, the node was clearly not pruned. */
static gboolean
is_pruned (const GsTrace *self)
{
  return self->method->get_bound != NULL && self->n_finds > 0 && !is_on_best_path (self) &&
         self->method->get_bound (self->state) >= self->best_cost;
}

static void
replace_best (GsTrace *self, guint cost)
{
  guint n_others = self->best_path->len - self->n_shared;
  Replaced old = { self->best_cost, self->n_shared, n_others,
                   g_memdup2 (move_at (self->best_path, self->n_shared),
                              n_others * sizeof (GsTraceMove)) };

  g_array_append_val (self->replaced, old);
  g_array_set_size (self->best_path, old.n_shared);
  g_array_append_vals (self->best_path, move_at (self->path, old.n_shared),
                       self->path->len - old.n_shared);
  self->best_cost = cost;
  self->n_shared = self->path->len;
}

static void
restore_best (GsTrace *self)
{
  const Replaced *old = &g_array_index (self->replaced, Replaced, self->replaced->len - 1);

  g_array_set_size (self->best_path, old->n_shared);
  g_array_append_vals (self->best_path, old->others, old->n_others);
  self->best_cost = old->cost;
  self->n_shared = old->n_shared;
  g_array_remove_index (self->replaced, self->replaced->len - 1);
}

/* For a leaf that has been visited, and nothing after it. */
static GsTraceEvent
classify_leaf (const GsTrace *self)
{
  if (!has_costs (self))
    return self->method->judge_leaf (self->state);
  return is_on_best_path (self) ? GS_TRACE_FIND : GS_TRACE_MISS;
}

/* Forwards */

static void
visit_leaf (GsTrace *self)
{
  if (has_costs (self)) {
    guint cost = self->method->puzzle->get_cost (self->state);

    if (self->n_finds == 0 || cost < self->best_cost)
      replace_best (self, cost);
  }
  self->event = classify_leaf (self);
  self->n_leaves++;
  self->n_finds += self->event == GS_TRACE_FIND;
}

static void
leave_node (GsTrace *self)
{
  if (self->path->len == 0 || self->method->ends_at_first_leaf) {
    self->event = GS_TRACE_END;
  } else {
    self->event = GS_TRACE_UNDO;
    self->move = pop (self);
  }
}

static void
try_child (GsTrace *self, guint child)
{
  if (child == self->method->count_children (self->state)) {
    leave_node (self);
    return;
  }
  self->event = GS_TRACE_TRY;
  self->move = self->method->get_move (self->state, child);
  push (self, self->move);
}

static void
step_forwards (GsTrace *self)
{
  if (self->event == GS_TRACE_UNDO) {
    try_child (self, self->move.child + 1);
  } else if (self->event != GS_TRACE_START && self->event != GS_TRACE_TRY) {
    leave_node (self);
  } else if (self->method->puzzle->is_leaf (self->state)) {
    visit_leaf (self);
  } else if (is_pruned (self)) {
    self->event = GS_TRACE_PRUNE;
    self->n_pruned++;
  } else {
    try_child (self, 0);
  }
  self->n_steps += self->event != GS_TRACE_END;
}

/* Backwards */

/* To the event in this node just before it tried @child. */
static void
rewind_to_child (GsTrace *self, guint child)
{
  if (child > 0) {
    self->event = GS_TRACE_UNDO;
    self->move = self->method->get_move (self->state, child - 1);
  } else if (self->path->len > 0) {
    self->event = GS_TRACE_TRY;
    self->move = *move_at (self->path, self->path->len - 1);
  } else {
    self->event = GS_TRACE_START;
  }
}

/* To the last event in this node. */
static void
reenter_node (GsTrace *self)
{
  if (self->method->puzzle->is_leaf (self->state))
    self->event = classify_leaf (self);
  else if (is_pruned (self))
    self->event = GS_TRACE_PRUNE;
  else
    rewind_to_child (self, self->method->count_children (self->state));
}

static void
step_backwards (GsTrace *self)
{
  self->n_steps -= self->event != GS_TRACE_END;
  if (self->event == GS_TRACE_END) {
    reenter_node (self);
  } else if (self->event == GS_TRACE_UNDO) {
    push (self, self->move);
    reenter_node (self);
  } else if (self->event == GS_TRACE_TRY) {
    rewind_to_child (self, pop (self).child);
  } else {
    self->n_pruned -= self->event == GS_TRACE_PRUNE;
    self->n_leaves -= gs_trace_is_at_leaf (self);
    self->n_finds -= self->event == GS_TRACE_FIND;
    if (self->event == GS_TRACE_FIND && has_costs (self))
      restore_best (self);
    rewind_to_child (self, 0);
  }
}

gboolean
gs_trace_step (GsTrace *self, GsTraceDirection direction)
{
  if (self->event == (direction == GS_TRACE_FORWARDS ? GS_TRACE_END : GS_TRACE_START))
    return FALSE;
  if (direction == GS_TRACE_FORWARDS)
    step_forwards (self);
  else
    step_backwards (self);
  return TRUE;
}

/* Reading */

gboolean
gs_trace_get_result (const GsTrace *self, guint64 *result)
{
  *result = has_costs (self) ? self->best_cost : self->n_finds;
  return !has_costs (self) || self->n_finds > 0;
}

guint
gs_trace_get_line (const GsTrace *self)
{
  const GsTraceLine *listing = self->method->listing;
  guint line = 0;

  while (listing[line].code != NULL && listing[line].event != self->event)
    line++;
  g_assert (listing[line].code != NULL);
  return line;
}

char *
gs_trace_describe (const GsTrace *self)
{
  if (self->event == GS_TRACE_START)
    return g_strdup (_ (self->method->summary));
  return self->method->puzzle->describe_step (self);
}

/* A move that was just tried belongs to the caller: the call below it has not been made yet. */
guint
gs_trace_count_calls (const GsTrace *self)
{
  if (self->event == GS_TRACE_START || self->event == GS_TRACE_END)
    return 0;
  return self->path->len + (self->event != GS_TRACE_TRY);
}

char *
gs_trace_describe_call (const GsTrace *self, guint call)
{
  GString *text = g_string_new (self->method->call);
  g_autofree char *depth = g_strdup_printf ("%u", call);

  g_string_replace (text, "#", depth, 1);
  return g_string_free (text, FALSE);
}

char *
gs_trace_describe_move (const GsTrace *self, guint call)
{
  if (call >= self->path->len)
    return NULL;
  return self->method->puzzle->describe_move (self->board, *move_at (self->path, call));
}
