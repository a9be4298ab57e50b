/* Walking from seat to seat, and finding a group that this misses. */
#include "lib/princesses/trace/partial-group.h"

#include "lib/princesses/groups.h"

#include <glib/gi18n-lib.h>

#define GROUPS_A_CALL 1024

static guint
find_free_neighbours (const GsPartialGroup *self, guint found[GS_N_SIDES])
{
  return gs_partial_group_find_neighbours (self, self->chosen[self->n_chosen - 1].cell,
                                           GS_SEAT_CHOSEN, 0, found);
}

static guint
count_next_seats (gconstpointer state)
{
  const GsPartialGroup *self = state;
  guint next[GS_N_SIDES];

  return self->n_chosen == 0 ? self->seats->len : find_free_neighbours (self, next);
}

static GsTraceMove
get_next_seat (gconstpointer state, guint child)
{
  const GsPartialGroup *self = state;
  guint next[GS_N_SIDES] = { 0 };

  if (self->n_chosen == 0)
    return gs_partial_group_get_later_seat (state, child);
  find_free_neighbours (self, next);
  return (GsTraceMove){ child, next[child], child };
}

/* Whether a path from @cell can cover the @n_left chosen seats that are not visited. */
static gboolean
can_cover (GsPartialGroup *self, guint cell, guint n_left)
{
  guint next[GS_N_SIDES];
  guint n_next = gs_partial_group_find_neighbours (self, cell, GS_SEAT_CHOSEN | GS_SEAT_VISITED,
                                                   GS_SEAT_CHOSEN, next);
  gboolean covered = n_left == 1;

  self->flags[cell] |= GS_SEAT_VISITED;
  for (guint i = 0; i < n_next && !covered; i++)
    covered = can_cover (self, next[i], n_left - 1);
  self->flags[cell] &= ~GS_SEAT_VISITED;
  return covered;
}

/* Whether a path that starts before @end in reading order covers the chosen seats. */
static gboolean
has_path_from_before (GsPartialGroup *self, guint end)
{
  for (guint i = 0; i < self->n_chosen; i++) {
    if (self->chosen[i].cell < end && can_cover (self, self->chosen[i].cell, self->n_chosen))
      return TRUE;
  }
  return FALSE;
}

/* A student's program keeps a set of the groups that it has counted, which grows without end. We
 * ask instead whether an earlier path covers the same seats: one that follows this path for a while
 * and then turns to an earlier neighbour. That only goes over branches which the walk has already
 * been through, so it is quick wherever the walk can get to. */
static gboolean
was_walked_before (GsPartialGroup *self)
{
  gboolean walked = has_path_from_before (self, self->chosen[0].cell);

  for (guint i = 1; i < self->n_chosen && !walked; i++) {
    guint next[GS_N_SIDES];
    guint n_next = gs_partial_group_find_neighbours (
        self, self->chosen[i - 1].cell, GS_SEAT_CHOSEN | GS_SEAT_VISITED, GS_SEAT_CHOSEN, next);

    self->flags[self->chosen[i - 1].cell] |= GS_SEAT_VISITED;
    for (guint j = 0; j < n_next && next[j] < self->chosen[i].cell && !walked; j++)
      walked = can_cover (self, next[j], self->n_chosen - i);
  }
  gs_partial_group_forget_visits (self);
  return walked;
}

static GsTraceEvent
judge_path (gpointer state)
{
  GsTraceEvent event = gs_partial_group_judge_allies (state);

  return event == GS_TRACE_FIND && was_walked_before (state) ? GS_TRACE_COUNTED_BEFORE : event;
}

typedef enum {
  WALKABLE,
  MISSED,
  PLAINLY_MISSED, /* it has three dead ends, and a path has only two ends */
} Walkability;

