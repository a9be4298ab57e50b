/* The recurrence. Let count (node, cell, need) be how many shapes of the node, laid at that
 * cell, lie wholly on seats and hold at least that many S. A shape either skips the node's cell
 * or takes it, and never both, so:
 *
 *   count (node, cell, need) = count (skipped, its cell, need)
 *                            + count (taken, its cell, need - 1)  if the cell is S
 *                            + count (taken, its cell, need)      if the cell is Y
 *
 * A group is one shape at its first cell, so the root's counts at need T add up to the answer. A
 * count is at most the node's number of shapes, which is why narrow lanes cannot overflow. */
#include "lib/princesses/shapes/evaluate.h"

#include "lib/base/parallel.h"
#include "lib/princesses/rules.h"
#include "lib/princesses/shapes/schedule.h"

#include <math.h>
#include <string.h>

#define BYTES_BETWEEN_CHECKS (8 << 20)
#define PREFETCH_NODES_AHEAD 8
#define BYTES_PER_NANOSECOND 16

/* Tiles are sized so that the planes in use fit in a core's own cache, unless they would then be
 * mostly margin. Margins cost less above and below than at the sides, so tiles are wide. Fresh
 * memory is slow too, so beyond an ample arena they give up rows, down to about K / 2. */
#define CACHE_BYTES (256 << 10)
#define MIN_TILE_AREA_IN_K_SQUARED 10
#define TILE_ASPECT 5
#define AMPLE_ARENA_BYTES (32 << 20)
#define MAX_ARENA_BYTES ((gsize) 512 << 20)

typedef struct {
  GsWork *work;
  const GsDiagram *diagram;
  const GsBoard *board;
  GsRules rules;
  GsRect region;
  GsCountMap *counts;
  GsSchedule schedule;
  guint8 **scratch; /* for each thread */
} Evaluation;

/* One thread's memory. The masks are by the size of their lanes. */
typedef struct {
  guint8 *arena;
  char *cells;
  const guint8 *is_s[sizeof (guint64) + 1];
  const guint8 *is_y[sizeof (guint64) + 1];
} Tile;

static int
divide_up (int a, int b)
{
  return (a + b - 1) / b;
}

static GsRect
expand (const GsBoard *board, GsRect rect, guint before, guint after)
{
  int both = (int) (before + after);

  return gs_board_clip (board, (GsRect){ rect.row - (int) before, rect.column - (int) before,
                                         rect.rows + both, rect.columns + both });
}

/* The smallest rectangle that holds every difference. */
static GsRect
find_changes (const GsBoard *before, const GsBoard *after)
{
  int top = G_MAXINT, left = G_MAXINT, bottom = -1, right = -1;

  for (int row = 0; row < (int) after->rows; row++) {
    gsize start = (gsize) row * after->columns;

    if (memcmp (&before->cells[start], &after->cells[start], after->columns) == 0)
      continue;
    top = MIN (top, row);
    bottom = row;
    for (int column = 0; column < (int) after->columns; column++)
      if (before->cells[start + column] != after->cells[start + column]) {
        left = MIN (left, column);
        right = MAX (right, column);
      }
  }
  return bottom < 0 ? (GsRect){ 0 } : (GsRect){ top, left, bottom - top + 1, right - left + 1 };
}

/* How many positions can be read before the tile's first. */
static gsize
get_lead (const Evaluation *self)
{
  return (gsize) self->diagram->reach_before * (self->schedule.stride + 1);
}

/* A whole number of units, so that the masks do not run into each other. */
static gsize
count_positions (const Evaluation *self)
{
  int reach = (int) self->diagram->reach_after;
  int n_positions =
      (int) get_lead (self) + (self->schedule.rows + reach) * self->schedule.stride + reach;

  return (gsize) divide_up (n_positions, GS_PLANE_UNIT) * GS_PLANE_UNIT;
}

/* The arena, the cells, and two masks in each size of lane up to the root's. */
static gsize
get_scratch_bytes (const Evaluation *self)
{
  return self->schedule.arena_bytes + GS_VECTOR_SLACK +
         count_positions (self) * 4 * self->counts->lane_bytes;
}

static Tile
load_tile (const Evaluation *self, guint8 *scratch, GsRect rect)
{
  const GsBoard *board = self->board;
  GsRect around = expand (board, rect, self->diagram->reach_before, self->diagram->reach_after);
  gsize n_positions = count_positions (self);
  gsize lead = get_lead (self);
  Tile tile = { .arena = scratch,
                .cells = (char *) scratch + self->schedule.arena_bytes + GS_VECTOR_SLACK };
  guint8 *mask = (guint8 *) tile.cells + n_positions;

  memset (tile.cells, GS_NO_SEAT, n_positions);
  for (int row = around.row; row < around.row + around.rows; row++)
    memcpy (tile.cells + lead +
                ((row - rect.row) * self->schedule.stride + around.column - rect.column),
            &board->cells[row * board->columns + around.column], around.columns);

  for (guint lane = 1; lane <= self->counts->lane_bytes; lane *= 2) {
    self->work->kernels->mark (mask, tile.cells, n_positions, GS_SEAT_S, lane);
    tile.is_s[lane] = mask + lead * lane;
    mask += n_positions * lane;
    self->work->kernels->mark (mask, tile.cells, n_positions, GS_SEAT_Y, lane);
    tile.is_y[lane] = mask + lead * lane;
    mask += n_positions * lane;
  }
  return tile;
}

