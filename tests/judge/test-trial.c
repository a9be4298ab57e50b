#include "judge/fixtures.h"
#include "lib/judge/search.h"
#include "lib/setter/setter.h"

typedef struct {
  GsKind kind;
  const char *bug;
  const char *mistake; /* NULL for one that has no model */
  guint area;          /* of the smallest board that shows it */
} WrongProgram;

static const WrongProgram wrong_programs[] = {
  { GS_KIND_SURVEILLANCE, "greedy", "greedy", 6 },
  { GS_KIND_SURVEILLANCE, "greedy-shuffled", "greedy", 6 },
  { GS_KIND_SURVEILLANCE, "camera-blocks-sight", "camera-blocks-sight", 5 },
  { GS_KIND_SURVEILLANCE, "missing-facing", "missing-facing", 3 },
  { GS_KIND_SURVEILLANCE, "missing-corner", "missing-facing", 4 },
  { GS_KIND_SURVEILLANCE, "no-camera", "no-camera", 1 },
  { GS_KIND_SURVEILLANCE, "no-camera-huge", "no-camera", 1 },
  { GS_KIND_SURVEILLANCE, "undo-erases", "undo-erases", 5 },
  { GS_KIND_SURVEILLANCE, "ray-not-restarted", "ray-not-restarted", 4 },
  { GS_KIND_SURVEILLANCE, "overlap-twice", "overlap-twice", 3 },
  { GS_KIND_SURVEILLANCE, "walls-blind", "walls-blind", 1 },
  { GS_KIND_SURVEILLANCE, "noisy-walls", "walls-blind", 1 },
  { GS_KIND_SURVEILLANCE, "short-sight", NULL, 8 },
  { GS_KIND_SURVEILLANCE, "rare", NULL, 6 },
  { GS_KIND_PRINCESSES, "paths-repeated", "paths-repeated", 25 },
  { GS_KIND_PRINCESSES, "paths-only", "paths-only", 25 },
  { GS_KIND_PRINCESSES, "row-wrap", "row-wrap", 25 },
  { GS_KIND_PRINCESSES, "last-combination", "last-combination", 25 },
  { GS_KIND_PRINCESSES, "first-combination", NULL, 25 },
};

static void
test_wrong_answer (gconstpointer data)
{
  const WrongProgram *program = data;
  g_autoptr (GsReport) report = run_with_bug (usual_trial (program->kind), program->bug);
  const GsMistake *named = report->diagnosis.mistake;

  g_assert_cmpint (report->verdict, ==, GS_VERDICT_WRONG_ANSWER);
  g_assert_cmpstr (named != NULL ? named->id : NULL, ==, program->mistake);

  const GsBoard *board = gs_outcome_get_board (report->fault);

  g_assert_true (gs_board_fits_contest (board));
  g_assert_cmpuint (gs_board_area (board), ==, program->area);
  g_assert_cmpuint (gs_board_count (board, "S"), <=, 4);
  g_assert_cmpint (gs_outcome_get_number (report->fault), !=,
                   right_answer (board, gs_contest_rules (board->kind)));
}

/* Walks count too few on the smallest board that they fail on, where the advice would be absurd. */
static void
test_advice_fits_the_board (void)
{
  g_autoptr (GsReport) report = run_with_bug (usual_trial (GS_KIND_PRINCESSES), "paths-repeated");

  g_assert_cmpstr (report->diagnosis.mistake->id, ==, "paths-repeated");
  g_assert_cmpint (gs_outcome_get_number (report->fault), >,
                   right_answer (gs_outcome_get_board (report->fault), report->rules));
}

/* A brute force in Python gets through a few hundred light boards in the default time. */
static void
test_rare_fault_comes_early (void)
{
  g_autoptr (GsProgram) program = gs_program_new_from_command (
      GS_WORDS (built_program ("surveillance"), "arm-slips"), MUST_TRUST, NULL);

  for (guint32 seed = 1; seed <= 20; seed++) {
    g_autoptr (GsTester) tester =
        gs_tester_new (program, GS_NO_RULES, &(GsBudget){ .threads = 1 }, NULL, NULL);
    GsFaultSearch search = { GS_KIND_SURVEILLANCE, .seed = seed, .seconds = 60,
                             .time_limit = PATIENCE };
    g_autoptr (GsOutcome) fault = gs_search_for_fault (tester, &search);

    g_assert_cmpint (fault->verdict, ==, GS_VERDICT_WRONG_ANSWER);
    g_assert_cmpuint (search.boards_tried, <, 150);
  }
}

