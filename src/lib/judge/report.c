#include "lib/judge/report.h"

#include "lib/judge/process.h"
#include "lib/setter/test-set.h"

#include <glib/gi18n-lib.h>

#define KEPT_LINES 15 /* from each end of a transcript */

/* The strictest defaults among the judges that packs are made for, which are Hydro's. */
#define JUDGE_SECONDS 1
#define JUDGE_MEBIBYTES 256

/* Takes @line, which may be NULL. */
static void
add_line (GString *text, char *line)
{
  if (line != NULL && line[0] != '\0')
    g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", line);
  g_free (line);
}

char *
gs_phase_describe (GsPhase phase, guint boards_tried)
{
  static const char *const activities[] = {
    [GS_PHASE_BUILDING] = N_ ("Building the program…"),
    [GS_PHASE_SHRINKING] = N_ ("Found a fault. Shrinking the board…"),
    [GS_PHASE_DIAGNOSING] = N_ ("Comparing with known mistakes…"),
  };
  g_autofree char *count = gs_number_format (boards_tried);

  if (phase != GS_PHASE_SEARCHING)
    return g_strdup (_ (activities[phase]));
  return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "%s board tried", "%s boards tried", boards_tried), count);
}

static gboolean
has_right_answers (const GsReport *self)
{
  return self->verdict == GS_VERDICT_NO_FAULT || self->verdict == GS_VERDICT_EXTRA_OUTPUT;
}

static gboolean
is_too_slow (const GsReport *self)
{
  return has_right_answers (self) && self->peaks.seconds > JUDGE_SECONDS;
}

static gboolean
is_too_large (const GsReport *self)
{
  return has_right_answers (self) && self->peaks.bytes >> 20 >= JUDGE_MEBIBYTES;
}

char *
gs_report_dup_title (const GsReport *self)
{
  static const char *const titles[] = {
    [GS_VERDICT_WRONG_ANSWER] = N_ ("Wrong answer"),
    [GS_VERDICT_CRASH] = N_ ("Crash"),
    [GS_VERDICT_TIMEOUT] = N_ ("Timeout"),
    [GS_VERDICT_NO_OUTPUT] = N_ ("No output"),
    [GS_VERDICT_EXTRA_OUTPUT] = N_ ("Extra output"),
    [GS_VERDICT_COMPILE_ERROR] = N_ ("Compile error"),
  };
  g_autofree char *count = gs_number_format (self->boards_tried);

  if (self->verdict != GS_VERDICT_NO_FAULT)
    return g_strdup (_ (titles[self->verdict]));
  if (is_too_slow (self))
    return g_strdup (_ ("Right answers, but slow"));
  if (is_too_large (self))
    return g_strdup (_ ("Right answers, but too much memory"));
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "No fault found in %s board",
                                       "No fault found in %s boards", self->boards_tried),
                          count);
}

static char *
describe_ending (const GsOutcome *fault)
{
  const GsExecution *run = &fault->run;

  switch (run->ending) {
  case GS_ENDING_CRASH:
    return gs_process_describe_crash (run->code);
  case GS_ENDING_TIME_LIMIT:
    return g_strdup_printf (_ ("The program was still running after %g s."), fault->time_limit);
  case GS_ENDING_OUTPUT_LIMIT:
    return g_strdup_printf (_ ("The program was stopped after printing %u MiB."),
                            (guint) (GS_RUN_MAX_OUTPUT >> 20));
  case GS_ENDING_MEMORY_LIMIT:
    return g_strdup_printf (_ ("The program was stopped for using over %u MiB of memory."),
                            (guint) (GS_RUN_MAX_MEMORY >> 20));
  case GS_ENDING_PROCESS_LIMIT:
    return g_strdup_printf (_ ("The program was stopped for starting over %u processes."),
                            GS_RUN_MAX_PROCESSES);
  case GS_ENDING_EXIT:
    break;
  }
  return run->code != 0 ? g_strdup_printf (_ ("The program ended with exit status %d."), run->code)
                        : NULL;
}

char *
gs_report_dup_summary (const GsReport *self)
{
  GString *text = g_string_new (NULL);

  if (self->verdict == GS_VERDICT_COMPILE_ERROR)
    add_line (text, g_strdup (_ (
                        "Fix the first error that the compiler lists, then run the test again.")));
  if (self->verdict == GS_VERDICT_NO_FAULT)
    add_line (text, g_strdup (_ ("That is not a proof: a longer search may still find a fault.")));
  if (self->fault != NULL)
    add_line (text, describe_ending (self->fault));
  if (self->fault != NULL && !self->is_shrunk)
    add_line (text,
              g_strdup (self->stopped ? _ ("The test was stopped, so a smaller board may fail too.")
                                      : _ ("A smaller board may fail too.")));
  if (self->cases_left_out > 0)
    add_line (text,
              g_strdup_printf (g_dngettext (GETTEXT_PACKAGE,
                                            "%u of your cases was skipped because time ran out.",
                                            "%u of your cases were skipped because time ran out.",
                                            self->cases_left_out),
                               self->cases_left_out));
  if (self->cases_for_other_rules > 0)
    add_line (
        text,
        g_strdup_printf (
            g_dngettext (
                GETTEXT_PACKAGE,
                "%u of your cases was skipped: it has other rules and is outside the contest limits.",
                "%u of your cases were skipped: they have other rules and are outside the contest limits.",
                self->cases_for_other_rules),
            self->cases_for_other_rules));
  return g_string_free (text, FALSE);
}

