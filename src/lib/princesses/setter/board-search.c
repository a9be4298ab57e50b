/* Finding a board of S and Y with a given answer.
 *
 * An S in place of a Y never lowers the answer. So the search adds an S while the answer is too
 * low and takes one away while it is too high, and wanders among the boards near the target until
 * it lands on it. */
#include "lib/princesses/rules.h"
#include "lib/princesses/setter/sets.h"
#include "lib/princesses/setter/setter.h"
#include "lib/solve/solver.h"

#include <glib/gi18n-lib.h>

#define MAX_LISTED_SEATS (1 << 23) /* over all sets */
#define STEPS_BEFORE_PROOF 20000
#define MAX_AREA_FOR_PROOF 20

/* A board whose answer follows its changes. If its connected sets are few enough to list, a change
 * touches only those through one seat, which is far quicker than a solve. */
typedef struct {
  GsBoardSearch *search;
  GsBoard *board;
  mpz_t answer;

  GPtrArray *sets_through; /* for each cell, a GArray of set numbers; NULL if not listed */
  guint n_sets;
  guint8 *n_s; /* for each set */
  glong n_valid;
} Tracker;

static void
list_set (const guint *cells, gpointer user_data)
{
  Tracker *self = user_data;

  for (guint i = 0; i < gs_group_size (self->search->order->rules); i++)
    g_array_append_val (self->sets_through->pdata[cells[i]], self->n_sets);
  self->n_sets++;
}

/* Starts with all Y. */
static void
tracker_init (Tracker *self, GsBoardSearch *search)
{
  const GsGeneratorOptions *order = search->order;
  guint size = gs_group_size (order->rules);

  *self = (Tracker){ .search = search,
                     .board = gs_board_new (order->kind, order->rows, order->columns) };
  mpz_init (self->answer);
  if (gs_board_area (self->board) > GS_MODEL_MAX_AREA)
    return;

  self->sets_through = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  for (guint cell = 0; cell < gs_board_area (self->board); cell++)
    g_ptr_array_add (self->sets_through, g_array_new (FALSE, FALSE, sizeof (guint)));
  if (!gs_foreach_connected_set (self->board, size, FALSE, MAX_LISTED_SEATS / size, list_set, self))
    g_clear_pointer (&self->sets_through, g_ptr_array_unref);
  self->n_s = g_new0 (guint8, self->n_sets);
  self->n_valid = gs_min_s (order->rules) == 0 ? self->n_sets : 0;
}

static void
tracker_clear (Tracker *self)
{
  gs_board_unref (self->board);
  mpz_clear (self->answer);
  g_clear_pointer (&self->sets_through, g_ptr_array_unref);
  g_free (self->n_s);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Tracker, tracker_clear)

static void
tracker_flip (Tracker *self, guint cell)
{
  int change = self->board->cells[cell] == GS_SEAT_Y ? 1 : -1;

  self->board->cells[cell] = change > 0 ? GS_SEAT_S : GS_SEAT_Y;
  if (self->sets_through == NULL)
    return;

  const GArray *sets = self->sets_through->pdata[cell];
  int on_the_edge = (int) gs_min_s (self->search->order->rules) - (change > 0);
  glong n_crossing = 0;

  for (guint i = 0; i < sets->len; i++) {
    guint8 *n_s = &self->n_s[g_array_index (sets, guint, i)];

    n_crossing += *n_s == on_the_edge;
    *n_s += change;
  }
  self->n_valid += change * n_crossing;
}

/* Brings the answer up to date and offers the board. FALSE once the search is over. */
static gboolean
tracker_offer (Tracker *self)
{
  if (self->sets_through != NULL) {
    mpz_set_si (self->answer, self->n_valid);
  } else {
    g_autoptr (GsBoard) copy = gs_board_copy (self->board);
    g_autoptr (GsSolution) solution =
        gs_solve (copy, self->search->order->rules, &self->search->budget);

    if (!solution->proven) {
      gs_board_search_stop (self->search, solution->stopped);
      return FALSE;
    }
    mpz_set (self->answer, solution->answer);
  }
  gs_board_search_offer (self->search, self->board, self->answer);
  return gs_board_search_continues (self->search);
}

/* The sign of the answer less the one wanted. */
static int
tracker_compare (const Tracker *self)
{
  return mpz_cmp (self->answer, self->search->order->answer);
}

/* Flips up to @count random seats the way that brings the answer closer, or past the target. */
static void
step_towards_answer (Tracker *self, guint count)
{
  const char *from = tracker_compare (self) < 0 ? "Y" : "S";
  guint left = gs_board_count (self->board, from);

  for (guint cell = 0; count > 0 && left > 0; cell++) {
    if (self->board->cells[cell] == from[0] &&
        gs_random_below (self->search->rand, left--) < count) {
      tracker_flip (self, cell);
      count--;
    }
  }
}

/* The answers lie between those of all Y and of all S. Leaves the board all S. */
static gboolean
check_range (Tracker *self)
{
  const GsGeneratorOptions *order = self->search->order;

  if (!tracker_offer (self))
    return FALSE;

  g_autofree char *least = gs_count_format (self->answer);
  gboolean below_range = tracker_compare (self) > 0;

  for (guint cell = 0; cell < gs_board_area (self->board); cell++)
    tracker_flip (self, cell);
  if (!tracker_offer (self))
    return FALSE;
  if (!below_range && tracker_compare (self) > 0)
    return TRUE;

  g_autofree char *most = gs_count_format (self->answer);

  g_set_error (&self->search->stopped, GS_ERROR, GS_ERROR_IMPOSSIBLE,
               _ ("No such board exists: on %1$u × %2$u seats the answer is from %3$s to %4$s"),
               order->rows, order->columns, least, most);
  return FALSE;
}

static void
wander (Tracker *self, guint64 n_steps)
{
  guint stride = gs_board_area (self->board);

  for (guint64 step = 0; step < n_steps; step++) {
    /* Halving the stride finds the right number of S as a binary search would. */
    stride = (stride + 1) / 2;
    step_towards_answer (self, stride);
    if (!tracker_offer (self))
      return;
  }
}

/* In Gray code order, so that each board is one flip from the last. */
static void
try_all (Tracker *self)
{
  for (guint i = 1;
       i < 1U << gs_board_area (self->board) && gs_board_search_continues (self->search); i++) {
    tracker_flip (self, g_bit_nth_lsf (i, -1));
    tracker_offer (self);
  }
  gs_board_search_exhaust (self->search);
}

void
gs_princesses_search_boards (GsBoardSearch *search)
{
  gboolean can_prove = search->order->rows * search->order->columns <= MAX_AREA_FOR_PROOF;
  g_auto (Tracker) tracker;

  tracker_init (&tracker, search);
  if (!check_range (&tracker))
    return;
  wander (&tracker, can_prove ? STEPS_BEFORE_PROOF : G_MAXUINT64);
  if (gs_board_search_continues (search))
    try_all (&tracker);
}
