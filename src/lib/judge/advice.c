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
  if (fault->verdict == GS_VERDICT_TIMEOUT ||
      (fault->verdict == GS_VERDICT_CRASH && strstr (fault->run.errors, "No such file") == NULL))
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

static gboolean
is_right (GsVerdict verdict)
{
  return verdict == GS_VERDICT_NO_FAULT || verdict == GS_VERDICT_EXTRA_OUTPUT;
}

static gboolean
has_read_a_board (GsExaminer *examiner)
{
  const GPtrArray *sightings = gs_examiner_get_sightings (examiner);

  for (guint i = 0; i < sightings->len; i++) {
    const GsSighting *sighting = sightings->pdata[i];

    if (is_right (sighting->verdict) && sighting->answer >= LEAST_PROBE_ANSWER)
      return TRUE;
  }
  return FALSE;
}

/* Whether a count makes the program right on a board where it was not. A program that also has a
 * mistake needs a few boards to show that. */
static gboolean
wants_case_count (GsExaminer *examiner, GsKind kind, double time_limit)
{
  g_autoptr (GPtrArray) probes = draw_probes (kind, gs_examiner_get_rules (examiner));

  for (guint i = 0; i < probes->len; i++) {
    g_autoptr (GsOutcome) plain = gs_examiner_run (examiner, probes->pdata[i], "", time_limit);

    if (plain == NULL || is_right (plain->verdict))
      return FALSE;

    g_autoptr (GsOutcome) counted = gs_examiner_run (examiner, probes->pdata[i], "1\n", time_limit);

    if (counted != NULL && counted->got != NULL && is_right (counted->verdict))
      return TRUE;
  }
  return FALSE;
}

char *
gs_advise_on_input (GsExaminer *examiner, const GsProgram *program, const GsOutcome *fault,
                    double time_limit)
{
  if (!fault->run.read_input)
    return advise_on_unread_input (program, fault);
  if (has_read_a_board (examiner) ||
      !wants_case_count (examiner, gs_outcome_get_board (fault)->kind, time_limit))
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
