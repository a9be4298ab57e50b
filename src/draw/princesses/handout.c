#include "draw/princesses/handout.h"

#include "lib/princesses/groups.h"
#include "lib/princesses/rules.h"

GArray *
gs_list_first_groups (const GsSolution *proven, guint most, const GsBudget *budget, GError **error)
{
  guint count = mpz_cmp_ui (proven->answer, most) < 0 ? (guint) mpz_get_ui (proven->answer) : most;
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (guint));
  g_auto (GsCount) first = GS_COUNT_INIT (first);
  g_autoptr (GsGroups) groups = NULL;

  g_array_set_size (cells, count * gs_group_size (proven->rules));
  if (count > 0 && (!(groups = gs_groups_new (proven, GS_NO_CELL, budget, error)) ||
                    !gs_groups_get (groups, first, count, (guint *) cells->data, budget, error)))
    return NULL;
  return g_steal_pointer (&cells);
}
