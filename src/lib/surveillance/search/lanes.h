/* Four floats worked on at once, which every processor that GTK runs on does in one instruction. */
#pragma once

#include <glib.h>

#ifdef __SSE__
#include <xmmintrin.h>
#endif

#define GS_N_LANES 4

/* Both may be read from any array of their element type that starts on a multiple of 16 bytes. */
typedef float GsLanes __attribute__ ((vector_size (GS_N_LANES * sizeof (float))));
typedef gint32 GsLaneMask __attribute__ ((vector_size (GS_N_LANES * sizeof (gint32))));

static inline GsLanes
gs_lanes_all (float value)
{
  return (GsLanes){ value, value, value, value };
}

static inline GsLanes
gs_lanes_from_ints (GsLaneMask ints)
{
  return __builtin_convertvector(ints, GsLanes);
}

/* @lanes where @mask, the result of a comparison, holds; otherwise 0. */
static inline GsLanes
gs_lanes_where (GsLaneMask mask, GsLanes lanes)
{
  return (GsLanes) (mask & (GsLaneMask) lanes);
}

static inline GsLanes
gs_lanes_min (GsLanes a, GsLanes b)
{
#ifdef __SSE__
  return _mm_min_ps (a, b);
#else
  return gs_lanes_where (a < b, a) + gs_lanes_where (~(a < b), b);
#endif
}

static inline GsLanes
gs_lanes_max (GsLanes a, GsLanes b)
{
#ifdef __SSE__
  return _mm_max_ps (a, b);
#else
  return gs_lanes_where (a > b, a) + gs_lanes_where (~(a > b), b);
#endif
}

/* Into the range from 0 to 1. */
static inline GsLanes
gs_lanes_clip (GsLanes lanes)
{
  return gs_lanes_min (gs_lanes_max (lanes, gs_lanes_all (0)), gs_lanes_all (1));
}

/* The total, in every lane. */
static inline GsLanes
gs_lanes_sum (GsLanes lanes)
{
  lanes += __builtin_shufflevector (lanes, lanes, 1, 0, 3, 2);
  return lanes + __builtin_shufflevector (lanes, lanes, 2, 3, 0, 1);
}

static inline GsLanes
gs_lanes_gather (const float *array, const guint32 indices[GS_N_LANES])
{
  return (GsLanes){ array[indices[0]], array[indices[1]], array[indices[2]], array[indices[3]] };
}
