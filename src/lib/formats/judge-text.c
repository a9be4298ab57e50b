#include "lib/formats/judge-text.h"

void
gs_judge_text_append (GString *text, const GsBoard *board)
{
  const GsPuzzle *puzzle = gs_puzzle_get (board->kind);

  if (!puzzle->implies_size || board->rows != puzzle->contest_side ||
      board->columns != puzzle->contest_side)
    g_string_append_printf (text, "%u %u\n", board->rows, board->columns);
  for (guint row = 0; row < board->rows; row++) {
    for (guint column = 0; column < board->columns; column++) {
      if (column > 0 && puzzle->spaced_cells)
        g_string_append_c (text, ' ');
      g_string_append_c (text, gs_board_get (board, row, column));
    }
    g_string_append_c (text, '\n');
  }
}

char *
gs_judge_text_write (const GsBoard *board)
{
  GString *text = g_string_new (NULL);

  gs_judge_text_append (text, board);
  return g_string_free (text, FALSE);
}

GBytes *
gs_judge_text_write_all (const GsDocument *document)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < document->cases->len; i++) {
    if (i > 0)
      g_string_append_c (text, '\n');
    gs_judge_text_append (text, gs_document_get_case (document, i)->board);
  }
  return g_string_free_to_bytes (text);
}
