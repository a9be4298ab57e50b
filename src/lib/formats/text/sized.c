#include "lib/formats/text/sized.h"

#include <glib/gi18n-lib.h>

typedef struct {
  guint line;
  guint rows;
  guint columns;
} Size;

/* What the first row sets for the others. */
typedef struct {
  GsKind kind;
  gboolean packed;
  gboolean has_prefix; /* FALSE while only openers have been seen, which go with any prefix */
  guint prefix;
} Style;

/* The size settles what a mark or a lone letter is: a cell, or the start of a note. */
static void
settle_marks (GsLine *line, guint columns)
{
  if (line->row.width != columns && gs_line_take_mark_as_cell (line, columns))
    return;
  if (line->row.width > columns && line->row.n_marks + line->row.n_flaws > 0)
    gs_row_read (&line->row, line->body, columns, line->row.kind);
}

gboolean
gs_line_fits (const GsLine *line, guint columns)
{
  return line->type != GS_LINE_END && line->lead != GS_LEAD_LABEL && line->row.n_flaws == 0 &&
         line->row.width == columns;
}

gboolean
gs_size_has_rows (const GsLine *size, const GsLine *next)
{
  GsLine row = *next;

  settle_marks (&row, size->columns);
  if (gs_line_fits (&row, size->columns))
    return TRUE;
  /* Too damaged to look like a row, but right where one is due. */
  if (size->is_bare_size && size->prefix == row.prefix && row.gap == 0 &&
      ((row.is_number && size->rows == 1) || gs_line_measure_capitals (&row) == size->columns))
    return TRUE;
  if (size->lead == GS_LEAD_LABEL || row.type != GS_LINE_ROW || row.lead == GS_LEAD_LABEL ||
      (size->is_bare_size && size->prefix != 0 && row.prefix == 0 && row.is_size))
    return FALSE;
  if (gs_width_is_near (row.row.width, size->columns))
    return TRUE;
  return !row.is_size && !row.is_number && row.row.width > 1 &&
         (size->is_bare_size || !gs_line_is_doubtful (&row));
}

/* Whether @line is what comes after a board, as opposed to a row gone wrong. */
static gboolean
ends_rows (const GsLine *line, const Size *size, const Style *style)
{
  if (line->is_number && size->columns > 1 && !style->packed)
    return TRUE;
  if (line->row.kind == style->kind && gs_line_fits (line, size->columns))
    return FALSE;
  return line->type != GS_LINE_ROW || line->lead == GS_LEAD_LABEL ||
         (line->is_size && line->gap > 0) ||
         (line->row.kind != style->kind && line->row.width != size->columns);
}

static gboolean
check_row (const GsLine *line, const Size *size, Style *style, GError **error)
{
  const GsRow *row = &line->row;

  if (row->n_flaws > 0)
    return gs_refuse_cell (row->kind, row->flaw, line->number, error);
  if (row->kind != style->kind)
    return gs_refuse (error, GS_ERROR_INVALID, line->number,
                      _ ("This row belongs to another puzzle"));
  if (row->width != size->columns)
    return gs_refuse (
        error, GS_ERROR_INVALID, line->number,
        g_dngettext (
            GETTEXT_PACKAGE, "This row has %1$u cell, but the size on line %2$u asks for %3$u",
            "This row has %1$u cells, but the size on line %2$u asks for %3$u", row->width),
        row->width, size->line, size->columns);
  if (line->lead == GS_LEAD_OPENER)
    return TRUE;
  if (style->has_prefix && line->prefix != style->prefix)
    return gs_refuse (error, GS_ERROR_INVALID, line->number,
                      _ ("Only some rows of this board are in a comment"));
  style->has_prefix = TRUE;
  style->prefix = line->prefix;
  return TRUE;
}

