/* Passes over every cell of a board, written so that they have no branch to mispredict. */
#pragma once

#include "lib/surveillance/rules.h"

/* How many cells hold a value from @low to @high. */
static inline guint
gs_count_between (const GsBoard *board, char low, char high)
{
  const char *cells = board->cells;
  guint count = 0;

  /* Byte-sized sums let the compiler add sixteen cells at a time. */
  for (gsize left = gs_board_area (board); left > 0;) {
    gsize length = MIN (left, 240);
    guint8 sum = 0;

    for (gsize i = 0; i < length; i++)
      sum += (guint8) (cells[i] - low) <= (guint8) (high - low);
    count += sum;
    cells += length;
    left -= length;
  }
  return count;
}

/* Lists the columns of a row's walls and cameras, and returns how many they are. @found needs room
 * for one more than the row has cells. */
static inline guint
gs_find_obstacles (const char *cells, guint n_columns, guint16 *found)
{
  gsize n_found = 0;

  for (gsize column = 0; column < n_columns; column++) {
    found[n_found] = column;
    n_found += cells[column] != GS_FLOOR;
  }
  return n_found;
}
