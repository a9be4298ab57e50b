#include "lib/judge/trial.h"

#include "lib/judge/advice.h"
#include "lib/judge/search.h"
#include "lib/judge/shrink.h"
#include "lib/setter/setter.h"

#include <glib/gi18n-lib.h>
#include <stdatomic.h>

#define SHRINKING_SECONDS 15 /* only slow programs reach this */
#define MAX_TIMEOUT_ATTEMPTS 4

typedef struct {
  const GsTrial *trial;
  const GsProgram *program;
  GsTester *tester;
  gint64 start;
  double time_limit;
  GsReport *report;
  gboolean finished_slowly; /* on a simpler board than the one that timed out */
  GsPhase phase;
  atomic_uint boards_tried;
} State;

static void
report_progress (State *self)
{
  if (self->trial->progress != NULL)
    self->trial->progress (self->phase, self->boards_tried, self->trial->progress_data);
}

static void
enter_phase (State *self, GsPhase phase)
{
  self->phase = phase;
  report_progress (self);
}

static void
count_run (gpointer user_data)
{
  State *self = user_data;

  if (self->phase == GS_PHASE_SEARCHING)
    self->boards_tried++;
  report_progress (self);
}

static void
search (State *self)
{
  const GsTrial *trial = self->trial;
  GsFaultSearch search = { trial->kind, trial->cases, trial->seed, trial->search_seconds,
                           .time_limit = self->time_limit };
  GsReport *report = self->report;

  enter_phase (self, GS_PHASE_SEARCHING);
  report->fault = gs_search_for_fault (self->tester, &search);
  report->boards_tried = search.boards_tried;
  report->cases_left_out = search.cases_left_out;
  report->cases_for_other_rules = search.cases_for_other_rules;
  report->peaks = gs_tester_dup_peaks (self->tester);
  report->has_leading_space = gs_tester_saw_leading_space (self->tester);
}

/* To shrink a board that makes the program hang, we use a short time limit, then check the result
 * with the full limit. If the program turns out to be merely slow on it, we try a longer one.
 *
 * The run that found the fault and the last check take one limit each. Shrinking gets what is left
 * of a third, or a little more if building and searching have used that up. */
static void
shrink_timeout (State *self)
{
  GsOutcome **fault = &self->report->fault;
  double usual = gs_tester_get_usual_seconds (self->tester);
  gint64 two_limits_in = self->start + (gint64) (1.8 * self->time_limit * G_USEC_PER_SEC);
  gint64 soon = gs_deadline_after (MAX (0.3 * self->time_limit, 0.8));
  GsShrinkOptions options = {
    self->tester,
    .time_limit = usual > 0 ? 0.02 + 3 * usual : self->time_limit / 10,
    .deadline = MAX (two_limits_in, soon),
    .seed = self->trial->seed,
  };

  for (guint i = 0; i < MAX_TIMEOUT_ATTEMPTS && options.time_limit < self->time_limit; i++) {
    g_autoptr (GsOutcome) shrunk = gs_outcome_new (
        (*fault)->solution, &(GsExecution){ .ending = GS_ENDING_TIME_LIMIT }, self->time_limit);
    gboolean is_complete = gs_shrink (&options, &shrunk);

    if (shrunk->solution == (*fault)->solution) {
      self->report->is_shrunk = is_complete;
      return;
    }

    g_autoptr (GsOutcome) checked =
        gs_tester_run (self->tester, gs_outcome_get_board (shrunk), "", "", self->time_limit);

    if (checked == NULL)
      return;
    if (checked->verdict == GS_VERDICT_TIMEOUT) {
      gs_outcome_free (*fault);
      *fault = g_steal_pointer (&checked);
      self->report->is_shrunk = is_complete;
      self->finished_slowly &= !is_complete;
      return;
    }
    self->finished_slowly |= checked->run.seconds > options.time_limit;
    options.time_limit = 2 * MAX (options.time_limit, checked->run.seconds);
  }
}

/* The runs made while shrinking are evidence too. If they speak against the mistake, or its advice
 * does not fit the board, it is not named after all. */
