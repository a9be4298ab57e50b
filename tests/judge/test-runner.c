#include "judge/fixtures.h"
#include "lib/solve/solver.h"

#include <fcntl.h>
#include <sys/file.h>

static GsExecution
misbehave (const char *ways, double time_limit)
{
  return run_command (GS_WORDS (built_program ("unruly"), ways), "", time_limit);
}

/* The descendants share a lock on a file, so it is free only when all of them are gone. */
static void
check_descendants_end (const char *ways, GsEnding ending)
{
  g_autofree char *path = write_file (ways, "", 0);

  for (gboolean trusted = FALSE; trusted <= TRUE; trusted++) {
    g_autoptr (GsProgram) program = gs_program_new_from_command (
        GS_WORDS (built_program ("unruly"), ways, path), trusted, NULL);
    g_autoptr (GsRunner) runner = gs_runner_new (&program->launch, NULL);
    g_auto (GsExecution) run = { 0 };
    int fd = open (path, O_RDONLY);

    g_assert_true (gs_runner_run (runner, "", PATIENCE, NULL, &run, NULL));
    g_assert_cmpint (run.ending, ==, ending);
    g_assert_true (g_str_has_prefix (run.output, "locked\nlocked\n"));
    g_assert_cmpuint (strlen (run.output), <, 10000);
    g_assert_no_errno (flock (fd, LOCK_EX | LOCK_NB));
    close (fd);
  }
}

static void
test_streams (void)
{
  g_autoptr (GsProgram) program =
      gs_program_new_from_command ((const char *[]){ "cat", "/dev/stdin", NULL }, FALSE, NULL);
  g_autoptr (GsRunner) runner = gs_runner_new (&program->launch, NULL);
  const char *const inputs[] = { "a longer input\n", "short\n" };

  for (guint i = 0; i < G_N_ELEMENTS (inputs); i++) {
    g_auto (GsExecution) run = { 0 };

    g_assert_true (gs_runner_run (runner, inputs[i], PATIENCE, NULL, &run, NULL));
    g_assert_true (gs_execution_succeeded (&run));
    g_assert_true (run.read_input);
    g_assert_cmpstr (run.output, ==, inputs[i]);
  }
}

static void
test_no_shell (void)
{
  g_auto (GsExecution) run =
      run_command ((const char *[]){ "echo", "$HOME; *", NULL }, "unread", PATIENCE);

  g_assert_cmpstr (run.output, ==, "$HOME; *\n");
  g_assert_false (run.read_input);
}

static void
test_descendants_end_with_the_program (void)
{
  check_descendants_end ("fork", GS_ENDING_EXIT);
}

static void
test_time_limit (void)
{
  g_auto (GsExecution) run = misbehave ("stay", 0.05);

  g_assert_cmpint (run.ending, ==, GS_ENDING_TIME_LIMIT);
}

static void
test_output_limit (void)
{
  check_descendants_end ("fork flood stay", GS_ENDING_OUTPUT_LIMIT);
}

static void
test_memory_limit (void)
{
  g_auto (GsExecution) run = misbehave ("hog stay", PATIENCE);

  g_assert_cmpint (run.ending, ==, GS_ENDING_MEMORY_LIMIT);
}

/* This test is far larger than the program, most of all under ASan, and must not be counted. */
static void
test_peak_memory (void)
{
  g_auto (GsExecution) small = misbehave ("", PATIENCE);
  g_auto (GsExecution) large = misbehave ("swell", PATIENCE);

  g_assert_cmpuint (small.peak_bytes >> 20, <, 4);
  g_assert_cmpuint (large.peak_bytes >> 20, >=, 300);
  g_assert_cmpuint (large.peak_bytes >> 20, <, 330);
}

static void
test_reading_answers (void)
{
  static const struct {
    const char *output;
    GsVerdict verdict;
    const char *got;
  } examples[] = {
    { "3", GS_VERDICT_NO_FAULT, "3" },
    { "\n 3 \r\n\n", GS_VERDICT_NO_FAULT, "3" },
    { " \n", GS_VERDICT_NO_OUTPUT, NULL },
    { "4\n", GS_VERDICT_WRONG_ANSWER, "4" },
    { "-3\n", GS_VERDICT_WRONG_ANSWER, "-3" },
    { "3\n4\n", GS_VERDICT_WRONG_ANSWER, "4" },
    { "1.3\n", GS_VERDICT_WRONG_ANSWER, "1.3" },
    { "1e+3\n", GS_VERDICT_WRONG_ANSWER, "1e+3" },
    { "done\nNone\n", GS_VERDICT_WRONG_ANSWER, "None" },
    { "18446744073709551619", GS_VERDICT_WRONG_ANSWER, "18446744073709551619" },
    { "4\n3\n", GS_VERDICT_EXTRA_OUTPUT, "3" },
    { "#1 3", GS_VERDICT_EXTRA_OUTPUT, "3" },
    { "----3 cells.", GS_VERDICT_EXTRA_OUTPUT, "3" },
    { "3.0", GS_VERDICT_EXTRA_OUTPUT, "3.0" },
  };
  g_autoptr (GsBoard) board = gs_board_new_from_literal (GS_KIND_SURVEILLANCE, "000");
  g_autoptr (GsSolution) solution = gs_solve (board, gs_contest_rules (board->kind), NULL);

  for (guint i = 0; i < G_N_ELEMENTS (examples); i++) {
    g_autoptr (GsOutcome) outcome =
        gs_outcome_new (solution, &(GsExecution){ .output = g_strdup (examples[i].output) }, 1);

    g_assert_cmpstr (outcome->got, ==, examples[i].got);
    g_assert_cmpint (outcome->verdict, ==, examples[i].verdict);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/runner/streams", test_streams);
  g_test_add_func ("/runner/no-shell", test_no_shell);
  g_test_add_func ("/runner/descendants", test_descendants_end_with_the_program);
  g_test_add_func ("/runner/time-limit", test_time_limit);
  g_test_add_func ("/runner/output-limit", test_output_limit);
  g_test_add_func ("/runner/memory-limit", test_memory_limit);
  g_test_add_func ("/runner/peak-memory", test_peak_memory);
  g_test_add_func ("/runner/reading-answers", test_reading_answers);
  return run_tests_tidily ();
}
