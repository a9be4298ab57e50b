#include "lib/formats/text/row.h"

#include <glib/gi18n-lib.h>

#define MAX_QUOTED 20

/* For each kind, the cell that a character stands for, or 0. */
static const char spellings[GS_N_KINDS][256] = {
  [GS_KIND_SURVEILLANCE] = { ['0'] = '0',
                             ['1'] = '1',
                             ['2'] = '2',
                             ['3'] = '3',
                             ['4'] = '4',
                             ['5'] = '5',
                             ['6'] = '6',
                             [GS_WATCHED_MARK] = '0' },
  [GS_KIND_PRINCESSES] = { ['S'] = 'S',
                           ['s'] = 'S',
                           ['J'] = 'S',
                           ['j'] = 'S',
                           ['Y'] = 'Y',
                           ['y'] = 'Y',
                           ['H'] = 'Y',
                           ['h'] = 'Y',
                           ['.'] = '.' },
};

gboolean
gs_row_is_cell (GsKind kind, char character)
{
  return spellings[kind][(guint8) character] != 0;
}

gboolean
gs_row_is_separator (char character)
{
  return character == ' ' || character == '\t' || character == ',' || character == ';' ||
         character == '|';
}

/* A word is letters, digits and cells, with any single sign inside it: "SY?YS", "0.5". Another
 * character is a word by itself. */
static GsSpan
peek_word (GsKind kind, GsSpan text)
{
  const char *at = text.start;

  while (at < text.end && !gs_row_is_separator (*at)) {
    const char *next = g_utf8_next_char (at);

    if (!g_ascii_isalnum (*at) && !gs_row_is_cell (kind, *at) &&
        !(next < text.end && gs_row_is_cell (kind, *next) && !strchr ("\"'`", *at)))
      return (GsSpan){ text.start, at > text.start ? at : next };
    at = next;
  }
  return (GsSpan){ text.start, at };
}

guint
gs_row_skip_separators (GsSpan *text)
{
  guint hard = 0;

  for (; text->start < text->end && gs_row_is_separator (*text->start); text->start++)
    hard += *text->start != ' ';
  return hard;
}

static void
add_flaw (GsRow *row, GsSpan flaw)
{
  if (row->n_flaws++ == 0)
    row->flaw = flaw;
  if (row->width < GS_MAX_SIDE)
    row->cells[row->width] = '?';
  row->width++;
}

static void
add_cell (GsRow *row, const char *at)
{
  char cell = spellings[row->kind][(guint8) *at];

  if (cell == 0) {
    add_flaw (row, (GsSpan){ at, g_utf8_next_char (at) });
    return;
  }
  if (row->width < GS_MAX_SIDE)
    row->cells[row->width] = cell;
  row->width++;
  row->n_marks += *at == GS_WATCHED_MARK;
  row->lower_case |= g_ascii_islower (*at);
}

static gboolean
is_one_character (GsSpan word)
{
  return !gs_span_is_empty (word) && g_utf8_next_char (word.start) == word.end;
}

/* A spreadsheet may write 6 as "6.0". */
static gboolean
is_one_cell (GsKind kind, GsSpan word)
{
  GsSpan decimals = { word.start + 1, word.end };

  return !gs_span_is_empty (word) && gs_row_is_cell (kind, *word.start) &&
         (gs_span_is_empty (decimals) ||
          (g_ascii_isdigit (*word.start) && gs_span_is (decimals, ".0")));
}

static gboolean
is_all_cells (GsKind kind, GsSpan word)
{
  for (const char *at = word.start; at < word.end; at++) {
    if (!gs_row_is_cell (kind, *at))
      return FALSE;
  }
  return !gs_span_is_empty (word);
}

