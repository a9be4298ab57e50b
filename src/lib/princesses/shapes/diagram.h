/* A family of shapes as a zero-suppressed decision diagram that is shared under translation.
 *
 * A node stands on a cell and holds the shapes of its @taken edge with that cell added, and those
 * of its @skipped edge. An edge says where its node stands relative to this one, so a remainder
 * that occurs in many places is stored once. Nothing here depends on a board. */
#pragma once

#include "lib/princesses/common/work.h"

enum {
  GS_NODE_NONE, /* no shapes */
  GS_NODE_DONE, /* one shape, of no cells */
  GS_N_TERMINALS,
};

typedef struct {
  guint32 node;
  gint16 down;
  gint16 right;
} GsEdge;

#define GS_EDGE_NONE ((GsEdge){ .node = GS_NODE_NONE })
#define GS_EDGE_DONE ((GsEdge){ .node = GS_NODE_DONE })

/* Counts are kept in the narrowest lanes that hold @n_shapes, which for most nodes is one byte.
 * Both edges lead to nodes with the same lanes as this one, except from a node that takes
 * nothing: that stands for its @skipped node in lanes of twice the size. */
typedef struct {
  GsEdge taken;
  GsEdge skipped;
  guint64 n_shapes : 48;
  guint64 n_cells : 8; /* in each shape */
  guint64 lane_bytes : 8;
} GsShapeNode;

/* Reference counted, and immutable once finished. */
typedef struct {
  GsShapeNode *nodes; /* each after those that it leads to */
  guint n_nodes;
  GsEdge root;
  guint group_size;
  guint reach_before; /* how far a shape can extend above or to the left of the origin */
  guint reach_after;

  /* Only while it is being made. */
  guint capacity;
  guint index_bits;
  guint32 *index;
} GsDiagram;

/* Every connected shape of @group_size cells, once, with its first cell on the origin. Cells are
 * ordered by row + column, and then by column. */
GsDiagram *gs_diagram_new_polyominoes (GsWork *work, guint group_size);

/* The shapes of @polyominoes in every position that covers the origin. */
GsDiagram *gs_diagram_new_covering (GsWork *work, const GsDiagram *polyominoes);

/* About how many nodes gs_diagram_new_polyominoes() makes; never fewer. */
guint gs_diagram_estimate_nodes (guint group_size);

GsDiagram *gs_diagram_ref (const GsDiagram *self);
void gs_diagram_unref (GsDiagram *self);

/* For making one. If the work stops, adding returns GS_EDGE_NONE and finishing returns FALSE. */
GsDiagram *gs_diagram_new (GsWork *work, guint group_size, guint expected_nodes);
GsEdge gs_diagram_add (GsDiagram *self, GsWork *work, GsEdge taken, GsEdge skipped);
gboolean gs_diagram_finish (GsDiagram *self, GsWork *work, GsEdge root);

/* Terminals stand nowhere, so that edges to them compare equal. */
static inline GsEdge
gs_edge_move (GsEdge edge, int down, int right)
{
  if (edge.node < GS_N_TERMINALS)
    return edge;
  return (GsEdge){ edge.node, (gint16) (edge.down + down), (gint16) (edge.right + right) };
}

typedef union {
  GsEdge edge;
  guint64 bits;
} GsEdgeBits;

static inline guint64
gs_edge_to_bits (GsEdge edge)
{
  return (GsEdgeBits){ .edge = edge }.bits;
}

static inline GsEdge
gs_edge_from_bits (guint64 bits)
{
  return (GsEdgeBits){ .bits = bits }.edge;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsDiagram, gs_diagram_unref)