/* The planes of the node at the end of @edge, from where the edge leads from @position. */
static GsPlanes
get_planes (const Evaluation *self, const Tile *tile, int position, GsEdge edge, guint lane_bytes)
{
  const GsNodeBuffer *buffer = &self->schedule.buffers[edge.node];
  gsize lane = gs_schedule_follow (&self->schedule, position, edge) - buffer->first;

  if (edge.node == GS_NODE_NONE)
    return (GsPlanes){ NULL, 0 };
  return (GsPlanes){ tile->arena + buffer->offset + lane * lane_bytes, buffer->pitch };
}

/* Returns how many bytes it wrote. */
static gsize
evaluate_node (const Evaluation *self, const Tile *tile, guint id)
{
  const GsShapeNode *node = &self->diagram->nodes[id];
  const GsNodeBuffer *buffer = &self->schedule.buffers[id];
  GsPlanes out = { tile->arena + buffer->offset, buffer->pitch };
  guint lane = node->lane_bytes;
  guint n_planes = gs_count_needs (self->rules, node->n_cells);

  if (node->taken.node == GS_NODE_NONE) {
    GsPlanes narrow = get_planes (self, tile, buffer->first, node->skipped, lane / 2);

    for (guint j = 0; j < n_planes; j++)
      self->work->kernels->widen (out.first + j * out.pitch, narrow.first + j * narrow.pitch,
                                  out.pitch, lane);
  } else {
    self->work->kernels->choose (&(GsPlaneChoice){
        .out = out,
        .skipped = get_planes (self, tile, buffer->first, node->skipped, lane),
        .taken = get_planes (self, tile, buffer->first, node->taken, lane),
        .is_s = tile->is_s[lane] + (gssize) buffer->first * lane,
        .is_y = tile->is_y[lane] + (gssize) buffer->first * lane,
        .lane_bytes = lane,
        .n_planes = n_planes,
        .taken_starts_below = gs_least_need (self->rules, node->n_cells) > 0,
        .taken_ends_below = node->n_cells <= gs_min_s (self->rules),
    });
  }
  return n_planes * out.pitch;
}

static gboolean
evaluate_nodes (const Evaluation *self, const Tile *tile, double share)
{
  const GsNodeBuffer *buffers = self->schedule.buffers;
  double share_per_byte = share / (double) self->schedule.bytes_written;
  gsize written = buffers[GS_NODE_DONE].pitch;

  memset (tile->arena + buffers[GS_NODE_DONE].offset, 1, written);
  for (guint id = GS_N_TERMINALS; id < self->diagram->n_nodes; id++) {
    if (id + PREFETCH_NODES_AHEAD < self->diagram->n_nodes) {
      const GsShapeNode *coming = &self->diagram->nodes[id + PREFETCH_NODES_AHEAD];

      __builtin_prefetch (&buffers[coming->taken.node]);
      __builtin_prefetch (&buffers[coming->skipped.node]);
    }
    if (buffers[id].pitch != 0)
      written += evaluate_node (self, tile, id);
    if (written >= BYTES_BETWEEN_CHECKS) {
      if (!gs_work_advance (self->work, share_per_byte * (double) written))
        return FALSE;
      written = 0;
    }
  }
  return gs_work_advance (self->work, share_per_byte * (double) written);
}

/* Without a @tile, the counts are zero. */
static void
store_counts (const Evaluation *self, const Tile *tile, GsRect rect)
{
  guint lane = self->counts->lane_bytes;

  for (int row = 0; row < rect.rows; row++) {
    guint8 *to = gs_count_map_lane (self->counts,
                                    (gsize) (rect.row + row) * self->board->columns + rect.column);
    int position = row * self->schedule.stride;

    if (tile != NULL)
      memcpy (to, get_planes (self, tile, position, self->diagram->root, lane).first,
              (gsize) rect.columns * lane);
    else
      memset (to, 0, (gsize) rect.columns * lane);
  }
}

static gboolean
has_seats (const GsBoard *board, GsRect rect)
{
  for (int row = rect.row; row < rect.row + rect.rows; row++)
    for (int column = rect.column; column < rect.column + rect.columns; column++)
      if (gs_board_get (board, row, column) != GS_NO_SEAT)
        return TRUE;
  return FALSE;
}

static int
count_tiles_across (const Evaluation *self)
{
  return divide_up (self->region.columns, self->schedule.columns);
}

static int
count_tiles (const Evaluation *self)
{
  return count_tiles_across (self) * divide_up (self->region.rows, self->schedule.rows);
}

