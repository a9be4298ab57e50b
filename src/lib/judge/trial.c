#include "lib/judge/trial.h"

#include "lib/judge/advice.h"
#include "lib/judge/shrink.h"
#include "lib/setter/setter.h"

#include <glib/gi18n-lib.h>
#include <stdatomic.h>

/* A slow program gets through few boards, so most of the first random ones are light. */
#define N_EARLY_BOARDS 150

/* Extra output must not hide a wrong answer, so the search goes on past it. */
#define SERIOUS_FAULTS (GS_ANY_FAULT & ~GS_VERDICTS (GS_VERDICT_EXTRA_OUTPUT))

typedef struct {
  const GsTrial *trial;
  const GsProgram *program;
  GsExaminer *examiner;
  double time_limit;
  GsReport *report;
  GsPhase phase;
  atomic_uint boards_tried;
} Session;

/* The document's cases, then the edge cases, then random boards without end. */
typedef struct {
  const GsSetter *setter;
  GsBoardList listed;
  GRand *rand;
  guint n_drawn;
} Stream;

static void
report_progress (Session *self)
{
  if (self->trial->progress != NULL)
    self->trial->progress (self->phase, self->boards_tried, self->trial->progress_data);
}

static void
enter_phase (Session *self, GsPhase phase)
{
  self->phase = phase;
  report_progress (self);
}

static void
count_run (gpointer user_data)
{
  Session *self = user_data;

  if (self->phase == GS_PHASE_SEARCHING)
    self->boards_tried++;
  report_progress (self);
}

static GsBoard *
next_in_stream (gpointer user_data)
{
  Stream *self = user_data;
  GsBoard *board = gs_board_list_next (&self->listed);

  if (board != NULL)
    return board;
  self->n_drawn++;
  return self->setter->new_varied (self->rand,
                                   self->n_drawn < N_EARLY_BOARDS && self->n_drawn % 3 != 0);
}

static GPtrArray *
list_cases (const GsTrial *trial, gboolean within_limits)
{
  GPtrArray *boards = gs_boards_new ();

  for (guint i = 0; trial->cases != NULL && i < trial->cases->len; i++) {
    const GsCase *item = trial->cases->pdata[i];

    if (gs_board_fits_contest (item->board) == within_limits)
      g_ptr_array_add (boards, gs_board_ref (item->board));
  }
  return boards;
}

static GsOutcome *
search_within_limits (Session *self)
{
  const GsTrial *trial = self->trial;
  g_autoptr (GPtrArray) listed = list_cases (trial, TRUE);
  g_autoptr (GRand) rand = g_rand_new_with_seed (trial->seed);
  guint n_cases = listed->len;
  Stream stream = { gs_setter_get (trial->kind), { .boards = listed }, rand, 0 };

  for (const GsEdgeCase *edge = stream.setter->edge_cases; edge->name != NULL; edge++)
    g_ptr_array_add (listed, gs_board_new_from_literal (trial->kind, edge->literal));

  g_auto (GsSweep) sweep = { next_in_stream, &stream, SERIOUS_FAULTS, self->time_limit,
                             .deadline = gs_deadline_after (trial->search_seconds) };
  gboolean found = gs_examiner_sweep (self->examiner, &sweep);

  self->report->boards_tried = sweep.n_tried;
  if (found)
    return g_steal_pointer (&sweep.found);
  self->report->cases_left_out = n_cases - MIN (n_cases, sweep.n_taken);
  return g_steal_pointer (&sweep.lesser);
}

/* These come last, so that a fault that counts on a judge is the one reported. A contest program
 * owes them no speed, so a timeout only ends the search. */
static GsOutcome *
search_beyond_limits (Session *self)
{
  g_autoptr (GPtrArray) listed = list_cases (self->trial, FALSE);
  g_auto (GsSweep) sweep = { gs_board_list_next, &(GsBoardList){ .boards = listed }, GS_ANY_FAULT,
                             self->time_limit,
                             .deadline = gs_deadline_after (self->trial->search_seconds) };
  gboolean found = gs_examiner_sweep (self->examiner, &sweep);
  gboolean timed_out = found && sweep.found->verdict == GS_VERDICT_TIMEOUT;
  guint n_judged = sweep.n_tried - timed_out;

  self->report->boards_tried += n_judged;
  if (found && !timed_out)
    return g_steal_pointer (&sweep.found);
  self->report->cases_left_out += listed->len - sweep.n_taken + sweep.n_unsolved + timed_out;
  return NULL;
}

static void
shrink_fully (Session *self, GsOutcome **fault, double limit)
{
  gs_shrink (self->examiner, fault, limit);
  gs_shrink_further (self->examiner, fault, limit, &self->report->diagnosis, self->trial->seed);
}

/* Waiting out the full limit at every step would take minutes. So a short one is used, and if the
 * board that it leads to turns out to be merely slow, a longer one. */
