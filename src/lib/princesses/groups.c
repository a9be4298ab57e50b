#include "lib/princesses/groups.h"

#include "lib/princesses/method.h"
#include "lib/princesses/solver.h"

#include <string.h>

/* Finding a group can cost as much as counting them all, and its neighbours then come almost
 * free. So a margin around each run is fetched too, which grows while the caller reads on. */
#define MIN_MARGIN 128
#define MAX_MARGIN_CELLS (1 << 20)

struct GsGroups {
  GsTally *tally;
  guint margin;
  mpz_t first_fetched;
  guint n_fetched;
  guint *fetched;
};

GsGroups *
gs_groups_new (const GsSolution *proven, guint through, const GsBudget *budget, GError **error)
{
  g_assert (proven->proven);
  g_assert (through == GS_NO_CELL || through < gs_board_area (proven->board));

  const GsTally *all = gs_princesses_solution (proven)->tally;
  GsWork work = { .budget = budget, .kernels = all->kernels };
  g_autoptr (GsTally) tally =
      through == GS_NO_CELL ? gs_tally_ref (all) : all->method->filter (&work, all, through);

  if (!gs_work_finish (&work, error))
    return NULL;

  GsGroups *self = g_atomic_rc_box_new0 (GsGroups);

  self->tally = g_steal_pointer (&tally);
  mpz_init (self->first_fetched);
  return self;
}

GsGroups *
gs_groups_ref (GsGroups *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_groups (gpointer data)
{
  GsGroups *self = data;

  gs_tally_unref (self->tally);
  mpz_clear (self->first_fetched);
  g_free (self->fetched);
}

void
gs_groups_unref (GsGroups *self)
{
  g_atomic_rc_box_release_full (self, clear_groups);
}

void
gs_groups_count (const GsGroups *self, mpz_t count)
{
  mpz_set (count, self->tally->total);
}

/* Where group @index is among those fetched, counting the place just after them; or else -1. */
static gint64
find_fetched (const GsGroups *self, const mpz_t index)
{
  g_auto (GsCount) place = GS_COUNT_INIT (place);

  mpz_sub (place, index, self->first_fetched);
  if (self->n_fetched == 0 || mpz_sgn (place) < 0 || mpz_cmp_ui (place, self->n_fetched) > 0)
    return -1;
  return (gint64) mpz_get_ui (place);
}

static guint
at_most (const mpz_t count, guint limit)
{
  return mpz_cmp_ui (count, limit) < 0 ? (guint) mpz_get_ui (count) : limit;
}

static gboolean
fetch_around (GsGroups *self, GsWork *work, const mpz_t first, guint n_groups)
{
  guint k = gs_group_size (self->tally->rules);
  gboolean reading_on = find_fetched (self, first) >= 0;
  g_auto (GsCount) n_left = GS_COUNT_INIT (n_left);

  mpz_sub (n_left, self->tally->total, first);
  g_assert (mpz_sgn (first) >= 0 && mpz_cmp_ui (n_left, n_groups) >= 0);
  self->margin = reading_on ? MIN (8 * self->margin, MAX_MARGIN_CELLS / k) : MIN_MARGIN;

  guint n_before = reading_on ? 0 : at_most (first, self->margin);
  guint n_wanted = n_before + at_most (n_left, n_groups + self->margin);

  mpz_sub_ui (self->first_fetched, first, n_before);
  self->n_fetched = 0;
  self->fetched = g_renew (guint, self->fetched, (gsize) n_wanted * k);
  if (!self->tally->method->list (work, self->tally, self->first_fetched, n_wanted, self->fetched))
    return FALSE;
  self->n_fetched = n_wanted;
  return TRUE;
}

/* By insertion, as groups are small and come nearly in order. */
static void
copy_sorted (guint *to, const guint *from, guint n_cells)
{
  for (guint i = 0; i < n_cells; i++) {
    guint place = i;

    for (; place > 0 && to[place - 1] > from[i]; place--)
      to[place] = to[place - 1];
    to[place] = from[i];
  }
}

gboolean
gs_groups_get (GsGroups *self, const mpz_t first, guint n_groups, guint *cells,
               const GsBudget *budget, GError **error)
{
  GsWork work = { .budget = budget, .kernels = self->tally->kernels };
  gsize k = gs_group_size (self->tally->rules);
  gint64 place = find_fetched (self, first);

  if (n_groups > 0 && (place < 0 || place + n_groups > self->n_fetched)) {
    if (!gs_work_check (&work) || !fetch_around (self, &work, first, n_groups))
      return gs_work_finish (&work, error);
    place = find_fetched (self, first);
  }
  for (gsize i = 0; i < n_groups; i++)
    copy_sorted (&cells[i * k], &self->fetched[(place + i) * k], k);
  return TRUE;
}
