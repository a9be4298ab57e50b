/* Without a size or labels, a board has the extent of the fields that are there. That is a guess,
 * since spreadsheets both drop and add empty rows and columns, so it is announced whenever empty
 * fields had a part in it. */
#include "lib/formats/table/table.h"

#include <glib/gi18n-lib.h>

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
is_several_boards (const GsSurvey *whole, guint width)
{
  const GsBlock *block = &whole->filled;
  guint n_pieces = 0;

  for (guint first = 0, n_rows; first < block->n_rows; first += n_rows) {
    GsBlock piece = gs_block_slice (block, first, n_rows = measure_piece (block, first));
    GsSurvey survey = gs_block_survey (&piece);

    if (gs_block_get_record (block, first)->end == 0)
      continue;

    guint piece_width = survey.filled.right - survey.filled.left;
    gboolean is_framed =
        whole->n_blank_rows > 0 || piece_width < width; /* by fields that may be cells */

    if (survey.has_holes || n_rows == 1 || piece_width == 1 ||
        (is_framed && !survey.spells_empty && !is_contest_board (&survey)))
      return FALSE;
    n_pieces++;
  }
  return n_pieces > 1 && !is_contest_board (whole);
}

static gboolean
add_several_boards (GsTable *self, const GsSurvey *whole, GError **error)
{
  const GsBlock *block = &whole->filled;

  for (guint first = 0, n_rows; first < block->n_rows; first += n_rows) {
    GsBlock piece = gs_block_slice (block, first, n_rows = measure_piece (block, first));
    GsSurvey survey = gs_block_survey (&piece);

    if (gs_block_get_record (block, first)->end == 0)
      gs_findings_warn (self->findings, gs_block_get_record (block, first)->line,
                        _ ("This empty row was read as the gap between two boards"));
    else if (!gs_table_add_board (self, &survey.filled, n_rows, 0, error))
      return FALSE;
  }
  return TRUE;
}

/* A table that writes out every cell has no empty ones, so empty rows and columns are spacing. */
static gboolean
add_written_out (GsTable *self, const GsBlock *block, const GsSurvey *survey, GError **error)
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
  return gs_table_add_board (self, &kept, kept.n_rows, 0, error);
}

gboolean
gs_table_drop_row_labels (GsTable *self, GsBlock *block, GError **error)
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
    is_cells &= gs_field_fits_survey (label, &survey);
  }
  if (!counts || rest.left >= rest.right || (filled.n_rows == 1 && block->n_rows > 1) ||
      (is_cells && (filled.n_rows == 1 || (filled.n_rows < block->n_rows && !survey.spells_empty))))
    return TRUE;
  self->is_table = TRUE;
  *block = rest;
  return !is_cells || gs_refuse_row_numbers (gs_block_get_record (block, 0)->line, error);
}

gboolean
gs_table_add_unsized (GsTable *self, GsBlock block, gboolean has_header, GError **error)
{
  GsSurvey survey = gs_block_survey (&block);

  if (is_several_boards (&survey, block.right - block.left))
    return add_several_boards (self, &survey, error);
  if (gs_survey_is_written_out (&survey))
    return add_written_out (self, &block, &survey, error);
  if ((survey.has_holes || survey.n_blank_rows > 0) && !gs_block_check_gaps (&block, error))
    return FALSE;
  if (!has_header && block.rows[0] > 0 && gs_block_get_record (&block, 0)->end == 0) {
    self->is_table = TRUE;
    if (survey.has_holes || !is_contest_board (&survey))
      return gs_refuse (
          error, GS_ERROR_INVALID, gs_block_get_record (&block, 0)->line,
          _ ("This empty row could be spacing, or the first row of the board. Put the size right above the board, such as “4x6”."));
    block = survey.filled;
  }
  return gs_table_add_board (self, &block, block.n_rows, 0, error);
}

gboolean
gs_table_read_plain (GsTable *self, guint first, GError **error)
{
  GsBlock block = gs_table_take_rows (self, first, G_MAXUINT, TRUE);

  if (!gs_table_drop_row_labels (self, &block, error))
    return FALSE;

  /* A number alone under a board that is written out is its answer. */
  GsBlock filled = gs_block_survey (&block).filled;
  GsBlock above = gs_block_slice (&filled, 0, filled.n_rows - 1);
  GsSurvey survey = gs_block_survey (&above);

  if (above.n_rows > 1 && block.left == 0 && filled.right > filled.left + 2 &&
      gs_sheet_is_number (self->sheet, filled.rows[above.n_rows]) &&
      (gs_survey_is_written_out (&survey) || !gs_spelling_get (survey.kind)->is_numeric)) {
    self->next = filled.rows[above.n_rows];
    block.n_rows = filled.rows + above.n_rows - block.rows;
  }
  return gs_table_add_unsized (self, block, FALSE, error);
}
