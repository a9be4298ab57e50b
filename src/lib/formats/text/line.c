#include "lib/formats/text/line.h"

#include "lib/formats/text/unwrap.h"

#define MAX_LEADS_TRIED 8
#define MAX_TRAILING_SPACES 8

/* In UTF-8, arrows and box drawing start with a lower byte, and Hangul with a higher one. */
#define FIRST_CJK_BYTE 0xe3

static gboolean
is_quote (char character)
{
  return character == '"' || character == '\'' || character == '`';
}

static gboolean
has_words (GsSpan text)
{
  for (const char *at = text.start; at < text.end; at++) {
    if (g_ascii_isalnum (*at) || (guint8) *at >= FIRST_CJK_BYTE)
      return TRUE;
  }
  return FALSE;
}

static gboolean
skip_any (GsSpan *text, const char *const *choices)
{
  for (; *choices != NULL; choices++) {
    if (**choices == *text->start && gs_span_skip (text, *choices))
      return TRUE;
  }
  return FALSE;
}

/* Steps over comment prefixes, which may be nested, and over the signs that open something. */
static void
skip_marks (GsLine *line)
{
  static const char *const openers[] = { "/*",   "(*", "{-", "<!--", "#|",   "#=",
                                         "--[[", "\"", "'",  "`",    "R\"(", NULL };
  static const char *const prefixes[] = { "//", "--", "REM ", "rem ", "::", "- ", "+ ",
                                          ";",  "%",  "*",    ">",    "!",  NULL };
  GsSpan *body = &line->body;

  for (; !gs_span_is_empty (*body) && !g_ascii_isdigit (*body->start);
       *body = gs_span_trim (*body)) {
    char sign = *body->start;

    if (skip_any (body, openers)) {
      line->lead = GS_LEAD_OPENER;
    } else if (gs_span_skip (body, "[") || gs_span_skip (body, "{")) {
      line->lead = GS_LEAD_ARRAY;
    } else if (skip_any (body, prefixes) || (sign == '#' && line->prefix == 0)) {
      while (body->start < body->end && *body->start == sign)
        body->start++;
      line->prefix = line->prefix * 131 + sign;
    } else {
      return;
    }
  }
}

static gboolean
is_whole_number (GsSpan text)
{
  const char *group = text.start;
  gboolean grouped = FALSE;

  for (const char *at = text.start; at < text.end; at++) {
    if (*at == ',' && (grouped ? at - group == 3 : at > group && at - group <= 3)) {
      grouped = TRUE;
      group = at + 1;
    } else if (!g_ascii_isdigit (*at)) {
      return FALSE;
    }
  }
  return (!grouped || text.end - group == 3) &&
         (gs_span_length (text) == 1 || (gs_span_length (text) > 1 && *text.start != '0'));
}

static void
read_size (GsLine *line)
{
  GsSpan rest = line->body;

  gs_row_skip_separators (&rest);
  if (!gs_span_skip_number (&rest, &line->rows))
    return;
  gs_row_skip_separators (&rest);

  gboolean times = gs_span_skip (&rest, "x") || gs_span_skip (&rest, "×");

  rest = gs_span_trim (rest);
  if (!gs_span_skip_number (&rest, &line->columns) || line->rows == 0 || line->columns == 0)
    return;

  gboolean alone = gs_span_is_empty (rest);

  if (!alone && (g_ascii_isalnum (*rest.start) || *rest.start == '.'))
    return;
  gs_row_skip_separators (&rest);
  if (!gs_span_is_empty (rest) && (g_ascii_isdigit (*rest.start) || line->row.n_marks > 0))
    return;

  /* "4x6" is as often a caption as a size. */
  if (times)
    line->lead = GS_LEAD_LABEL;
  line->is_size = TRUE;
  line->is_bare_size = alone && !line->is_number && line->lead == GS_LEAD_NONE;
}

/* "1, 0," and "0, 1 };" are code. A spreadsheet puts no space after its commas. */
static gboolean
is_inside_array (const GsLine *line)
{
  GsSpan note = line->row.note;
  gboolean ends_so = gs_span_is_empty (note) ? line->body.end[-1] == ','
                                             : *note.start == '}' || *note.start == ']';

  return ends_so && gs_line_is_numeric (line) && gs_span_find (line->body, ", ") != NULL;
}

/* ",,6" and "| 1 |   |" are rows of a table, among other text. Commas at the end may be padding. */
static gboolean
has_empty_field (GsSpan cells)
{
  char last = ',';

  for (const char *at = cells.start; at < cells.end; at++) {
    if (*at == '|' && last == '|' && at[-1] == ' ')
      return TRUE;
    if (*at == ',' && last == ',') {
      GsSpan rest = { at, cells.end };

      gs_row_skip_separators (&rest);
      return !gs_span_is_empty (rest);
    }
    last = *at != ' ' ? *at : last;
  }
  return FALSE;
}

