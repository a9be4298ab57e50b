#include "lib/public/gridsmith.h"

#include "config.h"
#include "lib/formats/import.h"
#include "lib/princesses/rules.h"
#include "lib/surveillance/solver.h"

#include <glib/gi18n-lib.h>

G_STATIC_ASSERT ((int) GRIDSMITH_SURVEILLANCE == (int) GS_KIND_SURVEILLANCE);
G_STATIC_ASSERT ((int) GRIDSMITH_PRINCESSES == (int) GS_KIND_PRINCESSES);

struct GridsmithBoard {
  GsBoard *cells;
  GsRules rules;
};

struct GridsmithSolver {
  GsSolver *solvers[GS_N_KINDS];
  GsBudget budget;
  double time_limit;
};

struct GridsmithResult {
  GsSolution *solution;
  char *lower_bound;
  char *upper_bound;
};

const char *
gridsmith_version (void)
{
  return GS_VERSION;
}

static GridsmithBoard *
read_only_board (GBytes *bytes, GError **error)
{
  g_autoptr (GsImport) import = gs_import_new (NULL);

  if (!gs_import_add_bytes (import, bytes, NULL, error))
    return NULL;
  if (import->cases->len > 1) {
    gs_refuse (error, GS_ERROR_INVALID, gs_import_get_case (import, 1)->place.line,
               _ ("There is more than one board"));
    return NULL;
  }

  const GsImportedCase *only = gs_import_get_case (import, 0);
  GridsmithBoard *board = g_new (GridsmithBoard, 1);

  *board =
      (GridsmithBoard){ .cells = gs_board_ref (only->item->board), .rules = only->item->rules };
  return board;
}

GridsmithBoard *
gridsmith_board_read (const char *text, size_t length, char **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, length);
  g_autoptr (GError) refusal = NULL;

  bindtextdomain (GETTEXT_PACKAGE, GS_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");

  GridsmithBoard *board = read_only_board (bytes, &refusal);

  /* GLib allocates with malloc(), so the caller can free() this. */
  if (error != NULL)
    *error = board == NULL ? gs_read_error_format (refusal) : NULL;
  return board;
}

void
gridsmith_board_free (GridsmithBoard *board)
{
  if (board == NULL)
    return;
  gs_board_unref (board->cells);
  g_free (board);
}

GridsmithKind
gridsmith_board_get_kind (const GridsmithBoard *board)
{
  return (GridsmithKind) board->cells->kind;
}

unsigned
gridsmith_board_get_rows (const GridsmithBoard *board)
{
  return board->cells->rows;
}

unsigned
gridsmith_board_get_columns (const GridsmithBoard *board)
{
  return board->cells->columns;
}

static guint
find_cell (const GsBoard *board, guint row, guint column)
{
  return row < board->rows && column < board->columns ? row * board->columns + column : GS_NO_CELL;
}

char
gridsmith_board_get_cell (const GridsmithBoard *board, unsigned row, unsigned column)
{
  guint cell = find_cell (board->cells, row, column);

  return cell == GS_NO_CELL ? '\0' : board->cells->cells[cell];
}

bool
gridsmith_board_set_rules (GridsmithBoard *board, unsigned group_size, unsigned min_s)
{
  if (board->cells->kind != GS_KIND_PRINCESSES || group_size < 1 ||
      group_size > GS_MAX_GROUP_SIZE || min_s > GS_MAX_GROUP_SIZE)
    return false;
  board->rules = gs_group_rules (group_size, min_s);
  return true;
}

GridsmithSolver *
gridsmith_solver_new (void)
{
  GridsmithSolver *solver = g_new0 (GridsmithSolver, 1);

  for (GsKind kind = 0; kind < GS_N_KINDS; kind++)
    solver->solvers[kind] = gs_solver_new (kind);
  solver->budget.cancellable = g_cancellable_new ();
  return solver;
}