/* Whether @word, which is not one cell, is a mistake for one. If not, it starts the note. */
static gboolean
is_mistaken_cell (const GsRow *row, GsSpan word, GsSpan after, guint max_width)
{
  gboolean is_number =
      g_ascii_isdigit (word.start[word.start[0] == '-' && !is_one_character (word)]);

  if (is_number && row->kind == GS_KIND_SURVEILLANCE)
    return TRUE;
  if (is_all_cells (row->kind, word))
    return word.start[0] != '.' && word.start[0] != GS_WATCHED_MARK;
  if (row->width >= max_width || !is_one_character (word) ||
      (!gs_span_is_empty (after) && !gs_row_is_separator (*after.start)))
    return FALSE;
  gs_row_skip_separators (&after);

  GsSpan next = peek_word (row->kind, after);

  if (gs_span_is_empty (next))
    return (g_ascii_isalpha (*word.start) || *word.start == '?') && !row->packed;
  /* "0 1 0 → 5" gives an answer. */
  return is_one_cell (row->kind, next) &&
         (next.end < after.end || (g_ascii_isgraph (*word.start) && !strchr ("=:%>", *word.start)));
}

/* A mark that is set apart, or that words follow, opens a comment. */
static gboolean
mark_starts_note (const GsRow *row, GsSpan text, gsize gap, gsize usual_gap, guint max_width)
{
  text.start++;
  gs_row_skip_separators (&text);
  if (row->width == 0 || gs_span_is_empty (text))
    return FALSE;

  GsSpan next = peek_word (row->kind, text);

  return row->packed || row->width >= max_width || gap > usual_gap ||
         (!is_one_character (next) && g_ascii_isalnum (*next.start)) ||
         (guint8) *next.start >= 0x80;
}

/* The fast path for a large Surveillance board. Stops short of the last cell. */
static void
read_plain_digits (GsRow *row, GsSpan *text)
{
  const char *at = text->start;
  guint limit = MIN ((gs_span_length (*text) - 1) / 2, GS_MAX_SIDE);
  guint width = 0;

  for (; width < limit && (guint8) (at[0] - '0') <= 6 && at[1] == ' '; at += 2)
    row->cells[width++] = at[0];
  row->width = MAX (width, 1) - 1;
  text->start += 2 * row->width;
}

static void
add_word (GsRow *row, GsSpan word)
{
  if (is_one_cell (row->kind, word) && !row->packed) {
    add_cell (row, word.start);
    return;
  }
  add_flaw (row, word);
  /* A packed row with a space in it is still as wide as its characters. */
  if (row->packed)
    row->width += gs_span_length (word) - 1;
}

/* Reads the words that remain, of which the first is directly at @text. */
static void
read_words (GsRow *row, GsSpan text, guint max_width)
{
  /* The separators before this word and before the second: all, and those that are no spaces. */
  gsize gap = 1, usual_gap = row->width > 0 ? 1 : G_MAXSIZE;
  guint hard = 0, usual_hard = 0;

  while (!gs_span_is_empty (text)) {
    GsSpan word = peek_word (row->kind, text);
    GsSpan after = { word.end, text.end };
    gboolean is_cell = is_one_cell (row->kind, word);

    if (gap == 0 ||
        (*word.start == GS_WATCHED_MARK && mark_starts_note (row, text, gap, usual_gap, max_width)))
      break;
    if (!is_cell && !is_mistaken_cell (row, word, after, max_width))
      break;
    /* A spreadsheet leaves two separators around an empty cell. */
    if (row->width > 1 && MIN (hard, usual_hard) > 0 && hard != usual_hard)
      add_flaw (row, (GsSpan){ word.start, word.start });
    if (row->width == 1 || (row->width > 1 && usual_hard == 0)) {
      usual_gap = gap;
      usual_hard = hard;
    }
    add_word (row, word);
    text = after;
    hard = gs_row_skip_separators (&text);
    gap = text.start - word.end;
  }
  row->note = text;
}

/* J and H stand for S and Y, but a row with both pairs holds a typing mistake, or is a word. */
static void
check_one_alphabet (GsRow *row, GsSpan cells)
{
  const char *first[2] = { NULL, NULL };

  for (const char *at = cells.start; at < cells.end; at++) {
    guint alphabet = g_ascii_toupper (*at) == 'J' || g_ascii_toupper (*at) == 'H';

    if (first[alphabet] == NULL && g_ascii_isalpha (*at) && gs_row_is_cell (row->kind, *at))
      first[alphabet] = at;
  }
  if (first[0] != NULL && first[1] != NULL && row->n_flaws++ == 0)
    row->flaw = (GsSpan){ MAX (first[0], first[1]), MAX (first[0], first[1]) + 1 };
}

