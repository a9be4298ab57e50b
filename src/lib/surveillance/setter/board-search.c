/* Finding a board with a given answer.
 *
 * Too high an answer is easy to fix. A wall on a cell that a best layout leaves blind lowers that
 * layout's count by one and no other's by more, so the answer drops by exactly one, and a unique
 * layout stays unique. What is left to search for is a board whose answer is high enough. */
#include "lib/surveillance/setter/setter.h"
#include "lib/surveillance/solver.h"

#include <math.h>

#define SMALL_AREA 64
#define FIRST_DRAWS 200 /* on a small board, in the hope of one that needs no fixing */
#define HUDDLE_DRAWS 30
#define STEPS_BEFORE_PROOF 2000
#define MAX_BOARDS_FOR_PROOF 500000
#define SETBACK_ODDS 200 /* one worse board in so many is taken, to get out of dead ends */

typedef struct {
  GsSolution *solution;
  gint64 surplus;    /* the answer, less the one wanted */
  guint tied_camera; /* the cell of one that spoils the uniqueness wanted, or GS_NO_CELL */
  guint64 cost;      /* 0 if only walls are missing */
} Candidate;

static void
candidate_clear (Candidate *self)
{
  g_clear_pointer (&self->solution, gs_solution_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Candidate, candidate_clear)

static void
candidate_swap (Candidate *a, Candidate *b)
{
  Candidate spare = *a;

  *a = *b;
  *b = spare;
}

/* Charges about one for each camera that is free to turn. */
static void
assess_ties (Candidate *self, const GsSurveillanceSolution *solution)
{
  g_auto (GsCount) count = GS_COUNT_INIT (count);

  gs_best_layouts_count (solution->best_layouts, count);
  mpz_sub_ui (count, count, 1);
  self->cost += mpz_sizeinbase (count, 2);

  g_autoptr (GsLayout) last = gs_best_layouts_get (solution->best_layouts, count);

  for (guint i = 0; i < last->n_cameras; i++) {
    if (last->cameras[i].facing != solution->layout->cameras[i].facing)
      self->tied_camera = last->cameras[i].cell;
  }
}

/* Fills the empty @candidate and offers the board. FALSE once the search is over. */
static gboolean
assess (GsBoardSearch *search, const GsBoard *board, Candidate *candidate)
{
  const GsGeneratorOptions *order = search->order;
  gboolean is_unique_wanted = order->values[GS_GENERATE_UNIQUE].on;
  g_autoptr (GsSolution) plain = gs_solve (board, order->rules, &search->budget);

  candidate->solution = is_unique_wanted && plain->proven ? gs_solve_extras (plain, &search->budget)
                                                          : gs_solution_ref (plain);

  const GsSurveillanceSolution *solution = gs_surveillance_solution (candidate->solution);

  if (!plain->proven || (is_unique_wanted && solution->uniqueness == GS_UNIQUENESS_UNKNOWN)) {
    gs_board_search_stop (search, candidate->solution->stopped);
    return FALSE;
  }

  candidate->surplus =
      order->answer != NULL ? mpz_get_si (plain->answer) - mpz_get_si (order->answer) : 0;
  candidate->cost = MAX (-candidate->surplus, 0);
  candidate->tied_camera = GS_NO_CELL;
  if (is_unique_wanted && solution->uniqueness == GS_UNIQUENESS_SEVERAL)
    assess_ties (candidate, solution);
  else
    gs_board_search_offer (search, board, plain->answer);
  return gs_board_search_continues (search);
}

static void
wall_off_surplus (GsBoard *board, const Candidate *candidate, GRand *rand)
{
  const GsLayout *layout = gs_surveillance_solution (candidate->solution)->layout;
  guint n_blind = layout->blind_cells;
  guint wanted = candidate->surplus;

  for (guint cell = 0; wanted > 0; cell++) {
    if (board->cells[cell] == GS_FLOOR && !(layout->sight[cell] & GS_SIGHT_BEAMS) &&
        gs_random_below (rand, n_blind--) < wanted) {
      board->cells[cell] = GS_WALL;
      wanted--;
    }
  }
}

/* Moves the camera, changes its type, or removes it if the order allows. */
static void
disturb_camera (const GsBoardSearch *search, GsBoard *board, guint cell)
{
  guint choice =
      gs_random_below (search->rand, gs_order_get_cameras (search->order) == GS_ANY ? 3 : 2);
  guint other = gs_random_below (search->rand, gs_board_area (board));
  char camera = board->cells[cell];

  if (choice == 0) {
    board->cells[cell] = board->cells[other];
    board->cells[other] = camera;
  } else {
    board->cells[cell] =
        choice == 1 ? gs_random_value (search->rand, gs_order_get_types (search->order)) : GS_FLOOR;
  }
}

static void
disturb (const GsBoardSearch *search, GsBoard *board)
{
  static const char *const targets[] = { GS_CAMERAS, "6", "0" };
  guint cell = gs_board_pick (board, search->rand,
                              targets[gs_random_below (search->rand, G_N_ELEMENTS (targets))]);

  if (cell == GS_NO_CELL)
    return;
  if (gs_is_camera (board->cells[cell]))
    disturb_camera (search, board, cell);
  else
    board->cells[cell] = board->cells[cell] == GS_WALL ? GS_FLOOR : GS_WALL;
}

static GsBoard *
new_successor (const GsBoardSearch *search, const Candidate *current)
{
  GsBoard *board = gs_board_copy (current->solution->board);

  if (current->cost == 0) {
    wall_off_surplus (board, current, search->rand);
  } else if (current->tied_camera != GS_NO_CELL && g_rand_boolean (search->rand)) {
    disturb_camera (search, board, current->tied_camera);
  } else {
    /* Stride while the answer is far off. */
    for (guint i = gs_random_below (search->rand, 2 + (gsize) sqrt (current->cost)) + 1; i > 0; i--)
      disturb (search, board);
  }
  return board;
}

/* The highest answers need the cameras walled into a corner, which chance is slow to arrange. */
static GsBoard *
new_huddle (const GsBoardSearch *search)
{
  const GsGeneratorOptions *order = search->order;
  GsBoard *board = gs_board_new (order->kind, order->rows, order->columns);
  guint cameras = MAX (gs_order_get_cameras (order), 0);
  guint narrowest = MAX (1, (cameras + order->rows - 1) / order->rows);
  guint width = narrowest + gs_random_below (search->rand, order->columns - narrowest + 1);

  for (guint i = 0; i < cameras; i++) {
    guint row = i / width;
    guint column = i % width;

    gs_board_set (board, row, column, gs_random_value (search->rand, gs_order_get_types (order)));
    if (row + 1 < order->rows)
      gs_board_set (board, row + 1, column, GS_WALL);
    if (column + 1 < order->columns)
      gs_board_set (board, row, column + 1, GS_WALL);
  }
  return board;
}

static gboolean
is_better (const Candidate *a, const Candidate *b)
{
  return a->cost < b->cost || (a->cost == b->cost && ABS (a->surplus) <= ABS (b->surplus));
}

static void
climb (GsBoardSearch *search, guint64 n_steps)
{
  guint n_draws = search->order->rows * search->order->columns <= SMALL_AREA ? FIRST_DRAWS : 3;
  g_auto (Candidate) current = { 0 };

  for (guint64 step = 0; step < n_steps; step++) {
    gboolean drawing = step < n_draws || (step < n_draws + HUDDLE_DRAWS && current.surplus < 0);
    g_autoptr (GsBoard) board = step < n_draws
                                    ? gs_surveillance_new_random (search->order, search->rand)
                                : drawing ? new_huddle (search)
                                          : new_successor (search, &current);
    g_auto (Candidate) next = { 0 };

    if (!assess (search, board, &next))
      return;
    if (step == 0 || is_better (&next, &current) ||
        (!drawing && gs_random_below (search->rand, SETBACK_ODDS) == 0))
      candidate_swap (&next, &current);
  }
}

static double
count_boards (const GsGeneratorOptions *order)
{
  guint area = order->rows * order->columns;
  double with_so_many = pow (2, area);
  double total = 0;

  for (guint cameras = 0; cameras <= gs_surveillance_max_cameras (order); cameras++) {
    if (gs_order_get_cameras (order) == GS_ANY || cameras == (guint) gs_order_get_cameras (order))
      total += with_so_many;
    with_so_many *=
        (double) strlen (gs_order_get_types (order)) * (area - cameras) / (cameras + 1) / 2;
  }
  return total;
}

/* Tries every way to fill @board from @cell on. FALSE once the search is over. */
static gboolean
try_all (GsBoardSearch *search, GsBoard *board, guint cell, guint cameras_left)
{
  if (gs_order_get_cameras (search->order) != GS_ANY && cameras_left > gs_board_area (board) - cell)
    return TRUE;
  if (cell == gs_board_area (board)) {
    g_autoptr (GsBoard) copy = gs_board_copy (board);
    g_auto (Candidate) candidate = { 0 };

    return assess (search, copy, &candidate);
  }

  g_autofree char *values =
      g_strconcat ("06", cameras_left > 0 ? gs_order_get_types (search->order) : "", NULL);

  for (const char *value = values; *value != '\0'; value++) {
    board->cells[cell] = *value;
    if (!try_all (search, board, cell + 1, cameras_left - gs_is_camera (*value)))
      return FALSE;
  }
  return TRUE;
}

void
gs_surveillance_search_boards (GsBoardSearch *search)
{
  const GsGeneratorOptions *order = search->order;
  gboolean can_prove = count_boards (order) <= MAX_BOARDS_FOR_PROOF;

  climb (search, can_prove ? STEPS_BEFORE_PROOF : G_MAXUINT64);
  if (gs_board_search_continues (search)) {
    g_autoptr (GsBoard) board = gs_board_new (order->kind, order->rows, order->columns);

    try_all (search, board, 0, gs_surveillance_max_cameras (order));
    gs_board_search_exhaust (search);
  }
}
