#include "lib/surveillance/problem/problem.h"

#include "lib/surveillance/problem/surveillance-templates.h"
#include "lib/surveillance/rules.h"

/* Seconds to follow a camera's sight through one cell. */
#define C_STEP 1.25e-8
#define PYTHON_STEP 2.5e-7

/* The cells in one camera's row and column, over all layouts. It may be infinite. */
static double
count_steps (const GsBoard *board)
{
  double steps = board->rows + board->columns;

  for (guint cell = 0; cell < gs_board_area (board); cell++) {
    if (gs_is_camera (board->cells[cell]))
      steps *= gs_camera_n_facings (board->cells[cell] - '0');
  }
  return steps;
}

/* From one layout to the next it turns little more than one camera. */
static double
estimate_backtracking (const GsBoard *board, GsRules rules)
{
  return C_STEP * count_steps (board);
}

static double
estimate_every_layout (const GsBoard *board, GsRules rules)
{
  return PYTHON_STEP *
         (gs_board_area (board) + count_steps (board) * gs_board_count (board, GS_CAMERAS));
}

static void
add_limits (const GsDocument *document, GHashTable *numbers)
{
  guint cameras = GS_CONTEST_CAMERAS;

  for (guint i = 0; i < document->cases->len; i++) {
    guint on_board = gs_board_count (gs_document_get_case (document, i)->board, GS_CAMERAS);

    cameras = MAX (cameras, on_board);
  }
  g_hash_table_insert (numbers, "MAX_CAMERAS", GUINT_TO_POINTER (cameras));
}

static const GsBundledSolution solutions[] = {
  { "solve.c", estimate_backtracking },
  { "every_layout.py", estimate_every_layout },
  { NULL },
};

const GsContestProblem gs_surveillance_problem = {
  .get_templates = gs_surveillance_templates_get_resource,
  .solutions = solutions,
  .add_limits = add_limits,
};
