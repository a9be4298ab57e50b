/* The board is cut into eight bands of rows, which are laid on top of each other, one in each bit
 * of a byte. A neighbouring cell is then a neighbouring byte in every band. */
#include "lib/princesses/shapes/slices.h"

#include "lib/base/parallel.h"
#include "lib/model/shapes.h"
#include "lib/princesses/rules.h"

#include <string.h>

/* Fitted to the benchmark: a shape over one unit, and a node of the diagram over as many cells. */
#define NANOSECONDS_PER_SHAPE 9
#define NANOSECONDS_PER_NODE 190

typedef struct {
  GsWork *work;
  const GsDiagram *polyominoes;
  const GsBoard *board;
  GsCountMap *counts;
  guint band_rows;
  guint stride;
  GsSliceWalk walk;
} Slicer;

static guint
count_band_rows (const GsBoard *board)
{
  return (board->rows + GS_SLICE_BANDS - 1) / GS_SLICE_BANDS;
}

static guint64
estimate_cost (const GsDiagram *polyominoes, const GsBoard *board)
{
  guint64 n_units = (board->columns + GS_SLICE_UNIT - 1) / GS_SLICE_UNIT;

  return n_units * count_band_rows (board) * polyominoes->nodes[polyominoes->root.node].n_shapes *
         NANOSECONDS_PER_SHAPE;
}

gboolean
gs_slices_suit (const GsDiagram *polyominoes, const GsBoard *board)
{
  guint64 n_units = gs_board_area (board) / (GS_SLICE_UNIT * GS_SLICE_BANDS);

  return polyominoes->group_size >= 2 && polyominoes->group_size <= GS_SLICE_MAX_GROUP_SIZE &&
         estimate_cost (polyominoes, board) < n_units * polyominoes->n_nodes * NANOSECONDS_PER_NODE;
}

/* Redelmeier's method lists every shape once, as a smaller one and a cell. */
typedef struct {
  GArray *steps;
  GsPoint cells[GS_SLICE_MAX_CELLS];
  guint n_cells;
  guint8 neighbours[GS_SLICE_MAX_CELLS][4]; /* 0, the origin, where there is none */
  guint8 candidates[GS_SLICE_MAX_CELLS];    /* in or next to the shape, in the order found */
  guint n_candidates;
  gboolean is_candidate[GS_SLICE_MAX_CELLS];
} Grower;

static guint8
find_cell (const Grower *self, int row, int column)
{
  for (guint8 i = 0; i < self->n_cells; i++)
    if (gs_point_equal (self->cells[i], (GsPoint){ row, column }))
      return i;
  return 0;
}

/* The cells within reach that follow the origin in the order of gs_diagram_new_polyominoes(). */
static void
find_cells (Grower *self, int reach)
{
  for (int diagonal = 0; diagonal <= reach; diagonal++)
    for (int column = diagonal > 0 ? -reach : 0; column <= reach; column++)
      if (ABS (diagonal - column) + ABS (column) <= reach)
        self->cells[self->n_cells++] = (GsPoint){ diagonal - column, column };

  for (guint i = 0; i < self->n_cells; i++) {
    GsPoint cell = self->cells[i];

    self->neighbours[i][0] = find_cell (self, cell.row, cell.column + 1);
    self->neighbours[i][1] = find_cell (self, cell.row + 1, cell.column);
    self->neighbours[i][2] = find_cell (self, cell.row, cell.column - 1);
    self->neighbours[i][3] = find_cell (self, cell.row - 1, cell.column);
  }
}

static void
offer (Grower *self, guint8 cell)
{
  if (!self->is_candidate[cell])
    self->candidates[self->n_candidates++] = cell;
  self->is_candidate[cell] = TRUE;
}

/* Takes each candidate from @first on, and after it only later ones, until @n_left are taken. */
static void
grow (Grower *self, guint first, guint8 n_left)
{
  for (guint i = first, end = self->n_candidates; i < end; i++) {
    GsSliceStep step = { .cell = self->candidates[i], .n_left = n_left - 1 };

    for (guint side = 0; side < 4 && step.n_left > 0; side++)
      offer (self, self->neighbours[step.cell][side]);
    step.n_endings = (guint8) (self->n_candidates - i - 1);
    g_array_append_val (self->steps, step);
    if (step.n_left > 0)
      grow (self, i + 1, step.n_left);
    while (self->n_candidates > end)
      self->is_candidate[self->candidates[--self->n_candidates]] = FALSE;
  }
}

