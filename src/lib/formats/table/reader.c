/* A board in a table has its extent from a size above it, from its labels, or else from the fields
 * that are there. The last is a guess, since spreadsheets both drop and add empty rows and columns,
 * so it is announced whenever empty fields had a part in it. */
#include "lib/formats/table/reader.h"

#include "lib/formats/spelling.h"
#include "lib/formats/table/block.h"
#include "lib/formats/table/labels.h"
#include "lib/formats/text/answers.h"
#include "lib/formats/text/unwrap.h"

#include <glib/gi18n-lib.h>

/* So many cameras that count up along the top and down the side are labels beyond any doubt. */
#define ENOUGH_LABELS 6

typedef struct {
  const GsSheet *sheet;
  GsFindings *findings;
  GsAnswers *answers;
  guint next;   /* the first record not yet read */
  GArray *rows; /* of guint: the records of the block in hand */
  gboolean has_notes;
  gboolean has_sizes;
  gboolean left_cells_empty; /* the last board did */
  gboolean is_table; /* it has what the reader of prose would get wrong: labels or empty cells */
} Reader;

static const GsRecord *
get_record (const Reader *self, guint index)
{
  return gs_sheet_get_record (self->sheet, index);
}

static gboolean
is_past_end (const Reader *self, guint index)
{
  return index >= self->sheet->records->len;
}

static guint
skip_blanks (const Reader *self, guint index)
{
  while (!is_past_end (self, index) && get_record (self, index)->end == 0)
    index++;
  return index;
}

/* Whether the record cannot be a row, whatever stands around it. */
static gboolean
ends_rows (const Reader *self, guint index)
{
  GsHeader header;
  GsTableSize size;

  return is_past_end (self, index) || gs_sheet_is_note (self->sheet, index) ||
         (gs_sheet_find_header (self->sheet, index, &header) && !header.is_cells &&
          header.right > header.left + 1) ||
         (gs_sheet_find_size (self->sheet, index, &size) && size.is_certain);
}

static GsBlock
get_block (const Reader *self, guint left, guint right)
{
  return (GsBlock){ self->sheet, (const guint *) self->rows->data, self->rows->len, left, right };
}

/* Takes at most @limit rows from @first on, with all of their columns, and moves past them. */
static GsBlock
take_rows (Reader *self, guint first, guint limit, gboolean with_blanks)
{
  guint right = 0;

  g_array_set_size (self->rows, 0);
  for (self->next = first; self->rows->len < limit && !ends_rows (self, self->next); self->next++) {
    if (with_blanks || get_record (self, self->next)->end > 0)
      g_array_append_val (self->rows, self->next);
    right = MAX (right, get_record (self, self->next)->n_fields);
  }
  return get_block (self, 0, right);
}

static gboolean
is_written_out (const GsSurvey *survey)
{
  return survey->spells_empty && !survey->has_holes;
}

/* Whether @field is a cell of the puzzle in @survey, or of any if that shows none. */
static gboolean
could_be_cell (const char *field, const GsSurvey *survey)
{
  return (gs_field_find_kinds (field) & (survey->n_cells > 0 ? 1U << survey->kind : G_MAXUINT)) !=
         0;
}

/* @line is that of the size or the labels, if the block has any. */
static gboolean
add_board (Reader *self, const GsBlock *block, guint n_rows, guint line, GError **error)
{
  guint n_empty;
  g_autoptr (GsBoard) board = gs_block_read (block, n_rows, &n_empty, error);

  if (board == NULL)
    return FALSE;

  const GsPuzzle *puzzle = gs_puzzle_get (board->kind);

  self->left_cells_empty = n_empty > 0;
  if (line == 0) {
    line = gs_block_get_record (block, 0)->line;
    if (n_empty > 0)
      gs_findings_warn (
          self->findings, line,
          _ ("Empty cells were read as “%1$c”, which makes a %2$u × %3$u board. If that is not its size, put the size above it, such as “%2$ux%3$u”."),
          gs_spelling_get (board->kind)->empty, board->rows, board->columns);
    else if (puzzle->implies_size && board->columns == puzzle->contest_side &&
             board->rows > board->columns && board->rows % board->columns == 0)
      gs_findings_announce_size (self->findings, board, line);
  }
  gs_answers_add_board (self->answers);
  return gs_findings_add (self->findings, board, line, 0, error);
}

