/* Seven Princesses: count the connected groups of K seats of which at least T are S. */
#pragma once

#include "lib/model/board.h"

#define GS_SEAT_S 'S'
#define GS_SEAT_Y 'Y'
#define GS_NO_SEAT '.'

#define GS_MAX_GROUP_SIZE 255

enum {
  GS_PARAMETER_GROUP_SIZE,
  GS_PARAMETER_MIN_S,
};

/* K, the seats in a group. */
static inline guint
gs_group_size (GsRules rules)
{
  return rules.values[GS_PARAMETER_GROUP_SIZE];
}

/* T, the fewest S in a valid group. Above K, no group is valid. */
static inline guint
gs_min_s (GsRules rules)
{
  return rules.values[GS_PARAMETER_MIN_S];
}

static inline GsRules
gs_group_rules (guint group_size, guint min_s)
{
  return (GsRules){ { [GS_PARAMETER_GROUP_SIZE] = group_size, [GS_PARAMETER_MIN_S] = min_s } };
}
