#include "lib/princesses/reason/seat-search.h"

#include <glib/gi18n-lib.h>

#define MAX_EFFORT 80000000
#define EFFORT_PER_CHECK 50000

/* The state of a cell. It knows the edges that it lies on, so that no step needs a division. */
enum {
  CLOSED = 1 << 0, /* no seat, an earlier root, or in the queue already */
  IS_ALLY = 1 << 1,
  AT_LEFT = 1 << 2,
  AT_RIGHT = 1 << 3,
};

GsSeatSearch *
gs_seat_search_new (const GsBoard *board, GsRules rules, const GsBudget *budget)
{
  GsSeatSearch *self = g_new0 (GsSeatSearch, 1);

  self->board = board;
  self->group_size = gs_group_size (rules);
  self->min_s = gs_min_s (rules);
  self->budget = budget;
  self->max_effort = MAX_EFFORT;
  self->states = g_new (guint8, gs_board_area (board));
  return self;
}

void
gs_seat_search_free (GsSeatSearch *self)
{
  g_clear_error (&self->error);
  g_free (self->states);
  g_free (self);
}

static gboolean
check_effort (GsSeatSearch *self)
{
  if (self->error != NULL)
    return FALSE;
  if (self->effort > self->max_effort) {
    g_set_error_literal (
        &self->error, GS_ERROR, GS_ERROR_OUT_OF_REACH,
        _ ("There are too many ways to join these seats to go through them. Try a smaller board or smaller groups"));
    return FALSE;
  }
  if (!gs_budget_check (self->budget, &self->error))
    return FALSE;
  self->next_check = self->effort + EFFORT_PER_CHECK;
  return TRUE;
}

static inline guint
enqueue (GsSeatSearch *self, guint end, guint cell, guint8 required)
{
  if ((self->states[cell] & (CLOSED | required)) != required)
    return end;
  self->states[cell] |= CLOSED;
  self->queue[end] = cell;
  return end + 1;
}

/* Once the set has all the rivals that it may have, only allies are queued. */
static inline guint
enqueue_neighbours (GsSeatSearch *self, guint end, guint cell)
{
  guint columns = self->board->columns;
  guint8 required = self->n_seats - self->n_allies == self->query.max_rivals ? IS_ALLY : 0;

  if (cell >= columns)
    end = enqueue (self, end, cell - columns, required);
  if (!(self->states[cell] & AT_LEFT))
    end = enqueue (self, end, cell - 1, required);
  if (!(self->states[cell] & AT_RIGHT))
    end = enqueue (self, end, cell + 1, required);
  if (cell + columns < gs_board_area (self->board))
    end = enqueue (self, end, cell + columns, required);
  return end;
}

/* Redelmeier's method: a seat that has had its turn stays closed, so no set comes up twice. */
static gboolean
grow (GsSeatSearch *self, guint first, guint end)
{
  const GsSeatQuery *query = &self->query;
  gboolean takes_rival = self->n_seats - self->n_allies < query->max_rivals;
  gboolean goes_on = TRUE;

  for (guint i = first; i < end && goes_on; i++) {
    guint cell = self->queue[i];
    gboolean is_ally = (self->states[cell] & IS_ALLY) != 0;

    if (!is_ally && !takes_rival)
      continue;
    if (G_UNLIKELY (++self->effort >= self->next_check) && !check_effort (self))
      return FALSE;

    self->seats[self->n_seats++] = cell;
    self->n_allies += is_ally;
    if (self->n_allies >= query->min_allies && (is_ally || self->n_seats == self->group_size)) {
      self->effort += self->n_seats >= self->group_size ? self->n_seats / 2 : 0;
      goes_on = query->func (self, query->user_data);
    }
    if (goes_on && self->n_seats < query->max_seats) {
      guint new_end = enqueue_neighbours (self, end, cell);

      goes_on = grow (self, i + 1, new_end);
      while (new_end > end)
        self->states[self->queue[--new_end]] &= ~CLOSED;
    }
    self->n_allies -= is_ally;
    self->n_seats--;
  }
  return goes_on;
}

static gboolean
begin (GsSeatSearch *self, const GsSeatQuery *query)
{
  const GsBoard *board = self->board;
  guint area = gs_board_area (board);

  self->query = *query;
  for (guint cell = 0; cell < area; cell++) {
    self->states[cell] = (board->cells[cell] == GS_NO_SEAT ? CLOSED : 0) |
                         (board->cells[cell] == GS_SEAT_S ? IS_ALLY : 0);
  }
  for (guint cell = 0; cell < area; cell += board->columns) {
    self->states[cell] |= AT_LEFT;
    self->states[cell + board->columns - 1] |= AT_RIGHT;
  }
  self->effort += 8 + area / 8;
  return self->error == NULL && (self->effort < self->next_check || check_effort (self));
}

static gboolean
grow_from (GsSeatSearch *self, guint root)
{
  self->states[root] |= CLOSED;
  self->queue[0] = root;
  return grow (self, 0, 1);
}

gboolean
gs_seat_search_from (GsSeatSearch *self, const GsSeatQuery *query, const guint *roots,
                     guint n_roots)
{
  gboolean goes_on = begin (self, query);

  for (guint i = 0; i < n_roots && goes_on; i++)
    goes_on = grow_from (self, roots[i]);
  return goes_on;
}

gboolean
gs_seat_search_all (GsSeatSearch *self, const GsSeatQuery *query)
{
  const GsBoard *board = self->board;
  gboolean goes_on = begin (self, query);

  for (guint cell = 0; cell < gs_board_area (board) && goes_on; cell++) {
    if (board->cells[cell] == GS_SEAT_S || (self->min_s == 0 && board->cells[cell] == GS_SEAT_Y))
      goes_on = grow_from (self, cell);
  }
  return goes_on;
}

GsSeatQuery
gs_seat_search_ask_for_groups (const GsSeatSearch *self, GsSeatSetFunc func, gpointer user_data)
{
  guint max_rivals = self->group_size - MIN (self->min_s, self->group_size);

  return (GsSeatQuery){ self->group_size, max_rivals, self->min_s, func, user_data };
}

guint
gs_seat_search_sort (const GsSeatSearch *self, gboolean only_allies, guint *cells)
{
  guint count = 0;

  for (guint i = 0; i < self->n_seats; i++) {
    guint cell = self->seats[i];
    guint place = count;

    if (only_allies && !(self->states[cell] & IS_ALLY))
      continue;
    for (; place > 0 && cells[place - 1] > cell; place--)
      cells[place] = cells[place - 1];
    cells[place] = cell;
    count++;
  }
  return count;
}

gboolean
gs_seat_search_take_error (GsSeatSearch *self, GError **error)
{
  if (self->error == NULL)
    return FALSE;
  g_propagate_error (error, g_steal_pointer (&self->error));
  return TRUE;
}

gboolean
gs_seats_branch (const GsBoard *board, const guint *seats, guint n_seats)
{
  for (guint i = 0; i < n_seats; i++) {
    guint column = seats[i] % board->columns;
    guint touching = 0;

    for (guint j = 0; j < n_seats; j++) {
      touching += seats[j] + board->columns == seats[i] || seats[j] == seats[i] + board->columns ||
                  (column > 0 && seats[j] + 1 == seats[i]) ||
                  (column + 1 < board->columns && seats[j] == seats[i] + 1);
    }
    if (touching >= 3)
      return TRUE;
  }
  return FALSE;
}
