#include "lib/formats/table/reader.h"

#include "lib/formats/table/table.h"
#include "lib/formats/text/unwrap.h"

#include <glib/gi18n-lib.h>

/* So many cameras that count up along the top and down the side are labels beyond any doubt. */
#define ENOUGH_LABELS 6

/* Boards with labels */

/* Takes the rows that have a label in @column. Words after labels that count are not one. */
static void
take_labelled_rows (GsTable *self, guint first, guint column)
{
  const char *previous = gs_sheet_get_field (self->sheet, first, column);
  gboolean counts = gs_label_is_first (previous);

  g_array_set_size (self->rows, 0);
  g_array_append_val (self->rows, first);
  for (self->next = first + 1;;) {
    guint index = gs_table_skip_blanks (self, self->next);
    const char *label = gs_sheet_get_field (self->sheet, index, column);

    if (!gs_label_follows (label, previous) &&
        (*label == '\0' || index > self->next || gs_table_get_record (self, index)->gap > 0 ||
         (counts && !g_ascii_isdigit (*label))))
      return;
    g_array_append_val (self->rows, index);
    self->next = index + 1;
    previous = label;
  }
}

/* The rows under @header, with the columns that it names. */
static GsBlock
take_labelled (GsTable *self, guint index, const GsHeader *header, gboolean *has_row_labels)
{
  /* R leaves out the corner, so its header is one field short. */
  guint shift = header->left == 0 && !header->is_cells &&
                gs_table_get_record (self, index + 1)->n_fields ==
                    gs_table_get_record (self, index)->n_fields + 1 &&
                gs_label_is_first (gs_sheet_get_field (self->sheet, index + 1, 0));
  guint left = header->left + shift;

  *has_row_labels = left > 0 && *gs_sheet_get_field (self->sheet, index + 1, left - 1) != '\0';
  if (*has_row_labels)
    take_labelled_rows (self, index + 1, left - 1);
  else
    gs_table_take_rows (self, index + 1, G_MAXUINT, TRUE);
  return gs_table_get_block (self, left, header->right + shift);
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
judge_header (GsTable *self, guint index, const GsHeader *header)
{
  gboolean has_row_labels;
  GsBlock block = take_labelled (self, index, header, &has_row_labels);
  GsSurvey survey = gs_block_survey (&block);
  gboolean is_cells =
      gs_field_fits_survey (gs_sheet_get_field (self->sheet, index, header->right - 1), &survey);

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
    is_cells &= gs_field_fits_survey (label, &survey);
  }
  if (is_cells && !gs_table_ends_rows (self, self->next) &&
      gs_table_get_record (self, self->next)->end > 0 &&
      gs_table_get_record (self, self->next)->gap == 0)
    return NO;
  return !is_cells || survey.spells_empty ||
                 block.n_rows + block.right - block.left >= ENOUGH_LABELS
             ? YES
             : MAYBE;
}

static gboolean
read_labelled (GsTable *self, guint index, const GsHeader *header, GError **error)
{
  gboolean has_row_labels;
  GsBlock block = take_labelled (self, index, header, &has_row_labels);
  guint stray = find_stray_cell (&block, has_row_labels, gs_table_get_record (self, index)->end);
  guint line = gs_table_get_record (self, index)->line;

  if (stray < block.n_rows)
    return gs_refuse (error, GS_ERROR_INVALID, gs_block_get_record (&block, stray)->line,
                      _ ("This row has a cell in a column that has no label on line %u"), line);
  if (!has_row_labels)
    return (header->is_letters || gs_table_drop_row_labels (self, &block, error)) &&
           gs_table_add_unsized (self, block, TRUE, error);

  /* A row of totals, which would be taken for a damaged board. */
  if (!gs_table_ends_rows (self, self->next) && gs_table_get_record (self, self->next)->gap == 0 &&
      *gs_sheet_get_field (self->sheet, self->next, block.left - 1) != '\0')
    gs_findings_warn (self->findings, gs_table_get_record (self, self->next++)->line,
                      _ ("This row was skipped, because its label does not follow the others"));
  return gs_table_add_board (self, &block, block.n_rows, line, error);
}

