/* Every choice of K seats. */
#include "lib/princesses/trace/partial-group.h"

#include <glib/gi18n-lib.h>

/* Those that leave enough seats after them, so that every branch ends in a leaf. */
static guint
count_later_seats (gconstpointer state)
{
  const GsPartialGroup *self = state;
  guint n_needed = gs_partial_group_get_first_place (self) + self->group_size - self->n_chosen;

  return MAX (self->seats->len + 1, n_needed) - n_needed;
}

static GsTraceEvent
judge_combination (gpointer state)
{
  GsPartialGroup *self = state;

  if (self->n_allies < self->min_s)
    return GS_TRACE_TOO_FEW_ALLIES;

  guint n_reached = gs_partial_group_flood (self, self->chosen[0].cell);

  gs_partial_group_forget_visits (self);
  return n_reached == self->group_size ? GS_TRACE_FIND : GS_TRACE_NOT_CONNECTED;
}

static void
count_combinations (gconstpointer state, mpz_t count)
{
  const GsPartialGroup *self = state;

  mpz_bin_uiui (count, self->seats->len, self->group_size);
}

const GsTraceMethod gs_seat_trace_combinations = {
  .id = "combinations",
  .name = N_ ("Combinations"),
  .summary = N_ (
      "Every choice of K seats is made, and then checked for enough allies and for being connected."),
  .puzzle = &gs_seat_trace_puzzle,
  .listing =
      (const GsTraceLine[]){
          { "def choose(size, start):", GS_TRACE_NONE },
          { "  if size == K:", GS_TRACE_NONE },
          { "    if allies(group) < T: return", GS_TRACE_TOO_FEW_ALLIES },
          { "    if flood(group) < K: return", GS_TRACE_NOT_CONNECTED },
          { "    count += 1; return", GS_TRACE_FIND },
          { "  for s in candidates(start):", GS_TRACE_NONE },
          { "    group.append(seats[s])", GS_TRACE_TRY },
          { "    choose(size + 1, s + 1)", GS_TRACE_NONE },
          { "    group.pop()", GS_TRACE_UNDO },
          { "choose(0, 0)", GS_TRACE_START },
          { "print(count)", GS_TRACE_END },
          { NULL, GS_TRACE_NONE },
      },
  .call = "choose(#, …)",
  .count_children = count_later_seats,
  .get_move = gs_partial_group_get_later_seat,
  .apply = gs_partial_group_choose,
  .undo = gs_partial_group_unchoose,
  .judge_leaf = judge_combination,
  .count_leaves = count_combinations,
};
