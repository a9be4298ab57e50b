#include "lib/princesses/attempt.h"

#include "lib/model/shapes.h"
#include "lib/princesses/rules.h"

#include <glib/gi18n-lib.h>

static int
compare_cells (gconstpointer a, gconstpointer b)
{
  return (int) *(const guint *) a - (int) *(const guint *) b;
}

gboolean
gs_cells_contain (const GArray *sorted_cells, guint cell)
{
  return g_array_binary_search ((GArray *) sorted_cells, &cell, compare_cells, NULL);
}

static guint
count_pieces (const GsBoard *board, const GArray *picks)
{
  g_autoptr (GsBoard) marks = gs_board_new (board->kind, board->rows, board->columns);
  guint pieces = 0;

  for (guint i = 0; i < picks->len; i++)
    marks->cells[g_array_index (picks, guint, i)] = GS_SEAT_S;
  for (guint i = 0; i < picks->len; i++) {
    guint cell = g_array_index (picks, guint, i);

    if (marks->cells[cell] == GS_SEAT_S) {
      gs_board_flood (marks, cell, GS_NO_SEAT);
      pieces++;
    }
  }
  return pieces;
}

static void
take_picks (GsSeatAttempt *self, GArray *picks)
{
  g_clear_pointer (&self->picks, g_array_unref);
  self->picks = picks;
  self->pieces = count_pieces (self->board, picks);
  self->s_seats = 0;
  for (guint i = 0; i < picks->len; i++)
    self->s_seats += self->board->cells[g_array_index (picks, guint, i)] == GS_SEAT_S;

  self->valid = picks->len == gs_group_size (self->rules) && self->pieces == 1 &&
                self->s_seats >= gs_min_s (self->rules);
  self->repeated =
      self->valid &&
      !g_hash_table_add (self->found, g_bytes_new (picks->data, picks->len * sizeof (guint)));
}

void
gs_seat_attempt_clear (GsSeatAttempt *self)
{
  take_picks (self, g_array_new (FALSE, FALSE, sizeof (guint)));
}

void
gs_seat_attempt_toggle (GsSeatAttempt *self, guint cell)
{
  if (self->board->cells[cell] == GS_NO_SEAT)
    return;

  GArray *picks = g_array_copy (self->picks);
  guint index = 0;

  if (g_array_binary_search (picks, &cell, compare_cells, &index)) {
    g_array_remove_index (picks, index);
  } else {
    g_array_append_val (picks, cell);
    g_array_sort (picks, compare_cells);
  }
  take_picks (self, picks);
}

static char *
describe_faults (const GsSeatAttempt *self)
{
  g_autofree char *pieces = self->pieces == 2 ? g_strdup (_ ("two pieces"))
                                              : g_strdup_printf (_ ("%u pieces"), self->pieces);
  g_autofree char *allies =
      g_strdup_printf (_ ("only %1$u S, needs %2$u"), self->s_seats, gs_min_s (self->rules));

  if (self->pieces > 1 && self->s_seats < gs_min_s (self->rules))
    /* Translators: two reasons, such as "two pieces" and "only 3 S, needs 4". */
    return g_strdup_printf (_ ("Not a group: %1$s, and %2$s"), pieces, allies);
  return g_strdup_printf (_ ("Not a group: %s"), self->pieces > 1 ? pieces : allies);
}

char *
gs_seat_attempt_describe (const GsSeatAttempt *self)
{
  guint size = gs_group_size (self->rules);

  if (self->valid)
    return g_strdup (self->repeated ? _ ("A valid group, but you found it before")
                                    : _ ("A valid group"));
  if (self->picks->len < size)
    return g_strdup_printf (_ ("Seats picked: %1$u of %2$u"), self->picks->len, size);
  if (self->picks->len > size)
    return g_strdup_printf (_ ("Not a group: %1$u seats, needs %2$u"), self->picks->len, size);
  return describe_faults (self);
}

GsSeatAttempt *
gs_seat_attempt_new (const GsBoard *board, GsRules rules)
{
  GsSeatAttempt *self = g_new0 (GsSeatAttempt, 1);

  self->board = gs_board_ref (board);
  self->rules = rules;
  self->found =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  gs_seat_attempt_clear (self);
  return self;
}

void
gs_seat_attempt_free (GsSeatAttempt *self)
{
  gs_board_unref (self->board);
  g_array_unref (self->picks);
  g_hash_table_unref (self->found);
  g_free (self);
}
