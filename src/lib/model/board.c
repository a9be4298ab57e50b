#include "lib/model/board.h"

#include <string.h>

GsBoard *
gs_board_new (GsKind kind, guint rows, guint columns)
{
  g_assert (rows >= 1 && rows <= GS_MAX_SIDE && columns >= 1 && columns <= GS_MAX_SIDE);

  GsBoard *board = g_atomic_rc_box_alloc (sizeof (GsBoard) + (gsize) rows * columns);

  board->kind = kind;
  board->rows = rows;
  board->columns = columns;
  memset (board->cells, gs_puzzle_get (kind)->blank, gs_board_area (board));
  return board;
}

GsBoard *
gs_board_new_from_literal (GsKind kind, const char *literal)
{
  g_auto (GStrv) rows = g_strsplit (literal, "/", -1);
  GsBoard *board = gs_board_new (kind, g_strv_length (rows), strlen (rows[0]));

  for (guint row = 0; row < board->rows; row++) {
    g_assert (strlen (rows[row]) == board->columns);
    g_assert (strspn (rows[row], gs_puzzle_get (kind)->cells) == board->columns);
    memcpy (&board->cells[row * board->columns], rows[row], board->columns);
  }
  return board;
}

char *
gs_board_to_literal (const GsBoard *board)
{
  GString *literal = g_string_new (NULL);

  for (guint row = 0; row < board->rows; row++) {
    if (row > 0)
      g_string_append_c (literal, '/');
    g_string_append_len (literal, &board->cells[row * board->columns], board->columns);
  }
  return g_string_free (literal, FALSE);
}

GsBoard *
gs_board_copy (const GsBoard *board)
{
  return g_atomic_rc_box_dup (sizeof (GsBoard) + gs_board_area (board), (GsBoard *) board);
}

GsBoard *
gs_board_ref (const GsBoard *board)
{
  return g_atomic_rc_box_acquire ((GsBoard *) board);
}

void
gs_board_unref (GsBoard *board)
{
  g_atomic_rc_box_release (board);
}

gboolean
gs_board_equal (gconstpointer a, gconstpointer b)
{
  const GsBoard *one = a;
  const GsBoard *other = b;

  return one == other ||
         (one->kind == other->kind && one->rows == other->rows && one->columns == other->columns &&
          memcmp (one->cells, other->cells, gs_board_area (one)) == 0);
}

guint
gs_board_hash (gconstpointer board)
{
  const GsBoard *self = board;
  g_autoptr (GBytes) cells = g_bytes_new_static (self->cells, gs_board_area (self));

  return g_bytes_hash (cells) * 31 + self->columns;
}

guint
gs_board_count (const GsBoard *board, const char *values)
{
  guint8 wanted[256] = { 0 };
  guint count = 0;

  for (const char *value = values; *value != '\0'; value++)
    wanted[(guint8) *value] = 1;
  for (guint cell = 0; cell < gs_board_area (board); cell++)
    count += wanted[(guint8) board->cells[cell]];
  return count;
}

gboolean
gs_board_is_blank (const GsBoard *board)
{
  /* If the first cell is blank and each cell equals the next, all are. */
  return board->cells[0] == gs_puzzle_get (board->kind)->blank &&
         memcmp (board->cells, board->cells + 1, gs_board_area (board) - 1) == 0;
}

static void
clear_check (gpointer data)
{
  GsCheck *check = data;

  g_free (check->message);
  g_free (check->breach);
}

GArray *
gs_check_limits (const GsBoard *board, GsRules rules)
{
  GArray *checks = g_array_new (FALSE, FALSE, sizeof (GsCheck));

  g_array_set_clear_func (checks, clear_check);
  gs_puzzle_get (board->kind)->check_limits (board, rules, checks);
  return checks;
}

gboolean
gs_is_within_limits (const GsBoard *board, GsRules rules)
{
  g_autoptr (GArray) checks = gs_check_limits (board, rules);

  for (guint i = 0; i < checks->len; i++) {
    if (!g_array_index (checks, GsCheck, i).passed)
      return FALSE;
  }
  return TRUE;
}

gboolean
gs_board_fits_contest (const GsBoard *board)
{
  return gs_is_within_limits (board, gs_contest_rules (board->kind));
}
