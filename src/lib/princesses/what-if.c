/* A click changes only the groups through its cell, and those lie within K - 1 steps of it.
 *
 * For a seat, heat maps hold the change for every cell at once. The seat is in the groups that its
 * heat counts now. As an S instead of a Y, it would be in those that the heat counts when one S
 * fewer is required; as a Y instead of an S, when one more is. A place with no seat has no heat, so
 * there the groups near it are counted with and without the new seat. */
#include "lib/princesses/what-if.h"

#include "lib/princesses/rules.h"
#include "lib/princesses/solver.h"

/* Large enough that the margins cost little, and small enough that results keep coming. */
#define TILE_SIDE 128

static GsSolutionCount
classify (const mpz_t answer)
{
  if (mpz_sgn (answer) == 0)
    return GS_SOLUTIONS_NONE;
  return mpz_cmp_ui (answer, 1) == 0 ? GS_SOLUTIONS_ONE : GS_SOLUTIONS_SEVERAL;
}

static GsSolutionCount
count_solutions (const GsSolution *proven, const GsBudget *budget, GError **error)
{
  return classify (proven->answer);
}

static void
record (GsWhatIfRun *run, guint cell, const mpz_t groups_after, const mpz_t groups_before)
{
  g_auto (GsCount) change = GS_COUNT_INIT (change);
  g_auto (GsCount) answer = GS_COUNT_INIT (answer);

  mpz_sub (change, groups_after, groups_before);
  mpz_add (answer, run->proven->answer, change);
  gs_what_if_run_record (run, cell, change, classify (answer));
}

/* All that a group through a cell of @rect can reach. */
static GsRect
add_margin (const GsWhatIfRun *run, GsRect rect)
{
  int margin = (int) gs_group_size (run->proven->rules) - 1;

  return gs_board_clip (run->proven->board,
                        (GsRect){ rect.row - margin, rect.column - margin, rect.rows + 2 * margin,
                                  rect.columns + 2 * margin });
}

static GsSolution *
solve (const GsWhatIfRun *run, GsSolver *solver, const GsBoard *board, guint min_s)
{
  GsRules rules = gs_group_rules (gs_group_size (run->proven->rules), min_s);

  return gs_solver_solve (solver,
                          &(GsRequest){ .board = board, .rules = rules, .budget = run->budget });
}

/* NULL if the map could not be made. */
static GsHeat *
map_heat (const GsWhatIfRun *run, GsSolver *solver, const GsBoard *board, guint min_s)
{
  g_autoptr (GsSolution) counted = solve (run, solver, board, min_s);
  g_autoptr (GsSolution) mapped =
      counted->proven ? gs_solver_add_extras (solver, counted, &run->budget) : NULL;
  const GsHeat *heat = mapped != NULL ? gs_princesses_solution (mapped)->heat : NULL;

  return heat != NULL ? gs_heat_ref (heat) : NULL;
}

static void
try_seats (GsWhatIfRun *run, GsSolver *solver, GsRect tile)
{
  const GsBoard *board = run->proven->board;
  guint min_s = gs_min_s (run->proven->rules);
  guint other_min_s = run->value == GS_SEAT_S ? MAX (min_s, 1) - 1 : min_s + 1;
  gboolean stays = run->value != GS_NO_SEAT && other_min_s <= gs_group_size (run->proven->rules);
  GsRect near = add_margin (run, tile);
  g_autoptr (GsBoard) part = gs_board_crop (board, near);
  g_autoptr (GsHeat) before = map_heat (run, solver, part, min_s);
  g_autoptr (GsHeat) after = stays && before ? map_heat (run, solver, part, other_min_s) : NULL;
  g_auto (GsCount) groups_before = GS_COUNT_INIT (groups_before);
  g_auto (GsCount) groups_after = GS_COUNT_INIT (groups_after);

  if (before == NULL || (stays && after == NULL))
    return;
  for (int row = tile.row; row < tile.row + tile.rows; row++) {
    for (int column = tile.column; column < tile.column + tile.columns; column++) {
      guint cell = row * board->columns + column;
      guint part_cell = (row - near.row) * near.columns + column - near.column;

      if (board->cells[cell] == GS_NO_SEAT || !gs_what_if_run_wants (run, cell))
        continue;
      gs_heat_get (before, part_cell, groups_before);
      if (stays)
        gs_heat_get (after, part_cell, groups_after);
      record (run, cell, groups_after, groups_before);
    }
  }
}

static void
try_new_seat (GsWhatIfRun *run, GsSolver *solver, int row, int column)
{
  const GsBoard *board = run->proven->board;
  guint min_s = gs_min_s (run->proven->rules);
  GsRect near = add_margin (run, (GsRect){ row, column, 1, 1 });
  g_autoptr (GsBoard) without = gs_board_crop (board, near);
  g_autoptr (GsBoard) with = gs_board_copy (without);

  gs_board_set (with, row - near.row, column - near.column, run->value);

  g_autoptr (GsSolution) before = solve (run, solver, without, min_s);
  g_autoptr (GsSolution) after = solve (run, solver, with, min_s);

  if (before->proven && after->proven)
    record (run, row * board->columns + column, after->answer, before->answer);
}

static gboolean
try_tile (GsWhatIfRun *run, GsSolver *solver, GsRect tile, GError **error)
{
  const GsBoard *board = run->proven->board;
  gboolean has_mapped = FALSE;

  for (int row = tile.row; row < tile.row + tile.rows; row++) {
    for (int column = tile.column; column < tile.column + tile.columns; column++) {
      if (!gs_what_if_run_wants (run, row * board->columns + column))
        continue;
      if (!gs_budget_check (&run->budget, error))
        return FALSE;
      if (gs_board_get (board, row, column) == GS_NO_SEAT) {
        try_new_seat (run, solver, row, column);
      } else if (!has_mapped) {
        try_seats (run, solver, tile);
        has_mapped = TRUE;
      }
    }
  }
  return TRUE;
}

static gboolean
try_cells (GsWhatIfRun *run, GError **error)
{
  g_autoptr (GsSolver) solver = gs_solver_new (GS_KIND_PRINCESSES);
  int side = MAX (TILE_SIDE, 4 * (int) gs_group_size (run->proven->rules));
  GsRect area = run->area;

  for (int row = 0; row < area.rows; row += side) {
    for (int column = 0; column < area.columns; column += side) {
      GsRect tile = { area.row + row, area.column + column, MIN (side, area.rows - row),
                      MIN (side, area.columns - column) };

      if (!try_tile (run, solver, tile, error))
        return FALSE;
    }
  }
  return TRUE;
}

const GsWhatIfMethods gs_princesses_what_if = { try_cells, count_solutions };
