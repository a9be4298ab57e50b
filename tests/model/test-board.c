#include "lib/model/shapes.h"
#include "support/boards.h"

static GsBoard *
office (const char *literal)
{
  return gs_board_new_from_literal (GS_KIND_SURVEILLANCE, literal);
}

static void
test_transforms (void)
{
  static const char *const expected[GS_N_TRANSFORMS] = {
    [GS_FLIP_HORIZONTAL] = "321/654",
    [GS_FLIP_VERTICAL] = "456/123",
    [GS_TURN_CLOCKWISE] = "41/52/63",
    [GS_TURN_ANTICLOCKWISE] = "36/25/14",
  };
  g_autoptr (GsBoard) board = office ("123/456");

  for (GsTransform transform = 0; transform < GS_N_TRANSFORMS; transform++) {
    g_autoptr (GsBoard) there = gs_board_transform (board, transform);
    g_autoptr (GsBoard) back = gs_board_transform (there, gs_transform_invert (transform));

    assert_board_is (there, expected[transform]);
    g_assert_true (gs_board_equal (back, board));
  }
}

static void
test_splice_and_stamp (void)
{
  g_autoptr (GsBoard) board = office ("123/456");
  g_autoptr (GsBoard) block = office ("66/60");
  g_autoptr (GsBoard) wider = gs_board_splice (board, GS_AXIS_COLUMNS, 1, 1, block);
  g_autoptr (GsBoard) shorter = gs_board_splice (board, GS_AXIS_ROWS, 0, 1, NULL);

  assert_board_is (wider, "1663/4606");
  assert_board_is (shorter, "456");
  gs_board_stamp (board, block, -1, -1);
  gs_board_stamp (board, block, 0, 2);
  gs_board_stamp (board, block, 5, 0);
  assert_board_is (board, "026/456");
}

static void
test_lines_have_no_gaps (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint round = 0; round < 500; round++) {
    g_autoptr (GsBoard) board = gs_board_new (GS_KIND_SURVEILLANCE, 20, 20);
    GsPoint from = gs_board_locate (board, g_rand_int_range (rand, 0, 400));
    GsPoint to = gs_board_locate (board, g_rand_int_range (rand, 0, 400));
    GsRect span = gs_rect_from_corners (from, to);

    gs_board_draw_line (board, from, to, '6');
    g_assert_cmpuint (gs_board_count (board, "6"), ==, MAX (span.rows, span.columns));
    g_assert_cmpint (gs_board_get (board, from.row, from.column), ==, '6');
    g_assert_cmpint (gs_board_get (board, to.row, to.column), ==, '6');
    for (int i = 0; i < span.rows + span.columns; i++) {
      GsRect line = i < span.rows ? gs_board_line_rect (board, GS_AXIS_ROWS, span.row + i, 1)
                                  : gs_board_line_rect (board, GS_AXIS_COLUMNS,
                                                        span.column + i - span.rows, 1);
      g_autoptr (GsBoard) cells = gs_board_crop (board, line);

      g_assert_cmpuint (gs_board_count (cells, "6"), >, 0);
    }
  }
}

static void
flood_recursively (GsBoard *board, int row, int column, char old, char value)
{
  if (!gs_board_contains (board, row, column) || gs_board_get (board, row, column) != old)
    return;
  gs_board_set (board, row, column, value);
  flood_recursively (board, row - 1, column, old, value);
  flood_recursively (board, row + 1, column, old, value);
  flood_recursively (board, row, column - 1, old, value);
  flood_recursively (board, row, column + 1, old, value);
}

static void
test_flood (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (guint round = 0; round < 500; round++) {
    g_autoptr (GsBoard) board = random_board (rand, GS_KIND_SURVEILLANCE, 12, "00066");
    g_autoptr (GsBoard) expected = gs_board_copy (board);
    guint cell = g_rand_int_range (rand, 0, (gint32) gs_board_area (board));
    GsPoint start = gs_board_locate (board, cell);

    flood_recursively (expected, start.row, start.column, board->cells[cell], '1');
    gs_board_flood (board, cell, '1');
    g_assert_true (gs_board_equal (board, expected));
    gs_board_flood (board, cell, '1');
    g_assert_true (gs_board_equal (board, expected));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/board/transforms", test_transforms);
  g_test_add_func ("/board/splice-and-stamp", test_splice_and_stamp);
  g_test_add_func ("/board/lines-have-no-gaps", test_lines_have_no_gaps);
  g_test_add_func ("/board/flood", test_flood);
  return g_test_run ();
}