static void
test_right_programs_are_cleared (void)
{
  for (GsKind kind = 0; kind < GS_N_KINDS; kind++) {
    GsTrial trial = usual_trial (kind);

    trial.search_seconds = 0.15;

    g_autoptr (GsReport) report = run_with_bug (trial, "none");
    g_autofree char *title = gs_report_dup_title (report);

    g_assert_cmpint (report->verdict, ==, GS_VERDICT_NO_FAULT);
    g_assert_cmpuint (report->boards_tried, >, 0);
    g_assert_true (g_str_has_prefix (title, "No fault found in "));
  }
}

static GsReport *
run_with_case (GsTrial trial, const char *bug, const char *literal)
{
  g_autoptr (GsBoard) board = gs_board_new_from_literal (trial.kind, literal);
  g_autoptr (GPtrArray) cases = gs_cases_new ();

  g_ptr_array_add (cases, gs_case_new (board, ""));
  trial.cases = cases;
  return run_with_bug (trial, bug);
}

/* These bugs take two cameras and a wall. */
static GsReport *
run_to_verdict (const char *bug, GsVerdict verdict)
{
  GsTrial trial = usual_trial (GS_KIND_SURVEILLANCE);

  trial.time_limit = 0.6;

  GsReport *report = run_with_case (trial, bug, "1610");

  g_assert_cmpint (report->verdict, ==, verdict);
  g_assert_cmpuint (gs_board_count (gs_outcome_get_board (report->fault), "6"), ==, 1);
  g_assert_null (report->fault->got);
  return report;
}

static void
test_other_faults (void)
{
  g_autoptr (GsReport) crash = run_to_verdict ("crash", GS_VERDICT_CRASH);
  g_autoptr (GsReport) silence = run_to_verdict ("silent", GS_VERDICT_NO_OUTPUT);
  g_autoptr (GsReport) hang = run_to_verdict ("hang", GS_VERDICT_TIMEOUT);

  assert_board_is (gs_outcome_get_board (crash->fault), "161");
  assert_board_is (gs_outcome_get_board (silence->fault), "161");
  assert_board_is (gs_outcome_get_board (hang->fault), "161");
  g_assert_nonnull (strstr (hang->advice, "loop that never ends"));
}

/* Under the short limit this shrinks to two cameras alone, on which it is only slow. */
static void
test_slow_is_not_a_hang (void)
{
  g_autoptr (GsReport) report = run_to_verdict ("hang-or-dawdle", GS_VERDICT_TIMEOUT);

  g_assert_cmpfloat (report->fault->run.seconds, >=, 0.6);
}

static void
test_extra_output (void)
{
  GsTrial trial = usual_trial (GS_KIND_SURVEILLANCE);

  trial.search_seconds = 0.1;

  g_autoptr (GsReport) report = run_with_bug (trial, "noisy");
  g_autofree char *transcript = gs_report_dup_transcript (report);

  g_assert_cmpint (report->verdict, ==, GS_VERDICT_EXTRA_OUTPUT);
  g_assert_cmpstr (transcript, ==, "0 cameras\n1");
}

static void
test_case_count_is_noticed (void)
{
  g_autoptr (GsReport) report = run_with_bug (usual_trial (GS_KIND_SURVEILLANCE), "case-count");
  g_autoptr (GsReport) also_wrong = run_with_bug (usual_trial (GS_KIND_PRINCESSES), "case-count");

  g_assert_nonnull (strstr (report->advice, "number of test cases"));
  g_assert_nonnull (strstr (also_wrong->advice, "number of test cases"));
}

static void
test_other_input_and_output_are_noticed (void)
{
  g_autoptr (GsReport) waits = run_with_bug (usual_trial (GS_KIND_SURVEILLANCE), "waits");

  g_assert_nonnull (strstr (waits->advice, "waits for more input"));
  /* A trusted command runs in the user's own folder, whose files are not looked at. */
  if (MUST_TRUST)
    return;

  g_autoptr (GsReport) writes = run_with_bug (usual_trial (GS_KIND_SURVEILLANCE), "output-file");

  g_assert_nonnull (strstr (writes->advice, "to the file “output.txt”"));
}

static void
test_what_a_judge_would_reject (void)
{
  const char *heaviest = gs_setter_get (GS_KIND_SURVEILLANCE)->heaviest;
  GsTrial trial = usual_trial (GS_KIND_SURVEILLANCE);

  trial.search_seconds = 0.01;

  g_autoptr (GsReport) report = run_with_case (trial, "dawdle", heaviest);
  g_autofree char *notes = gs_report_dup_judge_notes (report);
  g_autofree char *slow = gs_report_dup_time_note (report);
  g_autoptr (GsCase) kept = gs_report_new_case (report);

  g_assert_cmpint (report->verdict, ==, GS_VERDICT_NO_FAULT);
  g_assert_nonnull (strstr (slow, "too slow for a judge"));
  assert_board_is (kept->board, heaviest);
  g_assert_nonnull (strstr (notes, "before the answer"));
  g_assert_null (gs_report_dup_memory_note (report));

  report->peaks.bytes = 700 << 20;

  g_autofree char *large = gs_report_dup_memory_note (report);

  g_assert_nonnull (strstr (large, "700 MiB"));
}

