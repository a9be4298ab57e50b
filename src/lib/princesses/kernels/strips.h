/* The part of template.h that works on the tables of the sweep. */
#pragma once

#include "lib/princesses/kernels/vector.h"

#define N_RESIDUES (VECTOR_BYTES / 4)

INLINE Vector
add_residues (Vector a, Vector b, guint32 modulus)
{
  Vector sum = a + b;
  Vector excess = sum - modulus;

#ifdef VECTOR_MIN
  return VECTOR_MIN (sum, excess);
#else
  return excess + ((Vector) ((SignedVector) excess >> 31) & modulus);
#endif
}

/* The entries from @i of the strip at @from, with zeros for any past its first @n. */
INLINE Vector
load_strip (const guint32 *from, gsize i, gsize n)
{
  static const gint32 ones_then_zeros[2 * GS_STRIP_LENGTH] = { -1, -1, -1, -1, -1, -1, -1, -1 };

  return load (from + i) & load (&ones_then_zeros[GS_STRIP_LENGTH + i] - n);
}

TARGET static void
gather (guint32 *out, const guint32 *in, const guint32 *partners, const GsStretch *given)
{
  const GsStretch stretch = *given;

  for (gsize n = 0; n < stretch.n_strips; n++) {
    GsStrip strip = stretch.strips[n];

    for (gsize i = 0; i < GS_STRIP_LENGTH; i += N_RESIDUES)
      store (out + strip.at + i,
             add_residues (load (in + strip.at + i),
                           load_strip (partners + strip.partner, i, strip.n_paired),
                           stretch.modulus));
  }
}

TARGET static void
scatter (guint32 *partners, const guint32 *in, const GsStretch *given)
{
  const GsStretch stretch = *given;

  for (gsize n = 0; n < stretch.n_strips; n++) {
    GsStrip strip = stretch.strips[n];
    guint32 *sums = partners + strip.partner;
    gsize n_paired = MIN (strip.n_paired, stretch.end - strip.at);

    for (gsize i = 0; i < GS_STRIP_LENGTH; i += N_RESIDUES)
      store (sums + i, add_residues (load (sums + i), load_strip (in + strip.at, i, n_paired),
                                     stretch.modulus));
  }
}

TARGET static guint32
multiply (const guint32 *in, const guint32 *partners, const GsStretch *stretch)
{
  Vector64 low = { 0 };
  Vector64 high = { 0 };
  guint64 low_sum = 0;
  guint64 high_sum = 0;

  for (gsize n = 0; n < stretch->n_strips; n++) {
    GsStrip strip = stretch->strips[n];
    gsize n_paired = MIN (strip.n_paired, stretch->end - strip.at);

    for (gsize i = 0; i < GS_STRIP_LENGTH; i += N_RESIDUES) {
      Vector64 a = (Vector64) load_strip (in + strip.at, i, n_paired);
      Vector64 b = (Vector64) load (partners + strip.partner + i);
      Vector64 products = (a & G_MAXUINT32) * (b & G_MAXUINT32) + (a >> 32) * (b >> 32);

      low += products & G_MAXUINT32;
      high += products >> 32;
    }
  }
  for (guint i = 0; i < VECTOR_BYTES / 8; i++) {
    low_sum += low[i];
    high_sum += high[i];
  }
  return ((high_sum % stretch->modulus << 32) + low_sum) % stretch->modulus;
}
