#include "surveillance/brute-force.h"

/* Walks out from every camera in every direction. */
static guint8 *
trace_naively (const GsLayout *layout)
{
  const GsBoard *board = layout->board;
  guint8 *sight = g_new0 (guint8, gs_board_area (board));

  for (guint i = 0; i < 4 * layout->n_cameras; i++) {
    const GsCamera *camera = &layout->cameras[i / 4];
    GsDirection direction = 1 << i % 4;
    int row = (int) (camera->cell / board->columns) + gs_direction_row_step (direction);
    int column = (int) (camera->cell % board->columns) + gs_direction_column_step (direction);

    while (gs_board_contains (board, row, column) && gs_board_get (board, row, column) != GS_WALL) {
      guint8 *cell = &sight[row * board->columns + column];

      *cell |= GS_SIGHT_IN_REACH;
      if (camera->facing & direction)
        *cell |= *cell & direction ? GS_SIGHT_DOUBLED : direction;
      row += gs_direction_row_step (direction);
      column += gs_direction_column_step (direction);
    }
  }
  return sight;
}

static void
test_sight_follows_the_rays (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < 500; i++) {
    g_autoptr (GsBoard) board = random_office (rand, 40, 60);
    g_autoptr (GsLayout) unturned = gs_layout_new (board, NULL);
    guint8 facings[60];

    for (guint c = 0; c < unturned->n_cameras; c++)
      facings[c] = gs_camera_facing (unturned->cameras[c].type, g_rand_int (rand) % 4);

    g_autoptr (GsLayout) layout = gs_layout_new (board, facings);
    g_autofree guint8 *expected = trace_naively (layout);

    g_assert_cmpmem (layout->sight, gs_board_area (board), expected, gs_board_area (board));
    g_assert_cmpuint (layout->blind_cells, ==, recount_blind (layout));
    g_assert_cmpuint (layout->floor_cells, ==, gs_board_count (board, "0"));
  }
}

static void
test_turning_one_camera (void)
{
  g_autoptr (GsBoard) board = gs_board_new_from_literal (GS_KIND_SURVEILLANCE, "1000/0010");
  g_autoptr (GsLayout) north = gs_layout_new (board, NULL);
  g_autoptr (GsLayout) east = gs_layout_new_turned (north, 0, GS_EAST);
  guint watched;
  guint alone;

  g_assert_cmpuint (north->blind_cells, ==, 5);
  g_assert_cmpuint (east->blind_cells, ==, 3);
  gs_layout_count_watched (east, gs_layout_find_camera (east, 0), &watched, &alone);
  g_assert_cmpuint (watched, ==, 3);
  g_assert_cmpuint (alone, ==, 2);
}

static void
test_follows_another_board (void)
{
  static const guint8 facings[] = { GS_SOUTH, GS_NORTH | GS_WEST, 0xe, GS_WEST };
  g_autoptr (GsBoard) before = gs_board_new_from_literal (GS_KIND_SURVEILLANCE, "13/41");
  g_autoptr (GsBoard) after = gs_board_new_from_literal (GS_KIND_SURVEILLANCE, "032/110/660");
  g_autoptr (GsLayout) old = gs_layout_new (before, facings);
  g_autoptr (GsLayout) layout = gs_layout_new_like (after, old);

  g_assert_cmpuint (layout->blind_cells, ==, recount_blind (layout));
  g_assert_cmpuint (layout->cameras[0].facing, ==, GS_NORTH | GS_WEST);
  g_assert_cmpuint (layout->cameras[3].facing, ==, GS_WEST);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/surveillance/layout/sight-follows-the-rays", test_sight_follows_the_rays);
  g_test_add_func ("/surveillance/layout/turning-one-camera", test_turning_one_camera);
  g_test_add_func ("/surveillance/layout/follows-another-board", test_follows_another_board);
  return g_test_run ();
}