/* Such a program also fails its very first board, and may answer when it misreads a count. */
static void
test_case_count_is_not_imagined (void)
{
  g_autoptr (GsReport) report = run_with_bug (usual_trial (GS_KIND_SURVEILLANCE), "needs-a-camera");

  g_assert_cmpint (report->verdict, ==, GS_VERDICT_CRASH);
  /* On Windows abort() is an exit status like any other, which has advice of its own. */
  g_assert_true (report->advice == NULL || strstr (report->advice, "exit status") != NULL);
}

static void
test_cases_come_first_and_shrinking_outlasts_the_budget (void)
{
  GsTrial trial = usual_trial (GS_KIND_SURVEILLANCE);

  trial.search_seconds = 1e-6;

  g_autoptr (GsReport) report = run_with_case (trial, "missing-facing", "0600/4006/0006/0660");

  g_assert_cmpuint (report->boards_tried, ==, 1);
  assert_board_is (gs_outcome_get_board (report->fault), "0/4/0");
}

static void
test_fault_beyond_the_limits_says_so (void)
{
  GsTrial trial = usual_trial (GS_KIND_SURVEILLANCE);

  trial.search_seconds = 0.05;

  g_autoptr (GsReport) report = run_with_case (trial, "none", "01000600000000/00000000000200");

  g_assert_cmpint (report->verdict, ==, GS_VERDICT_CRASH);
  assert_board_is (gs_outcome_get_board (report->fault), "000000000");
  g_assert_nonnull (strstr (report->advice, "outside the contest limits"));
}

static void
test_seed_repeats_on_any_number_of_threads (void)
{
  GsTrial trial = usual_trial (GS_KIND_SURVEILLANCE);

  trial.threads = 1;

  g_autoptr (GsReport) alone = run_with_bug (trial, "missing-corner");

  trial.threads = 5;

  g_autoptr (GsReport) together = run_with_bug (trial, "missing-corner");

  g_assert_cmpuint (alone->boards_tried, ==, together->boards_tried);
  g_assert_true (
      gs_board_equal (gs_outcome_get_board (alone->fault), gs_outcome_get_board (together->fault)));
}

static void
stop_after_ten (GsPhase phase, guint boards_tried, gpointer cancellable)
{
  if (boards_tried >= 10)
    g_cancellable_cancel (cancellable);
}

static void
test_stop (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  GsTrial trial = usual_trial (GS_KIND_SURVEILLANCE);

  trial.progress = stop_after_ten;
  trial.progress_data = trial.cancellable = cancellable;
  trial.threads = 2;

  g_autoptr (GsReport) report = run_with_bug (trial, "none");

  g_assert_true (report->stopped);
  g_assert_cmpint (report->verdict, ==, GS_VERDICT_NO_FAULT);
  g_assert_cmpuint (report->boards_tried, >=, 10);
  g_assert_cmpuint (report->boards_tried, <=, 10 + trial.threads);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (wrong_programs); i++) {
    g_autofree char *path = g_strconcat ("/trial/wrong/", wrong_programs[i].bug, NULL);

    g_test_add_data_func (path, &wrong_programs[i], test_wrong_answer);
  }
  g_test_add_func ("/trial/advice-fits", test_advice_fits_the_board);
  g_test_add_func ("/trial/rare-fault", test_rare_fault_comes_early);
  g_test_add_func ("/trial/input-and-output", test_other_input_and_output_are_noticed);
  g_test_add_func ("/trial/stricter-judge", test_what_a_judge_would_reject);
  g_test_add_func ("/trial/right", test_right_programs_are_cleared);
  g_test_add_func ("/trial/other-faults", test_other_faults);
  g_test_add_func ("/trial/slow-is-not-a-hang", test_slow_is_not_a_hang);
  g_test_add_func ("/trial/extra-output", test_extra_output);
  g_test_add_func ("/trial/case-count", test_case_count_is_noticed);
  g_test_add_func ("/trial/no-case-count", test_case_count_is_not_imagined);
  g_test_add_func ("/trial/cases-first", test_cases_come_first_and_shrinking_outlasts_the_budget);
  g_test_add_func ("/trial/beyond-limits", test_fault_beyond_the_limits_says_so);
  g_test_add_func ("/trial/seed", test_seed_repeats_on_any_number_of_threads);
  g_test_add_func ("/trial/stop", test_stop);
  return run_tests_tidily ();
}
