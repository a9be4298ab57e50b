/* Rows are judged one by one elsewhere, but a row of a sketch, such as "Y***Y", is no row at all.
 * What gives a figure away is its shape: lines that follow each other, with the same number of
 * pieces, all of the same width. */
#include "lib/formats/text/figures.h"

#include "lib/formats/spelling.h"

#include <glib/gi18n-lib.h>

#define MIN_WIDTH 3
#define MAX_LINE 240   /* in bytes: a figure fits on a screen, unlike a large board */
#define FOREIGN '\177' /* stands for any sign outside ASCII */

struct GsFigure {
  guint n_pieces; /* side by side */
  guint width;
  guint n_rows;
  guint line;
  GString *signs; /* row after row, each with all its pieces */
  GsSpan foreign; /* the first sign outside ASCII */
  GsKind kind;
};

void
gs_figure_free (GsFigure *self)
{
  g_string_free (self->signs, TRUE);
  g_free (self);
}

static GsSpan
next_word (GsSpan *text, gboolean *is_set_apart)
{
  const char *gap = text->start;
  GsSpan word = { gs_span_trim (*text).start, NULL };

  *is_set_apart = word.start - gap > 1 || (word.start > gap && *gap == '\t');
  for (word.end = word.start; word.end < text->end && !g_ascii_isspace (*word.end);)
    word.end++;
  text->start = word.end;
  return word;
}

/* A cell in brackets, "[S]", is one sign. */
static gboolean
is_bracketed (const char *at, const char *end)
{
  return end - at >= 3 && gs_spelling_find_kinds (at[1]) != 0 &&
         ((at[0] == '[' && at[2] == ']') || (at[0] == '(' && at[2] == ')'));
}

/* Appends the signs of @word, unless it is language or code. People draw with O, X and V. */
static gboolean
append_signs (GString *signs, GsSpan word)
{
  gsize length = signs->len;
  char letter = 0;

  for (const char *at = word.start; at < word.end; at = g_utf8_next_char (at)) {
    gboolean is_other = gs_spelling_find_kinds (*at) == 0 && strchr ("oxvOXV", *at) == NULL;

    if (is_bracketed (at, word.end)) {
      g_string_append_c (signs, *at);
      at += 2;
      continue;
    }
    if ((is_other && g_ascii_isalpha (*at) && letter != 0 && letter != *at) ||
        (is_other && strchr ("\"'`[]{}(),;|\\=:", *at) != NULL) ||
        ((guint8) *at >= 0x80 && g_unichar_isalpha (g_utf8_get_char (at)))) {
      g_string_truncate (signs, length);
      return FALSE;
    }
    letter = is_other && g_ascii_isalpha (*at) ? *at : letter;
    g_string_append_c (signs, (guint8) *at < 0x80 ? *at : FOREIGN);
  }
  return TRUE;
}

/* Appends the pieces of a line that are as wide as its first, and returns that width. A piece is
 * one word, or single signs with one space between them. Words end the line, as a note. */
static guint
append_pieces (GString *signs, GsSpan text)
{
  gsize piece = signs->len;
  guint width = 0;
  gboolean is_spaced = FALSE;

  for (gboolean more = TRUE; more;) {
    gboolean is_set_apart;
    GsSpan word = next_word (&text, &is_set_apart);
    gboolean is_sign =
        !gs_span_is_empty (word) &&
        (is_bracketed (word.start, word.end) ? word.start + 3 : g_utf8_next_char (word.start)) ==
            word.end;
    GsSpan digits = word;

    if (signs->len > piece && !(is_spaced && is_sign && !is_set_apart)) {
      width = width != 0 ? width : signs->len - piece;
      if (signs->len - piece != width)
        g_string_truncate (signs, piece);
      piece = signs->len;
    }
    is_spaced = is_sign;
    more =
        !gs_span_is_empty (word) &&
        (is_sign || !gs_span_skip_number (&digits, &(guint){ 0 }) || !gs_span_is_empty (digits)) &&
        append_signs (signs, word);
  }
  if (width == 0)
    return signs->len - piece;
  if (signs->len - piece != width)
    g_string_truncate (signs, piece);
  return width;
}

