#include "app/views/puzzle-view.h"

#include <glib/gi18n.h>

const GsPuzzleView *
gs_puzzle_view_get (GsKind kind)
{
  static const GsPuzzleView *const views[GS_N_KINDS] = {
    [GS_KIND_SURVEILLANCE] = &gs_surveillance_view,
    [GS_KIND_PRINCESSES] = &gs_princesses_view,
  };

  return views[kind];
}

char *
gs_describe_cell (GsWorkspace *workspace, guint cell)
{
  const GsBoard *board = gs_workspace_get_board (workspace);

  /* The scene announces a smaller board before the workspace has moved its cursor onto it. */
  if (cell >= gs_board_area (board))
    return g_strdup ("");

  GsPoint point = gs_board_locate (board, cell);
  g_autofree char *state =
      gs_puzzle_view_get (board->kind)
          ->describe_cell (board, cell,
                           gs_live_scene_get_overlay (gs_workspace_get_scene (workspace)),
                           gs_live_answer_get_proven (gs_workspace_get_answer (workspace)));

  return g_strdup_printf (_ ("Row %1$d, column %2$d · %3$s"), point.row + 1, point.column + 1,
                          state);
}
