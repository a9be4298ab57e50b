#include "lib/judge/advice.h"

#include "lib/setter/setter.h"

#include <glib/gi18n-lib.h>
#include <signal.h>

#define N_PROBES 3
#define PROBE_SEED 1
#define LEAST_PROBE_ANSWER 12 /* A program that misreads the count can hit smaller ones. */
#define MAX_PROBE_DRAWS 1000

/* The first quoted name of a data file, or argument of a call that opens one, outside comments. */
static char *
find_file_name (const char *text)
{
  static const char pattern[] =
      "^ (?: (?!//|\\#) . )*? (?| [\"'] ([^\"'\\n]+ \\.(?:txt|in|inp|dat)) [\"']"
      "| (?:open|File\\w*|stream\\s*\\w*) \\s*\\(\\s* [\"'] (?!/dev/) ([^\"'\\n]+) [\"'] )";
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_EXTENDED | G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (text == NULL || !g_regex_match (regex, text, 0, &match))
    return NULL;
  return g_match_info_fetch (match, 1);
}

static char *
advise_on_unread_input (const GsProgram *program, const GsOutcome *fault)
{
  g_autofree char *file =
      find_file_name (program->source != NULL ? program->source : fault->run.errors);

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
  GPtrArray *boards = gs_boards_new ();

  for (guint draw = 0; draw < MAX_PROBE_DRAWS && boards->len < N_PROBES; draw++) {
    g_autoptr (GsBoard) board = gs_setter_get (kind)->new_varied (rand, TRUE);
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

/* Stops at the first right answer. */
static void
run_probes (GsExaminer *examiner, const GPtrArray *probes, const char *preamble, double time_limit,
            Score *score)
{
  for (guint i = 0; i < probes->len && score->n_right == 0; i++) {
    g_autoptr (GsOutcome) outcome =
        gs_examiner_run (examiner, probes->pdata[i], preamble, time_limit);

    if (outcome != NULL && outcome->got != NULL)
      score_answer (score, outcome->verdict, gs_outcome_get_number (outcome));
  }
}

/* Whether a count makes right a program that never was, or makes one answer that never did. */
static gboolean
wants_case_count (GsExaminer *examiner, GsKind kind, double time_limit)
{
  const GPtrArray *sightings = gs_examiner_get_sightings (examiner);
  g_autoptr (GPtrArray) probes = draw_probes (kind, gs_examiner_get_rules (examiner));
  Score plain = { 0 };
  Score counted = { 0 };

  for (guint i = 0; i < sightings->len; i++) {
    const GsSighting *sighting = sightings->pdata[i];

    if (sighting->answered)
      score_answer (&plain, sighting->verdict, sighting->answer);
  }
  run_probes (examiner, probes, "", time_limit, &plain);
  if (plain.n_right > 0)
    return FALSE;
  run_probes (examiner, probes, "1\n", time_limit, &counted);
  return counted.n_right > 0 || (plain.n_answered == 0 && counted.n_answered == N_PROBES);
}

char *
gs_advise_on_input (GsExaminer *examiner, const GsProgram *program, const GsOutcome *fault,
                    double time_limit)
{
  if (!fault->run.read_input)
    return advise_on_unread_input (program, fault);
  if (!wants_case_count (examiner, gs_outcome_get_board (fault)->kind, time_limit))
    return NULL;
  return g_strdup (_ (
      "The program wants the number of test cases first, but a judge gives one board and no count. Remove the loop over test cases."));
}

const char *
gs_advise_on_outcome (const GsOutcome *fault)
{
  const GsExecution *run = &fault->run;

  if (fault->verdict == GS_VERDICT_NO_OUTPUT)
    return _ (
        "Print the answer to standard output, and flush any buffered writer before the program ends.");
  if (fault->verdict == GS_VERDICT_TIMEOUT)
    return _ (
        "Look for a loop that never ends on this board. If the program is only slow, raise the time limit.");
  if (fault->verdict == GS_VERDICT_EXTRA_OUTPUT)
    return _ (
        "A judge accepts only the answer, as a whole number. Remove other output, or send it to standard error.");
  if (fault->has_extra_output)
    return _ (
        "The last number printed was taken as the answer. A judge would also reject the other output.");
  if (run->ending == GS_ENDING_SIGNAL && (run->code == SIGSEGV || run->code == SIGBUS))
    return _ ("Look for an index outside an array, or for recursion that never ends.");
  if (run->ending == GS_ENDING_EXIT && run->code != 0 && run->errors[0] == '\0')
    return _ ("A judge takes any exit status but 0 for a crash. Return 0 from main.");
  return NULL;
}
