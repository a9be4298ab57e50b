/* The diagram of all shapes that cover the origin. Evaluated at a cell, it is the heat there.
 *
 * Each node of the polyominoes is split into parts, one for each cell that its shapes can hold:
 * the shapes that do hold it. The parts of the root, each moved so that its cell is on the origin,
 * make up the result. */
#include "lib/princesses/shapes/diagram.h"

#define NODES_BETWEEN_CHECKS 512

/* Where a cell is from a node. It grows in the order that cells are decided, and adds up. */
typedef gint32 Offset;

#define DIAGONAL_STEP 256
#define END_OF_PARTS G_MAXINT32

typedef struct {
  Offset cell;
  GsEdge shapes;
} Part;

typedef struct {
  GsEdge whole;  /* the same node in the new diagram */
  Part *parts;   /* by cell, up to END_OF_PARTS; NULL once its last user is split */
  guint n_parts;
  guint last_user;
} Split;

typedef struct {
  GsWork *work;
  const GsDiagram *source;
  GsDiagram *diagram;
  Split *splits;
} Maker;

/* Reads the parts of an edge's node, as seen from where the edge starts. */
typedef struct {
  const Part *next;
  GsEdge edge;
} Reader;

static Reader
read_parts (const Maker *maker, GsEdge edge)
{
  static const Part no_parts = { .cell = END_OF_PARTS };

  return (Reader){ edge.node < GS_N_TERMINALS ? &no_parts : maker->splits[edge.node].parts, edge };
}

static Offset
peek_cell (const Reader *reader)
{
  GsEdge edge = reader->edge;

  if (reader->next->cell == END_OF_PARTS)
    return END_OF_PARTS;
  return reader->next->cell + (edge.down + edge.right) * DIAGONAL_STEP + edge.right;
}

static GsEdge
read_part (Reader *reader, Offset cell)
{
  if (peek_cell (reader) != cell)
    return GS_EDGE_NONE;
  return gs_edge_move (reader->next++->shapes, reader->edge.down, reader->edge.right);
}

static GsEdge
get_whole (const Maker *maker, GsEdge edge)
{
  if (edge.node < GS_N_TERMINALS)
    return edge;
  return gs_edge_move (maker->splits[edge.node].whole, edge.down, edge.right);
}

static GsEdge
add (Maker *maker, GsEdge taken, GsEdge skipped)
{
  return gs_diagram_add (maker->diagram, maker->work, taken, skipped);
}

static void
split_node (Maker *maker, guint id)
{
  const GsNode *node = &maker->source->nodes[id];
  Split *split = &maker->splits[id];
  Split *children[] = { &maker->splits[node->taken.node], &maker->splits[node->skipped.node] };
  Reader taken = read_parts (maker, node->taken);
  Reader skipped = read_parts (maker, node->skipped);
  Part *part = g_new (Part, children[0]->n_parts + children[1]->n_parts + 2);

  split->parts = part;
  split->whole = add (maker, get_whole (maker, node->taken), get_whole (maker, node->skipped));
  if (node->taken.node != GS_NODE_NONE)
    *part++ = (Part){ 0, add (maker, get_whole (maker, node->taken), GS_EDGE_NONE) };
  for (Offset cell; (cell = MIN (peek_cell (&taken), peek_cell (&skipped))) != END_OF_PARTS;)
    *part++ = (Part){ cell, add (maker, read_part (&taken, cell), read_part (&skipped, cell)) };
  part->cell = END_OF_PARTS;
  split->n_parts = (guint) (part - split->parts);

  for (gsize i = 0; i < G_N_ELEMENTS (children); i++)
    if (children[i]->last_user == id)
      g_clear_pointer (&children[i]->parts, g_free);
}

/* The root skips nothing, nor then do its parts, which leaves their second edge to chain them. */
static GsEdge
chain_parts (Maker *maker, const Part *parts)
{
  GsEdge chain = GS_EDGE_NONE;

  for (const Part *part = parts; part->cell != END_OF_PARTS; part++) {
    int diagonal = (part->cell + DIAGONAL_STEP / 2) / DIAGONAL_STEP;
    int right = part->cell - diagonal * DIAGONAL_STEP;
    int down = diagonal - right;
    GsEdge rest = maker->diagram->nodes[part->shapes.node].taken;

    chain = gs_edge_move (add (maker, rest, gs_edge_move (chain, down, right)), -down, -right);
  }
  return chain;
}

static GsEdge
make_root (Maker *maker)
{
  const GsDiagram *source = maker->source;

  for (guint id = GS_N_TERMINALS; id < source->n_nodes; id++) {
    maker->splits[source->nodes[id].taken.node].last_user = id;
    maker->splits[source->nodes[id].skipped.node].last_user = id;
  }
  for (guint id = GS_N_TERMINALS; id < source->n_nodes; id++) {
    if (id % NODES_BETWEEN_CHECKS == 0 && !gs_work_check (maker->work))
      return GS_EDGE_NONE;
    split_node (maker, id);
  }
  return chain_parts (maker, maker->splits[source->root.node].parts);
}

GsDiagram *
gs_diagram_new_covering (GsWork *work, const GsDiagram *polyominoes)
{
  guint k = polyominoes->group_size;
  g_autoptr (GsDiagram) diagram = gs_diagram_new (work, k, polyominoes->n_nodes * (k + k / 4));
  gs_autoblock Split *splits = gs_block_new0 (work, polyominoes->n_nodes * sizeof (Split));
  Maker maker = { work, polyominoes, diagram, splits };

  if (diagram == NULL || splits == NULL)
    return NULL;

  GsEdge root = make_root (&maker);

  for (guint id = 0; id < polyominoes->n_nodes; id++)
    g_free (splits[id].parts);
  diagram->reach_before = diagram->reach_after = k - 1;
  return gs_diagram_finish (diagram, work, root) ? g_steal_pointer (&diagram) : NULL;
}