char *
gs_report_dup_rules (const GsReport *self)
{
  const GsPuzzle *puzzle = gs_puzzle_get (self->kind);

  if (puzzle->n_parameters == 0 || self->verdict == GS_VERDICT_COMPILE_ERROR)
    return NULL;

  g_autofree char *summary = puzzle->summarize_rules (self->rules);

  if (gs_rules_equal (self->rules, gs_contest_rules (self->kind)))
    /* Translators: %s is a phrase such as "Groups of 7, at least 4 S". */
    return g_strdup_printf (_ ("Tested by the contest’s rules: %s."), summary);
  /* Translators: %s is a phrase such as "Groups of 5, at least 2 S". */
  return g_strdup_printf (_ ("Tested by your own rules, not the contest’s: %s."), summary);
}

char *
gs_report_dup_time_note (const GsReport *self)
{
  if (!is_too_slow (self))
    return NULL;
  return g_strdup_printf (
      _ ("The program may be too slow for a judge, which often allows %1$d s, or a few times that for a slow language. Its slowest board took %2$.1f s."),
      JUDGE_SECONDS, self->peaks.seconds);
}

char *
gs_report_dup_memory_note (const GsReport *self)
{
  if (!is_too_large (self))
    return NULL;
  return g_strdup_printf (
      _ ("The program may need too much memory for a judge, which often allows %1$d MiB. On one board it used %2$u MiB."),
      JUDGE_MEBIBYTES, (guint) (self->peaks.bytes >> 20));
}

char *
gs_report_dup_judge_notes (const GsReport *self)
{
  static const struct {
    GsLeniency leniency;
    const char *note;
  } notes[] = {
    { GS_LENIENCY_JAVA_PACKAGE,
      N_ ("Remove the “package” line before you submit: most judges cannot start a class that is in a package.") },
    { GS_LENIENCY_JAVA_CLASS,
      N_ ("Name the class “Main” before you submit: most judges build Main.java and run Main.") },
    { GS_LENIENCY_CXX_AS_C,
      N_ ("This .c file is really C++. Submit it as C++, or a judge will not compile it.") },
    { GS_LENIENCY_CXX20,
      N_ ("This source needs C++20. Submit it as C++20, which not every judge offers.") },
  };
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (notes); i++) {
    if (self->leniencies & notes[i].leniency)
      add_line (text, g_strdup (_ (notes[i].note)));
  }
  if (self->has_leading_space)
    add_line (
        text,
        g_strdup (_ (
            "The program prints a space or an empty line before the answer. Remove it: some judges reject that.")));
  return g_string_free (text, FALSE);
}

static void
add_diagnosis (GString *text, const GsDiagnosis *diagnosis)
{
  const GsMistake *mistake = diagnosis->mistake;

  add_line (text, g_strdup (_ (mistake->diagnosis)));
  if (mistake->describe_parts != NULL) {
    g_autofree char *parts = mistake->describe_parts (diagnosis->variant);

    /* Translators: %s is a list such as "type 4 facing NES, NSW". */
    add_line (text, g_strdup_printf (_ ("It leaves out %s."), parts));
  }
  add_line (text, g_strdup (_ (mistake->remedy)));
}

char *
gs_report_dup_advice (const GsReport *self)
{
  GString *text = g_string_new (NULL);

  if (self->diagnosis.mistake != NULL)
    add_diagnosis (text, &self->diagnosis);
  add_line (text, g_strdup (self->advice));
  return g_string_free (text, FALSE);
}

/* The first lines tell of a compile error, and the last of a crash or an answer. */
static char *
abridge (const char *output)
{
  g_autofree char *trimmed = g_strchomp (g_strdup (output));
  g_auto (GStrv) lines = g_strsplit (trimmed, "\n", -1);
  guint n_lines = g_strv_length (lines);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < n_lines; i++) {
    if (i < KEPT_LINES || i + KEPT_LINES >= n_lines)
      g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", lines[i]);
    else if (i == KEPT_LINES)
      g_string_append (text, "\n…");
  }
  return g_string_free (text, FALSE);
}

char *
gs_report_dup_transcript (const GsReport *self)
{
  const GsOutcome *fault = self->fault;
  GString *text = g_string_new (NULL);

  if (self->build_messages != NULL)
    add_line (text, abridge (self->build_messages));
  if (fault != NULL && (fault->got == NULL || fault->has_extra_output))
    add_line (text, abridge (fault->run.output));
  if (fault != NULL)
    add_line (text, abridge (fault->run.errors));
  return g_string_free (text, FALSE);
}

const GsBoard *
gs_report_get_board (const GsReport *self)
{
  if (self->fault != NULL)
    return gs_outcome_get_board (self->fault);
  if (is_too_slow (self))
    return self->peaks.slowest_board;
  return is_too_large (self) ? self->peaks.largest_board : NULL;
}

GsCase *
gs_report_new_case (const GsReport *self)
{
  g_autofree char *name = gs_name_catch (self->program_name);
  GsCase *item = gs_case_new (gs_report_get_board (self), name);
  g_autoptr (GString) note = g_string_new (NULL);

  item->rules = self->rules;
  if (self->verdict == GS_VERDICT_WRONG_ANSWER)
    add_line (note,
              g_strdup_printf (_ ("Wrong answer: the program printed %s."), self->fault->got));
  else
    add_line (note, gs_report_dup_title (self));
  add_line (note, gs_report_dup_advice (self));
  gs_set_text (&item->note, note->str);
  return item;
}
