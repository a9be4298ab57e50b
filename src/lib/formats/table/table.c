#include "lib/formats/table/table.h"

#include <glib/gi18n-lib.h>

const GsRecord *
gs_table_get_record (const GsTable *self, guint index)
{
  return gs_sheet_get_record (self->sheet, index);
}

gboolean
gs_table_is_past_end (const GsTable *self, guint index)
{
  return index >= self->sheet->records->len;
}

guint
gs_table_skip_blanks (const GsTable *self, guint index)
{
  while (!gs_table_is_past_end (self, index) && gs_table_get_record (self, index)->end == 0)
    index++;
  return index;
}

gboolean
gs_table_ends_rows (const GsTable *self, guint index)
{
  GsHeader header;
  GsTableSize size;

  return gs_table_is_past_end (self, index) || gs_sheet_is_note (self->sheet, index) ||
         (gs_sheet_find_header (self->sheet, index, &header) && !header.is_cells &&
          header.right > header.left + 1) ||
         (gs_sheet_find_size (self->sheet, index, &size) && size.is_certain);
}

GsBlock
gs_table_get_block (const GsTable *self, guint left, guint right)
{
  return (GsBlock){ self->sheet, (const guint *) self->rows->data, self->rows->len, left, right };
}

GsBlock
gs_table_take_rows (GsTable *self, guint first, guint limit, gboolean with_blanks)
{
  guint right = 0;

  g_array_set_size (self->rows, 0);
  for (self->next = first; self->rows->len < limit && !gs_table_ends_rows (self, self->next);
       self->next++) {
    if (with_blanks || gs_table_get_record (self, self->next)->end > 0)
      g_array_append_val (self->rows, self->next);
    right = MAX (right, gs_table_get_record (self, self->next)->n_fields);
  }
  return gs_table_get_block (self, 0, right);
}

gboolean
gs_table_add_board (GsTable *self, const GsBlock *block, guint n_rows, guint line, GError **error)
{
  guint n_empty;
  g_autoptr (GsBoard) board = gs_block_read (block, n_rows, &n_empty, error);

  if (board == NULL)
    return FALSE;

  const GsPuzzle *puzzle = gs_puzzle_get (board->kind);

  self->left_cells_empty = n_empty > 0;
  self->guessed_size = n_empty > 0 && line == 0;
  if (self->guessed_size && self->cut_line != 0)
    return gs_refuse (
        error, GS_ERROR_INVALID, self->cut_line,
        _ ("These words could be a title, or be in the middle of a board. Remove them, or put a size such as “4x6” above each board."));
  self->cut_line = 0;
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
