#include "lib/surveillance/rules.h"

#include "lib/base/count.h"

guint
gs_camera_n_facings (guint type)
{
  static const guint8 n_facings[] = { 4, 2, 4, 4, 1 };

  return n_facings[type - 1];
}

guint
gs_camera_facing (guint type, guint turns)
{
  static const guint8 unturned[] = {
    GS_NORTH,          GS_NORTH | GS_SOUTH, GS_NORTH | GS_EAST, GS_NORTH | GS_EAST | GS_SOUTH,
    GS_ALL_DIRECTIONS,
  };
  guint facing = unturned[type - 1];

  while (turns-- > 0)
    facing = gs_facing_turn (facing);
  return facing;
}

const char *
gs_facing_name (guint facing)
{
  static const char *const names[] = { "",  "N",  "E",  "NE",  "S",  "NS",  "ES",  "NES",
                                       "W", "NW", "EW", "NEW", "SW", "NSW", "ESW", "NESW" };

  return names[facing];
}