static Walkability
try_walking (GsPartialGroup *self, const guint *group)
{
  guint next[GS_N_SIDES];
  guint n_dead_ends = 0;

  for (guint i = 0; i < self->group_size; i++)
    gs_partial_group_choose (self, (GsTraceMove){ .cell = group[i] });
  for (guint i = 0; i < self->group_size; i++)
    n_dead_ends += gs_partial_group_find_neighbours (self, group[i], GS_SEAT_CHOSEN, GS_SEAT_CHOSEN,
                                                     next) == 1;

  Walkability result = n_dead_ends > 2                           ? PLAINLY_MISSED
                       : has_path_from_before (self, GS_NO_CELL) ? WALKABLE
                                                                 : MISSED;

  while (self->n_chosen > 0)
    gs_partial_group_unchoose (self, self->chosen[self->n_chosen - 1]);
  return result;
}

/* The paths counted fewer groups than there are, so one is missed. Of the first batch that has any,
 * this takes the one that shows it best. */
static gboolean
find_missed_group (const GsSolution *proven, GArray *missed, const GsBudget *budget, GError **error)
{
  g_autoptr (GsPartialGroup) group = gs_partial_group_new (proven->board, proven->rules);
  g_autoptr (GsGroups) groups = gs_groups_new (proven, GS_NO_CELL, budget, error);
  gsize size = group->group_size;
  g_autofree guint *cells = g_new (guint, GROUPS_A_CALL * size);
  g_auto (GsCount) first = GS_COUNT_INIT (first);
  g_auto (GsCount) n_left = GS_COUNT_INIT (n_left);
  Walkability best = WALKABLE;

  while (best == WALKABLE) {
    mpz_sub (n_left, proven->answer, first);

    guint n_groups = mpz_cmp_ui (n_left, GROUPS_A_CALL) < 0 ? mpz_get_ui (n_left) : GROUPS_A_CALL;

    g_assert (n_groups > 0);
    if (groups == NULL || !gs_groups_get (groups, first, n_groups, cells, budget, error))
      return FALSE;
    for (guint i = 0; i < n_groups && best != PLAINLY_MISSED; i++) {
      Walkability walkability = try_walking (group, &cells[i * size]);

      if (walkability > best) {
        best = walkability;
        g_array_set_size (missed, 0);
        g_array_append_vals (missed, &cells[i * size], size);
      }
    }
    mpz_add_ui (first, first, n_groups);
  }
  return TRUE;
}

static char *
explain_paths (const GsSolution *proven, guint64 result, GArray *cells, const GsBudget *budget,
               GError **error)
{
  g_autofree char *found = gs_number_format (result);
  g_autofree char *right = gs_count_format (proven->answer);

  if (!find_missed_group (proven, cells, budget, error))
    return NULL;
  return g_strdup_printf (
      _ ("Wrong: the answer is %1$s, not %2$s. This valid group branches, so no path can walk it."),
      right, found);
}

const GsTraceMethod gs_seat_trace_paths = {
  .id = "paths",
  .name = N_ ("Paths"),
  .summary =
      N_ ("A path walks from seat to neighbouring seat, which misses the groups that branch."),
  .puzzle = &gs_seat_trace_puzzle,
  .listing =
      (const GsTraceLine[]){
          { "def walk(size, options):", GS_TRACE_NONE },
          { "  if size == K:", GS_TRACE_NONE },
          { "    if allies(path) < T: return", GS_TRACE_TOO_FEW_ALLIES },
          { "    if set(path) in seen: return", GS_TRACE_COUNTED_BEFORE },
          { "    seen.add(set(path)); return", GS_TRACE_FIND },
          { "  for seat in options:", GS_TRACE_NONE },
          { "    if seat in path: continue", GS_TRACE_NONE },
          { "    path.append(seat)", GS_TRACE_TRY },
          { "    walk(size+1, next_to(seat))", GS_TRACE_NONE },
          { "    path.pop()", GS_TRACE_UNDO },
          { "walk(0, seats)", GS_TRACE_START },
          { "print(len(seen))", GS_TRACE_END },
          { NULL, GS_TRACE_NONE },
      },
  .call = "walk(#, …)",
  .count_children = count_next_seats,
  .get_move = get_next_seat,
  .apply = gs_partial_group_choose,
  .undo = gs_partial_group_unchoose,
  .judge_leaf = judge_path,
  .explain_error = explain_paths,
};
