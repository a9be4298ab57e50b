/* Groups are numbered by their first cell, in reading order, and then down the diagram with those
 * that take a node's cell before those that skip it. */
#include "lib/princesses/common/memo.h"
#include "lib/princesses/common/needs.h"
#include "lib/princesses/rules.h"
#include "lib/princesses/shapes/tally.h"

#include <string.h>

#define PLACES_BETWEEN_CHECKS 4096

/* A node placed on the board, part of the way through a group. */
typedef struct {
  guint32 node;
  int row;
  int column;
  guint need;
  gboolean owes_cell; /* the cell of the filter is yet to be taken */
} Place;

typedef struct {
  GsWork *work;
  const GsShapesTally *tally;
  GsMemo counts; /* of the places under the current first cell */
  gboolean stopped;
  guint64 to_skip;
  guint to_write;
  guint *cells;
  guint group[GS_SHAPES_MAX_GROUP_SIZE];
} Lister;

static const GsShapeNode *
get_node (const Lister *self, Place place)
{
  return &self->tally->polyominoes->nodes[place.node];
}

static Place
follow (Place place, GsEdge edge)
{
  place.node = edge.node;
  place.row += edge.down;
  place.column += edge.right;
  return place;
}

static guint
get_cell (const Lister *self, Place place)
{
  return place.row * self->tally->base.board->columns + place.column;
}

static Place
take (const Lister *self, Place place)
{
  const GsBoard *board = self->tally->base.board;

  if (!gs_board_contains (board, place.row, place.column) ||
      board->cells[get_cell (self, place)] == GS_NO_SEAT)
    return follow (place, GS_EDGE_NONE);
  place.need = gs_need_after (place.need, board->cells[get_cell (self, place)] == GS_SEAT_S);
  if (get_cell (self, place) == self->tally->through)
    place.owes_cell = FALSE;
  return follow (place, get_node (self, place)->taken);
}

static Place
skip (const Lister *self, Place place)
{
  return follow (place, get_node (self, place)->skipped);
}

static gboolean
has_passed_filter (const Lister *self, Place place)
{
  guint columns = self->tally->base.board->columns;

  return place.row + place.column >
         (int) (self->tally->through / columns + self->tally->through % columns);
}

/* How many valid groups there are from @place on. */
static guint64
count_groups (Lister *self, Place place)
{
  if (place.node == GS_NODE_NONE || place.need > get_node (self, place)->n_cells)
    return 0;
  if (place.node == GS_NODE_DONE)
    return !place.owes_cell;
  if (self->stopped || (place.owes_cell && has_passed_filter (self, place)))
    return 0;

  /* The places under one first cell are less than 256 cells apart. */
  guint64 key = (guint64) place.node << 32 | (guint8) place.row << 16 | (guint8) place.column << 8 |
                place.need << 1 | (guint) place.owes_cell;
  const GsMemoEntry *known = gs_memo_find (&self->counts, key);

  if (known->key == key)
    return known->value;

  guint64 count = count_groups (self, take (self, place)) + count_groups (self, skip (self, place));

  if (!gs_memo_insert (&self->counts, self->work, key, count) ||
      (self->counts.n_used % PLACES_BETWEEN_CHECKS == 0 && !gs_work_check (self->work)))
    self->stopped = TRUE;
  return count;
}

static void
write_group (Lister *self)
{
  guint k = gs_group_size (self->tally->base.rules);

  memcpy (self->cells, self->group, k * sizeof (guint));
  self->cells += k;
  if (--self->to_write % PLACES_BETWEEN_CHECKS == 0 && !gs_work_check (self->work))
    self->stopped = TRUE;
}

/* Writes the groups from @place on, of which there is at least one more than is to be skipped.
 * Only the branches that it passes over or enters by taking a cell need to be counted. */
static void
descend (Lister *self, Place place, guint n_taken)
{
  for (; place.node >= GS_N_TERMINALS && self->to_write > 0 && !self->stopped;
       place = skip (self, place)) {
    Place taken = take (self, place);
    guint64 count = count_groups (self, taken);

    if (count <= self->to_skip) {
      self->to_skip -= count;
      continue;
    }
    self->group[n_taken] = get_cell (self, place);
    if (n_taken + 1 == gs_group_size (self->tally->base.rules))
      write_group (self);
    else
      descend (self, taken, n_taken + 1);
  }
}

static gboolean
list_row (Lister *self, guint row)
{
  const GsShapesTally *tally = self->tally;
  guint64 starts[GS_MAX_SIDE];

  gs_count_map_read_row (&tally->starts, row, starts);
  for (guint column = 0; column < tally->starts.columns && self->to_write > 0; column++) {
    Place first = { tally->polyominoes->root.node, (int) row, (int) column,
                    gs_min_s (tally->base.rules), tally->through != GS_NO_CELL };

    if (starts[column] <= self->to_skip) {
      self->to_skip -= starts[column];
      continue;
    }
    if (!gs_work_check (self->work) ||
        !gs_memo_reset (&self->counts, self->work, self->counts.n_used))
      return FALSE;
    descend (self, first, 0);
  }
  return !self->stopped;
}

gboolean
gs_shapes_list (GsWork *work, const GsTally *tally, const mpz_t first, guint n_groups, guint *cells)
{
  Lister self = {
    .work = work, .tally = (const GsShapesTally *) tally, .to_write = n_groups, .cells = cells
  };

  mpz_export (&self.to_skip, NULL, 1, sizeof self.to_skip, 0, 0, first);
  for (guint row = 0; self.to_write > 0; row++) {
    if (self.tally->row_totals[row] <= self.to_skip)
      self.to_skip -= self.tally->row_totals[row];
    else if (!list_row (&self, row))
      break;
  }
  gs_memo_clear (&self.counts);
  return gs_work_check (work);
}
