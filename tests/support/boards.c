#include "support/boards.h"

#include <string.h>

GsBoard *
random_board_of_size (GRand *rand, GsKind kind, guint rows, guint columns, const char *values)
{
  GsBoard *board = gs_board_new (kind, rows, columns);
  gint32 n_values = (gint32) strlen (values);

  for (guint cell = 0; cell < gs_board_area (board); cell++)
    board->cells[cell] = values[g_rand_int_range (rand, 0, n_values)];
  return board;
}

GsBoard *
random_board (GRand *rand, GsKind kind, guint max_side, const char *values)
{
  guint rows = g_rand_int_range (rand, 0, (gint32) max_side) + 1;
  guint columns = g_rand_int_range (rand, 0, (gint32) max_side) + 1;

  return random_board_of_size (rand, kind, rows, columns, values);
}
