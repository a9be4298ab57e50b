/* The table of puzzles. */
#include "lib/princesses/rules.h"
#include "lib/surveillance/rules.h"

const GsPuzzle *
gs_puzzle_get (GsKind kind)
{
  static const GsPuzzle *const puzzles[GS_N_KINDS] = {
    [GS_KIND_SURVEILLANCE] = &gs_surveillance_puzzle,
    [GS_KIND_PRINCESSES] = &gs_princesses_puzzle,
  };

  return puzzles[kind];
}
