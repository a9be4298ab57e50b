#include "lib/formats/text/row.h"

#include <glib/gi18n-lib.h>

#define MAX_QUOTED 20

static gboolean
is_cell (const GsRow *row, char character)
{
  return row->spelling->cells[(guint8) character] != 0;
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
peek_word (const GsRow *row, GsSpan text)
{
  const char *at = text.start;

  while (at < text.end && !gs_row_is_separator (*at)) {
    const char *next = g_utf8_next_char (at);

    if (!g_ascii_isalnum (*at) && !is_cell (row, *at) &&
        !(next < text.end && is_cell (row, *next) && !strchr ("\"'`", *at)))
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
  char cell = row->spelling->cells[(guint8) *at];

  if (cell == 0) {
    add_flaw (row, (GsSpan){ at, g_utf8_next_char (at) });
    return;
  }
  if (row->width < GS_MAX_SIDE)
    row->cells[row->width] = cell;
  row->width++;
  row->n_marks += *at == row->spelling->mark;
  row->lower_case |= g_ascii_islower (*at) && !row->spelling->is_exact[(guint8) *at];
}

static gboolean
is_one_character (GsSpan word)
{
  return !gs_span_is_empty (word) && g_utf8_next_char (word.start) == word.end;
}

/* A spreadsheet may write 6 as "6.0". */
static gboolean
is_one_cell (const GsRow *row, GsSpan word)
{
  GsSpan decimals = { word.start + 1, word.end };

  return !gs_span_is_empty (word) && is_cell (row, *word.start) &&
         (gs_span_is_empty (decimals) ||
          (g_ascii_isdigit (*word.start) && gs_span_is (decimals, ".0")));
}

static gboolean
is_all_cells (const GsRow *row, GsSpan word)
{
  for (const char *at = word.start; at < word.end; at++) {
    if (!is_cell (row, *at))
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

  if (is_number && row->spelling->is_numeric)
    return TRUE;
  if (is_all_cells (row, word))
    return word.start[0] != '.' && word.start[0] != row->spelling->mark;
  if (row->width >= max_width || !is_one_character (word) ||
      (!gs_span_is_empty (after) && !gs_row_is_separator (*after.start)))
    return FALSE;
  gs_row_skip_separators (&after);

  GsSpan next = peek_word (row, after);

  if (gs_span_is_empty (next))
    return (g_ascii_isalpha (*word.start) || *word.start == '?') && !row->packed;
  /* "0 1 0 → 5" gives an answer. */
  return is_one_cell (row, next) &&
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

  GsSpan next = peek_word (row, text);

  return row->packed || row->width >= max_width || gap > usual_gap ||
         (!is_one_character (next) && g_ascii_isalnum (*next.start)) ||
         (guint8) *next.start >= 0x80;
}

/* The fast path for a large board with spaces between its cells. Stops short of the last cell. */
static void
read_plain_spaced (GsRow *row, GsSpan *text)
{
  const guint8 *is_exact = row->spelling->is_exact;
  const char *at = text->start;
  guint limit = MIN ((gs_span_length (*text) - 1) / 2, GS_MAX_SIDE);
  guint width = 0;

  for (; width < limit && is_exact[(guint8) at[0]] && at[1] == ' '; at += 2)
    row->cells[width++] = at[0];
  row->width = MAX (width, 1) - 1;
  text->start += 2 * row->width;
}

static void
add_word (GsRow *row, GsSpan word)
{
  if (is_one_cell (row, word) && !row->packed) {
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
    GsSpan word = peek_word (row, text);
    GsSpan after = { word.end, text.end };
    gboolean is_sound = is_one_cell (row, word);

    if (gap == 0 || (*word.start == row->spelling->mark &&
                     mark_starts_note (row, text, gap, usual_gap, max_width)))
      break;
    if (!is_sound && !is_mistaken_cell (row, word, after, max_width))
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

/* A row that mixes the two spellings of its puzzle holds a typing mistake, or is a word. */
static void
check_one_alphabet (GsRow *row, GsSpan cells)
{
  const char *first[2] = { NULL, NULL };

  for (const char *at = cells.start; at < cells.end; at++) {
    guint alphabets = row->spelling->alphabets[(guint8) *at];

    if ((alphabets == 1 || alphabets == 2) && first[alphabets - 1] == NULL)
      first[alphabets - 1] = at;
  }
  if (first[0] != NULL && first[1] != NULL && row->n_flaws++ == 0)
    row->flaw = (GsSpan){ MAX (first[0], first[1]), MAX (first[0], first[1]) + 1 };
}

/* The fast path for a large board of packed rows. Any other row is left to be read afresh. */
static gboolean
read_plain_packed (GsRow *row, GsSpan text)
{
  gsize width = gs_span_length (text);

  if (width < 2 || width > GS_MAX_SIDE || !is_cell (row, text.start[1]))
    return FALSE;
  memcpy (row->cells, text.start, width);
  row->cells[width] = '\0';
  if (strspn (row->cells, gs_puzzle_get (row->kind)->cells) < width)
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
  if (row->spelling->is_numeric && has_digits_only (cells))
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
  row->kinds = 1U << kind;
  row->spelling = gs_spelling_get (kind);
  row->note = (GsSpan){ text.end, text.end };
  if (read_plain_packed (row, text))
    return TRUE;
  read_plain_spaced (row, &rest);

  GsSpan word = peek_word (row, rest);
  GsSpan after = { word.end, text.end };

  gs_row_skip_separators (&after);

  /* "10 0 0" is a spaced row with a mistake, not a packed one. */
  gboolean spaced = row->spelling->is_numeric && after.start > word.end &&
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

  if (gs_puzzle_get (kind)->notation.other_cells != NULL)
    check_one_alphabet (row, cells);
  return is_believable (row, cells);
}

static int
measure_fit (const GsRow *row)
{
  return (int) row->width - 2 * (int) row->n_flaws;
}

/* Reads @text as whichever of @kinds it fits best. */
static gboolean
read_as_any (GsRow *row, guint kinds, GsSpan text, guint max_width, GsKind preferred)
{
  gboolean found = FALSE;
  GsRow other;

  for (GsKind kind = 0; kind < GS_N_KINDS; kind++) {
    if (!(kinds & 1U << kind) || !read_as (found ? &other : row, kind, text, max_width))
      continue;
    if (found && measure_fit (&other) == measure_fit (row)) {
      other.kinds = row->kinds |= other.kinds;
      if (kind == preferred)
        *row = other;
    } else if (found && measure_fit (&other) > measure_fit (row)) {
      *row = other;
    }
    found = TRUE;
  }
  return found;
}

gboolean
gs_row_read (GsRow *row, GsSpan text, guint max_width, GsKind preferred)
{
  gs_row_skip_separators (&text);
  if (gs_span_is_empty (text))
    return FALSE;

  guint likely = gs_spelling_find_kinds (*text.start);

  return read_as_any (row, likely, text, max_width, preferred) ||
         read_as_any (row, ~likely, text, max_width, preferred);
}

gboolean
gs_refuse_cell (GsKind kind, GsSpan flaw, guint line, GError **error)
{
  g_autofree char *quoted = gs_span_quote (flaw, MAX_QUOTED);

  if (gs_span_is_empty (flaw))
    return gs_refuse (error, GS_ERROR_INVALID, line, _ ("A cell of this row is empty"));
  return gs_refuse (error, GS_ERROR_INVALID, line,
                    _ ("“%1$s” does not belong in this row; a cell is one of “%2$s”"), quoted,
                    gs_puzzle_get (kind)->cells);
}

gboolean
gs_refuse_row_width (guint width, guint usual, guint line, GError **error)
{
  return gs_refuse (error, GS_ERROR_INVALID, line,
                    g_dngettext (GETTEXT_PACKAGE,
                                 "This row has %1$u cell, but the others have %2$u",
                                 "This row has %1$u cells, but the others have %2$u", width),
                    width, usual);
}

gboolean
gs_refuse_missing_rows (guint size_line, guint rows, guint found, GError **error)
{
  return gs_refuse (error, GS_ERROR_INVALID, size_line,
                    g_dngettext (GETTEXT_PACKAGE, "This size line asks for %1$u row, but has %2$u",
                                 "This size line asks for %1$u rows, but has %2$u", rows),
                    rows, found);
}

gboolean
gs_refuse_row_numbers (guint line, GError **error)
{
  return gs_refuse (
      error, GS_ERROR_INVALID, line,
      _ ("The first column counts up, so it may be row numbers and not cells. If it is, remove it; if not, put the size above the board, such as “4x6”."));
}

gboolean
gs_refuse_column_numbers (guint line, GError **error)
{
  return gs_refuse (
      error, GS_ERROR_INVALID, line,
      _ ("The first row counts up, so it may be a header and not cells. If it is, remove it; if not, put the size above the board, such as “4x6”."));
}
