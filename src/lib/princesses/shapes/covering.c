/* The diagram of all shapes that cover the origin. Evaluated at a cell, it is the heat there.
 *
 * Each node of the polyominoes is split into parts, one for each cell that its shapes can hold:
 * the shapes that do hold it. The parts of the root, each moved so that its cell is on the origin,
 * make up the result.
 *
 * Only the first half of each shape's cells are treated so, which leaves most nodes whole. The
 * other half are the first of the shape turned upside down, and come from a turned copy. */
#include "lib/princesses/shapes/diagram.h"

#define NODES_BETWEEN_CHECKS 512

/* The result has up to this many times the nodes. */
#define GROWTH 5

/* Where a cell is from a node. It grows in the order that cells are decided, and adds up. */
typedef gint32 Offset;

#define DIAGONAL_STEP 256
#define END_OF_PARTS G_MAXINT32

typedef struct {
  Offset cell;
  GsEdge shapes;
} Part;

typedef struct {
  GsEdge whole; /* the same node in the new diagram */
  Part *parts;  /* by cell, up to END_OF_PARTS; NULL once its last user is split */
  guint n_parts;
  guint last_user;
} Split;

typedef struct {
  GsWork *work;
  const GsDiagram *source;
  GsDiagram *diagram;
  Split *splits;
  int turn;        /* 1, or -1 for the turned copy; offsets of parts are always as if 1 */
  guint n_unsplit; /* how many of a shape's last cells get no part */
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
move (const Maker *maker, GsEdge edge, int down, int right)
{
  return gs_edge_move (edge, maker->turn * down, maker->turn * right);
}

static GsEdge
read_part (const Maker *maker, Reader *reader, Offset cell)
{
  if (peek_cell (reader) != cell)
    return GS_EDGE_NONE;
  return move (maker, reader->next++->shapes, reader->edge.down, reader->edge.right);
}

static GsEdge
get_whole (const Maker *maker, GsEdge edge)
{
  if (edge.node < GS_N_TERMINALS)
    return edge;
  return move (maker, maker->splits[edge.node].whole, edge.down, edge.right);
}

static GsEdge
add (Maker *maker, GsEdge taken, GsEdge skipped)
{
  return gs_diagram_add (maker->diagram, maker->work, taken, skipped);
}

static void
split_node (Maker *maker, guint id)
{
  const GsShapeNode *node = &maker->source->nodes[id];
  Split *split = &maker->splits[id];
  Split *children[] = { &maker->splits[node->taken.node], &maker->splits[node->skipped.node] };
  Reader taken = read_parts (maker, node->taken);
  Reader skipped = read_parts (maker, node->skipped);
  Part *part = g_new (Part, children[0]->n_parts + children[1]->n_parts + 2);

  split->parts = part;
  split->whole = add (maker, get_whole (maker, node->taken), get_whole (maker, node->skipped));
  if (node->taken.node != GS_NODE_NONE && node->n_cells > maker->n_unsplit)
    *part++ = (Part){ 0, add (maker, get_whole (maker, node->taken), GS_EDGE_NONE) };
  for (Offset cell; (cell = MIN (peek_cell (&taken), peek_cell (&skipped))) != END_OF_PARTS;)
    *part++ = (Part){ cell, add (maker, read_part (maker, &taken, cell),
                                 read_part (maker, &skipped, cell)) };
  part->cell = END_OF_PARTS;
  split->n_parts = (guint) (part - split->parts);

  for (gsize i = 0; i < G_N_ELEMENTS (children); i++)
    if (children[i]->last_user == id)
      g_clear_pointer (&children[i]->parts, g_free);
}

/* The root skips nothing, nor then do its parts, which leaves their second edge to chain them. */
static GsEdge
chain_parts (Maker *maker, const Part *parts, GsEdge chain)
{
  for (const Part *part = parts; part->cell != END_OF_PARTS; part++) {
    int diagonal = (part->cell + DIAGONAL_STEP / 2) / DIAGONAL_STEP;
    int right = part->cell - diagonal * DIAGONAL_STEP;
    int down = diagonal - right;
    GsEdge rest = maker->diagram->nodes[part->shapes.node].taken;

    chain = move (maker, add (maker, rest, move (maker, chain, down, right)), -down, -right);
  }
  return chain;
}

/* Adds to @chain the shapes with one of their first @n_cells on the origin. */
static GsEdge
add_copy (Maker *maker, int turn, guint n_cells, GsEdge chain)
{
  const GsDiagram *source = maker->source;
  Split *root = &maker->splits[source->root.node];

  maker->turn = turn;
  maker->n_unsplit = source->group_size - n_cells;
  for (guint id = GS_N_TERMINALS; id < source->n_nodes; id++) {
    if (id % NODES_BETWEEN_CHECKS == 0 && !gs_work_check (maker->work))
      return GS_EDGE_NONE;
    split_node (maker, id);
  }

  g_autofree Part *parts = g_steal_pointer (&root->parts);

  return chain_parts (maker, parts, chain);
}

GsDiagram *
gs_diagram_new_covering (GsWork *work, const GsDiagram *polyominoes)
{
  guint k = polyominoes->group_size;
  g_autoptr (GsDiagram) diagram = gs_diagram_new (work, k, polyominoes->n_nodes * GROWTH);
  gs_autoblock Split *splits = gs_block_new0 (work, polyominoes->n_nodes * sizeof (Split));
  Maker maker = { work, polyominoes, diagram, .splits = splits };

  if (diagram == NULL || splits == NULL)
    return NULL;
  for (guint id = GS_N_TERMINALS; id < polyominoes->n_nodes; id++) {
    splits[polyominoes->nodes[id].taken.node].last_user = id;
    splits[polyominoes->nodes[id].skipped.node].last_user = id;
  }

  GsEdge root = add_copy (&maker, 1, k - k / 2, GS_EDGE_NONE);

  if (gs_work_check (work))
    root = add_copy (&maker, -1, k / 2, root);
  for (guint id = 0; id < polyominoes->n_nodes; id++)
    g_free (splits[id].parts);
  diagram->reach_before = diagram->reach_after = k - 1;
  return gs_diagram_finish (diagram, work, root) ? g_steal_pointer (&diagram) : NULL;
}
