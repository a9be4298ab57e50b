#include "lib/formats/text/run.h"

#include <glib/gi18n-lib.h>

void
gs_run_init (GsRun *self)
{
  *self = (GsRun){ .rows = g_array_new (FALSE, FALSE, sizeof (GsRunRow)),
                   .cells = g_string_new (NULL) };
}

void
gs_run_clear (GsRun *self)
{
  g_clear_error (&self->damage);
  g_array_unref (self->rows);
  g_string_free (self->cells, TRUE);
}

void
gs_run_reset (GsRun *self)
{
  g_clear_error (&self->damage);
  *self = (GsRun){ .rows = g_array_set_size (self->rows, 0),
                   .cells = g_string_truncate (self->cells, 0) };
}

gboolean
gs_run_is_contest_wide (const GsRun *self)
{
  const GsPuzzle *puzzle = gs_puzzle_get (self->kind);

  return puzzle->implies_size && self->width == puzzle->contest_side;
}

gboolean
gs_run_is_contest_boards (const GsRun *self, guint n_rows)
{
  return gs_run_is_contest_wide (self) && n_rows % self->width == 0;
}

gboolean
gs_run_is_next_to (const GsRun *self, const GsLine *line)
{
  return self->n_rows == 1 || (self->n_rows > 1 && line->gap <= self->spacing);
}

static gboolean
has_other_prefix (const GsRun *self, const GsLine *line)
{
  return self->has_prefix && line->lead != GS_LEAD_OPENER && line->prefix != self->prefix;
}

/* Empty lines after a single row part it from what follows, unless they follow every row. */
static gboolean
is_set_apart (const GsRun *self, const GsLine *line, GsScanner scanner)
{
  GsLine next;

  if (self->n_rows > 1 || line->gap == 0)
    return !gs_run_is_next_to (self, line);
  return !gs_scanner_next (&scanner, &next) || next.type != GS_LINE_ROW || next.gap != line->gap ||
         next.row.kind != self->kind;
}

static gboolean
is_between_rows (const GsRun *self, const GsLine *line, GsScanner scanner)
{
  GsLine next;

  return !gs_run_is_contest_boards (self, self->n_rows) && gs_scanner_next (&scanner, &next) &&
         next.gap == line->gap && next.row.kind == self->kind && next.row.width == self->width;
}

gboolean
gs_run_takes (const GsRun *self, const GsLine *line, GsScanner scanner)
{
  const GsRow *row = &line->row;
  gboolean doubtful = gs_line_is_doubtful (line);

  if (self->n_rows == 0 || line->assigns || line->lead == GS_LEAD_LABEL ||
      (line->lead == GS_LEAD_ARRAY) != (self->lead == GS_LEAD_ARRAY))
    return FALSE;
  if (row->kind != self->kind)
    return FALSE;
  if (row->width == self->width && row->n_flaws == 0 && !has_other_prefix (self, line))
    return TRUE;
  if (is_set_apart (self, line, scanner))
    return FALSE;
  if (has_other_prefix (self, line))
    return !doubtful && self->solid && !gs_run_is_contest_boards (self, self->n_rows);
  return (self->solid && (!doubtful || is_between_rows (self, line, scanner))) ||
         gs_width_is_near (row->width, self->width);
}

static void
refuse_width (GsRun *self, const GsLine *line, GsScanner scanner)
{
  guint odd_line = line->number, odd = line->row.width, usual = self->width;
  GsLine next;

  if (self->n_rows == 1 && gs_scanner_next (&scanner, &next) && next.row.width == odd) {
    odd_line = self->first_line;
    odd = self->width;
    usual = self->width = next.row.width;
  }
  gs_refuse_row_width (odd, usual, odd_line, &self->damage);
}

static void
check_row (GsRun *self, const GsLine *line, GsScanner scanner)
{
  gboolean contest_wide = gs_run_is_contest_wide (self);

  if (line->row.width > GS_MAX_SIDE || (!contest_wide && self->unbroken > GS_MAX_SIDE))
    gs_refuse_board_size (&self->damage, line->number);
  else if (contest_wide && self->unbroken > GS_MAX_CASES * self->width)
    gs_refuse_case_count (&self->damage, line->number);
  else if (line->row.n_flaws > 0)
    gs_refuse_cell (line->row.kind, line->row.flaw, line->number, &self->damage);
  else if (has_other_prefix (self, line))
    gs_refuse (&self->damage, GS_ERROR_INVALID,
               self->n_rows == 1 && self->prefix != 0 ? self->first_line : line->number,
               _ ("Only some rows of this board are in a comment"));
  else if (line->row.width != self->width)
    refuse_width (self, line, scanner);
}

