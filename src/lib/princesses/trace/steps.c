/* What the three searches share as traces: the words and the cells for each step. */
#include "lib/model/shapes.h"
#include "lib/princesses/trace/partial-group.h"

#include <glib/gi18n-lib.h>

static char *
describe_move (const GsBoard *board, GsTraceMove move)
{
  GsPoint at = gs_board_locate (board, move.cell);

  return g_strdup_printf ("(%d, %d) %c", at.row + 1, at.column + 1, board->cells[move.cell]);
}

static char *
describe_step (const GsTrace *trace)
{
  const GsPartialGroup *self = trace->state;
  GsPoint at = gs_board_locate (trace->board, trace->move.cell);
  g_autofree char *count = gs_number_format (trace->n_finds);

  switch ((int) trace->event) {
  case GS_TRACE_TRY:
    return g_strdup_printf (_ ("Row %1$d, column %2$d is chosen as seat %3$u of %4$u."), at.row + 1,
                            at.column + 1, self->n_chosen, self->group_size);
  case GS_TRACE_UNDO:
    return g_strdup_printf (_ ("Row %1$d, column %2$d is put back."), at.row + 1, at.column + 1);
  case GS_TRACE_FIND:
    return g_strdup_printf (
        _ ("These seats are connected and have enough allies, so they are valid group %s."), count);
  case GS_TRACE_TOO_FEW_ALLIES:
    return g_strdup_printf (_ ("These seats have too few allies: %1$u, where a group needs %2$u."),
                            self->n_allies, self->min_s);
  case GS_TRACE_NOT_CONNECTED:
    return g_strdup (_ (
        "These seats have enough allies, but a flood fill from the first does not reach them all."));
  case GS_TRACE_COUNTED_BEFORE:
    return g_strdup (_ ("Another path has already counted these seats."));
  default:
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE,
                                         "The search is over, and it counted %s valid group.",
                                         "The search is over, and it counted %s valid groups.",
                                         MIN (trace->n_finds, 2)),
                            count);
  }
}

static void
print_members (FILE *file, const GsTrace *trace)
{
  if (gs_trace_is_at_leaf (trace))
    fprintf (file, ",\"valid\":%s,\"allies\":%u", trace->event == GS_TRACE_FIND ? "true" : "false",
             ((const GsPartialGroup *) trace->state)->n_allies);
  if (trace->event == GS_TRACE_COUNTED_BEFORE)
    fputs (",\"repeat\":true", file);
}

gboolean
gs_seat_trace_is_path (const GsTrace *trace)
{
  return trace->method == &gs_seat_trace_paths;
}

GArray *
gs_seat_trace_dup_cells (const GsTrace *trace)
{
  GsPartialGroup *self = trace->state;
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (guint));

  if (trace->event == GS_TRACE_NOT_CONNECTED) {
    gs_partial_group_flood (self, self->chosen[0].cell);
    for (guint i = 0; i < self->n_chosen; i++) {
      if (!(self->flags[self->chosen[i].cell] & GS_SEAT_VISITED))
        g_array_append_val (cells, self->chosen[i].cell);
    }
    gs_partial_group_forget_visits (self);
  } else if (trace->method != &gs_seat_trace_combinations && self->n_chosen > 0 &&
             !gs_partial_group_is_leaf (self)) {
    guint first = trace->event == GS_TRACE_UNDO ? trace->move.child + 1 : 0;

    for (guint child = first; child < trace->method->count_children (self); child++) {
      guint cell = trace->method->get_move (self, child).cell;

      g_array_append_val (cells, cell);
    }
  }
  return cells;
}

const GsTracePuzzle gs_seat_trace_puzzle = {
  .new_state = gs_partial_group_new,
  .free_state = gs_partial_group_free,
  .is_leaf = gs_partial_group_is_leaf,
  .result_name = N_ ("Valid so far"),
  .previous_find_name = N_ ("Previous Valid Group"),
  .next_find_name = N_ ("Next Valid Group"),
  .describe_step = describe_step,
  .describe_move = describe_move,
  .print_members = print_members,
};

const GsTraceMethod *const gs_princesses_trace_methods[] = { &gs_seat_trace_combinations,
                                                             &gs_seat_trace_grow,
                                                             &gs_seat_trace_paths, NULL };
