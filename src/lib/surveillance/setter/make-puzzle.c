/* Making a puzzle of a given difficulty: which searches to run, in what order and for how long. */
#include <glib/gi18n-lib.h>

#include "lib/surveillance/setter/anneal.h"
#include "lib/surveillance/setter/exhaustive.h"
#include "lib/surveillance/setter/setter.h"

/* Effort is in cells visited, of which a core does some 200 million a second. */
#define FIRST_EFFORT_PER_CELL 100000
#define MAX_EFFORT_TO_TRY_ALL 150000000
#define SPARSE_EFFORT 15000000
#define SPARSE_RUNS 6

/* Attempts before the style is given up, and before a tiny plan is settled by trying every board.
 */
#define STYLED_ATTEMPTS 4
#define ATTEMPTS_BEFORE_PROOF 6

/* A chain of five rounds needs about this many cameras. */
#define EXPERT_CAMERAS 10

static guint
count_pieces (const GsBoard *board)
{
  return gs_board_area (board) - gs_board_count (board, "0");
}

/* Each attempt allows more cameras than the last, and the later ones ask for nothing else. */
static GsPuzzleStyle
choose_style (const GsPuzzlePlan *plan, guint attempt)
{
  guint area = gs_board_area (plan->base);
  gboolean is_styled = attempt < STYLED_ATTEMPTS;
  gboolean is_expert = plan->difficulty == GS_DIFFICULTY_EXPERT;
  guint fewest = is_expert && attempt % 4 != 3 ? MAX (area / 8, EXPERT_CAMERAS) : area / 8;
  guint most = MAX (MAX (area / 5, 5), fewest) + area * MIN (attempt, 10) / 25;
  guint undecided = MAX (is_expert ? 6 : 3, MIN (area / 14, 8 + area / 200));
  gboolean has_all_types = strlen (plan->types) == 4;

  fewest = is_styled || is_expert ? MIN (fewest, plan->max_pieces * 2 / 3) : 0;
  return (GsPuzzleStyle){
    .cameras = { CLAMP (fewest, plan->cameras.least, plan->cameras.most),
                 CLAMP (most, plan->cameras.least, plan->cameras.most) },
    .min_undecided = is_styled ? MIN (undecided, MAX (plan->cameras.most / 2, 1)) : 1 + attempt % 4,
    .varied = has_all_types && attempt < STYLED_ATTEMPTS / 2,
    .opening = is_styled && !is_expert,
    .heat = attempt % 2 == 0 ? 35 : 55,
  };
}

/* Later attempts get longer, slowly, since many short ones do better than one long one. */
static guint64
choose_effort (const GsPuzzlePlan *plan, guint attempt)
{
  guint64 area = gs_board_area (plan->base);

  return FIRST_EFFORT_PER_CELL * area * (1 + area / 400) * (1 + attempt / 8);
}

/* How many additions, from none up, are few enough that all their boards can be tried. */
static guint
count_searchable_sizes (const GsPuzzlePlan *plan)
{
  guint room = plan->max_pieces - count_pieces (plan->base);
  guint64 effort = 0;
  guint size = 0;

  for (; size <= room; size++) {
    effort += gs_count_plan_boards (plan, size) * gs_board_area (plan->base);
    if (effort > MAX_EFFORT_TO_TRY_ALL)
      break;
  }
  return size;
}

static gboolean
covers_plan (const GsPuzzlePlan *plan, guint n_sizes)
{
  return count_pieces (plan->base) + n_sizes >
         MIN (plan->max_pieces, plan->walls.most + plan->cameras.most);
}

static GsBoard *
try_sizes (GsPuzzleSearch *search, guint n_sizes)
{
  GsBoard *board = NULL;

  for (guint size = 0; size < n_sizes && board == NULL && search->stopped == NULL; size++)
    board = gs_try_plan_boards (search, size);
  if (board == NULL && search->stopped == NULL && covers_plan (search->plan, n_sizes))
    g_set_error_literal (&search->stopped, GS_ERROR, GS_ERROR_IMPOSSIBLE,
                         _ ("No such puzzle exists: every possible board was tried"));
  return board;
}

static GsBoard *
make_from_nothing (GsPuzzleSearch *search)
{
  const GsPuzzlePlan *plan = search->plan;
  guint n_sizes = count_searchable_sizes (plan);
  GsBoard *board = NULL;

  for (guint attempt = 0; board == NULL && gs_puzzle_search_goes_on (search); attempt++) {
    GsPuzzleStyle style = choose_style (plan, attempt);

    board = attempt == ATTEMPTS_BEFORE_PROOF && covers_plan (plan, n_sizes)
                ? try_sizes (search, n_sizes)
                : gs_anneal_puzzle (search, &style, choose_effort (plan, attempt));
  }
  return board;
}

/* The fewest changes for certain where all boards with so few can be tried. Past that, the best of
 * some runs of annealing. */
static GsBoard *
make_from_board (GsPuzzleSearch *search)
{
  const GsPuzzlePlan *plan = search->plan;
  guint n_sizes = count_searchable_sizes (plan);
  guint min_pieces = count_pieces (plan->base) + n_sizes;
  g_autoptr (GsBoard) best = try_sizes (search, n_sizes);

  for (guint run = 0; best == NULL || (run < SPARSE_RUNS && count_pieces (best) > min_pieces);
       run++) {
    GsPuzzleStyle style = { plan->cameras, 1 + run % 4, .heat = run % 2 == 0 ? 50 : 65 };
    g_autoptr (GsBoard) board = gs_anneal_sparse_puzzle (
        search, &style, min_pieces,
        best == NULL ? MAX (SPARSE_EFFORT, choose_effort (plan, run)) : SPARSE_EFFORT);

    /* The best so far would depend on when time ran out. */
    if (search->stopped != NULL)
      return NULL;
    if (board != NULL && (best == NULL || count_pieces (board) < count_pieces (best))) {
      g_clear_pointer (&best, gs_board_unref);
      best = g_steal_pointer (&board);
    }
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
