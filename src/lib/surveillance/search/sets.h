/* Disjoint sets of small numbers. The least member names its set. */
#pragma once

#include "lib/surveillance/search/work.h"

static inline guint32 *
gs_sets_new (guint n_members, GsSearchWork *work)
{
  guint32 *sets = gs_search_work_new (work, guint32, n_members);

  for (guint i = 0; i < n_members; i++)
    sets[i] = i;
  return sets;
}

static inline guint32
gs_sets_find (guint32 *sets, guint32 member)
{
  while (sets[member] != member)
    member = sets[member] = sets[sets[member]];
  return member;
}

static inline void
gs_sets_join (guint32 *sets, guint32 a, guint32 b)
{
  a = gs_sets_find (sets, a);
  b = gs_sets_find (sets, b);
  sets[MAX (a, b)] = MIN (a, b);
}
