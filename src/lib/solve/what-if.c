#include "lib/solve/what-if.h"

#include "lib/model/shapes.h"

#include <stdatomic.h>

/* A cancelled run may still be going when the next one starts, so a cell is claimed before it is
 * written. */
enum {
  MISSING,
  CLAIMED,
  KNOWN,
};

struct GsWhatIf {
  GsSolution *proven;
  GsClick click;
  gboolean with_uniqueness;
  atomic_uint n_results;
  atomic_uchar *states;
  GsClickResult *results;
};

GsBoard *
gs_click_apply (GsClick click, const GsBoard *board, guint cell)
{
  GsBoard *after = gs_board_copy (board);
  guint image = gs_symmetry_get_image (click.symmetry, board, cell);

  if (click.floods) {
    gs_board_flood (after, cell, click.value);
    gs_board_flood (after, image, click.value);
  } else {
    after->cells[cell] = after->cells[image] = click.value;
  }
  return after;
}

gboolean
gs_click_changes (GsClick click, const GsBoard *board, guint cell)
{
  return board->cells[cell] != click.value ||
         board->cells[gs_symmetry_get_image (click.symmetry, board, cell)] != click.value;
}

GsWhatIf *
gs_what_if_new (const GsSolution *proven, GsClick click, gboolean with_uniqueness)
{
  GsWhatIf *self = g_atomic_rc_box_new0 (GsWhatIf);

  g_assert (proven->proven);

  self->proven = gs_solution_ref (proven);
  self->click = click;
  self->with_uniqueness = with_uniqueness;
  self->states = g_new0 (atomic_uchar, gs_board_area (proven->board));
  self->results = g_new (GsClickResult, gs_board_area (proven->board));
  return self;
}

