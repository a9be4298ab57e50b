/* A group that does not hold the changed cell is valid after the change just if it was before.
 * So each cell's heat changes by the valid groups through both it and the changed cell now, less
 * those before. One pass up the unfolded diagram counts the ways to finish from each place, and
 * one pass down the ways to reach it. A group takes a cell at exactly one place, so the products
 * of the two add up to the groups through that cell. */
#include "lib/princesses/shapes/incremental-heat.h"

#include "lib/princesses/common/memo.h"
#include "lib/princesses/common/needs.h"
#include "lib/princesses/rules.h"

#include <string.h>

#define MAX_CHANGES 4
#define PLACES_PER_NODE 6
#define PLACES_BETWEEN_CHECKS 16384

/* The square around a changed cell, which is at its middle. */
#define RADIUS 16
#define SIDE (2 * RADIUS)
#define MIDDLE (RADIUS * SIDE + RADIUS)

typedef struct {
  guint32 taken; /* places, with the terminals numbered as in a diagram */
  guint32 skipped;
  guint32 cell; /* of the square */
} Place;

struct GsIncrementalHeat {
  GArray *places; /* each after those that it leads to, so the root is last */
};

typedef struct {
  GsWork *work;
  const GsDiagram *diagram;
  GArray *places;
  GsMemo known;
  gboolean stopped;
} Unfolder;

static guint32
unfold (Unfolder *self, guint32 from_cell, GsEdge edge)
{
  const GsShapeNode *node = &self->diagram->nodes[edge.node];
  guint32 cell = from_cell + edge.down * SIDE + edge.right;
  guint64 key = (guint64) edge.node * SIDE * SIDE + cell;

  if (edge.node < GS_N_TERMINALS)
    return edge.node;
  if (node->taken.node == GS_NODE_NONE)
    return unfold (self, cell, node->skipped);

  const GsMemoEntry *known = gs_memo_find (&self->known, key);

  if (known->key == key || self->stopped)
    return (guint32) known->value;

  Place place = { unfold (self, cell, node->taken), unfold (self, cell, node->skipped), cell };
  guint32 id = self->places->len;

  g_array_append_val (self->places, place);
  if (!gs_memo_insert (&self->known, self->work, key, id) ||
      (id % PLACES_BETWEEN_CHECKS == 0 && !gs_work_check (self->work)))
    self->stopped = TRUE;
  return id;
}

GsIncrementalHeat *
gs_incremental_heat_new (GsWork *work, const GsDiagram *covering)
{
  g_autoptr (GArray) places =
      g_array_sized_new (FALSE, FALSE, sizeof (Place), PLACES_PER_NODE * covering->n_nodes);
  Unfolder unfolder = { .work = work, .diagram = covering, .places = places };

  g_assert (covering->group_size <= RADIUS);
  g_array_set_size (places, GS_N_TERMINALS);
  if (gs_memo_reset (&unfolder.known, work, (gsize) PLACES_PER_NODE * covering->n_nodes))
    unfold (&unfolder, MIDDLE, covering->root);
  gs_memo_clear (&unfolder.known);
  if (!gs_work_check (work))
    return NULL;

  GsIncrementalHeat *self = g_new (GsIncrementalHeat, 1);

  self->places = g_steal_pointer (&places);
  return self;
}

void
gs_incremental_heat_free (GsIncrementalHeat *self)
{
  g_array_unref (self->places);
  g_free (self);
}

/* The first cell from @cell on that differs, or the area if there is none. */
static guint
find_change (const GsBoard *before, const GsBoard *after, guint cell)
{
  const guint leap = 256;
  guint area = gs_board_area (after);

  while (cell + leap <= area && memcmp (&before->cells[cell], &after->cells[cell], leap) == 0)
    cell += leap;
  while (cell < area && before->cells[cell] == after->cells[cell])
    cell++;
  return cell;
}

gboolean
gs_incremental_heat_suits (const GsBoard *before, const GsBoard *after, GsRules rules)
{
  guint cell = find_change (before, after, 0);
  guint n_changes = 0;

  for (; cell < gs_board_area (after) && n_changes <= MAX_CHANGES; n_changes++)
    cell = find_change (before, after, cell + 1);
  return n_changes > 0 && n_changes <= MAX_CHANGES &&
         gs_group_size (rules) <= GS_INCREMENTAL_HEAT_MAX_GROUP_SIZE;
}

/* One change. Each place has a count for every need from 0 to T in both arrays. They are modulo
 * 2^32, which the heat stays below. */
typedef struct {
  GsWork *work;
  const Place *places;
  guint n_places;
  gsize n_needs;
  guint32 *endings;
  guint32 *beginnings;
  char cells[SIDE * SIDE];
  guint32 gains[SIDE * SIDE];
} Change;

