/* Boards for tests. */
#pragma once

#include "lib/model/board.h"
#include "lib/princesses/rules.h"

/* Sides from 1 to @max_side; cells drawn evenly from @values, so repeat one to weight it. */
GsBoard *random_board (GRand *rand, GsKind kind, guint max_side, const char *values);
GsBoard *random_board_of_size (GRand *rand, GsKind kind, guint rows, guint columns,
                               const char *values);

#define assert_board_is(board, literal)                                                            \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *actual_board = gs_board_to_literal (board);                                   \
    g_assert_cmpstr (actual_board, ==, literal);                                                   \
  }                                                                                                \
  G_STMT_END