static gboolean
add_line (GsFigure *self, const GsLine *line, GsSpan prefix)
{
  gsize length = self->signs->len;
  GsSpan text = line->text;

  if (line->is_number || gs_span_length (text) < gs_span_length (prefix) ||
      memcmp (text.start, prefix.start, gs_span_length (prefix)) != 0)
    return FALSE;
  text.start += gs_span_length (prefix);

  guint width = append_pieces (self->signs, text);

  if (self->n_rows == 0 && width >= MIN_WIDTH && width <= GS_MAX_SIDE) {
    self->width = width;
    self->n_pieces = self->signs->len / width;
  }
  if (width == 0 || width != self->width || self->signs->len - length != self->n_pieces * width) {
    g_string_truncate (self->signs, length);
    return FALSE;
  }
  for (const char *at = text.start; self->foreign.start == NULL && at < text.end; at++) {
    if ((guint8) *at >= 0x80)
      self->foreign = (GsSpan){ at, g_utf8_next_char (at) };
  }
  self->n_rows++;
  return TRUE;
}

/* A comment prefix counts only if the next line has it too, since "*" and "#" are signs as well. */
static GsSpan
find_prefix (const GsLine *line, GsScanner scanner)
{
  GsSpan text = line->text, prefix = { text.start, text.start }, next;
  gboolean unused;

  if (line->prefix == 0)
    return prefix;
  prefix = next_word (&text, &unused);
  if (gs_span_has_prefix (prefix, "//"))
    prefix.end = prefix.start + 2;
  else if (gs_span_length (prefix) > 3 || gs_span_is_empty (text))
    prefix.end = prefix.start;
  if (!gs_lines_next (&scanner.lines, &next) ||
      gs_span_length (next = gs_span_trim (next)) < gs_span_length (prefix) ||
      memcmp (next.start, prefix.start, gs_span_length (prefix)) != 0)
    prefix.end = prefix.start;
  return prefix;
}

/* The figure that starts at @first, if a fair part of it is cells. @scanner is just past
 * @first, and is left just past the last line of the figure, or of what turned out to be none. */
static GsFigure *
measure (GsScanner *scanner, const GsLine *first)
{
  g_autoptr (GsFigure) self = g_new (GsFigure, 1);
  GsSpan prefix = find_prefix (first, *scanner);
  GsScanner ahead = *scanner;
  guint most = 0;
  GsLine line;

  *self = (GsFigure){ .line = first->number, .signs = g_string_new (NULL) };
  if (!add_line (self, first, prefix))
    return NULL;
  while (gs_scanner_next (&ahead, &line) && line.gap == 0 && add_line (self, &line, prefix))
    *scanner = ahead;
  for (GsKind kind = 0; self->n_rows > 1 && kind < GS_N_KINDS; kind++) {
    const GsSpelling *spelling = gs_spelling_get (kind);
    guint count = 0;

    for (gsize i = 0; i < self->signs->len; i++)
      count += spelling->is_exact[(guint8) self->signs->str[i]];
    if (count > most) {
      most = count;
      self->kind = kind;
    }
  }
  if (most == 0 || most < self->signs->len / 4 || self->n_rows > GS_MAX_SIDE)
    return NULL;
  return g_steal_pointer (&self);
}

static char
get_sign (const GsFigure *self, guint piece, guint row, guint column)
{
  return self->signs->str[((gsize) row * self->n_pieces + piece) * self->width + column];
}

/* The piece with 0 for each sign that is no cell. Sets @damage to the first of those. */
static GsBoard *
cut_piece (const GsFigure *self, guint piece, GsFindingFlags *flags, GError **damage)
{
  const GsSpelling *spelling = gs_spelling_get (self->kind);
  GsBoard *board = gs_board_new (self->kind, self->n_rows, self->width);

  for (guint row = 0; row < self->n_rows; row++) {
    for (guint column = 0; column < self->width; column++) {
      char sign = get_sign (self, piece, row, column);

      gs_board_set (board, row, column, spelling->cells[(guint8) sign]);
      *flags |= sign == spelling->mark ? GS_FINDING_MARKED : 0;
      if (spelling->cells[(guint8) sign] == 0 && *damage == NULL)
        gs_refuse_cell (self->kind, sign != FOREIGN ? (GsSpan){ &sign, &sign + 1 } : self->foreign,
                        self->line + row, damage);
    }
  }
  return board;
}

/* Letters in one row are a slip of the finger, and so may two signs be in a long stack of contest
 * boards. Nobody slips into a row of stars. */
