/* Making a puzzle of a given difficulty: which searches to run, in what order and for how long. */
#include <glib/gi18n-lib.h>

#include "lib/surveillance/setter/anneal.h"
#include "lib/surveillance/setter/exhaustive.h"
#include "lib/surveillance/setter/setter.h"

/* Effort is in cells visited, of which a core does some 200 million a second. */
#define FIRST_EFFORT_PER_CELL 100000
#define FIRST_EFFORT_TO_TRY_ALL 150000000
#define PROOF_SHARE 4 /* its effort for each of annealing's, which takes longer over a cell */
#define SPARSE_EFFORT 15000000
#define SPARSE_RUNS 6

#define STYLED_ATTEMPTS 4 /* before the style is given up */
#define SMALL_AREA 150

static guint
count_pieces (const GsBoard *board)
{
  return gs_board_area (board) - gs_board_count (board, "0");
}

/* Each attempt allows more cameras than the last, and the later ones ask for nothing else. */
static GsPuzzleStyle
choose_style (const GsPuzzlePlan *plan, guint attempt)
{
  /* About how many cameras make it likely that a board needs each level. */
  static const guint knot_cameras[GS_N_DIFFICULTIES] = { 0, 0, 3, 5, 14 };
  guint area = gs_board_area (plan->base);
  gboolean is_styled = attempt < STYLED_ATTEMPTS;
  gboolean is_expert = plan->difficulty == GS_DIFFICULTY_EXPERT;
  guint knot = knot_cameras[plan->difficulty];

  /* On a symmetric board a knot either lies across the middle, or comes twice. */
  if (plan->symmetry != GS_SYMMETRY_NONE && attempt % 3 != 0)
    knot = attempt % 3 == 1 ? 2 * knot : 3 * knot / 2;

  guint fewest = MAX (is_styled ? area / 8 : 0, attempt % 4 != 3 ? knot : 0);
  guint most = MAX (MAX (area / 5, 5), fewest) + area * MIN (attempt, 10) / 25;
  guint undecided = MAX (is_expert ? 6 : 3, MIN (area / 14, 8 + area / 200));
  gboolean has_all_types = strlen (plan->types) == 4;

  fewest = MIN (fewest, plan->max_pieces * 2 / 3);
  return (GsPuzzleStyle){
    .cameras = { CLAMP (fewest, plan->cameras.least, plan->cameras.most),
                 CLAMP (most, plan->cameras.least, plan->cameras.most) },
    .min_undecided = is_styled ? MIN (undecided, MAX (plan->cameras.most / 2, 1)) : 2 + attempt % 4,
    .varied = has_all_types && attempt < STYLED_ATTEMPTS / 2 && (!is_expert || area > SMALL_AREA),
    .opening = is_styled && !is_expert,
    .heat = attempt % 3 != 2 ? 35 : 55,
    .unsolved_cost = is_expert || area > SMALL_AREA ? (attempt % 3 != 2 ? 4 : 2) : 2 - attempt % 2,
  };
}

/* Later attempts get longer, slowly, since many short ones do better than one long one. */
static guint64
choose_effort (const GsPuzzlePlan *plan, guint attempt)
{
  guint64 area = gs_board_area (plan->base);

  return FIRST_EFFORT_PER_CELL * area * (1 + area / 400) * (1 + attempt / 8);
}

/* Trying every board, by the number of pieces that it adds, as far as the effort saved up goes. */
typedef struct {
  guint n_added; /* no puzzle adds fewer */
  guint64 savings;
} Proof;

static guint
count_room (const GsPuzzlePlan *plan)
{
  return MIN (plan->max_pieces, plan->walls.most + plan->cameras.most) - count_pieces (plan->base);
}

static guint64
estimate_effort (const GsPuzzlePlan *plan, guint n_added)
{
  return gs_count_plan_boards (plan, n_added) * gs_board_area (plan->base);
}

