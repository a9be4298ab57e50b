#include "lib/judge/tester.h"

#include "lib/base/parallel.h"
#include "lib/formats/judge-text.h"
#include "lib/setter/setter.h"
#include "lib/solve/solver.h"

#define MAX_RESULTS 200000
#define SOLVE_SECONDS 10

/* Only its own thread uses the runner; the rest is under the tester's lock. */
typedef struct {
  GsRunner *runner;
  GCancellable *interrupt;
  guint turn; /* the number of the run under way, within its sweep, from 1 */
} Worker;

struct GsTester {
  const GsProgram *program;
  GsRules rules;
  GCancellable *cancellable;
  gulong cancelled_handler;
  GsRunDoneFunc run_done;
  gpointer user_data;
  guint n_workers;
  Worker *workers;

  GMutex lock;
  GError *error;
  GPtrArray *results;
  GHashTable *seen; /* from each board to its result, or to NULL while it is being run */
  GsPeaks peaks;
  gboolean saw_leading_space;
};

typedef struct {
  GsTester *tester;
  GsSweep *sweep;
  gboolean is_over; /* no more boards are handed out */
  guint n_taken;
  guint n_turns;
  guint n_finished;
  guint lesser_turn;
} Pass;

void
gs_sweep_clear (GsSweep *self)
{
  g_clear_pointer (&self->found, gs_outcome_free);
  g_clear_pointer (&self->lesser, gs_outcome_free);
}

void
gs_peaks_clear (GsPeaks *self)
{
  g_clear_pointer (&self->slowest_board, gs_board_unref);
  g_clear_pointer (&self->largest_board, gs_board_unref);
}

GsBoard *
gs_board_list_next (gpointer list)
{
  GsBoardList *self = list;

  return self->position < self->boards->len ? gs_board_ref (self->boards->pdata[self->position++])
                                            : NULL;
}

GPtrArray *
gs_boards_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) gs_board_unref);
}

gboolean
gs_board_is_heavy (const GsBoard *board)
{
  const GsSetter *setter = gs_setter_get (board->kind);

  return setter != NULL && setter->is_heavy != NULL && setter->is_heavy (board);
}

static void
interrupt_workers (GCancellable *cancellable, GsTester *self)
{
  for (guint i = 0; i < self->n_workers; i++)
    g_cancellable_cancel (self->workers[i].interrupt);
}

GsTester *
gs_tester_new (const GsProgram *program, GsRules rules, const GsBudget *budget,
               GsRunDoneFunc run_done, gpointer user_data)
{
  GsTester *self = g_new0 (GsTester, 1);

  self->program = program;
  self->rules = rules;
  self->run_done = run_done;
  self->user_data = user_data;
  self->n_workers = gs_budget_get_threads (budget);
  self->workers = g_new0 (Worker, self->n_workers);
  for (guint i = 0; i < self->n_workers; i++)
    self->workers[i].interrupt = g_cancellable_new ();
  g_mutex_init (&self->lock);
  self->results = g_ptr_array_new_with_free_func (g_free);
  self->seen =
      g_hash_table_new_full (gs_board_hash, gs_board_equal, (GDestroyNotify) gs_board_unref, NULL);
  self->cancellable = budget->cancellable;
  if (self->cancellable != NULL)
    self->cancelled_handler =
        g_cancellable_connect (self->cancellable, G_CALLBACK (interrupt_workers), self, NULL);
  return self;
}

void
gs_tester_free (GsTester *self)
{
  g_cancellable_disconnect (self->cancellable, self->cancelled_handler);
  for (guint i = 0; i < self->n_workers; i++) {
    g_clear_pointer (&self->workers[i].runner, gs_runner_free);
    g_object_unref (self->workers[i].interrupt);
  }
  g_free (self->workers);
  g_mutex_clear (&self->lock);
  g_clear_error (&self->error);
  g_ptr_array_unref (self->results);
  g_hash_table_unref (self->seen);
  gs_peaks_clear (&self->peaks);
  g_free (self);
}

GsRules
gs_tester_get_rules (const GsTester *self)
{
  return self->rules;
}

const GError *
gs_tester_get_error (const GsTester *self)
{
  return self->error;
}

const GPtrArray *
gs_tester_get_results (const GsTester *self)
{
  return self->results;
}