static gboolean
is_sketch (const GsFigure *self)
{
  const GsPuzzle *puzzle = gs_puzzle_get (self->kind);
  const GsSpelling *spelling = gs_spelling_get (self->kind);
  gboolean is_contest_wide = puzzle->implies_size && self->width == puzzle->contest_side;
  guint n_drawn_rows = 0, n_symbols = 0;

  for (guint row = 0; row < self->n_rows; row++) {
    gboolean is_drawn_on = FALSE;

    for (guint column = 0; column < self->width; column++) {
      char sign = get_sign (self, 0, row, column);

      is_drawn_on |= spelling->cells[(guint8) sign] == 0;
      n_symbols += spelling->cells[(guint8) sign] == 0 && !g_ascii_isalnum (sign);
    }
    n_drawn_rows += is_drawn_on;
  }
  if (is_contest_wide && self->n_rows >= self->width)
    return self->n_rows == self->width && (n_drawn_rows > 1 || n_symbols > 2);
  return n_drawn_rows > 1;
}

GsFigure *
gs_figure_find (GsScanner *scanner, const GsLine *line, const char **checked)
{
  if (line->text.start < *checked || gs_span_length (line->text) > MAX_LINE)
    return NULL;

  GsScanner after = *scanner;
  g_autoptr (GsFigure) self = measure (&after, line);

  *checked = gs_scanner_get_position (&after);
  if (self == NULL || (self->n_pieces == 1 && !is_sketch (self)))
    return NULL;
  *scanner = after;
  return g_steal_pointer (&self);
}

gboolean
gs_figure_add (const GsFigure *self, GsFindings *findings, GError **error)
{
  for (guint piece = 0; piece < self->n_pieces; piece++) {
    GsFindingFlags flags = GS_FINDING_UNSIZED | GS_FINDING_BESIDE;
    GError *damage = NULL;
    g_autoptr (GsBoard) board = cut_piece (self, piece, &flags, &damage);

    if (damage != NULL)
      gs_findings_skip_sketch (findings, damage);
    else if (!gs_findings_add (findings, board, self->line, flags, error))
      return FALSE;
  }
  return TRUE;
}

/* Whether each cell of @picture is that of @board, or is @hidden. */
static gboolean
shows_part_of (const GsBoard *picture, const GsBoard *board, char hidden)
{
  if (board == NULL || picture->kind != board->kind || picture->rows != board->rows ||
      picture->columns != board->columns)
    return FALSE;
  for (guint cell = 0; cell < gs_board_area (board); cell++) {
    if (picture->cells[cell] != hidden && picture->cells[cell] != board->cells[cell])
      return FALSE;
  }
  return TRUE;
}

gboolean
gs_figure_skip_redrawn (GsScanner *scanner, const GsLine *size, GsFindings *findings)
{
  const GsBoard *last = findings->boards->len > 0
                            ? gs_findings_get (findings, findings->boards->len - 1)->board
                            : NULL;
  GsScanner after = *scanner;
  GsLine first;

  if (last == NULL || last->rows != size->rows || last->columns != size->columns ||
      !gs_scanner_next (&after, &first))
    return FALSE;

  g_autoptr (GsFigure) self = measure (&after, &first);

  if (self == NULL || self->n_pieces != 1)
    return FALSE;

  g_autoptr (GError) damage = NULL;
  g_autoptr (GsBoard) board = cut_piece (self, 0, &(GsFindingFlags){ 0 }, &damage);

  if (damage == NULL || !shows_part_of (board, last, 0))
    return FALSE;
  gs_findings_skip_sketch (findings, g_steal_pointer (&damage));
  *scanner = after;
  return TRUE;
}

/* How many cells are not empty. Sets @is_shape if those are all alike, and leave room around them.
 */
static guint
count_shown (const GsBoard *board, gboolean *is_shape)
{
  char empty = gs_spelling_get (board->kind)->empty, first = 0;
  guint shown = 0, alike = 0;

  for (guint cell = 0; cell < gs_board_area (board); cell++) {
    if (board->cells[cell] == empty)
      continue;
    first = first != 0 ? first : board->cells[cell];
    shown++;
    alike += board->cells[cell] == first;
  }
  *is_shape = alike == shown && shown < gs_board_area (board);
  return shown;
}