/* An empty line could be an empty row, unless one follows every row. */
static gboolean
check_gaps (Reader *self, const GsBlock *block, GError **error)
{
  guint first_gap = 0, n_gaps = 0;

  for (guint row = block->n_rows; row-- > 1;) {
    if (gs_block_get_record (block, row)->gap > 0) {
      first_gap = gs_block_get_record (block, row)->line - 1;
      n_gaps++;
    }
  }
  return n_gaps == 0 || (n_gaps > 1 && n_gaps + 1 == block->n_rows) ||
         gs_refuse (
             error, GS_ERROR_INVALID, first_gap,
             _ ("This empty line could be an empty row, or the gap between two boards. Remove it, or put a size such as “4x6” above each board."));
}

/* Boards without a size */

static guint
measure_piece (const GsBlock *block, guint first)
{
  guint end = first + 1;

  while (end < block->n_rows && gs_block_get_record (block, end)->gap == 0 &&
         (gs_block_get_record (block, end)->end == 0) ==
             (gs_block_get_record (block, first)->end == 0))
    end++;
  return end - first;
}

static gboolean
is_contest_board (const GsSurvey *survey)
{
  const GsPuzzle *puzzle = gs_puzzle_get (survey->kind);

  return puzzle->implies_size && survey->filled.n_rows == puzzle->contest_side &&
         survey->filled.right - survey->filled.left == puzzle->contest_side;
}

/* Whether empty lines or rows part @whole into several boards, each with every cell filled in. */
static gboolean
is_several_boards (const GsSurvey *whole)
{
  const GsBlock *block = &whole->filled;
  guint n_pieces = 0;

  for (guint first = 0, n_rows; first < block->n_rows; first += n_rows) {
    GsBlock piece = gs_block_slice (block, first, n_rows = measure_piece (block, first));
    GsSurvey survey = gs_block_survey (&piece);

    if (gs_block_get_record (block, first)->end == 0)
      continue;
    if (survey.has_holes || n_rows == 1 || survey.filled.right == survey.filled.left + 1 ||
        (whole->n_blank_rows > 0 && !survey.spells_empty && !is_contest_board (&survey)))
      return FALSE;
    n_pieces++;
  }
  return n_pieces > 1 && !is_contest_board (whole);
}

static gboolean
add_several_boards (Reader *self, const GsSurvey *whole, GError **error)
{
  const GsBlock *block = &whole->filled;

  for (guint first = 0, n_rows; first < block->n_rows; first += n_rows) {
    GsBlock piece = gs_block_slice (block, first, n_rows = measure_piece (block, first));
    GsSurvey survey = gs_block_survey (&piece);

    if (gs_block_get_record (block, first)->end == 0)
      gs_findings_warn (self->findings, gs_block_get_record (block, first)->line,
                        _ ("This empty row was read as the gap between two boards"));
    else if (!add_board (self, &survey.filled, n_rows, 0, error))
      return FALSE;
  }
  return TRUE;
}

/* A table that writes out every cell has no empty ones, so empty rows and columns are spacing. */
static gboolean
add_written_out (Reader *self, const GsBlock *block, const GsSurvey *survey, GError **error)
{
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (guint));
  GsBlock kept = survey->filled;

  for (guint row = 0; row < kept.n_rows; row++) {
    if (gs_block_get_record (&kept, row)->end > kept.left)
      g_array_append_val (rows, kept.rows[row]);
  }
  kept.rows = (const guint *) rows->data;
  kept.n_rows = rows->len;
  if (kept.n_rows < block->n_rows || kept.right - kept.left < block->right - block->left)
    gs_findings_warn (self->findings, gs_block_get_record (&kept, 0)->line,
                      _ ("Empty rows and columns were left out, which makes a %1$u × %2$u board"),
                      kept.n_rows, kept.right - kept.left);
  return add_board (self, &kept, kept.n_rows, 0, error);
}

