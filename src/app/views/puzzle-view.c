#include "app/views/puzzle-view.h"

#include "app/widgets/helpers.h"
#include "draw/painter.h"

#include <glib/gi18n.h>

const GsPuzzleView *
gs_puzzle_view_get (GsKind kind)
{
#define LIST(name, NAME) &gs_##name##_view,
  static const GsPuzzleView *const views[] = { GS_FOR_EACH_PUZZLE (LIST) };

  return views[kind];
}

char *
gs_describe_cell (GsWorkspace *workspace, guint cell)
{
  const GsBoard *board = gs_workspace_get_board (workspace);
  const GsSolution *proven = gs_workspace_is_playing (workspace)
                                 ? NULL
                                 : gs_live_answer_get_proven (gs_workspace_get_answer (workspace));
  GsPoint point = gs_board_locate (board, cell);
  g_autofree char *state =
      gs_puzzle_view_get (board->kind)
          ->describe_cell (board, cell, gs_workspace_get_overlay (workspace), proven);

  return g_strdup_printf (_ ("Row %1$d, column %2$d · %3$s"), point.row + 1, point.column + 1,
                          state);
}

static void
draw_brush (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const GsBrush *brush = data;

  gs_paint_cell_icon (cr, brush->kind, brush->value, 0, gs_desktop_style (), width);
}

GtkWidget *
gs_brush_icon_new (const GsBrush *brush, int size)
{
  return gs_drawing_new (size, size, draw_brush, (gpointer) brush);
}
