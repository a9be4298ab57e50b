/* Defines `kernels` for vectors of VECTOR_BYTES, with the function attributes in TARGET.
 * VECTOR_MIN, if defined, is an instruction for the lesser of unsigned 32-bit lanes. */
#pragma once

#include "lib/princesses/common/kernels.h"

#include <string.h>

/* For functions whose arguments are constants by the time they are compiled. */
#define INLINE TARGET static inline __attribute__ ((always_inline))

typedef guint8 Vector8 __attribute__ ((vector_size (VECTOR_BYTES)));
typedef guint16 Vector16 __attribute__ ((vector_size (VECTOR_BYTES)));
typedef guint32 Vector __attribute__ ((vector_size (VECTOR_BYTES)));
typedef gint32 SignedVector __attribute__ ((vector_size (VECTOR_BYTES)));
typedef guint64 Vector64 __attribute__ ((vector_size (VECTOR_BYTES)));

#define N_RESIDUES (VECTOR_BYTES / 4)

INLINE Vector
load (const void *from)
{
  Vector vector;

  memcpy (&vector, from, sizeof vector);
  return vector;
}

INLINE void
store (void *to, Vector vector)
{
  memcpy (to, &vector, sizeof vector);
}

/* Compilers make vector instructions of an inner loop whose length is fixed. */
#define CONVERT_LANES(OutLane, InLane, n_lanes, expression)                                        \
  for (gsize at = 0; at < (n_lanes); at += VECTOR_BYTES / sizeof (InLane))                         \
    for (gsize i = 0; i < VECTOR_BYTES / sizeof (InLane); i++) {                                   \
      InLane lane = ((const InLane *) in)[at + i];                                                 \
                                                                                                   \
      ((OutLane *) out)[at + i] = (OutLane) (expression);                                          \
    }

TARGET static void
mark (guint8 *restrict out, const char *restrict in, gsize n_cells, char value, guint lane_bytes)
{
  if (lane_bytes == 1)
    CONVERT_LANES (gint8, char, n_cells, -(lane == value))
  else if (lane_bytes == 2)
    CONVERT_LANES (gint16, char, n_cells, -(lane == value))
  else if (lane_bytes == 4)
    CONVERT_LANES (gint32, char, n_cells, -(lane == value))
  else
    CONVERT_LANES (gint64, char, n_cells, -(lane == value))
}

TARGET static void
widen (guint8 *restrict out, const guint8 *restrict in, gsize out_bytes, guint lane_bytes)
{
  if (lane_bytes == 2)
    CONVERT_LANES (guint16, guint8, out_bytes / 2, lane)
  else if (lane_bytes == 4)
    CONVERT_LANES (guint32, guint16, out_bytes / 4, lane)
  else
    CONVERT_LANES (guint64, guint32, out_bytes / 8, lane)
}

INLINE Vector
add_lanes (Vector a, Vector b, guint lane_bytes)
{
  switch (lane_bytes) {
  case 1:
    return (Vector) ((Vector8) a + (Vector8) b);
  case 2:
    return (Vector) ((Vector16) a + (Vector16) b);
  case 4:
    return a + b;
  default:
    return (Vector) ((Vector64) a + (Vector64) b);
  }
}

/* Makes @n_full planes with both of their terms from @taken, and then perhaps one with just the
 * first. A @lane_bytes of 0 means that nothing is skipped. */
INLINE void
choose_planes (GsChoice choice, guint n_full, gboolean ends_below, guint lane_bytes)
{
  const guint8 *taken = choice.taken.first + (choice.taken_starts_below ? choice.taken.pitch : 0);

  for (gsize at = 0; at < choice.out.pitch; at += VECTOR_BYTES) {
    Vector is_s = load (choice.is_s + at);
    Vector is_y = load (choice.is_y + at);
    Vector previous = load (choice.taken.first + at);

#pragma GCC unroll 4
    for (guint j = 0; j < n_full + ends_below; j++) {
      Vector sum = previous & is_s;

      if (j < n_full) {
        previous = load (taken + j * choice.taken.pitch + at);
        sum |= previous & is_y;
      }
      if (lane_bytes != 0)
        sum = add_lanes (sum, load (choice.skipped.first + j * choice.skipped.pitch + at),
                         lane_bytes);
      store (choice.out.first + j * choice.out.pitch + at, sum);
    }
  }
}

INLINE void
choose_last_planes (GsChoice choice, guint n_full, guint lane_bytes)
{
  if (choice.taken_ends_below)
    choose_planes (choice, n_full, TRUE, lane_bytes);
  else if (n_full > 0)
    choose_planes (choice, n_full, FALSE, lane_bytes);
}

/* A loop over a node's few planes would cost more than the work in it, so they are taken in
 * batches whose size is known when compiling. */
INLINE void
choose_in_lanes (GsChoice choice, guint lane_bytes)
{
  const guint batch = 3;
  guint n_full = choice.n_planes - choice.taken_ends_below;

  for (; n_full > batch; n_full -= batch) {
    choose_planes (choice, batch, FALSE, lane_bytes);
    choice.out.first += batch * choice.out.pitch;
    if (lane_bytes != 0)
      choice.skipped.first += batch * choice.skipped.pitch;
    choice.taken.first += (batch - !choice.taken_starts_below) * choice.taken.pitch;
    choice.taken_starts_below = TRUE;
  }
  if (n_full == 3)
    choose_last_planes (choice, 3, lane_bytes);
  else if (n_full == 2)
    choose_last_planes (choice, 2, lane_bytes);
  else if (n_full == 1)
    choose_last_planes (choice, 1, lane_bytes);
  else
    choose_last_planes (choice, 0, lane_bytes);
}

TARGET static void
choose (const GsChoice *choice)
{
  if (choice->skipped.first == NULL)
    choose_in_lanes (*choice, 0);
  else if (choice->lane_bytes == 1)
    choose_in_lanes (*choice, 1);
  else if (choice->lane_bytes == 2)
    choose_in_lanes (*choice, 2);
  else if (choice->lane_bytes == 4)
    choose_in_lanes (*choice, 4);
  else
    choose_in_lanes (*choice, 8);
}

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

static const GsKernels kernels = { mark, widen, choose, gather, scatter, multiply };