/* Returns whether the body is a row, a number or a size. */
static gboolean
read_body (GsLine *line)
{
  gboolean is_row = gs_row_read (&line->row, line->body, G_MAXUINT, line->preferred);
  GsSpan note = line->row.note;

  line->is_size = line->is_bare_size = line->is_number = line->has_note = FALSE;
  if (is_row) {
    GsSpan cells = { line->body.start, note.start };

    if (line->row.n_flaws == 0 && gs_span_contains_any (cells, ",|") && has_empty_field (cells)) {
      line->row.n_flaws++;
      line->row.flaw = (GsSpan){ cells.start, cells.start };
    }

    gboolean closed = !gs_span_is_empty (note) && (is_quote (*note.start) || *note.start == ']');

    line->has_note = !closed && has_words (note);
    line->is_number = !line->has_note && line->lead != GS_LEAD_ARRAY &&
                      is_whole_number (gs_span_trim ((GsSpan){ line->body.start, note.start }));
  } else {
    memset (&line->row, 0, G_STRUCT_OFFSET (GsRow, cells));
  }
  if (is_row && line->lead == GS_LEAD_NONE && is_inside_array (line))
    line->lead = GS_LEAD_ARRAY;
  if (line->lead != GS_LEAD_ARRAY)
    read_size (line);
  return is_row || line->is_size;
}

/* Code before a string, an array or a comment: `s = "4 6`, `add("SYSYS");`, `a = [[0, 1]`. */
static gboolean
read_after_code (GsLine *line, GsSpan text)
{
  const char *last_quote = text.end - 1;
  guint tried = 0;

  while (last_quote > text.start && !is_quote (*last_quote))
    last_quote--;
  for (const char *at = text.start + 1; at < text.end; at++) {
    gboolean opens_array = line->assigns && (*at == '[' || *at == '{');

    if (*at == '=')
      line->assigns = at[-1] != '+';
    if (!is_quote (*at) && !opens_array && !(*at == '*' && at[-1] == '/'))
      continue;
    /* The last quote is always tried: it opens the string that goes on past this line. */
    if (tried++ >= MAX_LEADS_TRIED && at != last_quote)
      continue;
    line->body = gs_span_trim ((GsSpan){ opens_array ? at : at + 1, text.end });
    line->lead = GS_LEAD_OPENER;
    if (*at == '"')
      gs_span_skip (&line->body, "(");
    skip_marks (line);
    /* One character in quotes is how code names a cell: c == 'S'. */
    if (read_body (line) && (line->row.width != 1 || gs_span_is_empty (line->row.note)))
      return TRUE;
  }
  line->assigns = FALSE;
  return FALSE;
}

/* Words before the first row or the size: "Input: 4 6". */
static gboolean
read_after_label (GsLine *line, GsSpan text)
{
  gboolean digits = g_ascii_isdigit (text.end[-1]);
  const char *at = text.end;

  while (at > text.start && (at[-1] == ' ' || (digits ? g_ascii_isdigit (at[-1])
                                                      : !g_ascii_isdigit (at[-1]) &&
                                                            gs_spelling_find_kinds (at[-1]) != 0)))
    at--;
  if (at > text.start && g_ascii_isalnum (at[-1])) {
    while (at < text.end && *at != ' ')
      at++;
  }
  line->body = gs_span_trim ((GsSpan){ at, text.end });
  line->lead = GS_LEAD_LABEL;
  return at > text.start && read_body (line) &&
         (line->is_size || (line->row.width > 1 && !gs_line_is_doubtful (line)));
}

static GsLineType
classify (GsLine *line)
{
  GsSpan text = line->body;

  if (read_body (line) && (line->is_size || line->row.width > 1 || !line->has_note))
    return GS_LINE_ROW;
  if (!has_words (text) ||
      (gs_span_contains_any (text, "=") && strchr ("[{`(", text.end[-1]) != NULL))
    return GS_LINE_DIVIDER;

  guint prefix = line->prefix;
  GsLead lead = line->lead;

  if (read_after_code (line, text))
    return GS_LINE_ROW;
  line->prefix = prefix;
  if (read_after_label (line, text))
    return GS_LINE_ROW;
  line->body = text;
  line->lead = lead;

  /* A lone cell with a note is a row only under a size line that asks for one column. */
  read_body (line);
  return GS_LINE_PROSE;
}

/* The borders of a table, and what is left of a literal after its last "\n". */
static gboolean
is_scaffolding (GsSpan text)
{
  gboolean is_border =
      gs_span_has_prefix (text, "+-") || (*text.start == '|' && gs_span_contains_any (text, "-"));

  return (is_border || *text.start == '"' || *text.start == '\'') && !has_words (text) &&
         !gs_span_contains_any (text, ".");
}

static gboolean
is_separators (GsSpan text)
{
  gs_row_skip_separators (&text);
  return gs_span_is_empty (text);
}

GsScanner
gs_scanner_start (GsSpan text)
{
  return (GsScanner){ .lines = { .rest = text },
                      .rest = { text.start, text.start },
                      .preferred_until = text.start };
}

