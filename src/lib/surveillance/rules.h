/* Surveillance: turn the cameras so that the fewest floor cells stay unwatched. */
#pragma once

#include "lib/model/board.h"

#define GS_FLOOR '0'
#define GS_WALL '6'
#define GS_CAMERAS "12345"
#define GS_CONTEST_CAMERAS 8

/* A facing is a set of these. */
typedef enum {
  GS_NORTH = 1 << 0,
  GS_EAST = 1 << 1,
  GS_SOUTH = 1 << 2,
  GS_WEST = 1 << 3,
  GS_ALL_DIRECTIONS = 0xf,
} GsDirection;

static inline gboolean
gs_is_camera (char value)
{
  return value > GS_FLOOR && value < GS_WALL;
}

/* A quarter turn clockwise. */
static inline guint
gs_facing_turn (guint facing)
{
  return (facing << 1 | facing >> 3) & GS_ALL_DIRECTIONS;
}

static inline int
gs_direction_row_step (GsDirection direction)
{
  return (direction == GS_SOUTH) - (direction == GS_NORTH);
}

static inline int
gs_direction_column_step (GsDirection direction)
{
  return (direction == GS_EAST) - (direction == GS_WEST);
}

/* @type is from 1 to 5. Its facings are N, NS, NE, NES or NESW, turned clockwise @turns times. */
guint gs_camera_n_facings (guint type);
guint gs_camera_facing (guint type, guint turns);

/* Its letters in the order N, E, S, W. */
const char *gs_facing_name (guint facing);