void
gridsmith_solver_free (GridsmithSolver *solver)
{
  if (solver == NULL)
    return;
  for (GsKind kind = 0; kind < GS_N_KINDS; kind++)
    gs_solver_unref (solver->solvers[kind]);
  g_object_unref (solver->budget.cancellable);
  g_free (solver);
}

void
gridsmith_solver_set_time_limit (GridsmithSolver *solver, double seconds)
{
  solver->time_limit = seconds;
}

void
gridsmith_solver_set_memory_limit (GridsmithSolver *solver, size_t bytes)
{
  solver->budget.memory_limit = bytes;
}

void
gridsmith_solver_set_threads (GridsmithSolver *solver, unsigned threads)
{
  solver->budget.threads = threads;
}

GridsmithResult *
gridsmith_solver_solve (GridsmithSolver *solver, const GridsmithBoard *board)
{
  GsRequest request = { .board = board->cells, .rules = board->rules, .budget = solver->budget };
  GridsmithResult *result = g_new0 (GridsmithResult, 1);

  if (solver->time_limit > 0)
    request.budget.deadline = gs_deadline_after (solver->time_limit);
  result->solution = gs_solver_solve (solver->solvers[board->cells->kind], &request);
  if (result->solution->has_answer) {
    result->lower_bound = gs_count_to_string (result->solution->lower_bound);
    result->upper_bound = gs_count_to_string (result->solution->answer);
  }
  return result;
}

void
gridsmith_solver_cancel (GridsmithSolver *solver)
{
  g_cancellable_cancel (solver->budget.cancellable);
}

void
gridsmith_result_free (GridsmithResult *result)
{
  if (result == NULL)
    return;
  gs_solution_unref (result->solution);
  g_free (result->lower_bound);
  g_free (result->upper_bound);
  g_free (result);
}

GridsmithStatus
gridsmith_result_get_status (const GridsmithResult *result)
{
  const GError *stopped = result->solution->stopped;

  if (result->solution->proven)
    return GRIDSMITH_PROVEN;
  if (g_error_matches (stopped, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return GRIDSMITH_CANCELLED;
  if (g_error_matches (stopped, GS_ERROR, GS_ERROR_TIME_LIMIT))
    return GRIDSMITH_TIME_LIMIT;
  if (g_error_matches (stopped, GS_ERROR, GS_ERROR_MEMORY_LIMIT))
    return GRIDSMITH_MEMORY_LIMIT;
  return GRIDSMITH_OUT_OF_REACH;
}

const char *
gridsmith_result_get_answer (const GridsmithResult *result)
{
  return result->solution->proven ? result->upper_bound : NULL;
}

const char *
gridsmith_result_get_lower_bound (const GridsmithResult *result)
{
  return result->lower_bound;
}

const char *
gridsmith_result_get_upper_bound (const GridsmithResult *result)
{
  return result->upper_bound;
}

/* The best layout found and the place in it, or NULL if there is no such layout or place. */
static const GsLayout *
find_in_layout (const GridsmithResult *result, guint row, guint column, guint *cell)
{
  const GsBoard *board = result->solution->board;

  *cell = find_cell (board, row, column);
  if (board->kind != GS_KIND_SURVEILLANCE || *cell == GS_NO_CELL)
    return NULL;
  return gs_surveillance_solution (result->solution)->layout;
}

const char *
gridsmith_result_get_facing (const GridsmithResult *result, unsigned row, unsigned column)
{
  guint cell;
  const GsLayout *layout = find_in_layout (result, row, column, &cell);
  const GsCamera *camera = layout != NULL ? gs_layout_find_camera (layout, cell) : NULL;

  return camera != NULL ? gs_facing_name (camera->facing) : NULL;
}

bool
gridsmith_result_is_blind (const GridsmithResult *result, unsigned row, unsigned column)
{
  guint cell;
  const GsLayout *layout = find_in_layout (result, row, column, &cell);

  return layout != NULL && layout->board->cells[cell] == GS_FLOOR &&
         !(layout->sight[cell] & GS_SIGHT_BEAMS);
}
