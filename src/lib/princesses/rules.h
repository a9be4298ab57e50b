/* Seven Princesses: count the connected groups of K seats of which at least T are S. */
#pragma once

#include "lib/model/board.h"

#define GS_SEAT_S 'S'
#define GS_SEAT_Y 'Y'
#define GS_NO_SEAT '.'

extern const GsPuzzle gs_princesses_puzzle;