static gboolean
evaluate_tile (gsize item, guint worker, gpointer data)
{
  Evaluation *self = data;
  int down = (int) item / count_tiles_across (self) * self->schedule.rows;
  int right = (int) item % count_tiles_across (self) * self->schedule.columns;
  GsRect rect = { self->region.row + down, self->region.column + right,
                  MIN (self->schedule.rows, self->region.rows - down),
                  MIN (self->schedule.columns, self->region.columns - right) };
  double share = 1.0 / count_tiles (self);

  if (!has_seats (self->board, rect)) {
    store_counts (self, NULL, rect);
    return gs_work_advance (self->work, share);
  }
  if (self->scratch[worker] == NULL)
    self->scratch[worker] = gs_block_new (self->work, get_scratch_bytes (self));
  if (self->scratch[worker] == NULL)
    return FALSE;

  Tile tile = load_tile (self, self->scratch[worker], rect);

  if (!evaluate_nodes (self, &tile, share))
    return FALSE;
  store_counts (self, &tile, rect);
  return TRUE;
}

/* About how many bytes are written for each position, of which a quarter are in use at once. */
static gsize
estimate_position_bytes (const Evaluation *self)
{
  return (gsize) self->diagram->n_nodes *
         gs_count_needs (self->rules, gs_group_size (self->rules) / 2);
}

static gsize
count_positions_in (const Evaluation *self, gsize arena_bytes)
{
  return arena_bytes / (estimate_position_bytes (self) / 4 + 1);
}

/* Cuts the region evenly into tiles of about @area, and enough of them for @threads. */
static gboolean
schedule_tiles (Evaluation *self, int area, int threads)
{
  const GsDiagram *diagram = self->diagram;
  GsSchedule *schedule = &self->schedule;
  GsRect region = self->region;
  GsRect around = expand (self->board, region, diagram->reach_before, diagram->reach_after);
  int margins = (int) (diagram->reach_before + diagram->reach_after);
  int across = divide_up (region.columns, (int) sqrt (area * TILE_ASPECT) + margins);

  schedule->columns = divide_up (region.columns, across);
  /* No shape crosses a column without seats, so one is margin enough at the board's edge. */
  schedule->stride = MIN (schedule->columns + margins, around.columns + 1);

  int ample_rows = MAX ((int) count_positions_in (self, AMPLE_ARENA_BYTES) / schedule->stride,
                        (int) (gs_group_size (self->rules) + 1) / 2);
  int down = divide_up (region.rows, CLAMP (area / schedule->stride, 1, ample_rows));

  while (down * across % threads != 0 && down < region.rows)
    down++;
  schedule->rows = divide_up (region.rows, down);
  return gs_schedule_make (schedule, self->work, diagram, self->rules);
}

static gboolean
evaluate_region (Evaluation *self)
{
  guint k = gs_group_size (self->rules);
  guint64 bytes =
      (guint64) estimate_position_bytes (self) * self->region.rows * self->region.columns;
  guint threads = gs_work_get_threads (self->work, bytes / BYTES_PER_NANOSECOND);
  gsize allowance = MIN (gs_work_get_spare_memory (self->work) / 2, MAX_ARENA_BYTES);
  gsize area =
      MAX (count_positions_in (self, CACHE_BYTES), (gsize) MIN_TILE_AREA_IN_K_SQUARED * k * k);

  for (area = MIN (area, count_positions_in (self, allowance / threads));; area /= 2) {
    if (!schedule_tiles (self, (int) MAX (area, GS_PLANE_UNIT), (int) threads))
      return FALSE;
    if (self->schedule.arena_bytes * threads <= allowance || area <= GS_PLANE_UNIT)
      break;
  }
  threads = CLAMP (gs_work_get_spare_memory (self->work) / get_scratch_bytes (self), 1, threads);

  g_autofree guint8 **scratch = self->scratch = g_new0 (guint8 *, threads);
  gboolean finished = gs_parallel_for (count_tiles (self), threads, evaluate_tile, self);

  for (guint i = 0; i < threads; i++)
    gs_block_free (scratch[i]);
  return finished;
}

gboolean
gs_diagram_evaluate (const GsDiagram *diagram, GsWork *work, const GsBoard *board, GsRules rules,
                     const GsBoard *earlier, const GsCountMap *earlier_counts, GsCountMap *counts)
{
  Evaluation self = { work, diagram, board, rules, gs_board_bounds (board), .counts = counts };

  if (!gs_count_map_init (counts, work, board, diagram->nodes[diagram->root.node].lane_bytes,
                          earlier_counts))
    return FALSE;
  if (earlier != NULL) {
    GsRect changes = find_changes (earlier, board);

    if (changes.rows == 0)
      return TRUE;
    self.region = expand (board, changes, diagram->reach_after, diagram->reach_before);
  }

  gboolean finished = evaluate_region (&self);

  gs_schedule_clear (&self.schedule);
  return finished;
}