/* Boards with a size */

/* Takes the rows under a size. Empty rows count, except among rows that are written out. */
static GsBlock
take_sized (GsTable *self, guint index, guint rows, guint columns)
{
  GsBlock block = gs_table_take_rows (self, index + 1, rows, FALSE);
  GsSurvey survey = gs_block_survey (&block);

  if (!gs_survey_is_written_out (&survey) || block.n_rows < rows)
    gs_table_take_rows (self, index + 1, rows, TRUE);

  guint left = gs_table_get_record (self, index)->start;

  return gs_table_get_block (self, left, left + MIN (columns, GS_MAX_SIDE + 1));
}

/* Whether "4,6,,,," is a size, and not a row with a camera and a wall. */
static Verdict
judge_size (GsTable *self, guint index, guint rows, guint columns, gboolean *is_close_call)
{
  const GsRecord *record = gs_table_get_record (self, index);
  GsBlock block = take_sized (self, index, rows, columns);
  GsBlock wide = gs_table_get_block (self, 0, G_MAXUINT);
  GsSurvey survey = gs_block_survey (&wide);
  guint after = gs_table_skip_blanks (self, self->next);

  if (block.n_rows == 0)
    return !gs_table_is_past_end (self, index + 1) &&
                   gs_sheet_find_header (self->sheet, index + 1, &(GsHeader){ 0 })
               ? YES
               : NO;
  /* "1,2" over more than one row numbers the columns. */
  if (rows == 1 && columns == 2 && !self->has_sizes && !gs_table_ends_rows (self, self->next) &&
      !gs_sheet_is_number (self->sheet, self->next) &&
      !gs_sheet_find_size (self->sheet, self->next, &(GsTableSize){ 0 }))
    return NO;
  if (self->has_sizes ||
      !gs_field_fits_survey (gs_sheet_get_field (self->sheet, index, record->start), &survey) ||
      !gs_field_fits_survey (gs_sheet_get_field (self->sheet, index, record->start + 1), &survey) ||
      (gs_survey_is_written_out (&survey) && survey.filled.right != survey.filled.left + 2))
    return YES;

  gboolean is_last = gs_table_ends_rows (self, after);

  if (find_stray_cell (&block, FALSE, 0) < block.n_rows ||
      !(is_last || gs_sheet_find_size (self->sheet, after, &(GsTableSize){ 0 })))
    return NO;
  *is_close_call = TRUE;
  if (block.n_rows < rows)
    return gs_survey_is_written_out (&survey) ? NO : MAYBE;
  /* Over one row, "1" may also be its label. */
  if ((rows == 1 && g_str_equal (gs_block_get_field (&block, 0, block.left), "2")) ||
      record->start > 0 || (index > 0 && gs_table_get_record (self, index - 1)->end == 0))
    return MAYBE;
  return is_last && after == self->next && record->n_fields == MAX (columns, 2) ? YES : MAYBE;
}

static gboolean
read_sized (GsTable *self, guint index, guint rows, guint columns, GError **error)
{
  guint line = gs_table_get_record (self, index)->line;
  GsHeader header;

  self->has_sizes = TRUE;
  if (MAX (rows, columns) > GS_MAX_SIDE)
    return gs_refuse_board_size (error, line);

  gboolean has_row_labels = FALSE;
  GsBlock block = take_sized (self, index, rows, columns);

  /* Labels are one row more than the size asks for, so there is no doubt about them. */
  if (!gs_table_is_past_end (self, index + 1) &&
      gs_sheet_find_header (self->sheet, index + 1, &header) &&
      header.right - header.left == columns &&
      (!header.is_cells ||
       (!gs_table_ends_rows (self, self->next) && gs_table_get_record (self, self->next)->end > 0 &&
        gs_table_take_rows (self, index + 1, rows + 2, TRUE).n_rows == rows + 1))) {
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

    GsBlock with_size = gs_table_get_block (self, 0, 0);

    if (!gs_block_check_gaps (&with_size, error))
      return FALSE;
    block.rows = with_size.rows + 1;
    gs_findings_warn (
        self->findings, line,
        _ ("The table ends before this size does, so its last rows were read as empty"));
  }
  if (!gs_table_add_board (self, &block, rows, line, error))
    return FALSE;
  self->guessed_size = block.n_rows < rows;
  return TRUE;
}

