/* Growing, by Redelmeier's method.
 *
 * A group starts from its first seat in reading order, so earlier seats are never options. Taking
 * an option gives up those before it for the rest of that branch, and they stay seen, so they do
 * not come back. Two branches thus differ in a seat that one has and the other cannot get, and each
 * connected group is reached exactly once. */
#include "lib/princesses/trace/partial-group.h"

#include <glib/gi18n-lib.h>

static guint
get_first_option (const GsPartialGroup *self)
{
  return self->n_chosen > 1 ? gs_partial_group_get_first_place (self) : 0;
}

static guint
count_options (gconstpointer state)
{
  const GsPartialGroup *self = state;

  if (self->n_chosen == 0)
    return self->seats->len;
  return self->n_options[self->n_chosen] - get_first_option (self);
}

static GsTraceMove
get_option (gconstpointer state, guint child)
{
  const GsPartialGroup *self = state;
  guint place = get_first_option (self) + child;

  if (self->n_chosen == 0)
    return gs_partial_group_get_later_seat (state, child);
  return (GsTraceMove){ child, self->options[place], place };
}

static void
grow_group (gpointer state, GsTraceMove move)
{
  GsPartialGroup *self = state;
  guint next[GS_N_SIDES];
  guint n_next = gs_partial_group_find_neighbours (self, move.cell, GS_SEAT_SEEN, 0, next);
  guint n_options = self->n_options[self->n_chosen];

  gs_partial_group_choose (self, move);
  for (guint i = 0; i < n_next; i++) {
    if (next[i] > self->chosen[0].cell) {
      self->flags[next[i]] |= GS_SEAT_SEEN;
      self->options[n_options++] = next[i];
    }
  }
  self->n_options[self->n_chosen] = n_options;
}

static void
shrink_group (gpointer state, GsTraceMove move)
{
  GsPartialGroup *self = state;

  gs_partial_group_unchoose (self, move);
  for (guint i = self->n_options[self->n_chosen]; i < self->n_options[self->n_chosen + 1]; i++)
    self->flags[self->options[i]] &= ~GS_SEAT_SEEN;
}

const GsTraceMethod gs_seat_trace_grow = {
  .id = "grow",
  .name = N_ ("Growing"),
  .summary = N_ (
      "Groups grow from their first seat, a neighbour at a time, so each connected group is met once."),
  .puzzle = &gs_seat_trace_puzzle,
  .listing =
      (const GsTraceLine[]){
          { "def grow(size, todo):", GS_TRACE_NONE },
          { "  if size == K:", GS_TRACE_NONE },
          { "    if allies(group) < T: return", GS_TRACE_TOO_FEW_ALLIES },
          { "    count += 1; return", GS_TRACE_FIND },
          { "  while todo:", GS_TRACE_NONE },
          { "    seat = todo.pop(0)", GS_TRACE_NONE },
          { "    new = unseen_next_to(seat)", GS_TRACE_NONE },
          { "    group.append(seat); see(new)", GS_TRACE_TRY },
          { "    grow(size + 1, todo + new)", GS_TRACE_NONE },
          { "    group.pop(); forget(new)", GS_TRACE_UNDO },
          { "for s in seats:", GS_TRACE_START },
          { "  see([s]); grow(0, [s])", GS_TRACE_NONE },
          { "print(count)", GS_TRACE_END },
          { NULL, GS_TRACE_NONE },
      },
  .call = "grow(#, …)",
  .count_children = count_options,
  .get_move = get_option,
  .apply = grow_group,
  .undo = shrink_group,
  .judge_leaf = gs_partial_group_judge_allies,
};
