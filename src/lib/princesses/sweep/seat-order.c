#include "lib/princesses/sweep/seat-order.h"

#include "lib/model/reshape.h"

#include <string.h>

/* Up to this width there is too little to gain from another order. */
#define NARROW_ENOUGH 4

/* The frontier along branches runs diagonally, and has more states than a straight one of its
 * width. So it must be narrower, and seem this many times easier. */
#define DIAGONAL_PENALTY 4

typedef struct {
  GsSeating *seating;
  GsRoute best;
  GsRouteSize best_size;
  GsSweepStep *steps;
} Candidates;

static gboolean
is_easier (GsRouteSize a, GsRouteSize b)
{
  return a.width <= GS_FRONTIER_SLOTS && (b.width > GS_FRONTIER_SLOTS || a.n_states < b.n_states);
}

static void
try_order (Candidates *candidates, GsRoute route, gboolean diagonal)
{
  GsRouteSize size = gs_seating_make_steps (candidates->seating, route, candidates->steps);

  if (diagonal)
    size.n_states *= DIAGONAL_PENALTY;
  if (is_easier (size, candidates->best_size) &&
      (!diagonal || size.width < candidates->best_size.width)) {
    candidates->best_size = size;
    memcpy (candidates->best.places, route.places, route.length * sizeof (guint32));
  }
}

static guint
get_line (const GsSeating *seating, guint32 place, GsAxis axis)
{
  return axis == GS_AXIS_ROWS ? place / seating->stride : place % seating->stride;
}

/* A counting sort, which keeps the order within each line. All the lines of a connected piece are
 * within its length of any one of them. */
static gboolean
sort_by_line (const GsSeating *seating, GsRoute from, GsRoute to, GsAxis axis)
{
  guint some_line = get_line (seating, from.places[0], axis);
  guint first = some_line - MIN (some_line, from.length);
  guint n_lines = MIN (some_line + from.length, GS_MAX_SIDE + 1) - first;
  g_autofree guint *next = g_new0 (guint, n_lines + 1);

  for (guint i = 0; i < from.length; i++)
    next[get_line (seating, from.places[i], axis) - first + 1]++;
  for (guint line = 1; line < n_lines; line++)
    next[line] += next[line - 1];
  for (guint i = 0; i < from.length; i++)
    to.places[next[get_line (seating, from.places[i], axis) - first]++] = from.places[i];
  return gs_work_check (seating->work);
}

/* An entry in a union-find forest, each of whose sets is also a linked list. */
typedef struct {
  guint32 parent;
  guint32 next;
  guint32 last; /* these two are for a root, which heads its list */
  guint32 size;
} Branch;

static guint32
find_root (Branch *branches, guint32 i)
{
  while (branches[i].parent != i)
    i = branches[i].parent = branches[branches[i].parent].parent;
  return i;
}

/* The larger goes first, as the end of the first stays on the frontier throughout the second. */
static guint32
concatenate (Branch *branches, guint32 a, guint32 b)
{
  guint32 first = branches[a].size >= branches[b].size ? a : b;
  guint32 second = first == a ? b : a;

  if (a != b) {
    branches[branches[first].last].next = second;
    branches[first].last = branches[second].last;
    branches[first].size += branches[second].size;
    branches[second].parent = first;
  }
  return first;
}

/* For bends, rings and mazes: from the seats furthest from the start of @outward back to it,
 * finishing one branch before starting on the next. */
static gboolean
follow_branches (GsSeating *seating, GsRoute outward, GsRoute inward)
{
  gs_autoblock Branch *branches = gs_block_new (seating->work, outward.length * sizeof (Branch));
  guint32 head = 0;

  if (branches == NULL)
    return FALSE;
  gs_seating_mark (seating, outward);
  for (guint32 i = outward.length; i-- > 0 && !gs_seating_should_stop (seating, i);) {
    branches[i] = (Branch){ .parent = i, .last = i, .size = 1 };
    head = i;
    for (gsize side = 0; side < G_N_ELEMENTS (seating->sides); side++) {
      guint32 mark = seating->marks[outward.places[i] + seating->sides[side]];

      if (mark > i + 1) {
        guint32 root = find_root (branches, mark - 1);

        head = head == i ? root : concatenate (branches, head, root);
      }
    }
    head = concatenate (branches, head, i);
  }
  gs_seating_unmark (seating, outward);
  if (!gs_work_check (seating->work))
    return FALSE;

  for (guint i = 0; i < inward.length; i++, head = branches[head].next)
    inward.places[i] = outward.places[head];
  return TRUE;
}

gboolean
gs_order_piece (GsSeating *seating, GsRoute piece, guint *width)
{
  gs_autoblock guint32 *places = gs_block_new (seating->work, 2 * sizeof (guint32) * piece.length);
  gs_autoblock GsSweepStep *steps =
      gs_block_new (seating->work, piece.length * sizeof (GsSweepStep));
  Candidates candidates = { seating, piece, { .width = GS_FRONTIER_SLOTS + 1 }, steps };
  guint32 far_end = piece.places[piece.length - 1];

  if (places == NULL || steps == NULL)
    return FALSE;

  GsRoute one = { places, piece.length };
  GsRoute other = { places + piece.length, piece.length };

  if (!sort_by_line (seating, piece, one, GS_AXIS_COLUMNS) ||
      !sort_by_line (seating, one, other, GS_AXIS_ROWS))
    return FALSE;
  try_order (&candidates, other, FALSE);
  if (!sort_by_line (seating, other, one, GS_AXIS_COLUMNS))
    return FALSE;
  try_order (&candidates, one, FALSE);

  if (candidates.best_size.width > NARROW_ENOUGH) {
    one.places[0] = far_end;
    one.length = 1;
    gs_seating_spread (seating, &one, NULL, 0, G_MAXUINT, G_MAXUINT);
    if (!gs_work_check (seating->work) || !follow_branches (seating, one, other))
      return FALSE;
    try_order (&candidates, other, TRUE);
  }
  *width = candidates.best_size.width;
  return gs_work_check (seating->work);
}
