#include "lib/princesses/problem/problem.h"

#include "lib/princesses/problem/princesses-templates.h"
#include "lib/princesses/rules.h"

#include <math.h>

/* The number of polyominoes of n cells is close to SCALE * GROWTH^n / n. */
#define POLYOMINO_SCALE 0.317
#define POLYOMINO_GROWTH 4.063

/* Seconds for each connected set in C, and for each seat of each set in Python. */
#define C_STEP 1.25e-8
#define COMBINATION_STEP 6e-7
#define GROWTH_STEP 3e-6

/* The connected sets of up to K seats are no more than all the sets of seats, nor than a polyomino
 * of each shape at each seat. */
static double
bound_connected_sets (const GsBoard *board, GsRules rules)
{
  guint seats = gs_board_count (board, "SY");
  double shapes = 0;

  for (guint n = 1; n <= gs_group_size (rules); n++)
    shapes += POLYOMINO_SCALE * pow (POLYOMINO_GROWTH, n) / n;
  return MIN (seats * shapes, exp2 (seats));
}

static double
estimate_backtracking (const GsBoard *board, GsRules rules)
{
  return C_STEP * bound_connected_sets (board, rules);
}

static double
estimate_every_combination (const GsBoard *board, GsRules rules)
{
  guint seats = gs_board_count (board, "SY");
  guint size = gs_group_size (rules);
  double combinations = size <= seats ? 1 : 0;

  for (guint i = 0; i < MIN (size, seats); i++)
    combinations *= (double) (seats - i) / (i + 1);
  return COMBINATION_STEP * (gs_board_area (board) + combinations * size);
}

static double
estimate_grow_groups (const GsBoard *board, GsRules rules)
{
  return GROWTH_STEP * bound_connected_sets (board, rules) * gs_group_size (rules);
}

static void
add_limits (const GsDocument *document, GHashTable *numbers)
{
  guint side = gs_puzzle_get (document->kind)->contest_side;
  gboolean has_sizes = FALSE;
  gboolean has_gaps = FALSE;

  for (guint i = 0; i < document->cases->len; i++) {
    const GsBoard *board = gs_document_get_case (document, i)->board;

    has_sizes |= board->rows != side || board->columns != side;
    has_gaps |= gs_board_count (board, ".") > 0;
  }
  g_hash_table_insert (numbers, "HAS_SIZES", GUINT_TO_POINTER (has_sizes));
  g_hash_table_insert (numbers, "HAS_GAPS", GUINT_TO_POINTER (has_gaps));
}

static const GsBundledSolution solutions[] = {
  { "solve.c", estimate_backtracking },
  { "every_combination.py", estimate_every_combination },
  { "grow_groups.py", estimate_grow_groups },
  { NULL },
};

const GsContestProblem gs_princesses_problem = {
  .get_templates = gs_princesses_templates_get_resource,
  .solutions = solutions,
  .add_limits = add_limits,
};
