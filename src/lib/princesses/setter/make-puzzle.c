#include "lib/princesses/setter/make-puzzle.h"

#include "lib/model/reshape.h"
#include "lib/princesses/reason/fewest-edits.h"

#include <glib/gi18n-lib.h>

#define MAX_AREA (64 * 64)

#define STEPS_PER_ROUND 500
#define CHOOSY_ROUNDS 40
#define ROUNDS_BEFORE_PROOF 60
#define EFFORT_FOR_PROOF 200000000
#define MAX_AREA_FOR_PROOF 64

#define SEATS_PER_ALLY 7
#define EFFORT_FOR_DECOYS 30000000

#define N_SHARES 24
#define MAX_AREA_FOR_SHARES 36
#define EFFORT_FOR_SHARE 60000000
#define MAX_TRIES_FOR_SHARE 30

/* Beyond this an expert puzzle is only longer. */
#define MOST_POINTS_WANTED 24

/* What makes a puzzle of its level a good one: an ally that is not needed, and from the hard level
 * up the idea that a group can branch, which an easy one does without. */
static GsSeatGoal
raise_standard (GsSeatGoal goal, GsDifficulty level, guint min_s)
{
  goal.least_allies = min_s + 1;
  goal.most_points = MIN (goal.most_points, MOST_POINTS_WANTED + goal.groups);
  if (level != GS_DIFFICULTY_MEDIUM)
    goal.branch = level == GS_DIFFICULTY_EASY ? GS_BRANCH_NOT_NEEDED : GS_BRANCH_NEEDED;
  return goal;
}

/* Annealing leaves the allies in one cluster, which on a large board would give the group away. */
static void
add_decoys (GsSeatDesign *design)
{
  guint area = gs_board_area (design->board);
  guint64 last_effort = design->search->effort + EFFORT_FOR_DECOYS;
  g_autofree guint *order = gs_shuffle_indices (design->rand, area);

  for (guint i = 0; i < area && design->n_changes < area / SEATS_PER_ALLY &&
                    design->search->effort < last_effort;
       i++) {
    if (!gs_seat_design_allows (design, order[i], GS_SEAT_S))
      continue;

    GsSeatUndo undo = gs_seat_design_edit (design, order[i], GS_SEAT_S);

    if (!gs_seat_design_meets_goal (design))
      gs_seat_design_undo (design, undo);
  }
}

/* Goes on until the budget ends, unless the board is small enough to try every way. */
static GsEditsOutcome
fill_blank_board (GsSeatDesign *design, GsDifficulty level)
{
  GsSeatGoal plain = gs_seat_goal_for_level (design->goal.groups, level);
  GsSeatGoal choosy = raise_standard (plain, level, design->search->min_s);

  for (guint round = 0; design->search->error == NULL; round++) {
    design->goal = round < CHOOSY_ROUNDS ? choosy : plain;
    if (round == ROUNDS_BEFORE_PROOF && gs_board_area (design->board) <= MAX_AREA_FOR_PROOF) {
      GsEditsOutcome outcome = gs_seat_design_try_all (design, EFFORT_FOR_PROOF);

      if (outcome != GS_EDITS_NOT_FOUND)
        return outcome;
    }
    gs_seat_design_load (design, design->original);
    if (gs_seat_design_anneal (design, STEPS_PER_ROUND, FALSE)) {
      add_decoys (design);
      return GS_EDITS_FOUND;
    }
  }
  return GS_EDITS_NOT_FOUND;
}

/* Turns and flips the board until it is in @share, if it can be without losing its symmetry. */
static gboolean
turn_into_share (GsSeatDesign *design, guint share)
{
  g_autoptr (GsBoard) board = gs_board_ref (design->board);
  gboolean may_turn = board->rows == board->columns && design->symmetry != GS_SYMMETRY_MIRROR;

  for (guint i = 0; i < (may_turn ? 8 : 4); i++) {
    if ((gs_board_hash (board) * 2654435761U >> 16) % N_SHARES == share) {
      gs_seat_design_load (design, board);
      return TRUE;
    }

    g_autoptr (GsBoard) before = board;
    GsTransform flip = i % 2 == 0 ? GS_FLIP_HORIZONTAL : GS_FLIP_VERTICAL;

    board = gs_board_transform (before, i == 3 ? GS_TURN_CLOCKWISE : flip);
  }
  return FALSE;
}

/* A small board has only some hundreds of puzzles of a level, so chance alone would often give two
 * seeds the same one. Instead the puzzles are dealt into shares by their hash, and neighbouring
 * seeds look in different shares. */
