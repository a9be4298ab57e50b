#include "lib/model/symmetry.h"

#include <glib/gi18n-lib.h>

static const struct {
  const char *id;
  const char *name;
} symmetries[GS_N_SYMMETRIES] = {
  [GS_SYMMETRY_NONE] = { "none", N_ ("No symmetry") },
  [GS_SYMMETRY_MIRROR] = { "mirror", N_ ("Mirrored") },
  [GS_SYMMETRY_ROTATE] = { "rotate", N_ ("Rotated") },
};

const char *
gs_symmetry_get_id (GsSymmetry symmetry)
{
  return symmetries[symmetry].id;
}

gboolean
gs_symmetry_from_id (const char *id, GsSymmetry *symmetry)
{
  for (GsSymmetry candidate = 0; candidate < GS_N_SYMMETRIES; candidate++) {
    if (g_strcmp0 (id, symmetries[candidate].id) == 0) {
      *symmetry = candidate;
      return TRUE;
    }
  }
  return FALSE;
}

const char *
gs_symmetry_get_name (GsSymmetry symmetry)
{
  return _ (symmetries[symmetry].name);
}

guint
gs_symmetry_get_image (GsSymmetry symmetry, const GsBoard *board, guint cell)
{
  switch (symmetry) {
  case GS_SYMMETRY_MIRROR:
    return cell + board->columns - 1 - 2 * (cell % board->columns);
  case GS_SYMMETRY_ROTATE:
    return gs_board_area (board) - 1 - cell;
  default:
    return cell;
  }
}

gboolean
gs_board_has_symmetry (const GsBoard *board, GsSymmetry symmetry)
{
  for (guint cell = 0; cell < gs_board_area (board); cell++) {
    if (board->cells[cell] != board->cells[gs_symmetry_get_image (symmetry, board, cell)])
      return FALSE;
  }
  return TRUE;
}