static gboolean
count_endings (Change *self)
{
  gsize n = self->n_needs;

  memset (self->endings, 0, GS_N_TERMINALS * n * sizeof (guint32));
  self->endings[GS_NODE_DONE * n] = 1;
  for (gsize id = GS_N_TERMINALS; id < self->n_places; id++) {
    Place place = self->places[id];
    char seat = self->cells[place.cell];
    const guint32 *taken = &self->endings[(seat != GS_NO_SEAT ? place.taken : GS_NODE_NONE) * n];
    const guint32 *skipped = &self->endings[place.skipped * n];
    guint32 *endings = &self->endings[id * n];
    gsize is_s = seat == GS_SEAT_S;

    if (id % PLACES_BETWEEN_CHECKS == 0 && !gs_work_check (self->work))
      return FALSE;
    endings[0] = skipped[0] + taken[0];
    for (gsize need = 1; need < n; need++)
      endings[need] = skipped[need] + taken[need - is_s];
  }
  return TRUE;
}

/* A cell gains the ways to reach each place on it times the ways to finish after taking it. */
static gboolean
count_gains (Change *self)
{
  gsize n = self->n_needs;

  for (gsize id = self->n_places - 1; id >= GS_N_TERMINALS; id--) {
    Place place = self->places[id];
    char seat = self->cells[place.cell];
    gsize taken = (seat != GS_NO_SEAT ? place.taken : GS_NODE_NONE) * n;
    gsize skipped = place.skipped * n;
    gsize is_s = seat == GS_SEAT_S;
    guint32 gain = 0;

    if (id % PLACES_BETWEEN_CHECKS == 0 && !gs_work_check (self->work))
      return FALSE;
    for (gsize need = 0; need < n; need++) {
      guint32 ways = self->beginnings[id * n + need];
      gsize after = taken + need - (is_s & (need > 0));

      self->beginnings[skipped + need] += ways;
      self->beginnings[after] += ways;
      gain += ways * self->endings[after];
    }
    self->gains[place.cell] += gain;
  }
  return TRUE;
}

/* Every shape holds the changed cell, so its seat decides only the need that a group starts with.
 * It is read as a Y, and the groups with the old seat count as -1 and those with the new as 1. */
static void
add_start (Change *self, char seat, guint32 weight)
{
  guint need = gs_need_after ((guint) self->n_needs - 1, seat == GS_SEAT_S);

  if (seat != GS_NO_SEAT)
    self->beginnings[(self->n_places - 1) * self->n_needs + need] += weight;
}

/* The board's cell at @square_cell of the square around @middle, or GS_NO_CELL. */
static guint
find_on_board (const GsBoard *board, guint middle, guint square_cell)
{
  int row = (int) (middle / board->columns + square_cell / SIDE) - RADIUS;
  int column = (int) (middle % board->columns + square_cell % SIDE) - RADIUS;

  return gs_board_contains (board, row, column) ? row * board->columns + column : GS_NO_CELL;
}

/* Changes are applied in reading order, so the cells before @changed are already as in @after. */
static gboolean
apply_change (Change *self, const GsBoard *before, const GsBoard *after, guint changed,
              GsCountMap *heat)
{
  for (guint i = 0; i < SIDE * SIDE; i++) {
    guint cell = find_on_board (after, changed, i);

    self->cells[i] =
        cell == GS_NO_CELL ? GS_NO_SEAT : (cell < changed ? after : before)->cells[cell];
    self->gains[i] = 0;
  }
  self->cells[MIDDLE] = GS_SEAT_Y;
  memset (self->beginnings, 0, self->n_places * self->n_needs * sizeof (guint32));
  add_start (self, before->cells[changed], G_MAXUINT32);
  add_start (self, after->cells[changed], 1);
  if (!count_endings (self) || !count_gains (self))
    return FALSE;

  for (guint i = 0; i < SIDE * SIDE; i++)
    if (self->gains[i] != 0)
      gs_count_map_add (heat, find_on_board (after, changed, i), self->gains[i]);
  return TRUE;
}

gboolean
gs_incremental_heat_apply (const GsIncrementalHeat *self, GsWork *work, GsRules rules,
                           const GsBoard *before, const GsBoard *after, GsCountMap *heat)
{
  gsize n_counts = (gsize) self->places->len * (gs_min_s (rules) + 1);
  gs_autoblock guint32 *counts = gs_block_new (work, 2 * n_counts * sizeof (guint32));

  if (counts == NULL)
    return FALSE;

  Change change = { work,
                    (const Place *) self->places->data,
                    self->places->len,
                    gs_min_s (rules) + 1,
                    .endings = counts,
                    .beginnings = counts + n_counts };

  for (guint cell = find_change (before, after, 0); cell < gs_board_area (after);
       cell = find_change (before, after, cell + 1))
    if (!apply_change (&change, before, after, cell, heat))
      return FALSE;
  return TRUE;
}
