#include "draw/booklet/parts.h"

#include "draw/rulers.h"

#include <glib/gi18n-lib.h>

#define RULER_SIZE 7.0
#define GRID_GAP 6.0

GsDisplayList *
gs_booklet_start_page (GsBookletDraft *draft)
{
  GsDisplayList *page = gs_display_list_new ();

  g_ptr_array_add (draft->pages, page);
  return page;
}

double
gs_display_list_add_blank (GsDisplayList *list, const char *label, double x, double y, double width)
{
  static const GsTextStyle style = { .size = 10, .max_lines = 1 };
  double taken = MIN (gs_measure_text (style, label) + 6, width);

  gs_display_list_add_shape (list, (GsBox){ x + taken, y + 1.25 * style.size, width - taken, 0.5 },
                             0, 0);
  return gs_display_list_add_text (list, style, label, x, y, width);
}

/* Its name, and a disc for each level of which those up to it are filled, ending at @right. */
static void
add_difficulty (GsDisplayList *list, GsDifficulty difficulty, double size, double right, double y)
{
  GsTextStyle style = { .size = size, .align = 1 };
  double pitch = 0.85 * size;
  double left = right - (GS_N_DIFFICULTIES - 1) * pitch;

  gs_display_list_add_text (list, style, gs_difficulty_get_name (difficulty), 0, y,
                            left - 0.3 * size);
  for (guint level = GS_DIFFICULTY_EASY; level < GS_N_DIFFICULTIES; level++) {
    GsBox disc = { left + level * pitch - 0.6 * size, y + 0.42 * size, 0.56 * size, 0.56 * size };

    gs_display_list_add_outline (list, disc, disc.width / 2, 0.6);
    if (level <= difficulty)
      gs_display_list_add_shape (list, disc, disc.width / 2, 0);
  }
}

double
gs_display_list_add_heading (GsDisplayList *list, const GsBookletEntry *entry, double size,
                             double width)
{
  g_autofree char *label = g_strdup_printf (_ ("Puzzle %u"), entry->index + 1);
  double y =
      gs_display_list_add_text (list, (GsTextStyle){ size, .bold = TRUE }, label, 0, 0, width);
  double small = 0.72 * size;

  if (entry->difficulty != GS_DIFFICULTY_NONE)
    add_difficulty (list, entry->difficulty, small, width, GS_BASELINE * (size - small));
  gs_display_list_add_shape (list, (GsBox){ 0, y + 1, width, 0.8 }, 0, 0);
  return y + 5;
}

GsGrids
gs_grids_fit (const GsBoard *board, guint count, double width, double height, double max_cell)
{
  GsGrids best = { board, count, 1, 0 };

  for (guint across = 1; across <= count; across++) {
    guint down = (count + across - 1) / across;
    double room_across = (width + GRID_GAP) / across - GRID_GAP;
    double room_down = (height + GRID_GAP) / down - GRID_GAP;
    double cell = MIN ((room_across - gs_measure_rulers (board, RULER_SIZE)) / board->columns,
                       (room_down - GS_RULER_HEIGHT * RULER_SIZE) / board->rows);

    if (MIN (cell, max_cell) >= best.cell_size)
      best = (GsGrids){ board, count, across, MIN (cell, max_cell) };
  }
  return best;
}

double
gs_grids_get_width (const GsGrids *grids)
{
  double one =
      gs_measure_rulers (grids->board, RULER_SIZE) + grids->board->columns * grids->cell_size;

  return grids->n_columns * (one + GRID_GAP) - GRID_GAP;
}

double
gs_display_list_add_grids (GsDisplayList *list, const GsGrids *grids, GsOverlay *const *overlays,
                           guint n_overlays, double x, double y)
{
  const GsBoard *board = grids->board;
  double across = (gs_grids_get_width (grids) + GRID_GAP) / grids->n_columns;
  double down = GS_RULER_HEIGHT * RULER_SIZE + board->rows * grids->cell_size + GRID_GAP;
  guint row = 0;

  for (guint i = 0; i < grids->count; i++) {
    row = i / grids->n_columns;
    gs_display_list_add_board (
        list, board, n_overlays > 0 ? overlays[MIN (i, n_overlays - 1)] : NULL,
        x + i % grids->n_columns * across + gs_measure_rulers (board, RULER_SIZE),
        y + row * down + GS_RULER_HEIGHT * RULER_SIZE, grids->cell_size, RULER_SIZE);
  }
  return (row + 1) * down - GRID_GAP;
}
