/* A puzzle's part of the booklet. Without it, a question is the bare board, and the key shows the
 * solution's usual overlay. */
#pragma once

#include "draw/scene.h"
#include "lib/solve/solver.h"

typedef struct GsPuzzleBooklet {
  /* @marks has a character for each cell, as the puzzle's guide uses them, and is NULL for the
   * position that a player starts from. */
  GsOverlay *(*show_position) (const GsBoard *board, const char *marks);

  /* Appends a GsOverlay for each picture of the answer. @remark may be set to a translated
   * sentence about what the pictures leave out. */
  gboolean (*show_answer) (const GsSolution *proven, const GsBudget *budget, GPtrArray *overlays,
                           char **remark, GError **error);

  /* Optional: how many copies of the board a player needs. Unless the goal is @stated, the number
   * should not give the answer away. */
  guint (*count_grids) (const GsSolution *proven, gboolean stated);

  /* To be translated: how to write an answer down, and how to read the key. */
  const char *pencil_guide;
  const char *key_guide;
} GsPuzzleBooklet;
