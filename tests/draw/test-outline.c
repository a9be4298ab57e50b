#include "draw/outline.h"
#include "draw/pen.h"
#include "draw/text.h"
#include "support/boards.h"

#define CELL 100
#define INSET 10

static gboolean
is_member (const GsBoard *board, int row, int column)
{
  return gs_board_contains (board, row, column) && gs_board_get (board, row, column) == 'S';
}

static cairo_t *
outline_allies (const GsBoard *board)
{
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (guint));
  cairo_t *cr = gs_measuring_context_new ();

  for (guint cell = gs_board_area (board); cell-- > 0;)
    if (board->cells[cell] == 'S')
      g_array_append_val (cells, cell);
  gs_outline_add_path (cr, board, cells, CELL, INSET, INSET);
  return cr;
}

/* A cell's centre, side or corner is inside exactly when every cell that it touches belongs. */
static void
test_encloses_exactly_its_cells (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint round = 0; round < 200; round++) {
    g_autoptr (GsBoard) board = random_board (rand, GS_KIND_PRINCESSES, 6, "SSY");
    g_autoptr (cairo_t) cr = outline_allies (board);

    for (int y = 1; y < 2 * (int) board->rows; y++) {
      for (int x = 1; x < 2 * (int) board->columns; x++) {
        gboolean inside = is_member (board, (y - 1) / 2, (x - 1) / 2) &&
                          is_member (board, (y - 1) / 2, x / 2) &&
                          is_member (board, y / 2, (x - 1) / 2) && is_member (board, y / 2, x / 2);

        g_assert_cmpint (cairo_in_fill (cr, x * CELL / 2.0, y * CELL / 2.0), ==, inside);
      }
    }
  }
}

static void
test_loops (void)
{
  static const struct {
    const char *board;
    guint loops;
  } shapes[] = {
    { "Y", 0 }, { "S", 1 }, { "SY/YS", 2 }, { "SSS/SYS/SSS", 2 }, { "SSY/SYS/SSS", 1 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (shapes); i++) {
    g_autoptr (GsBoard) board = gs_board_new_from_literal (GS_KIND_PRINCESSES, shapes[i].board);
    g_autoptr (cairo_t) cr = outline_allies (board);
    cairo_path_t *path = cairo_copy_path (cr);
    guint loops = 0;

    for (int at = 0; at < path->num_data; at += path->data[at].header.length)
      loops += path->data[at].header.type == CAIRO_PATH_CLOSE_PATH;
    cairo_path_destroy (path);
    g_assert_cmpuint (loops, ==, shapes[i].loops);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/outline/encloses-exactly-its-cells", test_encloses_exactly_its_cells);
  g_test_add_func ("/outline/loops", test_loops);
  return g_test_run ();
}