static void
shrink_timeout (Session *self)
{
  GsOutcome **fault = &self->report->fault;
  double limit = gs_examiner_get_short_limit (self->examiner, self->time_limit);

  while (limit < self->time_limit) {
    g_autoptr (GsOutcome) shrunk = gs_outcome_new (
        (*fault)->solution, &(GsExecution){ .ending = GS_ENDING_TIME_LIMIT }, self->time_limit);

    shrink_fully (self, &shrunk, limit);
    if (shrunk->solution == (*fault)->solution)
      return;

    g_autoptr (GsOutcome) confirmed =
        gs_examiner_run (self->examiner, gs_outcome_get_board (shrunk), "", self->time_limit);

    if (confirmed == NULL)
      return;
    if (confirmed->verdict == GS_VERDICT_TIMEOUT) {
      gs_outcome_free (*fault);
      *fault = g_steal_pointer (&confirmed);
      return;
    }
    limit = 2 * MAX (limit, confirmed->run.seconds);
  }
  shrink_fully (self, fault, self->time_limit);
}

static void
shrink_and_diagnose (Session *self, double limit)
{
  GsReport *report = self->report;

  gs_shrink (self->examiner, &report->fault, limit);
  if (report->fault->verdict == GS_VERDICT_WRONG_ANSWER) {
    enter_phase (self, GS_PHASE_DIAGNOSING);
    report->diagnosis =
        gs_diagnose (self->examiner, self->trial->kind, limit, self->trial->seed + 1);
    enter_phase (self, GS_PHASE_SHRINKING);
  }
  gs_shrink_further (self->examiner, &report->fault, limit, &report->diagnosis, self->trial->seed);
}

static char *
advise (Session *self, double limit)
{
  const GsOutcome *fault = self->report->fault;

  if (!gs_board_fits_contest (gs_outcome_get_board (fault)))
    return g_strdup (_ (
        "This board is outside the contest limits, so a judge that keeps to them would never give it. No fault was found within them."));

  /* A program whose mistake has a name reads its input well enough. */
  char *on_input = self->report->diagnosis.mistake == NULL
                       ? gs_advise_on_input (self->examiner, self->program, fault, limit)
                       : NULL;

  return on_input != NULL ? on_input : g_strdup (gs_advise_on_outcome (fault));
}

static void
explain_fault (Session *self)
{
  GsReport *report = self->report;
  gboolean is_timeout = report->fault->verdict == GS_VERDICT_TIMEOUT;

  /* A program that is wrong on one board may hang on the next, which is not worth a long wait. */
  double limit =
      MIN (self->time_limit, 4 * gs_examiner_get_short_limit (self->examiner, self->time_limit) +
                                 (is_timeout ? 0 : 4 * report->fault->run.seconds));

  enter_phase (self, GS_PHASE_SHRINKING);
  if (is_timeout)
    shrink_timeout (self);
  else
    shrink_and_diagnose (self, limit);

  report->advice = advise (self, limit);
  report->verdict = report->fault->verdict;
  gs_program_restore_name (self->program, &report->fault->run.errors);
}

static gboolean
examine (Session *self, GError **error)
{
  const GsTrial *trial = self->trial;
  const GsBudget budget = { .cancellable = trial->cancellable, .threads = trial->threads };
  g_autoptr (GsExaminer) examiner =
      gs_examiner_new (self->program, trial->rules, &budget, count_run, self);
  GsReport *report = self->report;

  self->examiner = examiner;
  self->time_limit =
      trial->time_limit > 0 ? trial->time_limit : gs_program_get_default_time_limit (self->program);
  enter_phase (self, GS_PHASE_SEARCHING);
  report->fault = search_within_limits (self);
  if (report->fault == NULL)
    report->fault = search_beyond_limits (self);
  if (report->fault != NULL)
    explain_fault (self);

  const GError *failure = gs_examiner_get_error (examiner);

  report->stopped = g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  if (failure == NULL || report->stopped)
    return TRUE;
  g_propagate_error (error, g_error_copy (failure));
  return FALSE;
}

GsReport *
gs_trial_run (const GsTrial *self, GError **error)
{
  g_autoptr (GsReport) report = g_new0 (GsReport, 1);
  g_autoptr (GError) failure = NULL;
  Session session = { .trial = self, .report = report };

  enter_phase (&session, GS_PHASE_BUILDING);

  g_autoptr (GsProgram) program =
      self->path != NULL ? gs_program_new_from_file (self->path, self->cancellable, &failure)
                         : gs_program_new_from_command (self->command, &failure);

  session.program = program;
  report->program_name =
      g_filename_display_basename (self->path != NULL ? self->path : self->command[0]);
  if (program != NULL)
    return examine (&session, error) ? g_steal_pointer (&report) : NULL;
  if (failure->domain != GS_BUILD_ERROR) {
    g_propagate_error (error, g_steal_pointer (&failure));
    return NULL;
  }
  report->verdict = GS_VERDICT_COMPILE_ERROR;
  report->build_messages = g_strdup (failure->message);
  return g_steal_pointer (&report);
}

void
gs_report_free (GsReport *self)
{
  g_clear_pointer (&self->fault, gs_outcome_free);
  g_free (self->program_name);
  g_free (self->build_messages);
  g_free (self->advice);
  g_free (self);
}
