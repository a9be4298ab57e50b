/* The rules applied literally, sharing no code with the solver. */
#pragma once

#include "lib/surveillance/layout.h"

typedef struct {
  guint fewest_blind;
  guint n_best_layouts;
} BruteForce;

BruteForce brute_force (const GsBoard *board);

/* Asserts that each camera of @layout faces a way that its type allows, and counts what is blind.
 */
guint recount_blind (const GsLayout *layout);

/* A board with sides up to @max_side and up to @max_cameras cameras, in one of several styles. */
GsBoard *random_office (GRand *rand, guint max_side, guint max_cameras);