/* Moves the left edge past a first column of labels. */
static gboolean
drop_row_labels (Reader *self, GsBlock *block, GError **error)
{
  GsBlock filled = gs_block_survey (block).filled, rest = filled;
  gboolean counts = TRUE, is_cells = TRUE;

  rest.left++;
  rest.right = block->right;

  GsSurvey survey = gs_block_survey (&rest);

  for (guint row = 0; counts && row < filled.n_rows; row++) {
    const char *label = gs_block_get_field (&filled, row, filled.left);

    counts = row == 0
                 ? gs_label_is_first (label)
                 : gs_label_follows (label, gs_block_get_field (&filled, row - 1, filled.left));
    is_cells &= could_be_cell (label, &survey);
  }
  if (!counts || rest.left >= rest.right ||
      (is_cells && (filled.n_rows == 1 || (filled.n_rows < block->n_rows && !survey.spells_empty))))
    return TRUE;
  self->is_table = TRUE;
  *block = rest;
  return !is_cells || gs_refuse_row_numbers (gs_block_get_record (block, 0)->line, error);
}

/* @header_line is that of the labels above the block, or 0. */
static gboolean
add_unsized (Reader *self, GsBlock block, guint header_line, GError **error)
{
  GsSurvey survey = gs_block_survey (&block);

  if (is_several_boards (&survey))
    return add_several_boards (self, &survey, error);
  if (is_written_out (&survey))
    return add_written_out (self, &block, &survey, error);
  if ((survey.has_holes || survey.n_blank_rows > 0) && !check_gaps (self, &block, error))
    return FALSE;
  if (header_line == 0 && block.rows[0] > 0 && gs_block_get_record (&block, 0)->end == 0) {
    self->is_table = TRUE;
    if (survey.has_holes || !is_contest_board (&survey))
      return gs_refuse (
          error, GS_ERROR_INVALID, gs_block_get_record (&block, 0)->line,
          _ ("This empty row could be spacing, or the first row of the board. Put the size right above the board, such as “4x6”."));
    block = survey.filled;
  }
  return add_board (self, &block, block.n_rows, 0, error);
}

static gboolean
read_plain (Reader *self, guint first, GError **error)
{
  GsBlock block = take_rows (self, first, G_MAXUINT, TRUE);

  if (!drop_row_labels (self, &block, error))
    return FALSE;

  /* A number alone under a board that is written out is its answer. */
  GsBlock filled = gs_block_survey (&block).filled;
  GsBlock above = gs_block_slice (&filled, 0, filled.n_rows - 1);
  GsSurvey survey = gs_block_survey (&above);

  if (above.n_rows > 1 && block.left == 0 && filled.right > filled.left + 2 &&
      gs_sheet_is_number (self->sheet, filled.rows[above.n_rows]) &&
      (is_written_out (&survey) || !gs_spelling_get (survey.kind)->is_numeric)) {
    self->next = filled.rows[above.n_rows];
    block.n_rows = filled.rows + above.n_rows - block.rows;
  }
  return add_unsized (self, block, 0, error);
}

/* Boards with labels */

/* Takes the rows that have a label in @column. Words after labels that count are not one. */
static void
take_labelled_rows (Reader *self, guint first, guint column)
{
  const char *previous = gs_sheet_get_field (self->sheet, first, column);
  gboolean counts = gs_label_is_first (previous);

  g_array_set_size (self->rows, 0);
  g_array_append_val (self->rows, first);
  for (self->next = first + 1;;) {
    guint index = skip_blanks (self, self->next);
    const char *label = gs_sheet_get_field (self->sheet, index, column);

    if (!gs_label_follows (label, previous) &&
        (*label == '\0' || index > self->next || get_record (self, index)->gap > 0 ||
         (counts && !g_ascii_isdigit (*label))))
      return;
    g_array_append_val (self->rows, index);
    self->next = index + 1;
    previous = label;
  }
}

