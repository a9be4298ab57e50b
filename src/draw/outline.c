#include "draw/outline.h"

/* Sides are numbered clockwise from the top. A loop runs along each with its cell on the right,
 * so along side s it heads the way that side s + 1 faces. */
#define N_SIDES 4

static const int outward_x[N_SIDES] = { 0, 1, 0, -1 };
static const int outward_y[N_SIDES] = { -1, 0, 1, 0 };

typedef struct {
  int row;
  int column;
  guint side;
} Edge;

typedef struct {
  cairo_t *cr;
  const GsBoard *board;
  GHashTable *traced; /* from each cell of the set to a bit for each side that has been passed */
  double cell_size;
  double inset;
  double radius;
} Tracer;

static gpointer
key_of (const Tracer *tracer, Edge edge)
{
  return GUINT_TO_POINTER (edge.row * tracer->board->columns + edge.column);
}

static gboolean
is_in_set (const Tracer *tracer, Edge edge)
{
  return gs_board_contains (tracer->board, edge.row, edge.column) &&
         g_hash_table_contains (tracer->traced, key_of (tracer, edge));
}

/* The same side of the neighbour beyond side @towards. */
static Edge
step (Edge edge, guint towards)
{
  return (Edge){ edge.row + outward_y[towards], edge.column + outward_x[towards], edge.side };
}

/* FALSE if @edge had been passed already. */
static gboolean
pass (const Tracer *tracer, Edge edge)
{
  guint sides = GPOINTER_TO_UINT (g_hash_table_lookup (tracer->traced, key_of (tracer, edge)));

  g_hash_table_insert (tracer->traced, key_of (tracer, edge),
                       GUINT_TO_POINTER (sides | 1U << edge.side));
  return !(sides & 1U << edge.side);
}

/* Rounds the corner at the end of @edge: @turn is 1 to the right, and -1 to the left. */
static void
add_corner (const Tracer *tracer, Edge edge, int turn)
{
  guint ahead = (edge.side + 1) % N_SIDES;
  double half = tracer->cell_size / 2;
  double out = half - tracer->inset - turn * tracer->radius;
  double along = half - turn * tracer->inset - tracer->radius;
  double x = (2 * edge.column + 1) * half + out * outward_x[edge.side] + along * outward_x[ahead];
  double y = (2 * edge.row + 1) * half + out * outward_y[edge.side] + along * outward_y[ahead];
  double start = ((int) edge.side - turn) * G_PI_2;

  if (turn > 0)
    cairo_arc (tracer->cr, x, y, tracer->radius, start, start + G_PI_2);
  else
    cairo_arc_negative (tracer->cr, x, y, tracer->radius, start, start - G_PI_2);
}

/* Turning right whenever possible is what keeps diagonal neighbours apart. */
static Edge
advance (const Tracer *tracer, Edge edge)
{
  guint ahead = (edge.side + 1) % N_SIDES;
  Edge straight = step (edge, ahead);
  Edge left = step (straight, edge.side);

  if (!is_in_set (tracer, straight)) {
    add_corner (tracer, edge, 1);
    return (Edge){ edge.row, edge.column, ahead };
  }
  if (!is_in_set (tracer, left))
    return straight;
  add_corner (tracer, edge, -1);
  return (Edge){ left.row, left.column, (edge.side + N_SIDES - 1) % N_SIDES };
}

void
gs_outline_add_path (cairo_t *cr, const GsBoard *board, const GArray *cells, double cell_size,
                     double inset, double radius)
{
  g_autoptr (GHashTable) traced = g_hash_table_new (NULL, NULL);
  Tracer tracer = { cr, board, traced, cell_size, inset, radius };

  for (guint i = 0; i < cells->len; i++)
    g_hash_table_insert (traced, GUINT_TO_POINTER (g_array_index (cells, guint, i)), NULL);

  /* Every loop has a top side somewhere, so those are the only starts needed. */
  for (guint i = 0; i < cells->len; i++) {
    guint cell = g_array_index (cells, guint, i);
    Edge edge = { (int) (cell / board->columns), (int) (cell % board->columns), 0 };

    if (!is_in_set (&tracer, edge) || is_in_set (&tracer, step (edge, 0)) || !pass (&tracer, edge))
      continue;
    cairo_new_sub_path (cr);
    do
      edge = advance (&tracer, edge);
    while (pass (&tracer, edge));
    cairo_close_path (cr);
  }
}
