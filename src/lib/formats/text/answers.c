#include "lib/formats/text/answers.h"

#include <glib/gi18n-lib.h>

#define MAX_STATEMENTS (4 * GS_MAX_CASES)
#define MAX_DIGITS 400
#define MAX_LEADING_COUNT 1000 /* above it, a number on top is the problem's */

typedef enum {
  UNCLEAR,
  BARE,     /* a number by itself */
  OUTPUT,   /* might be what a faulty program printed */
  EXPECTED, /* said to be right */
} Clarity;

typedef struct {
  GsSpan digits;
  guint line;
  Clarity clarity;
} Statement;

struct GsAnswers {
  GsFindings *findings;
  GArray *statements;  /* in order */
  Clarity next_number; /* what a number on the next line would be */
  gboolean seen_rows;
  guint count;
  guint count_line;
};

static const struct {
  const char *word;
  Clarity clarity;
} keywords[] = {
  { "answer", EXPECTED }, { "ans", EXPECTED },   { "expected", EXPECTED }, { "correct", EXPECTED },
  { "정답", EXPECTED },   { "답", EXPECTED },    { "기댓값", EXPECTED },   { "->", EXPECTED },
  { "=>", EXPECTED },     { "→", EXPECTED },     { "output", OUTPUT },     { "out", OUTPUT },
  { "result", OUTPUT },   { "출력", OUTPUT },    { "결과", OUTPUT },       { "the", UNCLEAR },
  { "is", UNCLEAR },      { "copy", UNCLEAR },   { "예상", UNCLEAR },      { "은", UNCLEAR },
  { "복사", UNCLEAR },    { "입니다", UNCLEAR }, { "for", UNCLEAR },       { "of", UNCLEAR },
  { "번", UNCLEAR },      { "의", UNCLEAR },
};

/* A number right after one of these says which board is meant. */
static const char *const case_words[] = { "testcase", "test",    "case",  "tc",
                                          "sample",   "example", "board", "테스트",
                                          "케이스",   "예제",    "예시" };

GsAnswers *
gs_answers_new (GsFindings *findings)
{
  GsAnswers *self = g_new0 (GsAnswers, 1);

  self->findings = findings;
  self->statements = g_array_new (FALSE, FALSE, sizeof (Statement));
  return self;
}

void
gs_answers_free (GsAnswers *self)
{
  g_array_unref (self->statements);
  g_free (self);
}

static void
add_statement (GsAnswers *self, GsSpan digits, guint line, Clarity clarity)
{
  Statement statement = { digits, line, clarity };

  if (self->statements->len < MAX_STATEMENTS && gs_span_length (digits) <= MAX_DIGITS)
    g_array_append_val (self->statements, statement);
}

static gboolean
skip_word (GsSpan *text, const char *word)
{
  if (gs_span_length (*text) < strlen (word) ||
      g_ascii_strncasecmp (text->start, word, strlen (word)) != 0)
    return FALSE;
  text->start += strlen (word);
  return TRUE;
}

static gboolean
skip_keyword (GsSpan *text, Clarity *clarity)
{
  for (guint i = 0; i < G_N_ELEMENTS (case_words); i++) {
    if (skip_word (text, case_words[i])) {
      while (text->start < text->end && strchr (" #_", *text->start) != NULL)
        text->start++;
      gs_span_skip_number (text, &(guint){ 0 });
      return TRUE;
    }
  }
  for (guint i = 0; i < G_N_ELEMENTS (keywords); i++) {
    if (skip_word (text, keywords[i].word)) {
      *clarity = MAX (*clarity, keywords[i].clarity);
      return TRUE;
    }
  }
  return FALSE;
}

static GsSpan
skip_digits (GsSpan *text)
{
  GsSpan digits = { text->start, text->start };

  while (digits.end < text->end &&
         (g_ascii_isdigit (*digits.end) ||
          (*digits.end == ',' && text->end - digits.end > 3 && g_ascii_isdigit (digits.end[3]) &&
           g_ascii_isdigit (digits.end[1]))))
    digits.end++;
  text->start = digits.end;
  return digits;
}

/* Reads keywords, numbers and signs up to a comma or any other word. In "Sample Output 1" the
 * number is the sample's, so after "output" one needs a sign before it. */
static Clarity
read_phrase (GsSpan text, GsSpan *digits)
{
  Clarity clarity = UNCLEAR;
  gboolean announced = FALSE;

  while (!gs_span_is_empty (text) && !(*text.start == ',' && !gs_span_is_empty (*digits))) {
    if (skip_keyword (&text, &clarity))
      continue;
    if (g_ascii_isdigit (*text.start)) {
      GsSpan number = skip_digits (&text);

      if (!announced && !gs_span_is_empty (*digits))
        break;
      if (announced || clarity == EXPECTED)
        *digits = number;
      announced = FALSE;
    } else if (g_ascii_isalpha (*text.start) || (guint8) *text.start >= 0x80) {
      return gs_span_is_empty (*digits) ? UNCLEAR : clarity;
    } else if (strchr (":=)", *text.start++) != NULL) {
      announced = TRUE;
      digits->end = text.start[-1] == ':' ? digits->start : digits->end;
    }
  }
  return clarity;
}