/* The rows under @header, with the columns that it names. */
static GsBlock
take_labelled (Reader *self, guint index, const GsHeader *header, gboolean *has_row_labels)
{
  /* R leaves out the corner, so its header is one field short. */
  guint shift = header->left == 0 && !header->is_cells &&
                get_record (self, index + 1)->n_fields == get_record (self, index)->n_fields + 1 &&
                gs_label_is_first (gs_sheet_get_field (self->sheet, index + 1, 0));
  guint left = header->left + shift;

  *has_row_labels = left > 0 && *gs_sheet_get_field (self->sheet, index + 1, left - 1) != '\0';
  if (*has_row_labels)
    take_labelled_rows (self, index + 1, left - 1);
  else
    take_rows (self, index + 1, G_MAXUINT, TRUE);
  return get_block (self, left, header->right + shift);
}

/* The first row of @block with a cell beside it, other than its label; or n_rows. Columns up to
 * @named may have headings such as "Total". */
static guint
find_stray_cell (const GsBlock *block, gboolean has_row_labels, guint named)
{
  for (guint row = 0; row < block->n_rows; row++) {
    const GsRecord *record = gs_block_get_record (block, row);

    for (guint column = record->start; column < record->end; column++) {
      if ((column + has_row_labels < block->left || column >= MAX (block->right, named)) &&
          gs_field_find_kinds (gs_block_get_field (block, row, column)) != 0)
        return row;
    }
  }
  return block->n_rows;
}

typedef enum {
  NO,
  MAYBE,
  YES,
} Verdict;

/* Whether a first row such as "1,2,3" is labels. */
static Verdict
judge_header (Reader *self, guint index, const GsHeader *header)
{
  gboolean has_row_labels;
  GsBlock block = take_labelled (self, index, header, &has_row_labels);
  GsSurvey survey = gs_block_survey (&block);
  gboolean is_cells =
      could_be_cell (gs_sheet_get_field (self->sheet, index, header->right - 1), &survey);

  if (!header->is_cells || !is_cells)
    return block.n_rows > 0 ? YES : NO;
  if (block.n_rows == 0 || find_stray_cell (&block, has_row_labels, 0) < block.n_rows)
    return NO;
  if (!has_row_labels)
    return MAYBE;
  for (guint row = 0; row < block.n_rows; row++) {
    const char *label = gs_block_get_field (&block, row, block.left - 1);

    if (row == 0 ? !gs_label_is_first (label)
                 : !gs_label_follows (label, gs_block_get_field (&block, row - 1, block.left - 1)))
      return NO;
    is_cells &= could_be_cell (label, &survey);
  }
  if (is_cells && !ends_rows (self, self->next) && get_record (self, self->next)->end > 0 &&
      get_record (self, self->next)->gap == 0)
    return NO;
  return !is_cells || survey.spells_empty ||
                 block.n_rows + block.right - block.left >= ENOUGH_LABELS
             ? YES
             : MAYBE;
}

static gboolean
read_labelled (Reader *self, guint index, const GsHeader *header, GError **error)
{
  gboolean has_row_labels;
  GsBlock block = take_labelled (self, index, header, &has_row_labels);
  guint stray = find_stray_cell (&block, has_row_labels, get_record (self, index)->end);
  guint line = get_record (self, index)->line;

  if (stray < block.n_rows)
    return gs_refuse (error, GS_ERROR_INVALID, gs_block_get_record (&block, stray)->line,
                      _ ("This row has a cell in a column that has no label on line %u"), line);
  if (!has_row_labels)
    return (header->is_letters || drop_row_labels (self, &block, error)) &&
           add_unsized (self, block, line, error);

  /* A row of totals, which would be taken for a damaged board. */
  if (!ends_rows (self, self->next) && get_record (self, self->next)->gap == 0 &&
      *gs_sheet_get_field (self->sheet, self->next, block.left - 1) != '\0')
    gs_findings_warn (self->findings, get_record (self, self->next++)->line,
                      _ ("This row was skipped, because its label does not follow the others"));
  return add_board (self, &block, block.n_rows, line, error);
}

