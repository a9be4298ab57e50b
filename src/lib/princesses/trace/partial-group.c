#include "lib/princesses/trace/partial-group.h"

#include "lib/model/shapes.h"

gpointer
gs_partial_group_new (const GsBoard *board, GsRules rules)
{
  GsPartialGroup *self = g_new0 (GsPartialGroup, 1);

  self->board = gs_board_ref (board);
  self->group_size = gs_group_size (rules);
  self->min_s = gs_min_s (rules);
  self->seats = g_array_new (FALSE, FALSE, sizeof (guint));
  self->flags = g_new0 (guint8, gs_board_area (board));
  for (guint cell = 0; cell < gs_board_area (board); cell++) {
    if (board->cells[cell] != GS_NO_SEAT)
      g_array_append_val (self->seats, cell);
  }
  return self;
}

void
gs_partial_group_free (gpointer state)
{
  GsPartialGroup *self = state;

  gs_board_unref (self->board);
  g_array_unref (self->seats);
  g_free (self->flags);
  g_free (self);
}

gboolean
gs_partial_group_is_leaf (gconstpointer state)
{
  const GsPartialGroup *self = state;

  return self->n_chosen == self->group_size;
}

void
gs_partial_group_choose (gpointer state, GsTraceMove move)
{
  GsPartialGroup *self = state;

  self->chosen[self->n_chosen++] = move;
  self->flags[move.cell] |= GS_SEAT_CHOSEN;
  self->n_allies += self->board->cells[move.cell] == GS_SEAT_S;
}

void
gs_partial_group_unchoose (gpointer state, GsTraceMove move)
{
  GsPartialGroup *self = state;

  self->n_chosen--;
  self->flags[move.cell] &= ~GS_SEAT_CHOSEN;
  self->n_allies -= self->board->cells[move.cell] == GS_SEAT_S;
}

guint
gs_partial_group_find_neighbours (const GsPartialGroup *self, guint cell, guint mask, guint wanted,
                                  guint found[GS_N_SIDES])
{
  static const GsPoint sides[GS_N_SIDES] = { { -1, 0 }, { 0, -1 }, { 0, 1 }, { 1, 0 } };
  GsPoint at = gs_board_locate (self->board, cell);
  guint n_found = 0;

  for (guint i = 0; i < GS_N_SIDES; i++) {
    guint other = gs_board_cell_at (
        self->board, (GsPoint){ at.row + sides[i].row, at.column + sides[i].column });

    if (other != GS_NO_CELL && self->board->cells[other] != GS_NO_SEAT &&
        (self->flags[other] & mask) == wanted)
      found[n_found++] = other;
  }
  return n_found;
}

void
gs_partial_group_forget_visits (GsPartialGroup *self)
{
  for (guint i = 0; i < self->n_chosen; i++)
    self->flags[self->chosen[i].cell] &= ~GS_SEAT_VISITED;
}

guint
gs_partial_group_get_first_place (const GsPartialGroup *self)
{
  return self->n_chosen > 0 ? self->chosen[self->n_chosen - 1].value + 1 : 0;
}

GsTraceMove
gs_partial_group_get_later_seat (gconstpointer state, guint child)
{
  const GsPartialGroup *self = state;
  guint place = gs_partial_group_get_first_place (self) + child;

  return (GsTraceMove){ child, g_array_index (self->seats, guint, place), place };
}

guint
gs_partial_group_flood (GsPartialGroup *self, guint cell)
{
  guint next[GS_N_SIDES];
  guint n_reached = 1;

  self->flags[cell] |= GS_SEAT_VISITED;
  while (gs_partial_group_find_neighbours (self, cell, GS_SEAT_CHOSEN | GS_SEAT_VISITED,
                                           GS_SEAT_CHOSEN, next) > 0)
    n_reached += gs_partial_group_flood (self, next[0]);
  return n_reached;
}

GsTraceEvent
gs_partial_group_judge_allies (gpointer state)
{
  const GsPartialGroup *self = state;

  return self->n_allies < self->min_s ? GS_TRACE_TOO_FEW_ALLIES : GS_TRACE_FIND;
}