GsPeaks
gs_tester_dup_peaks (const GsTester *self)
{
  GsPeaks peaks = self->peaks;

  if (peaks.slowest_board != NULL) {
    gs_board_ref (peaks.slowest_board);
    gs_board_ref (peaks.largest_board);
  }
  return peaks;
}

gboolean
gs_tester_saw_leading_space (const GsTester *self)
{
  return self->saw_leading_space;
}

/* Call with the lock held, or between sweeps. */
static gboolean
has_failed (GsTester *self)
{
  return self->error != NULL ||
         g_cancellable_set_error_if_cancelled (self->cancellable, &self->error);
}

static void
note_failure (GsTester *self, const GError *error)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  /* A run that a find interrupted is no failure. */
  if (!has_failed (self) && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    self->error = g_error_copy (error);
}

static GsOutcome *
run_on (GsTester *self, Worker *worker, const GsBoard *board, const char *before, const char *after,
        double time_limit)
{
  const GsBudget budget = { .cancellable = worker->interrupt,
                            .deadline = gs_deadline_after (SOLVE_SECONDS),
                            .threads = 1 };
  g_autoptr (GsSolution) solution = gs_solve (board, self->rules, &budget);
  g_autoptr (GString) input = g_string_new (before);
  g_autoptr (GError) error = NULL;
  g_auto (GsExecution) run = { 0 };

  if (!solution->proven)
    return NULL;
  gs_judge_text_append (input, board);
  g_string_append (input, after);
  if (worker->runner == NULL)
    worker->runner = gs_runner_new (&self->program->launch, &error);
  if (worker->runner == NULL ||
      !gs_runner_run (worker->runner, input->str, time_limit, worker->interrupt, &run, &error)) {
    note_failure (self, error);
    return NULL;
  }
  if (self->run_done != NULL)
    self->run_done (self->user_data);
  return gs_outcome_new (solution, &run, time_limit);
}

/* Call between sweeps. The check comes second, so that a cancellation cannot slip between. */
static gboolean
reset_workers (GsTester *self)
{
  for (guint i = 0; i < self->n_workers; i++) {
    g_cancellable_reset (self->workers[i].interrupt);
    self->workers[i].turn = 0;
  }
  return !has_failed (self);
}

GsOutcome *
gs_tester_run (GsTester *self, const GsBoard *board, const char *before, const char *after,
               double time_limit)
{
  return reset_workers (self) ? run_on (self, &self->workers[0], board, before, after, time_limit)
                              : NULL;
}

static gboolean
is_worth_running (const Pass *pass, const GsBoard *board)
{
  const GsRunResult *result;

  if (!g_hash_table_lookup_extended (pass->tester->seen, board, NULL, (gpointer *) &result))
    return TRUE;
  return result != NULL && (pass->sweep->wanted & GS_VERDICTS (result->verdict));
}

static GsBoard *
take_board (Pass *pass, Worker *worker, guint *n_taken)
{
  GsTester *self = pass->tester;
  const GsSweep *sweep = pass->sweep;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  while (
      !pass->is_over && !has_failed (self) &&
      (sweep->deadline == 0 || pass->n_taken == 0 || g_get_monotonic_time () < sweep->deadline)) {
    g_autoptr (GsBoard) board = sweep->next (sweep->user_data);

    if (board == NULL)
      break;
    *n_taken = ++pass->n_taken;
    if (is_worth_running (pass, board)) {
      if (!g_hash_table_contains (self->seen, board))
        g_hash_table_insert (self->seen, gs_board_ref (board), NULL);
      worker->turn = ++pass->n_turns;
      return g_steal_pointer (&board);
    }
  }
  pass->is_over = TRUE;
  return NULL;
}

static void
replace_board (GsBoard **slot, const GsBoard *board)
{
  g_clear_pointer (slot, gs_board_unref);
  *slot = gs_board_ref (board);
}

static void
raise_peaks (GsPeaks *peaks, const GsBoard *board, const GsExecution *run)
{
  gboolean is_slowest = peaks->slowest_board == NULL || run->seconds > peaks->seconds;
  gboolean is_largest = peaks->largest_board == NULL || run->peak_bytes > peaks->bytes;

  if (!(is_slowest || is_largest) || !gs_board_fits_contest (board))
    return;
  if (is_slowest) {
    peaks->seconds = run->seconds;
    replace_board (&peaks->slowest_board, board);
  }
  if (is_largest) {
    peaks->bytes = run->peak_bytes;
    replace_board (&peaks->largest_board, board);
  }
}

