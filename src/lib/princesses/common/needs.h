/* Both methods count the ways to finish a group by how many more of its seats must be S. With a
 * given number of seats left to take, only some such needs can occur and still be met. */
#pragma once

#include "lib/model/board.h"

static inline guint
gs_least_need (GsRules rules, guint n_left)
{
  return MAX (rules.min_s + n_left, rules.group_size) - rules.group_size;
}

static inline guint
gs_most_need (GsRules rules, guint n_left)
{
  return MIN (rules.min_s, n_left);
}

static inline guint
gs_count_needs (GsRules rules, guint n_left)
{
  return gs_most_need (rules, n_left) - gs_least_need (rules, n_left) + 1;
}

static inline guint
gs_need_after (guint need, gboolean took_s)
{
  return took_s && need > 0 ? need - 1 : need;
}