/* Boards with a size */

/* Takes the rows under a size. Empty rows count, except among rows that are written out. */
static GsBlock
take_sized (Reader *self, guint index, guint rows, guint columns)
{
  GsBlock block = take_rows (self, index + 1, rows, FALSE);
  GsSurvey survey = gs_block_survey (&block);

  if (!is_written_out (&survey) || block.n_rows < rows)
    take_rows (self, index + 1, rows, TRUE);

  guint left = get_record (self, index)->start;

  return get_block (self, left, left + MIN (columns, GS_MAX_SIDE + 1));
}

/* Whether "4,6,,,," is a size, and not a row with a camera and a wall. */
static Verdict
judge_size (Reader *self, guint index, guint rows, guint columns, gboolean *is_close_call)
{
  const GsRecord *record = get_record (self, index);
  GsBlock block = take_sized (self, index, rows, columns);
  GsBlock wide = get_block (self, 0, G_MAXUINT);
  GsSurvey survey = gs_block_survey (&wide);
  guint after = skip_blanks (self, self->next);

  if (block.n_rows == 0)
    return !is_past_end (self, index + 1) &&
                   gs_sheet_find_header (self->sheet, index + 1, &(GsHeader){ 0 })
               ? YES
               : NO;
  /* "1,2" over more than one row numbers the columns. */
  if (rows == 1 && columns == 2 && !self->has_sizes && !ends_rows (self, self->next) &&
      !gs_sheet_is_number (self->sheet, self->next) &&
      !gs_sheet_find_size (self->sheet, self->next, &(GsTableSize){ 0 }))
    return NO;
  if (self->has_sizes ||
      !could_be_cell (gs_sheet_get_field (self->sheet, index, record->start), &survey) ||
      !could_be_cell (gs_sheet_get_field (self->sheet, index, record->start + 1), &survey) ||
      (is_written_out (&survey) && survey.filled.right != survey.filled.left + 2))
    return YES;

  gboolean is_last = ends_rows (self, after);

  if (find_stray_cell (&block, FALSE, 0) < block.n_rows ||
      !(is_last || gs_sheet_find_size (self->sheet, after, &(GsTableSize){ 0 })))
    return NO;
  *is_close_call = TRUE;
  if (block.n_rows < rows)
    return is_written_out (&survey) ? NO : MAYBE;
  /* Over one row, "1" may also be its label. */
  if ((rows == 1 && g_str_equal (gs_block_get_field (&block, 0, block.left), "2")) ||
      record->start > 0 || (index > 0 && get_record (self, index - 1)->end == 0))
    return MAYBE;
  return is_last && after == self->next && record->n_fields == MAX (columns, 2) ? YES : MAYBE;
}

static gboolean
read_sized (Reader *self, guint index, guint rows, guint columns, GError **error)
{
  guint line = get_record (self, index)->line;
  GsHeader header;

  self->has_sizes = TRUE;
  if (MAX (rows, columns) > GS_MAX_SIDE)
    return gs_refuse_board_size (error, line);

  gboolean has_row_labels = FALSE;
  GsBlock block = take_sized (self, index, rows, columns);

  /* Labels are one row more than the size asks for, so there is no doubt about them. */
  if (!is_past_end (self, index + 1) && gs_sheet_find_header (self->sheet, index + 1, &header) &&
      header.right - header.left == columns &&
      (!header.is_cells ||
       (!ends_rows (self, self->next) && get_record (self, self->next)->end > 0 &&
        take_rows (self, index + 1, rows + 2, TRUE).n_rows == rows + 1))) {
    self->is_table = TRUE;
    block = take_labelled (self, index + 1, &header, &has_row_labels);
  } else {
    block = take_sized (self, index, rows, columns);
  }

  GsSurvey survey = gs_block_survey (&block);
  guint stray = find_stray_cell (&block, has_row_labels, 0);

  if (stray < block.n_rows)
    return gs_refuse (error, GS_ERROR_INVALID, gs_block_get_record (&block, stray)->line,
                      _ ("This row has more cells than the size on line %u asks for"), line);
  if (block.n_rows > rows || block.n_rows == 0 || (block.n_rows < rows && survey.spells_empty))
    return gs_refuse_missing_rows (line, rows, block.n_rows, error);
  if (block.n_rows < rows) {
    g_array_prepend_val (self->rows, index);

    GsBlock with_size = get_block (self, 0, 0);

    if (!check_gaps (self, &with_size, error))
      return FALSE;
    block.rows = with_size.rows + 1;
    gs_findings_warn (
        self->findings, line,
        _ ("The table ends before this size does, so its last rows were read as empty"));
  }
  return add_board (self, &block, rows, line, error);
}

