/* The part of template.h that evaluates the nodes of a diagram. */
#pragma once

#include "lib/princesses/kernels/vector.h"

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
choose_planes (GsPlaneChoice choice, guint n_full, gboolean ends_below, guint lane_bytes)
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
choose_last_planes (GsPlaneChoice choice, guint n_full, guint lane_bytes)
{
  if (choice.taken_ends_below)
    choose_planes (choice, n_full, TRUE, lane_bytes);
  else if (n_full > 0)
    choose_planes (choice, n_full, FALSE, lane_bytes);
}

/* A loop over a node's few planes would cost more than the work in it, so they are taken in
 * batches whose size is known when compiling. */
INLINE void
choose_in_lanes (GsPlaneChoice choice, guint lane_bytes)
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
choose (const GsPlaneChoice *choice)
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
