#include "lib/solve/live-answer.h"

#include "lib/base/signals.h"
#include "lib/solve/solver.h"

#include <stdatomic.h>

#define SLOW_MS 150

/* Slow solutions are kept, so that looking at another case does not throw minutes away. */
#define KEPT_SOLUTIONS 4

typedef struct {
  GsSolver *solver;
  GsBoard *board;
  GsRules rules;
  GsSolution *proven; /* given when the job is to add extras */
  GsSolution *result;
  _Atomic (GsSolution *) interim; /* the newest that the main thread has not taken */
} Solve;

struct _GsLiveAnswer {
  GObject parent_instance;

  GsScheduler *scheduler;
  GsSolver *solver; /* only main-lane jobs use it, and they run one at a time */

  GsBoard *board;
  GsRules rules;
  GsLiveState state;
  GsSolution *solution;
  GPtrArray *kept; /* of GsSolution, the oldest first */

  GCancellable *job;
  Solve *solve; /* the job's data, while there is a job */
  guint ticker;
  gboolean slow;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (GsLiveAnswer, gs_live_answer, G_TYPE_OBJECT)

static void start (GsLiveAnswer *self);

static void
post_interim (const GsSolution *interim, gpointer data)
{
  Solve *solve = data;
  GsSolution *unread =
      atomic_exchange (&solve->interim, interim ? gs_solution_ref (interim) : NULL);

  g_clear_pointer (&unread, gs_solution_unref);
}

static void
solve_free (gpointer data)
{
  Solve *solve = data;

  post_interim (NULL, solve);
  gs_solver_unref (solve->solver);
  gs_board_unref (solve->board);
  g_clear_pointer (&solve->proven, gs_solution_unref);
  g_clear_pointer (&solve->result, gs_solution_unref);
  g_free (solve);
}

static void
run_solve (gpointer data, GsBudget *budget)
{
  Solve *solve = data;
  GsRequest request = { solve->board, solve->rules, *budget, post_interim, solve };

  g_clear_pointer (&solve->result, gs_solution_unref);
  solve->result = solve->proven != NULL
                      ? gs_solver_add_extras (solve->solver, solve->proven, budget)
                      : gs_solver_solve (solve->solver, &request);
}

static void
take_solution (GsLiveAnswer *self, GsSolution *solution)
{
  g_clear_pointer (&self->solution, gs_solution_unref);
  self->solution = solution;
}

static void
settle (GsLiveAnswer *self, GsLiveState state)
{
  gs_cancellable_clear (&self->job);
  g_clear_handle_id (&self->ticker, g_source_remove);
  self->slow = FALSE;
  self->state = state;
}

static void
finish_solve (GObject *source, GAsyncResult *result, gpointer owner)
{
  Solve *solve = gs_scheduler_run_finish (result);

  if (solve == NULL)
    return;

  GsLiveAnswer *self = owner;

  g_clear_object (&self->job);
  take_solution (self, g_steal_pointer (&solve->result));
  if (self->state == GS_LIVE_SOLVING && self->solution->proven) {
    start (self);
    return;
  }
  if (self->slow && self->solution->stopped == NULL) {
    if (self->kept->len == KEPT_SOLUTIONS)
      g_ptr_array_remove_index (self->kept, 0);
    g_ptr_array_add (self->kept, gs_solution_ref (self->solution));
  }
  settle (self, GS_LIVE_FINISHED);
  g_signal_emit (self, changed_signal, 0);
}

static gboolean
tick (gpointer data)
{
  GsLiveAnswer *self = data;
  GsSolution *interim = self->job != NULL ? atomic_exchange (&self->solve->interim, NULL) : NULL;

  if (interim != NULL)
    take_solution (self, interim);
  self->slow = TRUE;
  g_signal_emit (self, changed_signal, 0);
  return G_SOURCE_CONTINUE;
}

/* Starts on what is missing: the answer, or else the extras. */
static void
start (GsLiveAnswer *self)
{
  static const GsJobType solve_job = { GS_PRIORITY_VISIBLE, run_solve, solve_free };
  const GsSolution *proven = gs_live_answer_get_proven (self);

  self->solve = g_new0 (Solve, 1);
  self->solve->solver = gs_solver_ref (self->solver);
  self->solve->board = gs_board_ref (self->board);
  self->solve->rules = self->rules;
  self->solve->proven = proven != NULL ? gs_solution_ref (proven) : NULL;
  gs_scheduler_run_async (self->scheduler, &solve_job, self->solve,
                          gs_cancellable_renew (&self->job), finish_solve, self);

  /* The ticker runs on through edits, so that a long stroke on a slow board counts as slow. */
  if (self->ticker == 0)
    self->ticker = g_timeout_add (SLOW_MS, tick, self);
  self->state = proven != NULL ? GS_LIVE_EXPLAINING : GS_LIVE_SOLVING;
  g_signal_emit (self, changed_signal, 0);
}

void
gs_live_answer_set_board (GsLiveAnswer *self, const GsBoard *board, GsRules rules)
{
  if (board == self->board && gs_rules_equal (rules, self->rules))
    return;

  g_clear_pointer (&self->board, gs_board_unref);
  self->board = gs_board_ref (board);
  self->rules = rules;
  take_solution (self, NULL);
  for (guint i = 0; i < self->kept->len; i++) {
    if (gs_solution_is_for (self->kept->pdata[i], board, rules)) {
      take_solution (self, gs_solution_ref (self->kept->pdata[i]));
      settle (self, GS_LIVE_FINISHED);
      g_signal_emit (self, changed_signal, 0);
      return;
    }
  }
  start (self);
}

GsLiveState
gs_live_answer_get_state (GsLiveAnswer *self)
{
  return self->state;
}

const GsSolution *
gs_live_answer_get_solution (GsLiveAnswer *self)
{
  return self->solution;
}

const GsSolution *
gs_live_answer_get_proven (GsLiveAnswer *self)
{
  const GsSolution *solution = gs_live_answer_get_solution (self);

  return solution != NULL && solution->proven ? solution : NULL;
}

gboolean
gs_live_answer_is_working (GsLiveAnswer *self)
{
  return self->job != NULL;
}

gboolean
gs_live_answer_is_slow (GsLiveAnswer *self)
{
  return self->slow;
}

double
gs_live_answer_get_progress (GsLiveAnswer *self)
{
  return gs_scheduler_get_progress (self->scheduler, self->job);
}

void
gs_live_answer_stop (GsLiveAnswer *self)
{
  if (self->job != NULL) {
    settle (self, GS_LIVE_STOPPED);
    g_signal_emit (self, changed_signal, 0);
  }
}

void
gs_live_answer_resume (GsLiveAnswer *self)
{
  if (self->state == GS_LIVE_STOPPED)
    start (self);
}

static void
gs_live_answer_finalize (GObject *object)
{
  GsLiveAnswer *self = GS_LIVE_ANSWER (object);

  settle (self, GS_LIVE_STOPPED);
  take_solution (self, NULL);
  g_ptr_array_unref (self->kept);
  g_clear_pointer (&self->board, gs_board_unref);
  gs_solver_unref (self->solver);
  g_object_unref (self->scheduler);
  G_OBJECT_CLASS (gs_live_answer_parent_class)->finalize (object);
}

static void
gs_live_answer_class_init (GsLiveAnswerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gs_live_answer_finalize;
  changed_signal = gs_signal_new ("changed", GS_TYPE_LIVE_ANSWER);
}

static void
gs_live_answer_init (GsLiveAnswer *self)
{
  self->kept = g_ptr_array_new_with_free_func ((GDestroyNotify) gs_solution_unref);
}

GsLiveAnswer *
gs_live_answer_new (GsKind kind, GsScheduler *scheduler)
{
  GsLiveAnswer *self = g_object_new (GS_TYPE_LIVE_ANSWER, NULL);

  self->scheduler = g_object_ref (scheduler);
  self->solver = gs_solver_new (kind);
  return self;
}