/* The whole table */

static void
read_note (Reader *self, guint index)
{
  const char *first = gs_sheet_get_field (self->sheet, index, get_record (self, index)->start);
  GsScanner scanner = gs_scanner_start (gs_sheet_is_number (self->sheet, index)
                                            ? gs_span_of_string (first)
                                            : gs_sheet_get_line (self->sheet, index));
  GsLine line;

  self->has_notes = TRUE;
  self->next = index + 1;
  scanner.lines.number = get_record (self, index)->line - 1;
  if (gs_scanner_next (&scanner, &line))
    gs_answers_add_line (self->answers, &line, scanner);
}

/* Whether a field holds several cells, as a line of judge text does. */
static gboolean
holds_row (const GsSheet *sheet, guint index)
{
  const char *first = gs_sheet_get_field (sheet, index, gs_sheet_get_record (sheet, index)->start);
  GsScanner scanner = gs_scanner_start (gs_span_of_string (first));
  GsLine line;

  if (first[0] == '\0' || first[1] == '\0' ||
      gs_sheet_find_size (sheet, index, &(GsTableSize){ 0 }) ||
      !gs_scanner_next (&scanner, &line) || line.type != GS_LINE_ROW || line.lead == GS_LEAD_LABEL)
    return FALSE;
  return line.is_size ||
         (line.row.width > 2 && !line.row.lower_case && !gs_line_is_doubtful (&line));
}

/* A number alone after a board, unless it could be a row that leaves its other cells empty. */
static gboolean
is_answer (const Reader *self, guint index)
{
  return self->findings->boards->len > 0 && gs_sheet_is_number (self->sheet, index) &&
         !(self->left_cells_empty && gs_sheet_count_cells (self->sheet, index) > 0) &&
         (self->has_sizes || ends_rows (self, skip_blanks (self, index + 1)));
}

static gboolean
read_next (Reader *self, GError **error)
{
  guint first = self->next, index = skip_blanks (self, first);
  guint n_boards = self->findings->boards->len;
  GsTableSize size;
  gboolean is_close_call = FALSE;
  GsHeader header;
  Verdict verdict;

  if (is_past_end (self, index)) {
    self->next = index;
    return index > first && n_boards == 0 && !self->has_notes ? read_plain (self, first, error)
                                                              : TRUE;
  }

  guint line = get_record (self, index)->line;

  if (gs_sheet_find_size (self->sheet, index, &size) &&
      (verdict = size.is_certain
                     ? YES
                     : judge_size (self, index, size.rows, size.columns, &is_close_call)) != NO) {
    self->is_table |= is_close_call;
    if (verdict == MAYBE)
      return gs_refuse (
          error, GS_ERROR_INVALID, line,
          _ ("This row could be the size of the board, or its first row of cells. If it is the size, write it as “%1$ux%2$u”; if not, put the size above it."),
          size.rows, size.columns);
    if (is_close_call)
      gs_findings_warn (self->findings, line,
                        _ ("This row was read as the size of the board, not as cells"));
    return read_sized (self, index, size.rows, size.columns, error);
  }
  if (gs_sheet_find_header (self->sheet, index, &header) &&
      (verdict = judge_header (self, index, &header)) != NO) {
    self->is_table = TRUE;
    return verdict == YES ? read_labelled (self, index, &header, error)
                          : gs_refuse_column_numbers (line, error);
  }
  if (ends_rows (self, index) || is_answer (self, index)) {
    if (holds_row (self->sheet, index))
      gs_findings_skip_fragment (self->findings, line);
    read_note (self, index);
    return TRUE;
  }
  if (n_boards > 0 && !ends_rows (self, first - 1) && get_record (self, index)->gap == 0 &&
      (index == first || self->has_sizes))
    return gs_refuse (error, GS_ERROR_INVALID, line,
                      _ ("This row is past the end of the board that starts on line %u"),
                      gs_findings_get (self->findings, n_boards - 1)->line);
  return read_plain (self, first, error);
}

