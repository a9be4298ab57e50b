#include "lib/princesses/walk.h"

#include "lib/princesses/rules.h"

#define STEPS_BETWEEN_CHECKS 65536

typedef struct {
  const GsBoard *board;
  GsRules rules;
  GsVisitFunc visit;
  gpointer user_data;
  const GsBudget *budget;
  GError *stopped;
  guint steps;
  guint8 *offered;
  guint group[G_MAXUINT8];
  guint candidates[4 * G_MAXUINT8];
} Walk;

static guint
offer (Walk *walk, int row, int column, guint end)
{
  guint cell = row * walk->board->columns + column;

  if (!gs_board_contains (walk->board, row, column) || walk->offered[cell] ||
      walk->board->cells[cell] == GS_NO_SEAT)
    return end;
  walk->offered[cell] = TRUE;
  walk->candidates[end] = cell;
  return end + 1;
}

/* Extends the first @size cells of the group by each candidate from @from up to @to. */
static gboolean
grow (Walk *walk, guint size, guint n_s, guint from, guint to)
{
  guint k = walk->rules.group_size;
  gboolean go_on =
      ++walk->steps % STEPS_BETWEEN_CHECKS != 0 || gs_budget_check (walk->budget, &walk->stopped);

  if (n_s + k - size < walk->rules.min_s)
    return go_on;
  if (size == k)
    return go_on && walk->visit (walk->group, k, walk->user_data);

  for (guint i = from; go_on && i < to; i++) {
    guint cell = walk->group[size] = walk->candidates[i];
    int row = (int) (cell / walk->board->columns);
    int column = (int) (cell % walk->board->columns);
    guint end = to;

    if (size + 1 < k) {
      end = offer (walk, row, column + 1, offer (walk, row, column - 1, end));
      end = offer (walk, row + 1, column, offer (walk, row - 1, column, end));
    }
    go_on = grow (walk, size + 1, n_s + (walk->board->cells[cell] == GS_SEAT_S), i + 1, end);
    while (end > to)
      walk->offered[walk->candidates[--end]] = FALSE;
  }
  return go_on;
}

gboolean
gs_walk_groups (const GsBoard *board, GsRules rules, guint through, GsVisitFunc visit,
                gpointer user_data, const GsBudget *budget, GError **error)
{
  g_autofree guint8 *offered = g_malloc0 (gs_board_area (board));
  Walk walk = { board, rules, visit, user_data, budget, .offered = offered };
  guint first = through == GS_NO_CELL ? 0 : through;
  guint end = through == GS_NO_CELL ? gs_board_area (board) : through + 1;

  for (guint cell = first; cell < end; cell++) {
    offered[cell] = TRUE;
    walk.candidates[0] = cell;
    if (board->cells[cell] != GS_NO_SEAT && !grow (&walk, 0, 0, 0, 1))
      break;
  }
  if (walk.stopped == NULL)
    return TRUE;
  g_propagate_error (error, walk.stopped);
  return FALSE;
}
