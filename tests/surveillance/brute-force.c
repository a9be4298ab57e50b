#include "surveillance/brute-force.h"

#include <string.h>

#include "support/boards.h"

/* North is 1, east 2, south 4 and west 8; each list ends in 0. */
static const guint8 facings_of_type[6][5] = {
  { 0 }, { 1, 2, 4, 8 }, { 5, 10 }, { 3, 6, 12, 9 }, { 7, 14, 13, 11 }, { 15 },
};

/* Marks the floor that a camera watches, and returns how much of it was blind. */
static guint
mark (const GsBoard *board, guint cell, guint facing, char *cells)
{
  static const int steps[4][2] = { { -1, 0 }, { 0, 1 }, { 1, 0 }, { 0, -1 } };
  guint marked = 0;

  for (guint d = 0; d < 4; d++) {
    guint row = cell / board->columns;
    guint column = cell % board->columns;

    for (; (facing >> d & 1) && row < board->rows && column < board->columns;
         row += steps[d][0], column += steps[d][1]) {
      char *value = &cells[row * board->columns + column];

      if (*value == '6')
        break;
      if (*value == '0') {
        *value = '#';
        marked++;
      }
    }
  }
  return marked;
}

static void
try_from (const GsBoard *board, const char *cells, guint cell, guint blind, BruteForce *result)
{
  guint area = gs_board_area (board);

  while (cell < area && (cells[cell] < '1' || cells[cell] > '5'))
    cell++;
  if (cell == area) {
    if (blind < result->fewest_blind)
      *result = (BruteForce){ blind, 0 };
    result->n_best_layouts += blind == result->fewest_blind;
    return;
  }

  for (const guint8 *facing = facings_of_type[cells[cell] - '0']; *facing != 0; facing++) {
    char *marked = memcpy (g_alloca (area), cells, area);

    try_from (board, marked, cell + 1, blind - mark (board, cell, *facing, marked), result);
  }
}

BruteForce
brute_force (const GsBoard *board)
{
  BruteForce result = { G_MAXUINT, 0 };

  try_from (board, board->cells, 0, gs_board_count (board, "0"), &result);
  return result;
}

guint
recount_blind (const GsLayout *layout)
{
  g_autoptr (GsBoard) marked = gs_board_copy (layout->board);

  g_assert_cmpuint (layout->n_cameras, ==, gs_board_count (marked, "12345"));
  for (guint i = 0; i < layout->n_cameras; i++) {
    const GsCamera *camera = &layout->cameras[i];

    g_assert_cmpint (marked->cells[camera->cell], ==, '0' + camera->type);
    g_assert_cmpuint (camera->facing, !=, 0);
    g_assert_nonnull (memchr (facings_of_type[camera->type], camera->facing, 4));
    mark (marked, camera->cell, camera->facing, marked->cells);
  }
  return gs_board_count (marked, "0");
}

GsBoard *
random_office (GRand *rand, guint max_side, guint max_cameras)
{
  static const char *const grounds[] = { "0", "00000000006", "0006" };
  static const char *const mixes[] = { "1122334455", "1234", "123", "1", "3", "14" };
  const char *types = mixes[g_rand_int (rand) % G_N_ELEMENTS (mixes)];
  GsBoard *board = random_board (rand, GS_KIND_SURVEILLANCE, max_side,
                                 grounds[g_rand_int (rand) % G_N_ELEMENTS (grounds)]);

  for (guint n = g_rand_int (rand) % (max_cameras + 1); n > 0; n--) {
    guint cell = g_rand_int (rand) % gs_board_area (board);

    board->cells[cell] = types[g_rand_int (rand) % strlen (types)];
  }
  return board;
}