/* Tabs before a row may just indent it, and one separator after it just ends it. Among words, a
 * line of tabs is an empty line. */
static gboolean
has_empty_cells (const GsSheet *sheet, gboolean is_named)
{
  gboolean has_blank_rows = FALSE, has_notes = FALSE;

  for (guint i = 0; i < sheet->records->len; i++) {
    const GsRecord *record = gs_sheet_get_record (sheet, i);
    guint n_filled = 0;

    for (guint column = record->start; column < record->end; column++)
      n_filled += *gs_sheet_get_field (sheet, i, column) != '\0';
    if (gs_sheet_count_cells (sheet, i) * 2 > n_filled &&
        (n_filled < record->end - record->start || record->n_fields > record->end + 1 ||
         (record->start > 0 && sheet->separator != '\t')))
      return TRUE;
    has_blank_rows |= n_filled == 0;
    has_notes |= gs_sheet_is_note (sheet, i);
  }
  return has_blank_rows && (!has_notes || (is_named && sheet->separator != 0));
}

/* A program, or a text with boards in other forms, is for the reader of prose. */
static gboolean
is_prose (const GsSheet *sheet)
{
  gboolean has_rows = sheet->left == G_MAXUINT;

  for (guint i = 0; i < sheet->records->len; i++) {
    has_rows |= gs_sheet_count_cells (sheet, i) > 0 &&
                (gs_sheet_get_record (sheet, i)->n_fields > 1 || sheet->separator == 0);
    if (holds_row (sheet, i) || gs_span_contains_any (gs_sheet_get_line (sheet, i), "{}[]=\\\v"))
      return TRUE;
  }
  return !has_rows;
}

GsFindings *
gs_table_read (GsSpan text, gboolean is_named, GError **error)
{
  if (!is_named && !gs_span_contains_any (text, "\t;|,"))
    return NULL;

  g_autoptr (GString) plain = gs_text_unwrap_markup (text);

  if (plain != NULL)
    text = (GsSpan){ plain->str, plain->str + plain->len };

  char separator = gs_sheet_find_separator (text);
  g_autoptr (GsSheet) sheet =
      separator != 0 || is_named ? gs_sheet_new (text, separator, is_named ? error : NULL) : NULL;

  if (sheet == NULL || ((!is_named || separator == 0) && is_prose (sheet)))
    return NULL;

  g_autoptr (GsFindings) findings = gs_findings_new ();
  g_autoptr (GsAnswers) answers = gs_answers_new (findings);
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GError) refusal = NULL;
  Reader self = { sheet, findings, answers, .rows = rows };

  self.is_table = has_empty_cells (sheet, is_named);
  while (!is_past_end (&self, self.next) && read_next (&self, &refusal))
    continue;

  /* Without labels or empty cells, the reader of prose does as well, and knows more ways in which
   * boards, answers and remarks are mixed. */
  if (refusal != NULL && self.is_table)
    g_propagate_error (error, g_steal_pointer (&refusal));
  else if (refusal == NULL && findings->boards->len > 0 &&
           (is_named || self.is_table || !self.has_notes)) {
    gs_answers_finish (answers);
    return g_steal_pointer (&findings);
  }
  return NULL;
}