/* The whole table */

static void
read_note (GsTable *self, guint index)
{
  const char *first =
      gs_sheet_get_field (self->sheet, index, gs_table_get_record (self, index)->start);
  GsScanner scanner = gs_scanner_start (gs_sheet_is_number (self->sheet, index)
                                            ? gs_span_of_string (first)
                                            : gs_sheet_get_line (self->sheet, index));
  GsLine line;

  self->has_notes = TRUE;
  self->next = index + 1;
  scanner.lines.number = gs_table_get_record (self, index)->line - 1;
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
is_answer (const GsTable *self, guint index)
{
  return self->findings->boards->len > 0 && gs_sheet_is_number (self->sheet, index) &&
         !(self->left_cells_empty && gs_sheet_count_cells (self->sheet, index) > 0) &&
         (self->has_sizes || gs_table_ends_rows (self, gs_table_skip_blanks (self, index + 1)));
}

static gboolean
read_next (GsTable *self, GError **error)
{
  guint first = self->next, index = gs_table_skip_blanks (self, first);
  guint n_boards = self->findings->boards->len;
  GsTableSize size;
  gboolean is_close_call = FALSE;
  GsHeader header;
  Verdict verdict;

  if (gs_table_is_past_end (self, index)) {
    self->next = index;
    return index > first && n_boards == 0 && !self->has_notes
               ? gs_table_read_plain (self, first, error)
               : TRUE;
  }

  guint line = gs_table_get_record (self, index)->line;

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
  if (gs_table_ends_rows (self, index) || is_answer (self, index)) {
    if (holds_row (self->sheet, index))
      gs_findings_skip_fragment (self->findings, line);
    if (self->cut_line == 0 && (self->guessed_size || (index > first && n_boards == 0)))
      self->cut_line = line;
    read_note (self, index);
    return TRUE;
  }
  if (n_boards > 0 && !gs_table_ends_rows (self, first - 1) &&
      gs_table_get_record (self, index)->gap == 0 && (index == first || self->has_sizes))
    return gs_refuse (error, GS_ERROR_INVALID, line,
                      _ ("This row is past the end of the board that starts on line %u"),
                      gs_findings_get (self->findings, n_boards - 1)->line);
  return gs_table_read_plain (self, first, error);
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
    if (holds_row (sheet, i) ||
        gs_span_contains_any (gs_sheet_get_line (sheet, i), sheet->is_ruled ? "{}\v" : "{}[]=\\\v"))
      return TRUE;
  }
  return !has_rows;
}

GsFindings *
gs_table_read (GsSpan text, gboolean is_named, GError **objection, GError **error)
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
  GsTable self = { sheet, findings, answers, .rows = rows };

  self.is_table = has_empty_cells (sheet, is_named);
  while (!gs_table_is_past_end (&self, self.next) && read_next (&self, &refusal))
    continue;

  /* Without labels or empty cells, the reader of prose does as well, and knows more ways in which
   * boards, answers and remarks are mixed. */
  if (refusal != NULL)
    g_propagate_error (self.is_table ? error : objection, g_steal_pointer (&refusal));
  else if (findings->boards->len > 0 && (is_named || self.is_table || !self.has_notes)) {
    gs_answers_finish (answers);
    return g_steal_pointer (&findings);
  }
  return NULL;
}
