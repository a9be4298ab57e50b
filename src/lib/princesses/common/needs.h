/* Both methods count the ways to finish a group by its need: at least how many more of its seats
 * must be S. Taking an S lowers the need by one, down to 0.
 *
 * With r seats left, K - r are taken, so the need cannot be below T - (K - r). It starts at T,
 * and one above r cannot be met. Tables have entries only for the needs between, and whatever
 * would lead outside them counts as 0. */
#pragma once

#include "lib/princesses/rules.h"

static inline guint
gs_least_need (GsRules rules, guint n_left)
{
  return MAX (gs_min_s (rules) + n_left, gs_group_size (rules)) - gs_group_size (rules);
}

static inline guint
gs_most_need (GsRules rules, guint n_left)
{
  return MIN (gs_min_s (rules), n_left);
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