/* Looks past a line that is no row: if the rows go on after it, that line is the damage. */
static gboolean
refuse_early_end (GsScanner scanner, const GsLine *line, const Size *size, const Style *style,
                  guint found, GError **error)
{
  GsLine next;

  if (line->type != GS_LINE_END && !line->is_size && gs_scanner_next (&scanner, &next) &&
      next.gap == line->gap && next.row.kind == style->kind && !next.is_number && !next.is_size &&
      gs_line_fits (&next, size->columns))
    return gs_refuse (error, GS_ERROR_INVALID, line->number,
                      _ ("This is not a row of the board that starts on line %u"), size->line);
  return gs_refuse_missing_rows (size->line, size->rows, found, error);
}

static void
next_row (GsScanner *scanner, GsLine *line, guint columns, const Style *style)
{
  do {
    gs_scanner_next (scanner, line);
    if (style != NULL && style->has_prefix && style->prefix == 0)
      gs_line_take_mark_as_cell (line, columns);
    settle_marks (line, columns);
  } while (line->type == GS_LINE_DIVIDER);
}

gboolean
gs_sized_board_read (GsScanner *scanner, GsLine *line, GsFindings *findings, GError **error)
{
  const Size size = { line->number, line->rows, line->columns };
  guint marked_line = 0;

  if (MAX (size.rows, size.columns) > GS_MAX_SIDE)
    return gs_refuse_board_size (error, size.line);
  next_row (scanner, line, size.columns, NULL);

  Style style = { .kind = line->row.kind, .packed = line->row.packed };
  g_autoptr (GsBoard) board = gs_board_new (style.kind, size.rows, size.columns);

  for (gsize row = 0; row < size.rows; row++) {
    if (row > 0)
      next_row (scanner, line, size.columns, &style);
    if (ends_rows (line, &size, &style))
      return refuse_early_end (*scanner, line, &size, &style, row, error);
    if (line->row.n_marks > 0 && marked_line == 0)
      marked_line = line->number;
    if (!check_row (line, &size, &style, error))
      return FALSE;
    memcpy (&board->cells[row * size.columns], line->row.cells, size.columns);
  }
  if (marked_line != 0)
    gs_findings_warn (findings, marked_line, _ ("“%1$c” was read as “%2$c”"),
                      gs_spelling_get (style.kind)->mark, gs_spelling_get (style.kind)->empty);
  return gs_findings_add (findings, board, size.line, marked_line != 0 ? GS_FINDING_MARKED : 0,
                          error);
}

/* @cells has room for one more than @width. */
static gboolean
read_exact_row (GsSpan text, const GsPuzzle *puzzle, gsize width, char *cells)
{
  char between = 0;

  if (gs_span_length (text) != (puzzle->spaced_cells ? 2 * width - 1 : width))
    return FALSE;
  if (puzzle->spaced_cells) {
    for (gsize column = 0; column + 1 < width; column++) {
      cells[column] = text.start[2 * column];
      between |= (char) (text.start[2 * column + 1] ^ ' ');
    }
    cells[width - 1] = text.end[-1];
  } else {
    memcpy (cells, text.start, width);
  }
  cells[width] = '\0';
  return between == 0 && strspn (cells, puzzle->cells) == width;
}

GsBoard *
gs_sized_board_read_exact (GsScanner *scanner, const GsLine *size)
{
  if (!size->is_bare_size || size->prefix != 0 || !gs_span_is_empty (scanner->rest) ||
      MAX (size->rows, size->columns) > GS_MAX_SIDE)
    return NULL;
  for (GsKind kind = 0; kind < GS_N_KINDS; kind++) {
    g_autoptr (GString) cells = g_string_new (NULL);
    GsLines lines = scanner->lines;
    char row[GS_MAX_SIDE + 1];
    GsSpan text;

    while (cells->len < (gsize) size->rows * size->columns && gs_lines_next (&lines, &text) &&
           read_exact_row (gs_span_trim (text), gs_puzzle_get (kind), size->columns, row))
      g_string_append_len (cells, row, size->columns);
    if (cells->len == (gsize) size->rows * size->columns) {
      GsBoard *board = gs_board_new (kind, size->rows, size->columns);

      memcpy (board->cells, cells->str, cells->len);
      scanner->lines = lines;
      return board;
    }
  }
  return NULL;
}
