/* The inner loops of both methods, compiled once for each instruction set. */
#pragma once

#include "lib/model/board.h"

/* Kernels work in whole vectors, so they may read and write up to this many bytes too far. */
#define GS_VECTOR_SLACK 256

/* The shapes method works on planes: arrays with a lane of 1, 2, 4 or 8 bytes for each position
 * on the board. Their length in bytes is a multiple of this. */
#define GS_PLANE_UNIT 64

/* A run of planes, @pitch bytes apart. */
typedef struct {
  guint8 *first;
  gsize pitch;
} GsPlanes;

/* Plane j of a node counts its shapes that hold at least j seats that are S:
 *
 *   out[j] = skipped[j] + (taken[j - 1] & is_s) + (taken[j] & is_y)
 *
 * A node has planes only for the j that a valid group can ask of it, so @taken may start one j
 * below @out (or else both start at 0, and taken[-1] means taken[0]) and may end one j below. */
typedef struct {
  GsPlanes out;     /* its pitch is the length of all the planes */
  GsPlanes skipped; /* NULL for zeros */
  GsPlanes taken;
  const guint8 *is_s;
  const guint8 *is_y;
  guint lane_bytes;
  guint n_planes;
  gboolean taken_starts_below;
  gboolean taken_ends_below;
} GsPlaneChoice;

/* Slices hold a cell of each of eight bands in a byte, and are walked this many bytes at a time.
 * Up to this size of group, a cell's count fits in 14 bits. */
#define GS_SLICE_BANDS 8
#define GS_SLICE_UNIT 128
#define GS_SLICE_MAX_GROUP_SIZE 9
#define GS_SLICE_MAX_CELLS (GS_SLICE_MAX_GROUP_SIZE * GS_SLICE_MAX_GROUP_SIZE)

/* Adds a cell to the shape of the latest step that had one more cell left to take. */
typedef struct {
  guint8 cell;
  guint8 n_left;    /* after it */
  guint8 n_endings; /* where that is 1: the steps that follow it and leave none */
} GsSliceStep;

typedef struct {
  const GsSliceStep *steps;
  gsize n_steps;
  int offsets[GS_SLICE_MAX_CELLS]; /* from the origin, of each cell that a shape can hold */
  guint n_cells;
  GsRules rules;
  const guint8 *is_s;
  const guint8 *is_y;
} GsSliceWalk;

/* The sweep works on tables of residues below 2^31, in strips of this many entries. */
#define GS_STRIP_LENGTH 8

/* The first @n_paired entries from @at in one table go with those from @partner in another. */
typedef struct {
  guint16 at;
  guint16 partner;
  guint16 n_paired;
} GsStrip;

/* Strips that cover a part of a table, in order; each may overlap the next. Listing them saves
 * the branches that the tables' uneven rows would otherwise take. */
typedef struct {
  const GsStrip *strips;
  gsize n_strips;
  guint end; /* of the part, which the last strip may pass */
  guint32 modulus;
} GsStretch;

typedef struct {
  /* Sets all the bits of each lane whose cell holds @value, and clears the others. */
  void (*mark) (guint8 *out, const char *cells, gsize n_cells, char value, guint lane_bytes);
  /* Copies lanes into lanes of twice the size, @lane_bytes. */
  void (*widen) (guint8 *out, const guint8 *in, gsize out_bytes, guint lane_bytes);
  void (*choose) (const GsPlaneChoice *choice);

  /* Sets bit @band of each byte whose cell holds @value. */
  void (*mark_band) (guint8 *out, const char *cells, gsize n_cells, char value, guint band);
  /* Counts the shapes that are valid groups from each origin in the unit at @position. */
  void (*walk) (guint16 counts[GS_SLICE_BANDS][GS_SLICE_UNIT], const GsSliceWalk *walk,
                gsize position);

  /* out = in + partners */
  void (*gather) (guint32 *out, const guint32 *in, const guint32 *partners,
                  const GsStretch *stretch);
  /* partners += in, which also rewrites up to a strip of what follows, unchanged */
  void (*scatter) (guint32 *partners, const guint32 *in, const GsStretch *stretch);
  /* The sum of in * partners. */
  guint32 (*multiply) (const guint32 *in, const guint32 *partners, const GsStretch *stretch);
} GsKernels;

const GsKernels *gs_kernels_get_portable (void);

/* The fastest that this processor can run. */
const GsKernels *gs_kernels_get_best (void);