static gboolean
next_text (GsScanner *self, GsSpan *text)
{
  if (gs_span_is_empty (self->rest) && !gs_lines_next (&self->lines, &self->rest))
    return FALSE;

  const char *soft = memchr (self->rest.start, GS_SOFT_BREAK, gs_span_length (self->rest));

  *text = gs_span_trim ((GsSpan){ self->rest.start, soft != NULL ? soft : self->rest.end });
  self->rest.start = soft != NULL ? soft + 1 : self->rest.end;
  if (gs_span_length (self->rest) <= MAX_TRAILING_SPACES &&
      gs_span_is_empty (gs_span_trim (self->rest)))
    self->rest.start = self->rest.end;
  return TRUE;
}

static guint
find_fitting_kinds (GsSpan text)
{
  GsLine line = { .text = text, .body = text };

  /* As it stands first, since a cell may look like a comment prefix. */
  if (gs_row_read (&line.row, text, G_MAXUINT, 0) && line.row.n_flaws == 0 &&
      gs_span_is_empty (line.row.note)) {
    read_body (&line);
  } else {
    skip_marks (&line);
    if (gs_span_is_empty (line.body) || classify (&line) != GS_LINE_ROW)
      return 0;
  }
  return line.is_size && line.row.width <= 2 ? 0 : line.row.kinds;
}

/* A row may fit two puzzles that share characters. It then goes with the rows that follow it, up to
 * the first that does not fit; where all fit both, the puzzle that is listed first has them. */
static void
choose_kind (GsScanner *self, GsSpan text)
{
  guint kinds = find_fitting_kinds (text);
  GsScanner ahead = *self;

  while (kinds != 0 && next_text (&ahead, &text) && (kinds & find_fitting_kinds (text)) != 0) {
    kinds &= find_fitting_kinds (text);
    self->preferred_until = text.end;
  }
  if (kinds != 0)
    self->preferred = g_bit_nth_lsf (kinds, -1);
}

gboolean
gs_scanner_next (GsScanner *self, GsLine *line)
{
  guint gap = 0;
  GsSpan text;

  while (next_text (self, &text)) {
    if (is_separators (text)) {
      gap++;
      continue;
    }
    if (is_scaffolding (text))
      continue;
    memset (line, 0, G_STRUCT_OFFSET (GsLine, row.cells));
    line->number = self->lines.number;
    line->gap = gap;
    line->text = line->body = text;
    if (text.start >= self->preferred_until && gs_spellings_overlap ())
      choose_kind (self, text);
    line->preferred = self->preferred;
    skip_marks (line);
    /* An empty line of a comment is an empty line. */
    if (gs_span_is_empty (line->body) && line->lead == GS_LEAD_NONE && gs_span_length (text) <= 2 &&
        !gs_spelling_get (line->preferred)->is_exact[(guint8) *text.start]) {
      gap++;
      continue;
    }
    line->type = gs_span_is_empty (line->body) ? GS_LINE_DIVIDER : classify (line);
    return TRUE;
  }
  memset (line, 0, G_STRUCT_OFFSET (GsLine, row.cells));
  return FALSE;
}

gboolean
gs_line_take_mark_as_cell (GsLine *line, guint width)
{
  GsRow row;

  if (!gs_line_starts_with_mark (line) ||
      !gs_row_read (&row, line->text, G_MAXUINT, line->preferred) || row.n_flaws > 0 ||
      (row.width < 2 && row.n_marks > 0) || (width != 0 && row.width != width))
    return FALSE;
  line->type = GS_LINE_ROW;
  line->body = line->text;
  line->prefix = 0;
  line->lead = GS_LEAD_NONE;
  read_body (line);
  return TRUE;
}

gboolean
gs_line_is_doubtful (const GsLine *line)
{
  const GsRow *row = &line->row;
  guint dots = 0;

  while (dots < MIN (row->width, GS_MAX_SIDE) && row->n_flaws == 0 && row->cells[dots] == '.')
    dots++;
  return line->has_note || line->is_number || row->n_flaws > 0 || dots == row->width ||
         row->n_marks == row->width;
}

guint
gs_line_measure_fields (const GsLine *line, GsKind kind)
{
  if (line->type == GS_LINE_END || line->is_size)
    return 0;

  const char *separators = gs_span_contains_any (line->text, "\t,;") ? "\t,;" : " ";
  GsSpan field = { line->text.start, line->text.start };
  guint fields = 0, cells = 0;

  for (; field.start < line->text.end; field.start = field.end + 1) {
    field.end = field.start;
    while (field.end < line->text.end && strchr (separators, *field.end) == NULL)
      field.end++;

    GsSpan word = gs_span_trim (field);

    fields += !gs_span_is_empty (word);
    cells += gs_span_length (word) == 1 && gs_spelling_get (kind)->cells[(guint8) *word.start] != 0;
  }
  return cells * 2 > fields ? fields : 0;
}

guint
gs_line_measure_capitals (const GsLine *line)
{
  guint width = 0;

  if (line->type == GS_LINE_END || line->type == GS_LINE_DIVIDER || line->is_number ||
      line->is_size)
    return 0;
  for (const char *at = line->body.start; at < line->body.end; at = g_utf8_next_char (at)) {
    if (g_ascii_islower (*at) || *at == ':' || (guint8) *at >= FIRST_CJK_BYTE)
      return 0;
    width += !gs_row_is_separator (*at);
  }
  return width;
}