static void
start (GsRun *self, const GsLine *line)
{
  self->kind = line->row.kind;
  self->spelling = line->row.spelling;
  self->width = line->row.width;
  self->first_line = line->number;
  self->lead = line->lead;
  self->packed = line->row.packed;
  self->lower_case = line->row.lower_case;
  self->spacing = G_MAXUINT;
}

/* One doubtful row proves nothing, but several of the same width, and not too narrow, do. */
static gboolean
is_solid (const GsRun *self, const GsLine *line)
{
  if (!gs_line_is_doubtful (line))
    return TRUE;
  if (self->n_rows == 0 || line->row.width != self->width || self->lower_case)
    return FALSE;
  if (line->is_number)
    return self->width >= 5;
  if (gs_run_is_contest_boards (self, self->n_rows + 1))
    return TRUE;
  return self->width >= 3 && (line->has_note || line->row.n_flaws > 0) &&
         !(line->row.packed && gs_line_is_numeric (line) && line->row.cells[0] != '0');
}

void
gs_run_add (GsRun *self, const GsLine *line, GsScanner scanner)
{
  GsRunRow row = { line->number, line->gap, line->row.n_marks > 0, line->row.lower_case };

  if (self->n_rows == 0) {
    start (self, line);
  } else if (line->gap != self->spacing) {
    self->unbroken = line->gap < self->spacing;
    self->spacing = MIN (self->spacing, line->gap);
  }
  self->unbroken++;
  if (self->damage == NULL)
    check_row (self, line, scanner);
  if (!self->has_prefix && line->lead != GS_LEAD_OPENER && line->lead != GS_LEAD_LABEL) {
    self->has_prefix = TRUE;
    self->prefix = line->prefix;
  }
  self->solid |= is_solid (self, line);
  self->n_flaws += line->row.n_flaws;
  self->n_rows++;
  if (self->damage == NULL) {
    g_array_append_val (self->rows, row);
    g_string_append_len (self->cells, line->row.cells, self->width);
  }
}

static guint
measure_unbroken (const GsRun *self, guint first)
{
  guint end = first + 1;

  while (end < self->n_rows && gs_run_get_row (self, end)->gap <= self->spacing)
    end++;
  return end - first;
}

/* Wider gaps part boards, except where they have strayed into one: when the pieces add up to a
 * contest board, or when a piece is a single row. */
guint
gs_run_measure_block (const GsRun *self, guint first)
{
  guint n_rows = measure_unbroken (self, first);

  if (gs_run_is_contest_wide (self)) {
    guint joined = n_rows;

    while (joined < self->width && first + joined < self->n_rows)
      joined += measure_unbroken (self, first + joined);
    return joined == self->width ? joined : n_rows;
  }
  while (first + n_rows < self->n_rows) {
    guint next = measure_unbroken (self, first + n_rows);

    if (n_rows > 1 && next > 1)
      break;
    n_rows += next;
  }
  return n_rows;
}

gboolean
gs_run_has_marks (const GsRun *self, guint first, guint n_rows, gboolean or_by_case)
{
  for (guint row = first; row < first + n_rows; row++) {
    if (gs_run_get_row (self, row)->is_marked ||
        (or_by_case && gs_run_get_row (self, row)->is_lower_case))
      return TRUE;
  }
  return FALSE;
}

guint
gs_run_measure_figure (const GsRun *self, guint first, guint n_rows)
{
  const char *cells = self->cells->str + (gsize) first * self->width;

  if (!gs_run_has_marks (self, first, n_rows, FALSE))
    return n_rows;
  for (gsize height = 2; height * 2 <= n_rows; height++) {
    if (n_rows % height == 0 &&
        memcmp (cells, cells + height * self->width, (n_rows - height) * self->width) == 0)
      return height;
  }
  return n_rows;
}

static gboolean
counts_up (const char *cells, guint n_cells, gsize step)
{
  for (guint i = 1; i < n_cells; i++) {
    if (cells[i * step] != cells[0] + (int) i)
      return FALSE;
  }
  return n_cells >= (step == 1 ? 4 : 3) && (cells[0] == '0' || cells[0] == '1');
}

gboolean
gs_run_check_counting (const GsRun *self, GError **error)
{
  const char *cells = self->cells->str;

  if (self->packed || self->lead != GS_LEAD_NONE)
    return TRUE;
  if (counts_up (cells, self->width, 1) || counts_up (cells, self->cells->len, 1))
    return gs_refuse_column_numbers (self->first_line, error);
  return !counts_up (cells, self->n_rows, self->width) ||
         gs_refuse_row_numbers (self->first_line, error);
}

GsBoard *
gs_run_cut_board (const GsRun *self, guint first, guint n_rows)
{
  GsBoard *board = gs_board_new (self->kind, n_rows, self->width);

  memcpy (board->cells, self->cells->str + (gsize) first * self->width, gs_board_area (board));
  return board;
}
