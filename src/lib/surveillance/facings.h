/* Sets of the ways that a camera may face. */
#pragma once

#include "lib/model/symmetry.h"
#include "lib/surveillance/rules.h"

/* Has the bit 1 << facing for each facing in it, a facing being a set of GsDirections. */
typedef guint16 GsFacingSet;

/* NOLINTBEGIN(bugprone-macro-parentheses): it declares its first argument. */
#define GS_FOR_EACH_FACING(facing, set)                                                            \
  for (guint facing##_left = (set), facing;                                                        \
       facing##_left != 0 && (facing = gs_facing_set_first (facing##_left), TRUE);                 \
       facing##_left &= facing##_left - 1)
/* NOLINTEND(bugprone-macro-parentheses) */

/* A side is the number of a direction's bit: 0 for north, and so on clockwise. */
#define GS_FOR_EACH_SIDE(side, directions) GS_FOR_EACH_FACING (side, directions)

static inline GsFacingSet
gs_facing_set_of (guint facing)
{
  return 1 << facing;
}

static inline gboolean
gs_facing_set_has (guint set, guint facing)
{
  return (gboolean) (set >> facing & 1);
}

static inline guint
gs_facing_set_first (guint set)
{
  return __builtin_ctz (set);
}

static inline gboolean
gs_facing_set_is_single (guint set)
{
  return set != 0 && (set & (set - 1)) == 0;
}

/* Every facing of a camera of @type, from 1 to 5. */
static inline GsFacingSet
gs_facing_set_all (guint type)
{
  static const GsFacingSet all[] = { 0x0116, 0x0420, 0x1248, 0x6880, 0x8000 };

  return all[type - 1];
}

/* The facings, of any type, that look in @direction. */
static inline GsFacingSet
gs_facing_set_looking (GsDirection direction)
{
  static const GsFacingSet looking[] = { 0xaaaa, 0xcccc, 0xf0f0, 0xff00 };

  return looking[__builtin_ctz (direction)];
}

/* The directions that some facing in @set looks in. */
static inline guint
gs_facing_set_union (guint set)
{
  return (set & 0xaaaa ? GS_NORTH : 0) | (set & 0xcccc ? GS_EAST : 0) |
         (set & 0xf0f0 ? GS_SOUTH : 0) | (set & 0xff00 ? GS_WEST : 0);
}

/* The directions that every facing in @set looks in. */
static inline guint
gs_facing_set_common (guint set)
{
  return (set & 0x5555 ? 0 : GS_NORTH) | (set & 0x3333 ? 0 : GS_EAST) |
         (set & 0x0f0f ? 0 : GS_SOUTH) | (set & 0x00ff ? 0 : GS_WEST);
}

/* How a camera faces in the image of a layout. */
static inline guint
gs_facing_get_image (guint facing, GsSymmetry symmetry)
{
  guint kept = symmetry == GS_SYMMETRY_ROTATE   ? 0
               : symmetry == GS_SYMMETRY_MIRROR ? GS_NORTH | GS_SOUTH
                                                : GS_ALL_DIRECTIONS;

  return (facing & kept) | (gs_facing_turn (gs_facing_turn (facing)) & ~kept);
}

/* How many cells lie between @cell and the edge on that @side. */
static inline guint
gs_count_cells_beyond (const GsBoard *board, guint cell, guint side)
{
  guint row = cell / board->columns;
  guint column = cell % board->columns;
  guint counts[] = { row, board->columns - 1 - column, board->rows - 1 - row, column };

  return counts[side];
}

/* What to add to a cell to get the next one on that @side. */
static inline int
gs_side_get_stride (const GsBoard *board, guint side)
{
  return gs_direction_row_step (1 << side) * (int) board->columns +
         gs_direction_column_step (1 << side);
}

/* The way from one cell to another in the same row or column. */
static inline GsDirection
gs_direction_between (const GsBoard *board, guint from, guint to)
{
  if (from / board->columns == to / board->columns)
    return to > from ? GS_EAST : GS_WEST;
  return to > from ? GS_SOUTH : GS_NORTH;
}
