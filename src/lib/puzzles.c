/* The list of puzzles, which the layers below reach through gs_puzzle_get(). */
#include "lib/model/puzzle.h"

#define DECLARE(name, NAME) extern const GsPuzzle gs_##name##_puzzle;
#define LIST(name, NAME) &gs_##name##_puzzle,

GS_FOR_EACH_PUZZLE (DECLARE)

const GsPuzzle *
gs_puzzle_get (GsKind kind)
{
  static const GsPuzzle *const puzzles[] = { GS_FOR_EACH_PUZZLE (LIST) };

  return puzzles[kind];
}
