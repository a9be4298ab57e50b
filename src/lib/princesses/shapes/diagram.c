/* The store of nodes, which keeps each one once. */
#include "lib/princesses/shapes/diagram.h"

#include "lib/princesses/common/memo.h"

#include <string.h>

#define NODES_BETWEEN_CHECKS 65536

/* The place in the index that holds the node with these edges, or the free one where it belongs. */
static guint32 *
find_in_index (const GsDiagram *self, GsEdge taken, GsEdge skipped)
{
  const guint64 odd_multiplier = G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  guint64 taken_bits = gs_edge_to_bits (taken);
  guint64 skipped_bits = gs_edge_to_bits (skipped);
  gsize last = ((gsize) 1 << self->index_bits) - 1;
  gsize i = gs_hash_to_bits (taken_bits * odd_multiplier + skipped_bits, self->index_bits);

  for (; self->index[i] != GS_NODE_NONE; i = (i + 1) & last) {
    const GsShapeNode *node = &self->nodes[self->index[i]];

    if (gs_edge_to_bits (node->taken) == taken_bits &&
        gs_edge_to_bits (node->skipped) == skipped_bits)
      break;
  }
  return &self->index[i];
}

/* Leaves @self as it was if the work stops. */
static gboolean
make_room (GsDiagram *self, GsWork *work, guint capacity)
{
  GsDiagram larger = *self;

  larger.capacity = capacity;
  larger.index_bits = g_bit_storage (capacity) + 1;

  gs_autoblock GsShapeNode *nodes = gs_block_new (work, capacity * sizeof (GsShapeNode));
  gs_autoblock guint32 *index = gs_block_new0 (work, sizeof (guint32) << larger.index_bits);

  if (nodes == NULL || index == NULL)
    return FALSE;
  larger.nodes = nodes;
  larger.index = index;
  for (guint i = 0; i < self->n_nodes; i++) {
    if (i % NODES_BETWEEN_CHECKS == 0 && !gs_work_check (work))
      return FALSE;
    nodes[i] = self->nodes[i];
    if (i >= GS_N_TERMINALS)
      *find_in_index (&larger, nodes[i].taken, nodes[i].skipped) = i;
  }
  nodes = self->nodes;
  index = self->index;
  *self = larger;
  return TRUE;
}

GsDiagram *
gs_diagram_new (GsWork *work, guint group_size, guint expected_nodes)
{
  g_autoptr (GsDiagram) self = g_atomic_rc_box_new0 (GsDiagram);

  if (!make_room (self, work, GS_N_TERMINALS + expected_nodes))
    return NULL;
  self->group_size = group_size;
  self->nodes[GS_NODE_NONE] = (GsShapeNode){ .n_shapes = 0 };
  self->nodes[GS_NODE_DONE] = (GsShapeNode){ .n_shapes = 1, .lane_bytes = 1 };
  self->n_nodes = GS_N_TERMINALS;
  return g_steal_pointer (&self);
}

static GsEdge
intern (GsDiagram *self, GsWork *work, GsShapeNode node)
{
  if (self->n_nodes == self->capacity && !make_room (self, work, 2 * self->capacity))
    return GS_EDGE_NONE;

  guint32 *place = find_in_index (self, node.taken, node.skipped);

  if (*place == GS_NODE_NONE) {
    *place = self->n_nodes++;
    self->nodes[*place] = node;
  }
  return (GsEdge){ .node = *place };
}

static GsEdge
widen (GsDiagram *self, GsWork *work, GsEdge edge, guint lane_bytes)
{
  while (edge.node != GS_NODE_NONE && self->nodes[edge.node].lane_bytes < lane_bytes) {
    GsShapeNode wider = self->nodes[edge.node];

    wider.taken = GS_EDGE_NONE;
    wider.skipped = (GsEdge){ .node = edge.node };
    wider.lane_bytes *= 2;
    edge = gs_edge_move (intern (self, work, wider), edge.down, edge.right);
  }
  return edge;
}

GsEdge
gs_diagram_add (GsDiagram *self, GsWork *work, GsEdge taken, GsEdge skipped)
{
  if (taken.node == GS_NODE_NONE)
    return skipped;

  guint64 n_shapes =
      (guint64) self->nodes[taken.node].n_shapes + self->nodes[skipped.node].n_shapes;
  guint lane_bytes = self->nodes[taken.node].lane_bytes;
  GsShapeNode node = { .n_shapes = n_shapes, .n_cells = self->nodes[taken.node].n_cells + 1 };

  while (lane_bytes < sizeof n_shapes && n_shapes >> (8 * lane_bytes) != 0)
    lane_bytes *= 2;
  node.lane_bytes = lane_bytes;
  node.taken = widen (self, work, taken, lane_bytes);
  node.skipped = widen (self, work, skipped, lane_bytes);
  return intern (self, work, node);
}

gboolean
gs_diagram_finish (GsDiagram *self, GsWork *work, GsEdge root)
{
  self->root = root;
  g_clear_pointer (&self->index, gs_block_free);
  gs_block_keep (self->nodes);
  return gs_work_check (work);
}

GsDiagram *
gs_diagram_ref (const GsDiagram *self)
{
  return g_atomic_rc_box_acquire ((GsDiagram *) self);
}

static void
clear_diagram (gpointer data)
{
  GsDiagram *self = data;

  gs_block_free (self->nodes);
  gs_block_free (self->index);
}

void
gs_diagram_unref (GsDiagram *self)
{
  g_atomic_rc_box_release_full (self, clear_diagram);
}
