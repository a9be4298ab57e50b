#include "lib/judge/advice.h"

#include "lib/judge/process.h"
#include "lib/setter/setter.h"

#include <glib/gi18n-lib.h>

#define N_PROBES 3
#define PROBE_SEED 1
#define LEAST_PROBE_ANSWER 12 /* A program that misreads its input can hit smaller ones. */
#define MAX_PROBE_DRAWS 1000

#define CASE_COUNT "1\n"

/* Serves both as a few presses of Enter and as the empty board that ends a series. */
#define MORE_INPUT "0 0\n0 0\n0 0\n"

/* The first quoted name of a data file, or argument of a call that opens one, outside comments. */
static char *
find_input_file (const char *text)
{
  static const char pattern[] =
      "^ (?: (?!//|\\#) . )*? (?| [\"'] (?!\\w*out) ([^\"'\\n]+ \\.(?:txt|in|inp|dat)) [\"']"
      "| (?:open|File\\w*|stream\\s*\\w*) \\s*\\(\\s* [\"'] (?!/?dev/|\\w*\\.?out) ([^\"'\\n]+) [\"'] )";
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_EXTENDED | G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (!g_regex_match (regex, text, 0, &match))
    return NULL;
  return g_match_info_fetch (match, 1);
}

static char *
advise_on_unread_input (const GsProgram *program, const GsOutcome *fault)
{
  g_autofree char *file =
      find_input_file (program->source != NULL ? program->source : fault->run.errors);

  if (file != NULL)
    return g_strdup_printf (
        _ ("The program reads the file “%s”, but a judge gives the board on standard input. Remove the line that opens the file, and read standard input instead."),
        file);

  /* One that crashed or hung may not have got as far as reading. */
  if (!gs_execution_succeeded (&fault->run) && strstr (fault->run.errors, "No such file") == NULL)
    return NULL;
  return g_strdup (_ (
      "The program never read its standard input, which is where a judge gives the board. If it opens a file, read standard input instead."));
}

static GPtrArray *
draw_probes (GsKind kind, GsRules rules)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (PROBE_SEED);
  const GsSetter *setter = gs_setter_get (kind);
  GPtrArray *boards = gs_boards_new ();

  for (guint draw = 0; setter != NULL && draw < MAX_PROBE_DRAWS && boards->len < N_PROBES; draw++) {
    g_autoptr (GsBoard) board = setter->new_varied (rand, TRUE);
    GsQuestion question;

    if (gs_question_init (&question, board, rules, NULL) && question.right >= LEAST_PROBE_ANSWER)
      g_ptr_array_add (boards, g_steal_pointer (&board));
  }
  return boards;
}

typedef struct {
  guint n_answered;
  guint n_right; /* with an answer too large to be an accident */
} Score;

static void
score_answer (Score *score, GsVerdict verdict, gint64 answer)
{
  score->n_answered++;
  score->n_right += verdict != GS_VERDICT_WRONG_ANSWER && answer >= LEAST_PROBE_ANSWER;
}

static Score
score_results (const GsTester *tester)
{
  const GPtrArray *results = gs_tester_get_results (tester);
  Score score = { 0 };

  for (guint i = 0; i < results->len; i++) {
    const GsRunResult *result = results->pdata[i];

    if (result->answered)
      score_answer (&score, result->verdict, result->answer);
  }
  return score;
}

/* Adds to @score, and stops at the first right answer or timeout. */
static Score
run_probes (GsTester *tester, const GPtrArray *probes, const char *before, const char *after,
            double time_limit, Score score)
{
  for (guint i = 0; i < probes->len && score.n_right == 0; i++) {
    g_autoptr (GsOutcome) outcome =
        gs_tester_run (tester, probes->pdata[i], before, after, time_limit);

    if (outcome == NULL || outcome->verdict == GS_VERDICT_TIMEOUT)
      break;
    if (outcome->got != NULL)
      score_answer (&score, outcome->verdict, gs_outcome_get_number (outcome));
  }
  return score;
}

/* After answering, as Python, Java and Kotlin word it. */
static gboolean
ran_out_of_input (const GsExecution *run)
{
  return run->output[0] != '\0' &&
         g_regex_match_simple ("EOFError|NoSuchElementException|ReadAfterEOF", run->errors, 0, 0);
}

/* Tries the input with more after it, and with a count of cases before it. Either is the cause if
 * it makes right a program that never was, or failing that makes one answer that never did. A count
 * also leaves input over for a program that waits for some, so it is weighed second. */