/* How many cells it shows if it could be a picture, in a puzzle whose answers are drawn so. */
static guint
count_picture_cells (const GsFinding *finding)
{
  const GsBoard *board = finding->board;
  guint picture_cells = gs_puzzle_get (board->kind)->notation.picture_cells;
  gboolean is_shape;

  if (!(finding->flags & GS_FINDING_UNSIZED) || picture_cells == 0 || board->columns > MAX_LINE)
    return G_MAXUINT;

  guint shown = count_shown (board, &is_shape);

  return shown * 2 < gs_board_area (board) || (is_shape && shown <= picture_cells) ? shown
                                                                                   : G_MAXUINT;
}

/* A program's zeros and ones for an answer to the board @before it look like another puzzle. */
static gboolean
is_mask (const GsFinding *finding, const GsFinding *before)
{
  const GsBoard *board = finding->board;
  gboolean is_shape;

  return before != NULL && (finding->flags & GS_FINDING_UNSIZED) &&
         board->kind != before->board->kind &&
         gs_puzzle_get (before->board->kind)->notation.picture_cells > 0 &&
         board->rows == before->board->rows && board->columns == before->board->columns &&
         count_shown (board, &is_shape) ==
             gs_puzzle_get (before->board->kind)->notation.picture_cells &&
         is_shape;
}

/* @original is the nearest board of its kind that is not mostly empty, or NULL. */
static gboolean
is_picture_of_answer (const GsFinding *finding, const GsFinding *original, gboolean is_explained)
{
  guint shown = count_picture_cells (finding);

  if (shown == G_MAXUINT || (finding->flags & GS_FINDING_BESIDE))
    return shown != G_MAXUINT;
  if (!is_explained || original == NULL)
    return FALSE;

  gboolean is_part = shows_part_of (finding->board, original->board,
                                    gs_spelling_get (finding->board->kind)->empty);

  /* An answer of its own makes it a case, unless that is the one that the original lacks. */
  if (finding->answer != NULL)
    return is_part && original->answer == NULL && original->line < finding->line;
  return is_part || shown <= gs_puzzle_get (finding->board->kind)->notation.picture_cells;
}

static void
drop_picture (GsFindings *findings, GsFinding *finding, GsFinding *original)
{
  gs_findings_warn (findings, finding->line,
                    _ ("This was skipped as a picture of an answer, not a board"));
  g_clear_pointer (&finding->board, gs_board_unref);
  if (original != NULL && original->answer == NULL) {
    original->answer = g_steal_pointer (&finding->answer);
    original->answer_line = finding->answer_line;
  }
}

void
gs_findings_drop_pictures (GsFindings *findings, gboolean is_explained)
{
  g_autoptr (GHashTable) unmarked = NULL;
  GsFinding *nearest[GS_N_KINDS] = { NULL }, *last = NULL;
  guint n_boards = findings->boards->len;

  for (guint i = n_boards; i-- > 0;) {
    GsFinding *finding = gs_findings_get (findings, i);

    if (count_picture_cells (finding) == G_MAXUINT)
      nearest[finding->board->kind] = finding;
    if (unmarked == NULL && (finding->flags & GS_FINDING_MARKED))
      unmarked = g_hash_table_new_full (gs_board_hash, gs_board_equal,
                                        (GDestroyNotify) gs_board_unref, NULL);
  }
  for (guint i = 0; unmarked != NULL && i < n_boards; i++) {
    GsFinding *finding = gs_findings_get (findings, i);

    if (!(finding->flags & GS_FINDING_MARKED))
      g_hash_table_insert (unmarked, gs_board_ref (finding->board), finding);
  }
  for (guint i = 0; i < n_boards; i++) {
    GsFinding *finding = gs_findings_get (findings, i);
    GsFinding *original = nearest[finding->board->kind];

    if ((finding->flags & GS_FINDING_MARKED) && g_hash_table_contains (unmarked, finding->board))
      drop_picture (findings, finding, g_hash_table_lookup (unmarked, finding->board));
    else if (is_mask (finding, last))
      drop_picture (findings, finding, last);
    else if (is_picture_of_answer (finding, original, is_explained))
      drop_picture (findings, finding, original);
    else if (count_picture_cells (finding) == G_MAXUINT)
      last = nearest[finding->board->kind] = finding;
  }
  gs_findings_compact (findings);
}
