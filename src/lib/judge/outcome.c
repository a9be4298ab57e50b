#include "lib/judge/outcome.h"

#include "lib/formats/lines.h"

#include <math.h>

#define DIGITS "0123456789"
#define MAX_QUOTED_CHARACTERS 40

const char *
gs_verdict_id (GsVerdict verdict)
{
  static const char *const ids[] = {
    [GS_VERDICT_NO_FAULT] = "no-fault-found",
    [GS_VERDICT_WRONG_ANSWER] = "wrong-answer",
    [GS_VERDICT_CRASH] = "crash",
    [GS_VERDICT_TIMEOUT] = "timeout",
    [GS_VERDICT_NO_OUTPUT] = "no-output",
    [GS_VERDICT_EXTRA_OUTPUT] = "extra-output",
    [GS_VERDICT_COMPILE_ERROR] = "compile-error",
  };

  return ids[verdict];
}

/* Past @mark and the digits after it, if there are any. */
static const char *
skip_part (const char *at, const char *mark)
{
  gsize n_digits = g_str_has_prefix (at, mark) ? strspn (at + strlen (mark), DIGITS) : 0;

  return n_digits > 0 ? at + strlen (mark) + n_digits : at;
}

/* A fraction or an exponent belongs to the number, or "2.5" would be taken for 5. */
static char *
find_last_number (const char *text)
{
  GsSpan last = { NULL, NULL };

  for (const char *at = strpbrk (text, DIGITS); at != NULL; at = strpbrk (last.end, DIGITS)) {
    /* A row of dashes is a rule, not a sign. */
    gboolean negative = at > text && at[-1] == '-' && (at - 1 == text || at[-2] != '-');

    last.start = at - negative;
    last.end = skip_part (skip_part (skip_part (at, ""), "."), "e+");
  }
  return g_strndup (last.start, gs_span_length (last));
}

static char *
find_answer (GsSpan output)
{
  char *number = find_last_number (output.start);
  const char *newline = g_strrstr_len (output.start, (gssize) gs_span_length (output), "\n");

  if (number != NULL)
    return number;
  return gs_span_quote ((GsSpan){ newline != NULL ? newline : output.start, output.end },
                        MAX_QUOTED_CHARACTERS);
}

static GsVerdict
judge_output (GsOutcome *self)
{
  GsSpan output = gs_span_trim ((GsSpan){ self->run.output, strchr (self->run.output, '\0') });
  g_autofree char *expected = gs_count_to_string (self->solution->answer);

  if (gs_span_is_empty (output))
    return GS_VERDICT_NO_OUTPUT;
  self->got = find_answer (output);
  self->has_extra_output = !gs_span_is (output, self->got);
  self->has_leading_space = !self->has_extra_output && output.start != self->run.output;

  /* "2.0" is the right value in a form that a judge rejects. */
  gint64 number = gs_outcome_get_number (self);
  g_autofree char *value =
      number != G_MAXINT64 ? g_strdup_printf ("%" G_GINT64_FORMAT, number) : g_strdup (self->got);

  if (!g_str_equal (value, expected))
    return GS_VERDICT_WRONG_ANSWER;
  return gs_span_is (output, expected) ? GS_VERDICT_NO_FAULT : GS_VERDICT_EXTRA_OUTPUT;
}

GsOutcome *
gs_outcome_new (const GsSolution *solution, GsExecution *run, double time_limit)
{
  GsOutcome *self = g_new0 (GsOutcome, 1);

  self->solution = gs_solution_ref (solution);
  self->run = *run;
  self->time_limit = time_limit;
  *run = (GsExecution){ 0 };

  if (gs_execution_succeeded (&self->run))
    self->verdict = judge_output (self);
  else if (self->run.ending == GS_ENDING_TIME_LIMIT)
    self->verdict = GS_VERDICT_TIMEOUT;
  else if (self->run.ending == GS_ENDING_OUTPUT_LIMIT)
    self->verdict = GS_VERDICT_EXTRA_OUTPUT;
  else
    self->verdict = GS_VERDICT_CRASH;
  return self;
}

void
gs_outcome_free (GsOutcome *self)
{
  gs_solution_unref (self->solution);
  gs_execution_clear (&self->run);
  g_free (self->got);
  g_free (self);
}

gint64
gs_outcome_get_number (const GsOutcome *self)
{
  const double exact_below = 0x1p53;
  char *end;
  double number = g_ascii_strtod (self->got, &end);

  if (end == self->got || *end != '\0' || !(fabs (number) < exact_below) ||
      number != trunc (number))
    return G_MAXINT64;
  return (gint64) number;
}