static void
diagnose_and_shrink (State *self, double time_limit)
{
  const GsTrial *trial = self->trial;
  GsReport *report = self->report;
  GsShrinkOptions options = { self->tester, time_limit, .seed = trial->seed };

  if (report->fault->verdict == GS_VERDICT_WRONG_ANSWER && gs_setter_get (trial->kind) != NULL &&
      gs_board_fits_contest (gs_outcome_get_board (report->fault))) {
    enter_phase (self, GS_PHASE_DIAGNOSING);
    options.diagnosis = gs_diagnose (self->tester, trial->kind, time_limit, trial->seed + 1);
  }
  enter_phase (self, GS_PHASE_SHRINKING);
  options.deadline = gs_deadline_after (MAX (SHRINKING_SECONDS, trial->search_seconds));
  report->is_shrunk = gs_shrink (&options, &report->fault);
  if (options.diagnosis.mistake == NULL)
    return;

  options.diagnosis = gs_diagnosis_recheck (options.diagnosis, self->tester);
  if (options.diagnosis.mistake != NULL && gs_diagnosis_fits (options.diagnosis, report->fault)) {
    report->diagnosis = options.diagnosis;
  } else {
    options.diagnosis = (GsDiagnosis){ 0 };
    report->is_shrunk = gs_shrink (&options, &report->fault);
  }
}

static gboolean
seems_slow (const State *self)
{
  return self->finished_slowly || (gs_tester_get_usual_seconds (self->tester) > 0 &&
                                   gs_board_is_heavy (gs_outcome_get_board (self->report->fault)));
}

static char *
advise (State *self, double time_limit)
{
  const GsOutcome *fault = self->report->fault;

  if (!gs_board_fits_contest (gs_outcome_get_board (fault)))
    return g_strdup (_ (
        "This board is outside the contest limits, so a judge that keeps to them would never give it. No fault was found within them."));
  if (fault->verdict == GS_VERDICT_TIMEOUT && seems_slow (self))
    return g_strdup (_ (
        "The program finishes on simpler boards, so it is probably too slow rather than stuck. Do less work at each step of the search, and avoid copying the whole board."));

  /* A program whose mistake has a name reads its input well enough. */
  char *on_streams = self->report->diagnosis.mistake == NULL
                         ? gs_advise_on_streams (self->tester, self->program, fault, time_limit)
                         : NULL;

  return on_streams != NULL ? on_streams : g_strdup (gs_advise_on_outcome (self->program, fault));
}

static void
explain_fault (State *self)
{
  GsReport *report = self->report;
  double time_limit = self->time_limit / 5;

  if (report->fault->verdict == GS_VERDICT_TIMEOUT) {
    enter_phase (self, GS_PHASE_SHRINKING);
    shrink_timeout (self);
  } else {
    /* A program that is wrong on one board may hang on the next, which is not worth a long wait. */
    double usual = gs_tester_get_usual_seconds (self->tester);

    time_limit = MIN (self->time_limit, 1 + 10 * usual + 4 * report->fault->run.seconds);
    diagnose_and_shrink (self, time_limit);
  }
  report->advice = advise (self, time_limit);
  report->verdict = report->fault->verdict;
  if (report->diagnosis.mistake == NULL)
    report->build_messages = g_strdup (self->program->warnings);
  gs_program_restore_name (self->program, &report->fault->run.errors);
}

static gboolean
test_program (State *self, GError **error)
{
  const GsTrial *trial = self->trial;
  const GsBudget budget = { .cancellable = trial->cancellable, .threads = trial->threads };
  g_autoptr (GsTester) tester =
      gs_tester_new (self->program, trial->rules, &budget, count_run, self);
  GsReport *report = self->report;

  self->tester = tester;
  self->time_limit =
      trial->time_limit > 0 ? trial->time_limit : gs_program_get_default_time_limit (self->program);
  report->leniencies = self->program->leniencies;
  search (self);
  if (report->fault != NULL)
    explain_fault (self);

  const GError *failure = gs_tester_get_error (tester);

  report->stopped = g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  report->is_shrunk &= !report->stopped;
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
  State state = { .trial = self, .start = g_get_monotonic_time (), .report = report };

  if (gs_setter_get (self->kind) == NULL && (self->cases == NULL || self->cases->len == 0)) {
    g_set_error_literal (error, GS_ERROR, GS_ERROR_INVALID,
                         _ ("Gridsmith cannot make boards for this puzzle, so give cases to run."));
    return NULL;
  }
  enter_phase (&state, GS_PHASE_BUILDING);

  g_autoptr (GsProgram) program =
      self->path != NULL
          ? gs_program_new_from_file (self->path, self->trusted, self->cancellable, &failure)
          : gs_program_new_from_command (self->command, self->trusted, &failure);

  state.program = program;
  report->kind = self->kind;
  report->rules = self->rules;
  report->program_name =
      g_filename_display_basename (self->path != NULL ? self->path : self->command[0]);
  if (program != NULL)
    return test_program (&state, error) ? g_steal_pointer (&report) : NULL;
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
  gs_peaks_clear (&self->peaks);
  g_free (self->program_name);
  g_free (self->build_messages);
  g_free (self->advice);
  g_free (self);
}