GsWhatIf *
gs_what_if_ref (GsWhatIf *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_what_if (gpointer data)
{
  GsWhatIf *self = data;

  for (guint cell = 0; cell < gs_board_area (self->proven->board); cell++) {
    if (atomic_load (&self->states[cell]) == KNOWN)
      mpz_clear (self->results[cell].change);
  }
  g_free (self->states);
  g_free (self->results);
  gs_solution_unref (self->proven);
}

void
gs_what_if_unref (GsWhatIf *self)
{
  g_atomic_rc_box_release_full (self, clear_what_if);
}

const GsSolution *
gs_what_if_get_solution (const GsWhatIf *self)
{
  return self->proven;
}

GsClick
gs_what_if_get_click (const GsWhatIf *self)
{
  return self->click;
}

gboolean
gs_what_if_has_uniqueness (const GsWhatIf *self)
{
  return self->with_uniqueness;
}

const GsClickResult *
gs_what_if_get_result (const GsWhatIf *self, guint cell)
{
  return atomic_load (&self->states[cell]) == KNOWN ? &self->results[cell] : NULL;
}

guint
gs_what_if_count_results (const GsWhatIf *self)
{
  return atomic_load (&self->n_results);
}

static gboolean
is_missing (const GsWhatIf *self, guint cell)
{
  return gs_click_changes (self->click, self->proven->board, cell) &&
         atomic_load (&self->states[cell]) == MISSING;
}

guint
gs_what_if_count_missing (const GsWhatIf *self, GsRect area)
{
  const GsBoard *board = self->proven->board;
  guint count = 0;

  area = gs_board_clip (board, area);
  for (int row = area.row; row < area.row + area.rows; row++) {
    for (int column = area.column; column < area.column + area.columns; column++)
      count += is_missing (self, row * board->columns + column);
  }
  return count;
}

static gboolean
has_like_neighbour (const GsBoard *board, guint cell)
{
  static const GsPoint steps[] = { { -1, 0 }, { 0, -1 }, { 0, 1 }, { 1, 0 } };
  GsPoint place = gs_board_locate (board, cell);

  for (guint i = 0; i < G_N_ELEMENTS (steps); i++) {
    guint other = gs_board_cell_at (
        board, (GsPoint){ place.row + steps[i].row, place.column + steps[i].column });

    if (other != GS_NO_CELL && board->cells[other] == board->cells[cell])
      return TRUE;
  }
  return FALSE;
}

gboolean
gs_what_if_run_wants (const GsWhatIfRun *run, guint cell)
{
  const GsBoard *board = run->proven->board;
  GsClick click = run->what_if->click;
  guint image = gs_symmetry_get_image (click.symmetry, board, cell);

  return is_missing (run->what_if, cell) && (image == cell || board->cells[image] == click.value) &&
         !(click.floods && has_like_neighbour (board, cell));
}

void
gs_what_if_run_record (GsWhatIfRun *run, guint cell, const mpz_t change, GsSolutionCount solutions)
{
  GsWhatIf *self = run->what_if;
  GsPoint place = gs_board_locate (run->proven->board, cell);
  unsigned char state = MISSING;

  if (!atomic_compare_exchange_strong (&self->states[cell], &state, CLAIMED))
    return;
  mpz_init_set (self->results[cell].change, change);
  self->results[cell].solutions = self->with_uniqueness ? solutions : GS_SOLUTIONS_UNKNOWN;
  atomic_store (&self->states[cell], KNOWN);
  atomic_fetch_add (&self->n_results, 1);
  if (gs_rect_contains (run->area, place.row, place.column))
    gs_budget_report (run->caller, (g_atomic_int_add (&run->n_done, 1) + 1.0) / run->n_missing);
}

/* Whether a click on @other would also make @after, the board after a click on @cell. That holds
 * for every changed cell, except that the images of one flooded area may lie in different ones. */
static gboolean
shares_result (const GsWhatIfRun *run, const GsBoard *after, guint cell, guint other)
{
  GsClick click = run->what_if->click;

  return other == cell || (after->cells[other] != run->proven->board->cells[other] &&
                           (!click.floods || run->is_symmetric));
}

static gboolean
solve_click (GsWhatIfRun *run, GsSolver *solver, guint cell, const GsBoard *after, GError **error)
{
  const GsBoard *board = run->proven->board;
  const GsWhatIfMethods *methods = gs_puzzle_get (board->kind)->what_if;
  GsRequest request = { .board = after, .rules = run->proven->rules, .budget = run->budget };
  g_autoptr (GsSolution) solution = gs_solver_solve (solver, &request);
  g_auto (GsCount) change = GS_COUNT_INIT (change);
  GsSolutionCount solutions = GS_SOLUTIONS_UNKNOWN;

  if (!solution->proven) {
    g_propagate_error (error, g_error_copy (solution->stopped));
    return FALSE;
  }
  if (run->with_uniqueness && methods != NULL) {
    solutions = methods->count_solutions (solution, &run->budget, error);
    if (solutions == GS_SOLUTIONS_UNKNOWN)
      return FALSE;
  }
  mpz_sub (change, solution->answer, run->proven->answer);
  for (guint other = 0; other < gs_board_area (board); other++) {
    if (shares_result (run, after, cell, other))
      gs_what_if_run_record (run, other, change, solutions);
  }
  return TRUE;
}

static gboolean
solve_missing (GsWhatIfRun *run, GError **error)
{
  const GsBoard *board = run->proven->board;
  g_autoptr (GsSolver) solver = gs_solver_new (board->kind);
  g_autofree guint8 *is_skipped = g_new0 (guint8, gs_board_area (board));
  g_autoptr (GError) skipped = NULL;

  for (int row = run->area.row; row < run->area.row + run->area.rows; row++) {
    for (int column = run->area.column; column < run->area.column + run->area.columns; column++) {
      guint cell = row * board->columns + column;

      if (!is_missing (run->what_if, cell) || is_skipped[cell])
        continue;
      if (!gs_budget_check (&run->budget, error))
        return FALSE;

      g_autoptr (GsBoard) after = gs_click_apply (run->what_if->click, board, cell);

      if (solve_click (run, solver, cell, after, skipped == NULL ? &skipped : NULL))
        continue;
      for (guint other = 0; other < gs_board_area (board); other++)
        is_skipped[other] |= shares_result (run, after, cell, other);
    }
  }
  if (skipped == NULL)
    return TRUE;
  if (gs_budget_check (&run->budget, error))
    g_propagate_error (error, g_steal_pointer (&skipped));
  return FALSE;
}

gboolean
gs_what_if_try (GsWhatIf *self, GsRect area, const GsBudget *budget, GError **error)
{
  const GsBoard *board = self->proven->board;
  const GsWhatIfMethods *methods = gs_puzzle_get (board->kind)->what_if;
  GsWhatIfRun run = {
    .what_if = self,
    .proven = self->proven,
    .value = self->click.value,
    .with_uniqueness = self->with_uniqueness,
    .area = gs_board_clip (board, area),
    .budget = *budget,
    .caller = budget,
    .is_symmetric = gs_board_has_symmetry (board, self->click.symmetry),
    .n_missing = gs_what_if_count_missing (self, area),
  };

  run.budget.progress = NULL;
  if (run.n_missing == 0)
    return TRUE;
  return (methods == NULL || methods->try_cells (&run, error)) && solve_missing (&run, error);
}
