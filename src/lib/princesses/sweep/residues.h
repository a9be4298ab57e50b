/* The sweep counts modulo one 31-bit prime after another, which keeps its tables small and its
 * inner loop short, and puts the whole numbers together by the Chinese remainder theorem. */
#pragma once

#include "lib/base/count.h"

/* There are fewer shapes of K cells than this to the power of K (Barequet and Shalah's bound). */
#define GS_MAX_SHAPE_GROWTH 4.5252

/* Enough for that many of the largest shapes on every cell of the largest board. */
#define GS_MAX_MODULI 20

typedef struct {
  guint32 primes[GS_MAX_MODULI];
  guint32 inverses[GS_MAX_MODULI]; /* of the product of the primes before, modulo each */
} GsModuli;

void gs_moduli_init (GsModuli *self);

/* How many moduli tell apart the counts up to @bound, which need only be accurate to a percent. */
guint gs_moduli_count_for (double bound);

/* The number with these @residues for the first @n_moduli. */
void gs_moduli_combine (const GsModuli *self, const guint32 *residues, guint n_moduli, mpz_t count);