/* The first result for a board stands. */
static void
remember (GsTester *self, GsBoard *board, const GsOutcome *outcome)
{
  if (g_hash_table_lookup (self->seen, board) != NULL)
    return;
  if (outcome == NULL ||
      (self->results->len >= MAX_RESULTS && outcome->verdict != GS_VERDICT_WRONG_ANSWER)) {
    g_hash_table_remove (self->seen, board);
    return;
  }

  GsRunResult *result = g_new (GsRunResult, 1);

  *result = (GsRunResult){
    .board = board,
    .verdict = outcome->verdict,
    .answered = outcome->got != NULL,
    .answer = outcome->got != NULL ? gs_outcome_get_number (outcome) : 0,
    .seconds = outcome->run.seconds,
  };
  g_ptr_array_add (self->results, result);
  g_hash_table_replace (self->seen, gs_board_ref (board), result);
}

static void
replace_outcome (GsOutcome **slot, GsOutcome *outcome)
{
  g_clear_pointer (slot, gs_outcome_free);
  *slot = outcome;
}

/* Runs of earlier boards go on, since one of them may yet be the first. */
static void
interrupt_later_runs (GsTester *self, guint turn)
{
  for (guint i = 0; i < self->n_workers; i++) {
    if (self->workers[i].turn > turn)
      g_cancellable_cancel (self->workers[i].interrupt);
  }
}

/* Takes @outcome, which may be NULL. */
static void
record_run (Pass *pass, guint turn, guint n_taken, GsBoard *board, GsOutcome *outcome)
{
  GsSweep *sweep = pass->sweep;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&pass->tester->lock);

  remember (pass->tester, board, outcome);
  if (outcome == NULL)
    return;
  pass->n_finished++;
  raise_peaks (&pass->tester->peaks, board, &outcome->run);
  pass->tester->saw_leading_space |= outcome->has_leading_space;

  if ((sweep->wanted & GS_VERDICTS (outcome->verdict)) &&
      (sweep->accepts == NULL || sweep->accepts (outcome, sweep->user_data))) {
    if (sweep->found == NULL || turn < sweep->n_tried) {
      replace_outcome (&sweep->found, g_steal_pointer (&outcome));
      sweep->n_taken = n_taken;
      sweep->n_tried = turn;
      pass->is_over = TRUE;
      interrupt_later_runs (pass->tester, turn);
    }
  } else if (outcome->verdict != GS_VERDICT_NO_FAULT && turn < pass->lesser_turn) {
    replace_outcome (&sweep->lesser, g_steal_pointer (&outcome));
    pass->lesser_turn = turn;
  }
  g_clear_pointer (&outcome, gs_outcome_free);
}

static gboolean
work (gsize item, guint thread, gpointer user_data)
{
  Pass *pass = user_data;
  Worker *worker = &pass->tester->workers[thread];

  for (;;) {
    guint n_taken;
    g_autoptr (GsBoard) board = take_board (pass, worker, &n_taken);

    if (board == NULL)
      return TRUE;
    record_run (pass, worker->turn, n_taken, board,
                run_on (pass->tester, worker, board, "", "", pass->sweep->time_limit));
  }
}

gboolean
gs_tester_sweep (GsTester *self, GsSweep *sweep)
{
  Pass pass = { .tester = self, .sweep = sweep, .lesser_turn = G_MAXUINT };

  gs_sweep_clear (sweep);
  if (reset_workers (self))
    gs_parallel_for (self->n_workers, self->n_workers, work, &pass);
  if (sweep->found == NULL) {
    sweep->n_taken = pass.n_taken;
    sweep->n_tried = pass.n_finished;
    sweep->n_unsolved = pass.n_turns - pass.n_finished;
  }
  return sweep->found != NULL;
}

static int
compare_seconds (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

double
gs_tester_get_usual_seconds (const GsTester *self)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));

  for (guint i = 0; i < self->results->len; i++) {
    const GsRunResult *result = self->results->pdata[i];

    if (result->verdict != GS_VERDICT_TIMEOUT)
      g_array_append_val (times, result->seconds);
  }
  g_array_sort (times, compare_seconds);
  return times->len > 0 ? g_array_index (times, double, times->len / 2) : 0;
}
