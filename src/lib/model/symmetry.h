/* Boards that look the same in a mirror, or upside down. */
#pragma once

#include "lib/model/board.h"

typedef enum {
  GS_SYMMETRY_NONE,
  GS_SYMMETRY_MIRROR, /* left and right */
  GS_SYMMETRY_ROTATE, /* by half a turn */
  GS_N_SYMMETRIES,
} GsSymmetry;

/* "none", "mirror" or "rotate". */
const char *gs_symmetry_get_id (GsSymmetry symmetry);
gboolean gs_symmetry_from_id (const char *id, GsSymmetry *symmetry);

/* Translated. */
const char *gs_symmetry_get_name (GsSymmetry symmetry);

/* The cell that must hold the same value as @cell, which may be @cell itself. */
guint gs_symmetry_get_image (GsSymmetry symmetry, const GsBoard *board, guint cell);

gboolean gs_board_has_symmetry (const GsBoard *board, GsSymmetry symmetry);