gboolean
gs_answers_is_heading (GsSpan text)
{
  return read_phrase (text, &(GsSpan){ text.start, text.start }) != UNCLEAR;
}

/* Of "output = 9, expected = 15", each part is a phrase. Returns the clarity of a heading. */
static Clarity
read_phrases (GsAnswers *self, GsSpan text, guint line)
{
  GsSpan digits = { text.start, text.start };
  Clarity clarity = read_phrase (text, &digits);
  const char *comma = gs_span_find (text, ", ");

  if (gs_span_is_empty (digits) && clarity != UNCLEAR)
    return clarity;
  if (clarity != UNCLEAR)
    add_statement (self, digits, line, clarity);
  digits.end = digits.start;
  if (comma != NULL && read_phrase ((GsSpan){ comma + 1, text.end }, &digits) == EXPECTED &&
      !gs_span_is_empty (digits))
    add_statement (self, digits, line, EXPECTED);
  return UNCLEAR;
}

static void
add_number (GsAnswers *self, const GsLine *line, GsScanner scanner)
{
  GsSpan text = line->body;
  GsLine next;
  gboolean heads_board = gs_scanner_next (&scanner, &next) && next.type == GS_LINE_ROW &&
                         !next.is_number && next.lead != GS_LEAD_LABEL;

  if (!self->seen_rows && heads_board) {
    gs_span_skip_number (&text, &self->count);
    self->count_line = line->number;
  }
  /* Set apart from one board and not from the next, it numbers the next. */
  if (self->seen_rows && self->next_number != UNCLEAR &&
      !(self->next_number == BARE && heads_board && line->gap > next.gap))
    add_statement (self, skip_digits (&text), line->number, self->next_number);
}

void
gs_answers_add_line (GsAnswers *self, const GsLine *line, GsScanner scanner)
{
  if (line->is_number && line->body.start - line->text.start <= 4)
    add_number (self, line, scanner);
  else if (line->type != GS_LINE_DIVIDER)
    self->next_number = read_phrases (self, line->text, line->number);
}

void
gs_answers_add_board (GsAnswers *self)
{
  self->seen_rows = TRUE;
  self->next_number = BARE;
}

void
gs_answers_add_row (GsAnswers *self, const GsLine *line)
{
  GsSpan note = line->row.note;

  gs_answers_add_board (self);
  if (gs_span_is_empty (note))
    return;
  read_phrases (self, note, line->number);
  while (note.start < note.end && strchr ("#/ ", *note.start) != NULL)
    note.start++;

  GsSpan digits = skip_digits (&note);
  GsSpan rest = gs_span_trim (note);

  if (!gs_span_is_empty (digits) && gs_span_is_empty (rest))
    add_statement (self, digits, line->number, BARE);
}

static void
state (GsFinding *finding, const Statement *statement)
{
  GString *digits = g_string_new (NULL);

  for (const char *at = statement->digits.start; at < statement->digits.end; at++) {
    if (*at != ',' && (*at != '0' || digits->len > 0 || at + 1 == statement->digits.end))
      g_string_append_c (digits, *at);
  }
  g_free (finding->answer);
  finding->answer = g_string_free (digits, FALSE);
  finding->answer_line = statement->line;
}

/* Of the statements about the board at @index, the clearest stands if it is alone. As many as
 * there have been boards without one are a list of their answers. */
static void
assign (GsAnswers *self, guint index, guint unanswered, const Statement *statements, guint n)
{
  const Statement *best = &statements[0];
  guint equals = 1;

  for (guint i = 1; i < n; i++) {
    if (statements[i].clarity > best->clarity) {
      best = &statements[i];
      equals = 0;
    }
    equals += statements[i].clarity == best->clarity;
  }
  if (equals == 1) {
    state (gs_findings_get (self->findings, index), best);
  } else if (equals == n && n == unanswered) {
    for (guint i = 0; i < n; i++)
      state (gs_findings_get (self->findings, index + 1 - n + i), &statements[i]);
  }
}

void
gs_answers_finish (GsAnswers *self)
{
  GsFindings *findings = self->findings;
  const Statement *statements = (const Statement *) self->statements->data;
  guint n_boards = findings->boards->len;
  guint next = 0, unanswered = 0;

  if (n_boards == 0)
    return;

  /* If the first answer comes before the first board, they all head their boards. */
  guint shift =
      self->statements->len == 0 || statements[0].line >= gs_findings_get (findings, 0)->line;

  for (guint i = 0; i < n_boards; i++) {
    guint end = i + shift < n_boards ? gs_findings_get (findings, i + shift)->line : G_MAXUINT;
    guint first = next;

    while (next < self->statements->len && statements[next].line < end)
      next++;
    unanswered++;
    if (next > first) {
      assign (self, i, unanswered, &statements[first], next - first);
      unanswered = 0;
    }
  }
  if (self->count > n_boards && self->count <= MAX_LEADING_COUNT &&
      self->count != gs_findings_get (findings, 0)->board->rows)
    gs_findings_warn (
        findings, self->count_line,
        _ ("If this counts the cases, some are missing: it says %1$u, and %2$u were found"),
        self->count, n_boards);
}
