/* Says what one line could be. Which of those it is depends on its neighbours. */
#pragma once

#include "lib/formats/text/row.h"

typedef enum {
  GS_LINE_END,     /* of the text */
  GS_LINE_DIVIDER, /* only signs: a rule, a code fence, the end of a comment */
  GS_LINE_PROSE,
  GS_LINE_ROW, /* perhaps a damaged one, a size line or a number */
} GsLineType;

/* What stands before the row or size. */
typedef enum {
  GS_LEAD_NONE,   /* nothing, or a comment prefix */
  GS_LEAD_OPENER, /* the start of a string or of a block comment */
  GS_LEAD_ARRAY,
  GS_LEAD_LABEL, /* words; such a line counts only if the next one bears it out */
} GsLead;

typedef struct {
  GsLineType type;
  guint number;
  guint gap;    /* empty lines before it */
  GsSpan text;  /* all of it */
  GsSpan body;  /* without the prefix and the lead */
  guint prefix; /* stands for the comment prefix; 0 for none */
  GsLead lead;
  gboolean assigns; /* the lead is a new variable, so this starts something */

  gboolean has_note;  /* words follow the cells */
  gboolean is_number; /* just a whole number, which might be an answer or a count */

  gboolean is_size;      /* starts with two numbers above 0 */
  gboolean is_bare_size; /* and has nothing around them */
  guint rows;
  guint columns;

  GsKind preferred; /* where the puzzles share characters, the one that its neighbours fit */
  GsRow row;
} GsLine;

/* A position in unwrapped text. Copy it to look ahead. */
typedef struct {
  GsLines lines;
  GsSpan rest; /* of the line of the input, after a soft break */

  /* The kind that the rows up to here fit. */
  GsKind preferred;
  const char *preferred_until;
} GsScanner;

GsScanner gs_scanner_start (GsSpan text);

static inline const char *
gs_scanner_get_position (const GsScanner *self)
{
  return gs_span_is_empty (self->rest) ? self->lines.rest.start : self->rest.start;
}

/* Reads the next line that is not empty; FALSE, with a GS_LINE_END, if there is none. */
gboolean gs_scanner_next (GsScanner *self, GsLine *line);

static inline gboolean
gs_scanner_peek (GsScanner self, GsLine *line)
{
  return gs_scanner_next (&self, line);
}

/* Reads @line again with its first sign, such as "#", as a cell and not a comment prefix. FALSE,
 * and nothing changes, unless that gives a sound row of @width cells, or of any width for 0. */
gboolean gs_line_take_mark_as_cell (GsLine *line, guint width);

/* Whether its first sign is one that may start both a comment and a row. */
static inline gboolean
gs_line_starts_with_mark (const GsLine *line)
{
  return line->prefix != 0 && gs_spelling_find_kinds (*line->text.start) != 0;
}

static inline gboolean
gs_line_is_numeric (const GsLine *line)
{
  return line->row.spelling != NULL && line->row.spelling->is_numeric;
}

/* Whether this row could as well be something else: words, a number, an ellipsis. */
gboolean gs_line_is_doubtful (const GsLine *line);

/* A row can be ruined past recognition, and still show by its place next to other rows. These give
 * the width that @line would have as such a row, or 0: "NaN 0 6 0", and "XXXXX". */
guint gs_line_measure_fields (const GsLine *line, GsKind kind);
guint gs_line_measure_capitals (const GsLine *line);

/* Whether a row of @width cells would be one of @wanted cells but for a slip. */
static inline gboolean
gs_width_is_near (guint width, guint wanted)
{
  return width == wanted ||
         (MAX (width, wanted) >= 3 && MAX (width, wanted) - MIN (width, wanted) == 1);
}
