/* The diagram of all connected shapes of one size.
 *
 * Cells are decided diagonal by diagonal, each from its lower left to its upper right. A shape of
 * K cells can span a row of K but a diagonal of only about K / 2, so this makes half as many nodes
 * as reading order does, from a tenth as many frontiers.
 *
 * A cell that is yet to be decided can touch a decided one only on the frontier. So the ways to
 * finish a shape depend only on which frontier cells are taken, which of those are already
 * joined, and how many cells are left, and they are worked out once for each such state. A state
 * is dead when a fragment loses its last frontier cell, since nothing can join it after that.
 * Each path through the diagram decides some cell differently from every other, and starts by
 * taking the origin, so each shape occurs once.
 *
 * The slots before the cursor hold cells of the current diagonal, and the rest those of the one
 * before. So the cursor's own slot holds the cell to its left, and the next the cell above it. */
#include "lib/princesses/common/frontier.h"
#include "lib/princesses/common/memo.h"
#include "lib/princesses/shapes/diagram.h"

#define STATES_BETWEEN_CHECKS 4096

typedef struct {
  GsWork *work;
  GsDiagram *diagram;
  GsMemo completions;
  gboolean stopped;
} Maker;

guint
gs_diagram_estimate_nodes (guint group_size)
{
  guint n_nodes = 6;

  for (guint size = 1; size < group_size; size++)
    n_nodes = n_nodes * 9 / 5;
  return n_nodes;
}

/* Going from one slot to the next only ever leads up and right, so steps along the way add up to
 * the distance between cells. */
static int
get_steps_to_slot (int slot, int cursor)
{
  return 2 * slot - (slot >= cursor);
}

/* At least how many more cells it takes to join the fragments.
 *
 * Number the cells by column - row, which every move to a neighbour changes by 1. A chain of new
 * cells from one taken slot to another must have a cell at every number between them, and so
 * pays for the whole width of each gap between taken slots that it passes. The gaps that are
 * paid for must connect all the fragments, so they cost no less than a minimum spanning tree.
 * Fragments cannot cross, so the gaps from one cell of a fragment to its next form a cycle, and
 * the tree is what is left without the widest gap of each cycle. */
static int
count_cells_to_join (GsFrontier frontier, int cursor)
{
  struct {
    guint label;
    int gap_before;
  } open[GS_FRONTIER_SLOTS];
  guint depth = 0;
  int previous = get_steps_to_slot (0, cursor);
  int total = 0;

  open[0].label = 1;
  for (guint64 rest = gs_frontier_taken (frontier) - 1; rest != 0; rest &= rest - 1) {
    guint slot = gs_slots_first (rest);
    guint label = gs_frontier_label (frontier, slot);
    int steps = get_steps_to_slot ((int) slot, cursor);
    int gap = steps - previous - 1;

    previous = steps;
    total += gap;
    if (label == slot + 1) {
      open[++depth].label = label;
      open[depth].gap_before = gap;
    } else {
      for (; depth > 0 && open[depth].label != label; depth--)
        gap = MAX (gap, open[depth].gap_before);
      total -= gap;
    }
  }
  return total;
}

/* Fragments that are to be made into one shape with @n_cells more, from the cursor on. */
typedef struct {
  GsFrontier frontier; /* starting at slot 0; 0 if it cannot be done */
  int cursor;
  int n_cells;
  int down; /* from the cursor before */
  int right;
} Task;

static guint64
get_key (const Task *task)
{
  return task->frontier << 12 | (guint64) (task->cursor + 32) << 6 | (guint64) task->n_cells;
}

/* The task that is left once the cell at @cursor is decided. */
static inline Task
move_on (const Maker *maker, GsFrontier frontier, int cursor, int n_cells)
{
  int first_slot = (int) gs_slots_first (frontier);
  Task task = { gs_frontier_shift (frontier, -first_slot), cursor + 1 - first_slot, n_cells, -1,
                1 };
  int n_spare = n_cells - count_cells_to_join (task.frontier, task.cursor);

  if (n_spare < 0)
    return (Task){ 0 };

  /* Past either end of the frontier, each slot is two cells further away. Where that is too far,
   * the next diagonal begins. */
  if (2 * (task.cursor - (int) gs_slots_last (task.frontier)) > n_spare) {
    int restart = -1 - MAX (n_spare - 1, 0) / 2;

    task.right += restart + 1 - task.cursor;
    task.down = 1 - task.right;
    task.cursor = restart;
  }
  gs_memo_prefetch (&maker->completions, get_key (&task));
  return task;
}

static GsEdge complete (Maker *maker, const Task *task);

static GsEdge
decide_cursor (Maker *maker, const Task *task)
{
  GsFrontier frontier = gs_frontier_shift (task->frontier, MAX (-task->cursor, 0));
  int cursor = MAX (task->cursor, 0);
  guint64 joined = gs_slot_bit (cursor) | gs_frontier_fragment (frontier, cursor) |
                   gs_frontier_fragment (frontier, cursor + 1);
  Task taking = move_on (maker, gs_frontier_join (frontier, joined), cursor, task->n_cells - 1);
  Task skipping = { 0 };

  if (gs_frontier_release (&frontier, cursor))
    skipping = move_on (maker, frontier, cursor, task->n_cells);

  GsEdge taken = complete (maker, &taking);
  GsEdge skipped = complete (maker, &skipping);

  return gs_diagram_add (maker->diagram, maker->work, taken, skipped);
}

/* Every way to do @task, as seen from the cursor before. */
static GsEdge
complete (Maker *maker, const Task *task)
{
  if (task->frontier == 0 || maker->stopped)
    return GS_EDGE_NONE;
  if (task->n_cells == 0)
    return GS_EDGE_DONE;

  guint64 key = get_key (task);
  GsMemoEntry known = *gs_memo_find (&maker->completions, key);

  if (known.key != key) {
    known.value = gs_edge_to_bits (decide_cursor (maker, task));
    if (!gs_memo_insert (&maker->completions, maker->work, key, known.value) ||
        (maker->completions.n_used % STATES_BETWEEN_CHECKS == 0 && !gs_work_check (maker->work)))
      maker->stopped = TRUE;
  }
  return gs_edge_move (gs_edge_from_bits (known.value), task->down, task->right);
}

GsDiagram *
gs_diagram_new_polyominoes (GsWork *work, guint group_size)
{
  const GsFrontier one_cell = gs_frontier_join (0, gs_slot_bit (0));
  guint n_nodes = gs_diagram_estimate_nodes (group_size);
  g_autoptr (GsDiagram) diagram = gs_diagram_new (work, group_size, n_nodes);
  Maker maker = { .work = work, .diagram = diagram };

  if (diagram == NULL || !gs_memo_reset (&maker.completions, work, 3 * (gsize) n_nodes))
    return NULL;

  Task all = move_on (&maker, one_cell, 0, (int) group_size - 1);
  GsEdge rest = complete (&maker, &all);

  gs_memo_clear (&maker.completions);
  diagram->reach_before = (group_size - 1) / 2;
  diagram->reach_after = group_size - 1;
  if (!gs_diagram_finish (diagram, work, gs_diagram_add (diagram, work, rest, GS_EDGE_NONE)))
    return NULL;
  return g_steal_pointer (&diagram);
}