static GsEditsOutcome
make_new_puzzle (GsSeatDesign *design, const GsGeneratorOptions *options)
{
  GsEditsOutcome outcome = fill_blank_board (design, options->difficulty);

  if (gs_board_area (design->board) > MAX_AREA_FOR_SHARES)
    return outcome;
  for (guint tries = 1;
       outcome == GS_EDITS_FOUND && !turn_into_share (design, options->serial % N_SHARES) &&
       tries < MAX_TRIES_FOR_SHARE && design->search->effort < EFFORT_FOR_SHARE;
       tries++)
    outcome = fill_blank_board (design, options->difficulty);
  return outcome;
}

static GsEditsOutcome
change_few_seats (GsSeatDesign *design)
{
  g_autoptr (GPtrArray) boards = g_ptr_array_new_with_free_func ((GDestroyNotify) gs_board_unref);
  GsEditsOutcome outcome = GS_EDITS_NOT_FOUND;

  while (outcome == GS_EDITS_NOT_FOUND && design->search->error == NULL)
    outcome = gs_seat_design_find_fewest (design, "S", 1, boards);
  if (outcome == GS_EDITS_FOUND)
    gs_seat_design_load (design, boards->pdata[0]);
  return outcome;
}

/* The board to start from, with the changes that the symmetry forces. */
static GsBoard *
make_start (const GsGeneratorOptions *options, GError **error)
{
  if (options->from == NULL)
    return gs_board_new (GS_KIND_PRINCESSES, options->rows, options->columns);

  g_autoptr (GsBoard) start = gs_board_copy (options->from);

  for (guint cell = 0; cell < gs_board_area (start); cell++) {
    char opposite = start->cells[gs_symmetry_get_image (options->symmetry, start, cell)];

    if (start->cells[cell] == GS_SEAT_Y) {
      start->cells[cell] = opposite;
    } else if (opposite != GS_SEAT_Y && opposite != start->cells[cell]) {
      g_set_error (
          error, GS_ERROR, GS_ERROR_IMPOSSIBLE,
          _ ("The board cannot be made symmetric: row %1$u, column %2$u differs from its opposite, and only Y seats may change"),
          cell / start->columns + 1, cell % start->columns + 1);
      return NULL;
    }
  }
  return g_steal_pointer (&start);
}

static gboolean
check_options (const GsGeneratorOptions *options, GError **error)
{
  guint most = gs_level_get_most_groups (options->difficulty);

  if (options->rows * options->columns > MAX_AREA)
    g_set_error (error, GS_ERROR, GS_ERROR_TOO_LARGE,
                 _ ("A puzzle of a given difficulty can have at most %u seats"), MAX_AREA);
  else if (gs_min_s (options->rules) == 0)
    g_set_error_literal (error, GS_ERROR, GS_ERROR_IMPOSSIBLE,
                         _ ("With T = 0 the allies do not matter, so no board has a difficulty"));
  else if (options->answer != NULL &&
           (mpz_sgn (options->answer) == 0 || mpz_cmp_ui (options->answer, most) > 0))
    g_set_error (error, GS_ERROR, GS_ERROR_IMPOSSIBLE,
                 _ ("A puzzle of this difficulty has from 1 to %u groups"), most);
  else
    return TRUE;
  return FALSE;
}

GsBoard *
gs_princesses_make_puzzle (const GsGeneratorOptions *options, GRand *rand, const GsBudget *budget,
                           GError **error)
{
  g_autoptr (GsBoard) start = check_options (options, error) ? make_start (options, error) : NULL;

  if (start == NULL)
    return NULL;

  guint groups = options->answer != NULL ? mpz_get_ui (options->answer) : 1;
  g_autoptr (GsSeatDesign) design = gs_seat_design_new (
      start, options->rules, gs_seat_goal_for_level (groups, options->difficulty), rand, budget);

  design->symmetry = options->symmetry;
  if (!gs_seat_design_check_goal (design, error))
    return NULL;

  GsEditsOutcome outcome =
      options->from != NULL ? change_few_seats (design) : make_new_puzzle (design, options);

  if (gs_seat_search_take_error (design->search, error))
    return NULL;
  if (outcome == GS_EDITS_FOUND)
    return gs_board_copy (design->board);
  g_set_error_literal (
      error, GS_ERROR, GS_ERROR_IMPOSSIBLE,
      options->from != NULL
          ? _ ("No such puzzle can be made from this board by changing only its Y seats")
          : _ ("No such puzzle exists: every board of this size was tried. Try a larger board, or another difficulty or number of groups"));
  return NULL;
}
