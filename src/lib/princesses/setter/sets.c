#include "lib/princesses/setter/sets.h"

#include "lib/princesses/rules.h"

typedef struct {
  const GsBoard *board;
  guint size;
  gboolean wrap;
  gint64 steps_left;
  GsSetFunc func;
  gpointer user_data;

  guint8 *queued; /* for each cell: in the queue, or the first cell of earlier sets */
  guint queue[GS_MAX_NEIGHBOURS * GS_MAX_GROUP_SIZE];
  guint cells[GS_MAX_GROUP_SIZE];
} Listing;

guint
gs_list_neighbours (const GsBoard *board, guint cell, gboolean wrap,
                    guint neighbours[GS_MAX_NEIGHBOURS])
{
  guint column = cell % board->columns;
  const guint beside[GS_MAX_NEIGHBOURS] = {
    cell - board->columns, /* Above the first row, this is past the end too. */
    wrap || column > 0 ? cell - 1 : GS_NO_CELL,
    wrap || column + 1 < board->columns ? cell + 1 : GS_NO_CELL,
    cell + board->columns,
  };
  guint count = 0;

  for (guint i = 0; i < GS_MAX_NEIGHBOURS; i++) {
    if (beside[i] < gs_board_area (board) && board->cells[beside[i]] != GS_NO_SEAT)
      neighbours[count++] = beside[i];
  }
  return count;
}

/* Redelmeier's method: a cell that is passed over stays queued, so no set comes up twice. */
static void
grow (Listing *self, guint n_cells, guint first, guint end)
{
  for (guint i = first; i < end && --self->steps_left >= 0; i++) {
    self->cells[n_cells] = self->queue[i];
    if (n_cells + 1 == self->size) {
      self->func (self->cells, self->user_data);
      continue;
    }

    guint neighbours[GS_MAX_NEIGHBOURS];
    guint n_neighbours = gs_list_neighbours (self->board, self->queue[i], self->wrap, neighbours);
    guint new_end = end;

    for (guint n = 0; n < n_neighbours; n++) {
      if (!self->queued[neighbours[n]])
        self->queue[new_end++] = neighbours[n];
      self->queued[neighbours[n]] = TRUE;
    }
    grow (self, n_cells + 1, i + 1, new_end);
    while (new_end > end)
      self->queued[self->queue[--new_end]] = FALSE;
  }
}

gboolean
gs_foreach_connected_set (const GsBoard *board, guint size, gboolean wrap, gint64 max_steps,
                          GsSetFunc func, gpointer user_data)
{
  g_autofree guint8 *queued = g_new0 (guint8, gs_board_area (board));
  Listing listing = { board, size, wrap, max_steps, func, user_data, .queued = queued };

  for (guint cell = 0; cell < gs_board_area (board); cell++) {
    queued[cell] = TRUE;
    listing.queue[0] = cell;
    if (board->cells[cell] != GS_NO_SEAT)
      grow (&listing, 0, 0, 1);
  }
  return listing.steps_left >= 0;
}
