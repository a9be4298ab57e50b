#include <string.h>

#include "lib/surveillance/reason/hint.h"
#include "reason/layouts.h"
#include "surveillance/brute-force.h"

static guint
count_best_with (const Layouts *layouts, const guint8 *facings)
{
  GsFacingSet left[MAX_CAMERAS];

  for (guint camera = 0; camera < layouts->n_cameras; camera++)
    left[camera] = facings[camera] != 0 ? 1 << facings[camera] : layouts->all[camera];
  return layouts_count (layouts, left);
}

/* From any position, taking hint after hint ends in a best layout. Returns the wrong moves. */
static guint
follow_hints (const Layouts *layouts, guint8 *facings)
{
  guint n_wrong = 0;

  for (guint n_hints = 0; n_hints <= 2 * layouts->n_cameras; n_hints++) {
    g_autoptr (GsCameraHint) hint = gs_camera_hint_new (layouts->board, facings, NULL, NULL);

    g_assert_cmpint (hint->type == GS_CAMERA_HINT_WRONG_MOVE, ==,
                     count_best_with (layouts, facings) == 0);
    if (hint->type == GS_CAMERA_HINT_SOLVED) {
      for (guint camera = 0; camera < layouts->n_cameras; camera++)
        g_assert_true (facings[camera] != 0 ||
                       layouts->board->cells[layouts->cells[camera]] == '5');
      return n_wrong;
    }

    guint camera = layouts_find_camera (layouts, hint->camera);

    g_assert_cmpstr (hint->step->base.rule, !=, "given");
    g_assert_cmpint (facings[camera] != 0, ==, hint->type == GS_CAMERA_HINT_WRONG_MOVE);
    facings[camera] = hint->facing;
    n_wrong += hint->type == GS_CAMERA_HINT_WRONG_MOVE;
    if (hint->type == GS_CAMERA_HINT_NEXT_MOVE)
      g_assert_cmpuint (count_best_with (layouts, facings), >, 0);
  }
  g_assert_not_reached ();
}

static void
test_from_any_position (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  guint n_wrong = 0;

  for (guint i = 0; i < 400; i++) {
    g_autoptr (GsBoard) board = random_office (rand, 8, 7);
    guint8 facings[MAX_CAMERAS] = { 0 };
    g_auto (Layouts) layouts;

    layouts_init (&layouts, board);
    for (guint camera = 0; camera < layouts.n_cameras; camera++) {
      if (g_rand_int_range (rand, 0, 3) == 0)
        facings[camera] = gs_camera_facing (board->cells[layouts.cells[camera]] - '0',
                                            g_rand_int_range (rand, 0, 4));
    }
    n_wrong += follow_hints (&layouts, facings);

    /* Any best layout is a solution, not only the solver's. */
    Layout last = g_array_index (layouts.best, Layout, layouts.best->len - 1);
    g_autoptr (GsCameraHint) hint = gs_camera_hint_new (board, last.facings, NULL, NULL);

    g_assert_cmpint (hint->type, ==, GS_CAMERA_HINT_SOLVED);
  }
  g_assert_cmpuint (n_wrong, >, 0);
}

/* Either camera may take the middle cell, but one of them must. */
static void
test_moves_that_clash (void)
{
  g_autoptr (GsBoard) board = gs_board_new_from_literal (GS_KIND_SURVEILLANCE, "101");
  g_autoptr (GsCameraHint) fine = gs_camera_hint_new (board, (guint8[]){ GS_NORTH, 0 }, NULL, NULL);
  g_autoptr (GsCameraHint) clash =
      gs_camera_hint_new (board, (guint8[]){ GS_NORTH, GS_SOUTH }, NULL, NULL);

  g_assert_cmpint (fine->type, ==, GS_CAMERA_HINT_NEXT_MOVE);
  g_assert_cmpuint (fine->facing, ==, GS_WEST);
  g_assert_cmpint (clash->type, ==, GS_CAMERA_HINT_WRONG_MOVE);
  g_assert_nonnull (strstr (clash->step->base.why, "row 1, column 2"));
}

/* Only the second camera can watch the cell below it. */
static void
test_blames_the_move_that_is_always_wrong (void)
{
  g_autoptr (GsBoard) board = gs_board_new_from_literal (GS_KIND_SURVEILLANCE, "101/660");
  g_autoptr (GsCameraHint) hint =
      gs_camera_hint_new (board, (guint8[]){ GS_EAST, GS_WEST }, NULL, NULL);

  g_assert_cmpint (hint->type, ==, GS_CAMERA_HINT_WRONG_MOVE);
  g_assert_cmpuint (hint->camera, ==, 2);
}

static void
test_too_large_to_explain (void)
{
  g_autoptr (GsBoard) board = gs_board_new (GS_KIND_SURVEILLANCE, 200, 300);

  board->cells[0] = '1';

  g_autoptr (GsCameraHint) hint = gs_camera_hint_new (board, (guint8[]){ 0 }, NULL, NULL);

  g_assert_cmpint (hint->type, ==, GS_CAMERA_HINT_NEXT_MOVE);
  g_assert_cmpuint (hint->facing, ==, GS_EAST);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/hint/cameras/any-position", test_from_any_position);
  g_test_add_func ("/hint/cameras/clash", test_moves_that_clash);
  g_test_add_func ("/hint/cameras/blame", test_blames_the_move_that_is_always_wrong);
  g_test_add_func ("/hint/cameras/too-large", test_too_large_to_explain);
  return g_test_run ();
}
