/* Making Seven Princesses puzzles of a given difficulty, for the GsSetter. */
#pragma once

#include "lib/setter/setter.h"

GsBoard *gs_princesses_make_puzzle (const GsGeneratorOptions *options, GRand *rand,
                                    const GsBudget *budget, GError **error);
