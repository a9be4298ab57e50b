#include "lib/formats/table/block.h"

#include "lib/formats/spelling.h"
#include "lib/formats/table/labels.h"
#include "lib/formats/text/row.h"

#include <glib/gi18n-lib.h>

GsSurvey
gs_block_survey (const GsBlock *self)
{
  GsSurvey survey = { .filled = *self };
  guint counts[256] = { 0 };
  guint top = G_MAXUINT, bottom = 0, left = G_MAXUINT, right = 0, n_filled = 0, n_filled_rows = 0;

  for (guint row = 0; row < self->n_rows; row++) {
    guint end = MIN (self->right, gs_block_get_record (self, row)->end);
    guint before = n_filled;

    for (guint column = self->left; column < end; column++) {
      const char *field = gs_block_get_field (self, row, column);

      if (field[0] == '\0')
        continue;
      counts[field[1] == '\0' ? (guint8) field[0] : 0]++;
      left = MIN (left, column);
      right = MAX (right, column + 1);
      n_filled++;
    }
    if (n_filled > before) {
      top = MIN (top, row);
      bottom = row + 1;
      n_filled_rows++;
    }
  }
  if (n_filled == 0)
    return survey;

  for (GsKind kind = 0; kind < GS_N_KINDS; kind++) {
    const GsSpelling *spelling = gs_spelling_get (kind);
    guint n_cells = 0;

    for (guint character = 1; character < 128; character++)
      n_cells += spelling->cells[character] != 0 ? counts[character] : 0;
    if (n_cells > survey.n_cells) {
      survey.n_cells = n_cells;
      survey.kind = kind;
      survey.spells_empty = counts[(guint8) spelling->empty] > 0;
    }
  }
  survey.n_blank_rows = bottom - top - n_filled_rows;
  survey.has_holes = n_filled < (guint64) n_filled_rows * (right - left);
  survey.filled = (GsBlock){ self->sheet, self->rows + top, bottom - top, left, right };
  return survey;
}

static gboolean
read_row (const GsBlock *self, guint row, GsBoard *board, guint *n_written, GError **error)
{
  const GsSpelling *spelling = gs_spelling_get (board->kind);
  const GsRecord *record = gs_block_get_record (self, row);

  for (guint column = self->left; column < MIN (self->right, record->end); column++) {
    const char *field = gs_block_get_field (self, row, column);

    if (field[0] == '\0')
      continue;
    if (field[1] != '\0' || spelling->cells[(guint8) field[0]] == 0)
      return gs_refuse_cell (board->kind, gs_span_of_string (field), record->line, error);
    gs_board_set (board, row, column - self->left, spelling->cells[(guint8) field[0]]);
    ++*n_written;
  }
  return TRUE;
}

/* Excel, and editors that trim lines, drop the empty fields at the end of some rows. A short row is
 * a mistake only in a table that otherwise writes out every cell. */
static gboolean
check_widths (const GsBlock *self, const GsSurvey *survey, GError **error)
{
  const GsRecord *shortest = NULL;
  gboolean leaves_empty = FALSE;

  for (guint row = 0; row < self->n_rows; row++) {
    const GsRecord *record = gs_block_get_record (self, row);

    if (record->n_fields < self->right && record->end > 0 && shortest == NULL)
      shortest = record;
    for (guint column = self->left; !leaves_empty && column < MIN (self->right, record->n_fields);
         column++)
      leaves_empty = *gs_block_get_field (self, row, column) == '\0';
  }
  if (shortest == NULL || (leaves_empty && !survey->spells_empty))
    return TRUE;
  return gs_refuse_row_width (shortest->n_fields - MIN (self->left, shortest->n_fields),
                              self->right - self->left, shortest->line, error);
}

GsBoard *
gs_block_read (const GsBlock *self, guint n_rows, guint *n_empty, GError **error)
{
  GsSurvey survey = gs_block_survey (self);
  guint line = self->n_rows > 0 ? gs_block_get_record (self, 0)->line : 0;
  guint n_written = 0;

  if (MAX (n_rows, self->right - self->left) > GS_MAX_SIDE) {
    gs_refuse_board_size (error, line);
    return NULL;
  }
  if (survey.n_cells == 0) {
    gs_refuse (
        error, GS_ERROR_INVALID, line,
        _ ("This table has no cell that shows which puzzle it is for. Fill in at least one."));
    return NULL;
  }

  g_autoptr (GsBoard) board = gs_board_new (survey.kind, n_rows, self->right - self->left);

  memset (board->cells, gs_spelling_get (survey.kind)->empty, gs_board_area (board));
  for (guint row = 0; row < self->n_rows; row++) {
    if (!read_row (self, row, board, &n_written, error))
      return NULL;
  }
  *n_empty = gs_board_area (board) - n_written;
  return check_widths (self, &survey, error) ? g_steal_pointer (&board) : NULL;
}

gboolean
gs_survey_is_written_out (const GsSurvey *survey)
{
  return survey->spells_empty && !survey->has_holes;
}

gboolean
gs_field_fits_survey (const char *field, const GsSurvey *survey)
{
  return (gs_field_find_kinds (field) & (survey->n_cells > 0 ? 1U << survey->kind : G_MAXUINT)) !=
         0;
}

gboolean
gs_block_check_gaps (const GsBlock *block, GError **error)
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