static const char *
probe_input_format (GsTester *tester, const GsOutcome *fault, double time_limit)
{
  const char *wants_more = _ (
      "The program waits for more input after the board, but a judge gives one board and nothing else. Remove the read at the end, such as one that waits for Enter or for another board.");
  const char *wants_count = _ (
      "The program wants the number of test cases first, but a judge gives one board and no count. Remove the loop over test cases.");
  g_autoptr (GPtrArray) probes =
      draw_probes (gs_outcome_get_board (fault)->kind, gs_tester_get_rules (tester));
  Score plain = run_probes (tester, probes, "", "", time_limit, score_results (tester));

  if (plain.n_right > 0)
    return NULL;

  Score extended = run_probes (tester, probes, "", MORE_INPUT, time_limit, (Score){ 0 });

  if (extended.n_right > 0)
    return wants_more;

  Score counted = run_probes (tester, probes, CASE_COUNT, "", time_limit, (Score){ 0 });

  if (counted.n_right > 0)
    return wants_count;
  if (plain.n_answered > 0)
    return NULL;
  if (extended.n_answered == N_PROBES)
    return wants_more;
  if (counted.n_answered == N_PROBES)
    return wants_count;
  return ran_out_of_input (&fault->run) ? wants_more : NULL;
}

static gboolean
was_stopped_by_containment (const GsProgram *program, const GsOutcome *fault)
{
  return fault->verdict == GS_VERDICT_CRASH && !program->launch.trusted &&
         g_regex_match_simple ("read-only file system|operation not permitted", fault->run.errors,
                               G_REGEX_CASELESS, 0);
}

static char *
advise_on_input (GsTester *tester, const GsProgram *program, const GsOutcome *fault,
                 double time_limit)
{
  if (!fault->run.read_input)
    return advise_on_unread_input (program, fault);
  return g_strdup (probe_input_format (tester, fault, time_limit));
}

char *
gs_advise_on_streams (GsTester *tester, const GsProgram *program, const GsOutcome *fault,
                      double time_limit)
{
  if (was_stopped_by_containment (program, fault))
    return g_strdup (_ (
        "The program tried to change a file outside its own folder or to open a connection. Neither is allowed here, nor on a judge."));
  if (fault->verdict != GS_VERDICT_NO_OUTPUT || fault->run.answer_file == NULL)
    return advise_on_input (tester, program, fault, time_limit);

  /* A program that writes a file often reads one too. */
  g_autofree char *on_input =
      fault->run.read_input ? NULL : advise_on_unread_input (program, fault);
  g_autofree char *on_output = g_strdup_printf (
      _ ("The program writes its answer to the file “%s”, but a judge reads standard output. Remove the line that opens the file, and print the answer instead."),
      fault->run.answer_file);

  return g_strjoin ("\n", on_output, on_input, NULL);
}

/* In C that is harmless unless the value is used. */
static gboolean
lacks_cxx_return (const GsProgram *program)
{
  return program->warnings != NULL && strstr (program->warnings, "[-Wreturn-type]") != NULL &&
         g_str_has_suffix (program->copy_name, ".cpp");
}

static const char *
advise_on_crash (const GsExecution *run)
{
  if (run->ending == GS_ENDING_CRASH && gs_process_is_memory_fault (run->code))
    return _ ("Look for an index outside an array, or for recursion that never ends.");
  if (run->ending == GS_ENDING_EXIT && run->errors[0] == '\0')
    return _ ("A judge takes any exit status but 0 for a crash. Return 0 from main.");
  return NULL;
}

static const char *
advise_on_verdict (const GsOutcome *fault)
{
  switch (fault->verdict) {
  case GS_VERDICT_CRASH:
    return advise_on_crash (&fault->run);
  case GS_VERDICT_NO_OUTPUT:
    return _ (
        "Print the answer to standard output, and flush any buffered writer before the program ends.");
  case GS_VERDICT_TIMEOUT:
    return _ (
        "Look for a loop that never ends on this board. If the program is only slow, raise the time limit.");
  case GS_VERDICT_EXTRA_OUTPUT:
    return _ (
        "A judge accepts only the answer, as a whole number. Remove other output, or send it to standard error.");
  default:
    return fault->has_extra_output
               ? _ ("The last number printed was taken as the answer. A judge would also reject the other output.")
               : NULL;
  }
}

const char *
gs_advise_on_outcome (const GsProgram *program, const GsOutcome *fault)
{
  if (fault->verdict != GS_VERDICT_EXTRA_OUTPUT && lacks_cxx_return (program))
    return _ (
        "The compiler warns that a function can end without returning a value. In C++ that can make a program crash, hang or answer wrongly. Add the missing return, or make the function void.");
  return advise_on_verdict (fault);
}
