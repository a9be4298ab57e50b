/* The part of template.h that tries shapes one by one, with a bit for each origin. */
#pragma once

#include "lib/princesses/common/needs.h"
#include "lib/princesses/kernels/vector.h"

TARGET static void
mark_band (guint8 *restrict out, const char *restrict in, gsize n_cells, char value, guint band)
{
  guint8 bit = (guint8) (1 << band);
  gsize at = 0;

  for (; at + VECTOR_BYTES <= n_cells; at += VECTOR_BYTES)
    store (out + at, load (out + at) |
                         (Vector) ((Vector8) ((Vector8) load (in + at) == (guint8) value) & bit));
  for (; at < n_cells; at++)
    out[at] |= in[at] == value ? bit : 0;
}

#define N_SLICE_VECTORS (GS_SLICE_UNIT / VECTOR_BYTES)
#define FOR_EACH_VECTOR(v) _Pragma ("GCC unroll 8") for (gsize v = 0; (v) < N_SLICE_VECTORS; (v)++)
#define N_COUNT_BITS 14

/* Eight times eight slices are added at a time, which leaves one carry past these digits. */
#define BATCH_DIGITS 6
#define BATCH (1 << BATCH_DIGITS)

/* A bit for each origin. */
typedef Vector Slice[N_SLICE_VECTORS];

/* A binary counter for each origin, with a slice for each digit, and slices that are yet to be
 * counted. A shape of n cells has at most 2n + 2 neighbours, so that many can overfill a batch. */
typedef struct {
  Slice digits[N_COUNT_BITS];
  Slice pending[BATCH + 2 * GS_SLICE_MAX_GROUP_SIZE];
} Counters;

/* A full adder, which returns the carry. */
INLINE Vector
add_two (Vector *digit, Vector a, Vector b)
{
  Vector carry = (a & b) | ((a ^ b) & *digit);

  *digit ^= a ^ b;
  return carry;
}

INLINE Vector
add_eight (Vector digits[3], const Vector *first, gsize pitch)
{
  Vector fours[2];

#pragma GCC unroll 2
  for (gsize i = 0; i < 2; i++, first += 4 * pitch) {
    Vector twos = add_two (&digits[0], first[0], first[pitch]);

    fours[i] = add_two (&digits[1], twos, add_two (&digits[0], first[2 * pitch], first[3 * pitch]));
  }
  return add_two (&digits[2], fours[0], fours[1]);
}

INLINE void
add_batch (Counters *self, const Slice *batch)
{
  for (gsize v = 0; v < N_SLICE_VECTORS; v++) {
    Vector digits[BATCH_DIGITS];
    Vector eights[8];

#pragma GCC unroll 6
    for (gsize i = 0; i < BATCH_DIGITS; i++)
      digits[i] = self->digits[i][v];
    for (gsize i = 0; i < 8; i++)
      eights[i] = add_eight (digits, &batch[8 * i][v], N_SLICE_VECTORS);

    Vector carry = add_eight (&digits[3], eights, 1);

#pragma GCC unroll 16
    for (gsize i = 0; i < N_COUNT_BITS; i++)
      if (i < BATCH_DIGITS)
        self->digits[i][v] = digits[i];
      else
        carry = add_two (&self->digits[i][v], carry, (Vector){ 0 });
  }
}

INLINE void
read_counters (guint16 *restrict counts, const Counters *self, guint band)
{
  Slice bytes[2] = { 0 };
  const guint8 *low = (const guint8 *) bytes[0];
  const guint8 *high = (const guint8 *) bytes[1];

#pragma GCC unroll 16
  for (guint digit = 0; digit < N_COUNT_BITS; digit++)
    FOR_EACH_VECTOR (v)
      bytes[digit / 8][v] |= (self->digits[digit][v] >> band & 0x01010101) << digit % 8;
  for (gsize i = 0; i < GS_SLICE_UNIT; i++)
    counts[i] = (guint16) (low[i] | high[i] << 8);
}

/* What is at one distance from the origins. It is read often enough to be worth aligning. */
typedef struct {
  Slice is_s;
  Slice is_y;
} Seats;

/* The origins that need at most n more S after a cell, from those that needed at most n, and at
 * most n + 1, before it. */
INLINE void
take_cell (Slice out, const Slice same, const Slice one_more, const Seats *seats)
{
  FOR_EACH_VECTOR (v)
    out[v] = (same[v] & seats->is_y[v]) | (one_more[v] & seats->is_s[v]);
}

TARGET static void
walk (guint16 counts[GS_SLICE_BANDS][GS_SLICE_UNIT], const GsSliceWalk *given, gsize position)
{
  const GsRules rules = given->rules;
  const GsSliceStep *end = given->steps + given->n_steps;
  Seats seats[GS_SLICE_MAX_CELLS];
  Counters counters;
  Slice *pending = counters.pending;
  /* The origins by the cells that are left to take, and the most S that are still needed. */
  Slice needing[GS_SLICE_MAX_GROUP_SIZE + 1][GS_SLICE_MAX_GROUP_SIZE + 1];

  for (guint i = 0; i < given->n_cells; i++)
    FOR_EACH_VECTOR (v) {
      seats[i].is_s[v] = load (given->is_s + position + given->offsets[i] + v * VECTOR_BYTES);
      seats[i].is_y[v] = load (given->is_y + position + given->offsets[i] + v * VECTOR_BYTES);
    }
  memset (counters.digits, 0, sizeof counters.digits);
  for (guint n_left = 2; n_left <= gs_group_size (rules); n_left++)
    memset (needing[n_left], 0, gs_least_need (rules, n_left) * sizeof (Slice));
  memset (needing[gs_group_size (rules)][gs_min_s (rules)], 0xff, sizeof (Slice));

  for (const GsSliceStep *next = given->steps; next < end;) {
    const GsSliceStep step = *next++;
    Slice *before = needing[step.n_left + 1];

    if (step.n_left > 1) {
      for (guint need = gs_least_need (rules, step.n_left);
           need <= gs_most_need (rules, step.n_left); need++)
        take_cell (needing[step.n_left][need], before[need],
                   before[MIN (need + 1, gs_min_s (rules))], &seats[step.cell]);
      continue;
    }

    /* Most steps are a shape's last or last but one; these two stay in registers. */
    Slice needing_none;
    Slice needing_one;

    take_cell (needing_none, before[0], before[MIN (1, gs_min_s (rules))], &seats[step.cell]);
    take_cell (needing_one, before[MIN (1, gs_min_s (rules))], before[MIN (2, gs_min_s (rules))],
               &seats[step.cell]);
    for (const GsSliceStep *last = next + step.n_endings; next < last; next++)
      take_cell (*pending++, needing_none, needing_one, &seats[next->cell]);
    if (pending >= counters.pending + BATCH)
      add_batch (&counters, pending -= BATCH);
  }
  memset (pending, 0, (gsize) (counters.pending + BATCH - pending) * sizeof (Slice));
  add_batch (&counters, counters.pending);
  for (guint band = 0; band < GS_SLICE_BANDS; band++)
    read_counters (counts[band], &counters, band);
}