/* The fast path for a large board of seats. Any other row is left to be read afresh. */
static gboolean
read_plain_seats (GsRow *row, GsSpan text)
{
  gsize width = gs_span_length (text);

  if (width < 2 || width > GS_MAX_SIDE)
    return FALSE;
  memcpy (row->cells, text.start, width);
  row->cells[width] = '\0';
  if (strspn (row->cells, gs_puzzle_get (GS_KIND_PRINCESSES)->cells) < width)
    return FALSE;
  row->width = width;
  row->packed = TRUE;
  return TRUE;
}

static gboolean
has_digits_only (GsSpan text)
{
  for (const char *at = text.start; at < text.end; at++) {
    if (!g_ascii_isdigit (*at) && !gs_row_is_separator (*at) && *at != '-')
      return FALSE;
  }
  return TRUE;
}

/* Flaws make a damaged row only while it still looks more like a row than like words. */
static gboolean
is_believable (const GsRow *row, GsSpan cells)
{
  if (row->n_flaws == 0)
    return row->width > 0;
  if (row->kind == GS_KIND_SURVEILLANCE && has_digits_only (cells))
    return TRUE;
  if (row->lower_case && row->packed)
    return row->n_flaws == 1 && row->width >= 5;
  return row->n_flaws * 2 <= row->width - row->packed;
}

static gboolean
read_as (GsRow *row, GsKind kind, GsSpan text, guint max_width)
{
  GsSpan rest = text;

  memset (row, 0, G_STRUCT_OFFSET (GsRow, cells));
  row->kind = kind;
  row->note = (GsSpan){ text.end, text.end };
  if (kind == GS_KIND_PRINCESSES && read_plain_seats (row, text))
    return TRUE;
  if (kind == GS_KIND_SURVEILLANCE)
    read_plain_digits (row, &rest);

  GsSpan word = peek_word (kind, rest);
  GsSpan after = { word.end, text.end };

  gs_row_skip_separators (&after);

  /* "10 0 0" is a spaced row with a mistake, not a packed one. */
  gboolean spaced = kind == GS_KIND_SURVEILLANCE && after.start > word.end &&
                    after.start < after.end && g_ascii_isdigit (*after.start);

  if (row->width == 0 && !is_one_character (word) && !spaced) {
    for (const char *at = word.start; at < word.end; at = g_utf8_next_char (at))
      add_cell (row, at);
    row->packed = TRUE;
    row->note = after;
    if (after.start > word.end)
      read_words (row, after, max_width);
  } else {
    read_words (row, rest, max_width);
  }

  GsSpan cells = { text.start, row->note.start };

  if (kind == GS_KIND_PRINCESSES)
    check_one_alphabet (row, cells);
  return is_believable (row, cells);
}

gboolean
gs_row_read (GsRow *row, GsSpan text, guint max_width)
{
  gs_row_skip_separators (&text);
  if (gs_span_is_empty (text))
    return FALSE;

  GsKind likely =
      gs_row_is_cell (GS_KIND_PRINCESSES, *text.start) ? GS_KIND_PRINCESSES : GS_KIND_SURVEILLANCE;

  if (read_as (row, likely, text, max_width))
    return TRUE;
  return likely == GS_KIND_SURVEILLANCE && read_as (row, GS_KIND_PRINCESSES, text, max_width);
}

gboolean
gs_row_refuse_flaw (const GsRow *row, guint line, GError **error)
{
  g_autofree char *quoted = gs_span_quote (row->flaw, MAX_QUOTED);

  if (gs_span_is_empty (row->flaw))
    return gs_refuse (error, GS_ERROR_INVALID, line, _ ("A cell of this row is empty"));
  return gs_refuse (error, GS_ERROR_INVALID, line,
                    _ ("“%1$s” does not belong in this row; a cell is one of “%2$s”"), quoted,
                    gs_puzzle_get (row->kind)->cells);
}