static void
plan_walk (Slicer *self, GArray *steps)
{
  Grower grower = { .steps = steps };

  find_cells (&grower, (int) self->polyominoes->group_size - 1);
  offer (&grower, 0);
  grow (&grower, 0, (guint8) self->polyominoes->group_size);
  self->walk.steps = (GsSliceStep *) steps->data;
  self->walk.n_steps = steps->len;
  self->walk.n_cells = grower.n_cells;
  for (guint i = 0; i < grower.n_cells; i++)
    self->walk.offsets[i] = grower.cells[i].row * (int) self->stride + grower.cells[i].column;
}

/* Each band comes with the rows of its neighbours that its shapes can reach. */
static void
stack_bands (const Slicer *self, guint8 *origin, char value)
{
  const GsBoard *board = self->board;
  int end = (int) (self->band_rows + self->polyominoes->reach_after);

  for (int row = -(int) self->polyominoes->reach_before; row < end; row++)
    for (guint band = 0; band < GS_SLICE_BANDS; band++) {
      int source = (int) (band * self->band_rows) + row;

      if (source >= 0 && source < (int) board->rows)
        self->work->kernels->mark_band (origin + (gssize) row * self->stride,
                                        &board->cells[(gsize) source * board->columns],
                                        board->columns, value, band);
    }
}

static void
store_counts (const Slicer *self, guint row, guint column, const guint16 *counts)
{
  guint n = MIN (GS_SLICE_UNIT, self->board->columns - column);
  guint8 *lanes = gs_count_map_lane (self->counts, (gsize) row * self->board->columns + column);

  if (self->counts->lane_bytes == sizeof *counts)
    memcpy (lanes, counts, n * sizeof *counts);
  else
    for (guint i = 0; i < n; i++)
      lanes[i] = (guint8) counts[i];
}

static gboolean
evaluate_row (gsize row, guint worker, gpointer data)
{
  const Slicer *self = data;
  guint16 counts[GS_SLICE_BANDS][GS_SLICE_UNIT];

  for (guint column = 0; column < self->board->columns; column += GS_SLICE_UNIT) {
    self->work->kernels->walk (counts, &self->walk, row * self->stride + column);
    for (guint band = 0, at = (guint) row; at < self->board->rows; band++, at += self->band_rows)
      store_counts (self, at, column, counts[band]);
  }
  return gs_work_advance (self->work, 1.0 / self->band_rows);
}

gboolean
gs_slices_evaluate (const GsDiagram *polyominoes, GsWork *work, const GsBoard *board, GsRules rules,
                    GsCountMap *counts)
{
  /* No shape crosses a column without seats, so one keeps the rows apart. */
  Slicer self = {
    work, polyominoes, board, counts, count_band_rows (board), .stride = board->columns + 1
  };
  gsize lead = (gsize) polyominoes->reach_before * (self.stride + 1);
  gsize bytes = lead + (gsize) (self.band_rows + polyominoes->reach_after + 1) * self.stride;
  gs_autoblock guint8 *is_s = gs_block_new0 (work, bytes);
  gs_autoblock guint8 *is_y = gs_block_new0 (work, bytes);
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (GsSliceStep));

  if (is_s == NULL || is_y == NULL ||
      !gs_count_map_init (counts, work, board,
                          polyominoes->nodes[polyominoes->root.node].lane_bytes, NULL))
    return FALSE;
  stack_bands (&self, is_s + lead, GS_SEAT_S);
  stack_bands (&self, is_y + lead, GS_SEAT_Y);
  self.walk = (GsSliceWalk){ .rules = rules, .is_s = is_s + lead, .is_y = is_y + lead };
  plan_walk (&self, steps);
  return gs_parallel_for (self.band_rows,
                          gs_work_get_threads (work, estimate_cost (polyominoes, board)),
                          evaluate_row, &self);
}
