#include "lib/princesses/groups.h"

#include "lib/princesses/walk.h"

#include <stdlib.h>
#include <string.h>

struct GsGroups {
  GsSolution *solution;
  guint through;
  guint64 count;
};

static gboolean
count_group (const guint *group, guint size, gpointer data)
{
  ((GsGroups *) data)->count++;
  return TRUE;
}

GsGroups *
gs_groups_new (const GsSolution *proven, guint through, const GsBudget *budget, GError **error)
{
  g_autoptr (GsGroups) self = g_atomic_rc_box_new0 (GsGroups);

  self->solution = gs_solution_ref (proven);
  self->through = through;
  if (through == GS_NO_CELL)
    self->count = mpz_get_ui (proven->answer);
  else if (!gs_walk_groups (proven->board, proven->rules, through, count_group, self, budget,
                            error))
    return NULL;
  return g_steal_pointer (&self);
}

GsGroups *
gs_groups_ref (GsGroups *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_groups (gpointer data)
{
  gs_solution_unref (((GsGroups *) data)->solution);
}

void
gs_groups_unref (GsGroups *self)
{
  g_atomic_rc_box_release_full (self, clear_groups);
}

void
gs_groups_count (const GsGroups *self, mpz_t count)
{
  mpz_set_ui (count, self->count);
}

typedef struct {
  guint64 to_skip;
  guint to_write;
  guint *cells;
} Run;

static int
compare_cells (const void *a, const void *b)
{
  return (int) *(const guint *) a - (int) *(const guint *) b;
}

static gboolean
collect_group (const guint *group, guint size, gpointer data)
{
  Run *run = data;

  if (run->to_skip > 0) {
    run->to_skip--;
    return TRUE;
  }
  memcpy (run->cells, group, size * sizeof *group);
  qsort (run->cells, size, sizeof *group, compare_cells);
  run->cells += size;
  return --run->to_write > 0;
}

gboolean
gs_groups_get (GsGroups *self, const mpz_t first, guint n_groups, guint *cells,
               const GsBudget *budget, GError **error)
{
  Run run = { mpz_get_ui (first), n_groups, cells };

  return n_groups == 0 || gs_walk_groups (self->solution->board, self->solution->rules,
                                          self->through, collect_group, &run, budget, error);
}