static gboolean
can_finish_proof (const GsPuzzlePlan *plan, const Proof *proof)
{
  guint64 effort = 0;

  for (guint n = proof->n_added; n <= count_room (plan) && effort <= proof->savings; n++)
    effort += estimate_effort (plan, n);
  return effort <= proof->savings;
}

/* A puzzle with the fewest pieces, if it comes to one. Stops the search if there is none at all. */
static GsBoard *
advance_proof (GsPuzzleSearch *search, Proof *proof)
{
  for (; search->stopped == NULL && proof->n_added <= count_room (search->plan); proof->n_added++) {
    guint64 effort = estimate_effort (search->plan, proof->n_added);

    if (effort > proof->savings)
      return NULL;
    proof->savings -= effort;

    GsBoard *board = gs_try_plan_boards (search, proof->n_added);

    if (board != NULL)
      return board;
  }
  if (search->stopped == NULL)
    g_set_error_literal (&search->stopped, GS_ERROR, GS_ERROR_IMPOSSIBLE,
                         _ ("No such puzzle exists: every possible board was tried"));
  return NULL;
}

/* On a tiny board, a search that keeps failing ends in trying every board. */
static GsBoard *
make_from_nothing (GsPuzzleSearch *search)
{
  const GsPuzzlePlan *plan = search->plan;
  GsBoard *board = NULL;
  Proof proof = { 0 };

  for (guint attempt = 0; board == NULL && gs_puzzle_search_goes_on (search); attempt++) {
    GsPuzzleStyle style = choose_style (plan, attempt);
    guint64 effort = choose_effort (plan, attempt);

    board = attempt > STYLED_ATTEMPTS && can_finish_proof (plan, &proof)
                ? advance_proof (search, &proof)
                : gs_anneal_puzzle (search, &style, effort);
    proof.savings += PROOF_SHARE * effort;
  }
  return board;
}

/* The fewest changes for certain where all boards with so few can be tried. Past that, the best of
 * some runs of annealing. */
static GsBoard *
make_from_board (GsPuzzleSearch *search)
{
  const GsPuzzlePlan *plan = search->plan;
  Proof proof = { .savings = FIRST_EFFORT_TO_TRY_ALL };
  g_autoptr (GsBoard) best = NULL;

  for (guint run = 0; best == NULL || run < SPARSE_RUNS; run++) {
    if (best == NULL)
      best = advance_proof (search, &proof);

    guint min_pieces = count_pieces (plan->base) + proof.n_added;

    if (best != NULL && count_pieces (best) == min_pieces)
      break;

    GsPuzzleStyle style = { plan->cameras, 2 + run % 3, .heat = run % 2 == 0 ? 50 : 65,
                            .unsolved_cost = 4 - run % 4 };
    guint64 effort = best == NULL ? MAX (SPARSE_EFFORT, choose_effort (plan, run)) : SPARSE_EFFORT;
    g_autoptr (GsBoard) board = gs_anneal_sparse_puzzle (search, &style, min_pieces, effort);

    /* The best so far would depend on when time ran out. */
    if (!gs_puzzle_search_goes_on (search))
      return NULL;
    if (board != NULL && (best == NULL || count_pieces (board) < count_pieces (best))) {
      g_clear_pointer (&best, gs_board_unref);
      best = g_steal_pointer (&board);
    }
    proof.savings += PROOF_SHARE * effort;
  }
  return g_steal_pointer (&best);
}

GsBoard *
gs_surveillance_make_puzzle (const GsGeneratorOptions *options, GRand *rand, const GsBudget *budget,
                             GError **error)
{
  g_auto (GsPuzzlePlan) plan;

  if (!gs_puzzle_plan_init (&plan, options, error))
    return NULL;

  GsPuzzleSearch search = { &plan, budget,
                            .random = (guint64) g_rand_int (rand) << 32 | 0x9e3779b9 };
  GsBoard *board = options->from != NULL ? make_from_board (&search) : make_from_nothing (&search);

  if (board == NULL)
    g_propagate_error (error, search.stopped);
  else
    g_clear_error (&search.stopped);
  return board;
}
