/* All three methods choose one seat with each move, until there are K. A move's value is the place
 * of that seat in the list from which it was chosen. */
#include "lib/princesses/trace.h"

#include "lib/model/shapes.h"
#include "lib/princesses/groups.h"
#include "lib/princesses/rules.h"

#include <glib/gi18n-lib.h>

#define N_SIDES 4
#define GROUPS_A_CALL 1024

typedef enum {
  CHOSEN = 1 << 0,
  SEEN = 1 << 1,    /* among the options, or once was */
  VISITED = 1 << 2, /* only while a leaf is judged */
} Flags;

typedef struct {
  GsBoard *board;
  guint group_size;
  guint min_s;
  GArray *seats; /* their cells, in reading order */
  guint8 *flags; /* for each cell */

  GsTraceMove chosen[GS_MAX_GROUP_SIZE];
  guint n_chosen;
  guint n_allies;

  /* For growing: the seats next to the group, in the order found. */
  guint options[N_SIDES * GS_MAX_GROUP_SIZE];
  guint n_options[GS_MAX_GROUP_SIZE + 1]; /* at each depth */
} Search;

static gpointer
new_search (const GsBoard *board, GsRules rules)
{
  Search *self = g_new0 (Search, 1);

  self->board = gs_board_ref (board);
  self->group_size = gs_group_size (rules);
  self->min_s = gs_min_s (rules);
  self->seats = g_array_new (FALSE, FALSE, sizeof (guint));
  self->flags = g_new0 (guint8, gs_board_area (board));
  for (guint cell = 0; cell < gs_board_area (board); cell++) {
    if (board->cells[cell] != GS_NO_SEAT)
      g_array_append_val (self->seats, cell);
  }
  return self;
}

static void
free_search (gpointer state)
{
  Search *self = state;

  gs_board_unref (self->board);
  g_array_unref (self->seats);
  g_free (self->flags);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Search, free_search)

static gboolean
is_leaf (gconstpointer state)
{
  const Search *self = state;

  return self->n_chosen == self->group_size;
}

static void
choose (gpointer state, GsTraceMove move)
{
  Search *self = state;

  self->chosen[self->n_chosen++] = move;
  self->flags[move.cell] |= CHOSEN;
  self->n_allies += self->board->cells[move.cell] == GS_SEAT_S;
}

static void
unchoose (gpointer state, GsTraceMove move)
{
  Search *self = state;

  self->n_chosen--;
  self->flags[move.cell] &= ~CHOSEN;
  self->n_allies -= self->board->cells[move.cell] == GS_SEAT_S;
}

/* The seats next to @cell whose flags, of those in @mask, are just @wanted; in reading order. */
static guint
find_neighbours (const Search *self, guint cell, guint mask, guint wanted, guint found[N_SIDES])
{
  static const GsPoint sides[N_SIDES] = { { -1, 0 }, { 0, -1 }, { 0, 1 }, { 1, 0 } };
  GsPoint at = gs_board_locate (self->board, cell);
  guint n_found = 0;

  for (guint i = 0; i < N_SIDES; i++) {
    guint other = gs_board_cell_at (
        self->board, (GsPoint){ at.row + sides[i].row, at.column + sides[i].column });

    if (other != GS_NO_CELL && self->board->cells[other] != GS_NO_SEAT &&
        (self->flags[other] & mask) == wanted)
      found[n_found++] = other;
  }
  return n_found;
}

static void
forget_visits (Search *self)
{
  for (guint i = 0; i < self->n_chosen; i++)
    self->flags[self->chosen[i].cell] &= ~VISITED;
}

/* Each move takes a seat from later in the list than the one before. */
static guint
get_first_place (const Search *self)
{
  return self->n_chosen > 0 ? self->chosen[self->n_chosen - 1].value + 1 : 0;
}

static GsTraceMove
get_later_seat (gconstpointer state, guint child)
{
  const Search *self = state;
  guint place = get_first_place (self) + child;

  return (GsTraceMove){ child, g_array_index (self->seats, guint, place), place };
}

/* Combinations */

/* Those that leave enough seats after them, so that every branch ends in a leaf. */
static guint
count_later_seats (gconstpointer state)
{
  const Search *self = state;
  guint n_needed = get_first_place (self) + self->group_size - self->n_chosen;

  return MAX (self->seats->len + 1, n_needed) - n_needed;
}

/* Visits the chosen seats that are connected to @cell, and returns how many they are. */
static guint
flood (Search *self, guint cell)
{
  guint next[N_SIDES];
  guint n_reached = 1;

  self->flags[cell] |= VISITED;
  while (find_neighbours (self, cell, CHOSEN | VISITED, CHOSEN, next) > 0)
    n_reached += flood (self, next[0]);
  return n_reached;
}

static GsTraceEvent
judge_combination (gpointer state)
{
  Search *self = state;

  if (self->n_allies < self->min_s)
    return GS_TRACE_TOO_FEW_ALLIES;

  guint n_reached = flood (self, self->chosen[0].cell);

  forget_visits (self);
  return n_reached == self->group_size ? GS_TRACE_FIND : GS_TRACE_NOT_CONNECTED;
}

static void
count_combinations (gconstpointer state, mpz_t count)
{
  const Search *self = state;

  mpz_bin_uiui (count, self->seats->len, self->group_size);
}

/* Growing, by Redelmeier's method.
 *
 * A group starts from its first seat in reading order, so earlier seats are never options. Taking
 * an option gives up those before it for the rest of that branch, and they stay seen, so they do
 * not come back. Two branches thus differ in a seat that one has and the other cannot get, and each
 * connected group is reached exactly once. */

static guint
get_first_option (const Search *self)
{
  return self->n_chosen > 1 ? get_first_place (self) : 0;
}

static guint
count_options (gconstpointer state)
{
  const Search *self = state;

  if (self->n_chosen == 0)
    return self->seats->len;
  return self->n_options[self->n_chosen] - get_first_option (self);
}

static GsTraceMove
get_option (gconstpointer state, guint child)
{
  const Search *self = state;
  guint place = get_first_option (self) + child;

  if (self->n_chosen == 0)
    return get_later_seat (state, child);
  return (GsTraceMove){ child, self->options[place], place };
}

static void
grow_group (gpointer state, GsTraceMove move)
{
  Search *self = state;
  guint next[N_SIDES];
  guint n_next = find_neighbours (self, move.cell, SEEN, 0, next);
  guint n_options = self->n_options[self->n_chosen];

  choose (self, move);
  for (guint i = 0; i < n_next; i++) {
    if (next[i] > self->chosen[0].cell) {
      self->flags[next[i]] |= SEEN;
      self->options[n_options++] = next[i];
    }
  }
  self->n_options[self->n_chosen] = n_options;
}

static void
shrink_group (gpointer state, GsTraceMove move)
{
  Search *self = state;

  unchoose (self, move);
  for (guint i = self->n_options[self->n_chosen]; i < self->n_options[self->n_chosen + 1]; i++)
    self->flags[self->options[i]] &= ~SEEN;
}

static GsTraceEvent
judge_group (gpointer state)
{
  const Search *self = state;

  return self->n_allies < self->min_s ? GS_TRACE_TOO_FEW_ALLIES : GS_TRACE_FIND;
}

/* Paths */

static guint
find_free_neighbours (const Search *self, guint found[N_SIDES])
{
  return find_neighbours (self, self->chosen[self->n_chosen - 1].cell, CHOSEN, 0, found);
}

static guint
count_next_seats (gconstpointer state)
{
  const Search *self = state;
  guint next[N_SIDES];

  return self->n_chosen == 0 ? self->seats->len : find_free_neighbours (self, next);
}

static GsTraceMove
get_next_seat (gconstpointer state, guint child)
{
  const Search *self = state;
  guint next[N_SIDES] = { 0 };

  if (self->n_chosen == 0)
    return get_later_seat (state, child);
  find_free_neighbours (self, next);
  return (GsTraceMove){ child, next[child], child };
}

/* Whether a path from @cell can cover the @n_left chosen seats that are not visited. */
static gboolean
can_cover (Search *self, guint cell, guint n_left)
{
  guint next[N_SIDES];
  guint n_next = find_neighbours (self, cell, CHOSEN | VISITED, CHOSEN, next);
  gboolean covered = n_left == 1;

  self->flags[cell] |= VISITED;
  for (guint i = 0; i < n_next && !covered; i++)
    covered = can_cover (self, next[i], n_left - 1);
  self->flags[cell] &= ~VISITED;
  return covered;
}

/* Whether a path that starts before @end in reading order covers the chosen seats. */
static gboolean
has_path_from_before (Search *self, guint end)
{
  for (guint i = 0; i < self->n_chosen; i++) {
    if (self->chosen[i].cell < end && can_cover (self, self->chosen[i].cell, self->n_chosen))
      return TRUE;
  }
  return FALSE;
}

/* A student's program keeps a set of the groups that it has counted, which grows without end. We
 * ask instead whether an earlier path covers the same seats: one that follows this path for a while
 * and then turns to an earlier neighbour. That only goes over branches which the walk has already
 * been through, so it is quick wherever the walk can get to. */
static gboolean
was_walked_before (Search *self)
{
  gboolean walked = has_path_from_before (self, self->chosen[0].cell);

  for (guint i = 1; i < self->n_chosen && !walked; i++) {
    guint next[N_SIDES];
    guint n_next = find_neighbours (self, self->chosen[i - 1].cell, CHOSEN | VISITED, CHOSEN, next);

    self->flags[self->chosen[i - 1].cell] |= VISITED;
    for (guint j = 0; j < n_next && next[j] < self->chosen[i].cell && !walked; j++)
      walked = can_cover (self, next[j], self->n_chosen - i);
  }
  forget_visits (self);
  return walked;
}

static GsTraceEvent
judge_path (gpointer state)
{
  GsTraceEvent event = judge_group (state);

  return event == GS_TRACE_FIND && was_walked_before (state) ? GS_TRACE_COUNTED_BEFORE : event;
}

typedef enum {
  WALKABLE,
  MISSED,
  PLAINLY_MISSED, /* it has three dead ends, and a path has only two ends */
} Walkability;

static Walkability
try_walking (Search *self, const guint *group)
{
  guint next[N_SIDES];
  guint n_dead_ends = 0;

  for (guint i = 0; i < self->group_size; i++)
    choose (self, (GsTraceMove){ .cell = group[i] });
  for (guint i = 0; i < self->group_size; i++)
    n_dead_ends += find_neighbours (self, group[i], CHOSEN, CHOSEN, next) == 1;

  Walkability result = n_dead_ends > 2                           ? PLAINLY_MISSED
                       : has_path_from_before (self, GS_NO_CELL) ? WALKABLE
                                                                 : MISSED;

  while (self->n_chosen > 0)
    unchoose (self, self->chosen[self->n_chosen - 1]);
  return result;
}

/* The paths counted fewer groups than there are, so one is missed. Of the first batch that has any,
 * this takes the one that shows it best. */
static gboolean
find_missed_group (const GsSolution *proven, GArray *missed, const GsBudget *budget, GError **error)
{
  g_autoptr (Search) search = new_search (proven->board, proven->rules);
  g_autoptr (GsGroups) groups = gs_groups_new (proven, GS_NO_CELL, budget, error);
  gsize size = search->group_size;
  g_autofree guint *cells = g_new (guint, GROUPS_A_CALL * size);
  g_auto (GsCount) first = GS_COUNT_INIT (first);
  g_auto (GsCount) n_left = GS_COUNT_INIT (n_left);
  Walkability best = WALKABLE;

  while (best == WALKABLE) {
    mpz_sub (n_left, proven->answer, first);

    guint n_groups = mpz_cmp_ui (n_left, GROUPS_A_CALL) < 0 ? mpz_get_ui (n_left) : GROUPS_A_CALL;

    g_assert (n_groups > 0);
    if (groups == NULL || !gs_groups_get (groups, first, n_groups, cells, budget, error))
      return FALSE;
    for (guint i = 0; i < n_groups && best != PLAINLY_MISSED; i++) {
      Walkability walkability = try_walking (search, &cells[i * size]);

      if (walkability > best) {
        best = walkability;
        g_array_set_size (missed, 0);
        g_array_append_vals (missed, &cells[i * size], size);
      }
    }
    mpz_add_ui (first, first, n_groups);
  }
  return TRUE;
}

static char *
explain_paths (const GsSolution *proven, guint64 result, GArray *cells, const GsBudget *budget,
               GError **error)
{
  g_autofree char *found = gs_number_format (result);
  g_autofree char *right = gs_count_format (proven->answer);

  if (!find_missed_group (proven, cells, budget, error))
    return NULL;
  return g_strdup_printf (
      _ ("Wrong: the answer is %1$s, not %2$s. This valid group branches, so no path can walk it."),
      right, found);
}

/* Words and pictures */

static char *
describe_move (const GsBoard *board, GsTraceMove move)
{
  GsPoint at = gs_board_locate (board, move.cell);

  return g_strdup_printf ("(%d, %d) %c", at.row + 1, at.column + 1, board->cells[move.cell]);
}

static char *
describe_step (const GsTrace *trace)
{
  const Search *self = trace->state;
  GsPoint at = gs_board_locate (trace->board, trace->move.cell);
  g_autofree char *count = gs_number_format (trace->n_finds);

  switch ((int) trace->event) {
  case GS_TRACE_TRY:
    return g_strdup_printf (_ ("Row %1$d, column %2$d is chosen as seat %3$u of %4$u."), at.row + 1,
                            at.column + 1, self->n_chosen, self->group_size);
  case GS_TRACE_UNDO:
    return g_strdup_printf (_ ("Row %1$d, column %2$d is put back."), at.row + 1, at.column + 1);
  case GS_TRACE_FIND:
    return g_strdup_printf (
        _ ("These seats are connected and have enough allies, so they are valid group %s."), count);
  case GS_TRACE_TOO_FEW_ALLIES:
    return g_strdup_printf (_ ("These seats have too few allies: %1$u, where a group needs %2$u."),
                            self->n_allies, self->min_s);
  case GS_TRACE_NOT_CONNECTED:
    return g_strdup (_ (
        "These seats have enough allies, but a flood fill from the first does not reach them all."));
  case GS_TRACE_COUNTED_BEFORE:
    return g_strdup (_ ("Another path has already counted these seats."));
  default:
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE,
                                         "The search is over, and it counted %s valid group.",
                                         "The search is over, and it counted %s valid groups.",
                                         MIN (trace->n_finds, 2)),
                            count);
  }
}

static void
print_members (FILE *file, const GsTrace *trace)
{
  if (gs_trace_is_at_leaf (trace))
    fprintf (file, ",\"valid\":%s,\"allies\":%u", trace->event == GS_TRACE_FIND ? "true" : "false",
             ((const Search *) trace->state)->n_allies);
  if (trace->event == GS_TRACE_COUNTED_BEFORE)
    fputs (",\"repeat\":true", file);
}

gboolean
gs_seat_trace_is_path (const GsTrace *trace)
{
  return trace->method->get_move == get_next_seat;
}

GArray *
gs_seat_trace_dup_cells (const GsTrace *trace)
{
  Search *self = trace->state;
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (guint));

  if (trace->event == GS_TRACE_NOT_CONNECTED) {
    flood (self, self->chosen[0].cell);
    for (guint i = 0; i < self->n_chosen; i++) {
      if (!(self->flags[self->chosen[i].cell] & VISITED))
        g_array_append_val (cells, self->chosen[i].cell);
    }
    forget_visits (self);
  } else if (trace->method->get_move != get_later_seat && self->n_chosen > 0 && !is_leaf (self)) {
    guint first = trace->event == GS_TRACE_UNDO ? trace->move.child + 1 : 0;

    for (guint child = first; child < trace->method->count_children (self); child++) {
      guint cell = trace->method->get_move (self, child).cell;

      g_array_append_val (cells, cell);
    }
  }
  return cells;
}

/* The methods */

static const GsTracePuzzle puzzle = {
  .new_state = new_search,
  .free_state = free_search,
  .is_leaf = is_leaf,
  .result_name = N_ ("Valid so far"),
  .previous_find_name = N_ ("Previous Valid Group"),
  .next_find_name = N_ ("Next Valid Group"),
  .describe_step = describe_step,
  .describe_move = describe_move,
  .print_members = print_members,
};

static const GsTraceMethod combinations = {
  .id = "combinations",
  .name = N_ ("Combinations"),
  .summary = N_ (
      "Every choice of K seats is made, and then checked for enough allies and for being connected."),
  .puzzle = &puzzle,
  .listing =
      (const GsTraceLine[]){
          { "def choose(size, start):", GS_TRACE_NONE },
          { "  if size == K:", GS_TRACE_NONE },
          { "    if allies(group) < T: return", GS_TRACE_TOO_FEW_ALLIES },
          { "    if flood(group) < K: return", GS_TRACE_NOT_CONNECTED },
          { "    count += 1; return", GS_TRACE_FIND },
          { "  for s in candidates(start):", GS_TRACE_NONE },
          { "    group.append(seats[s])", GS_TRACE_TRY },
          { "    choose(size + 1, s + 1)", GS_TRACE_NONE },
          { "    group.pop()", GS_TRACE_UNDO },
          { "choose(0, 0)", GS_TRACE_START },
          { "print(count)", GS_TRACE_END },
          { NULL, GS_TRACE_NONE },
      },
  .call = "choose(#, …)",
  .count_children = count_later_seats,
  .get_move = get_later_seat,
  .apply = choose,
  .undo = unchoose,
  .judge_leaf = judge_combination,
  .count_leaves = count_combinations,
};

static const GsTraceMethod grow = {
  .id = "grow",
  .name = N_ ("Growing"),
  .summary = N_ (
      "Groups grow from their first seat, a neighbour at a time, so each connected group is met once."),
  .puzzle = &puzzle,
  .listing =
      (const GsTraceLine[]){
          { "def grow(size, todo):", GS_TRACE_NONE },
          { "  if size == K:", GS_TRACE_NONE },
          { "    if allies(group) < T: return", GS_TRACE_TOO_FEW_ALLIES },
          { "    count += 1; return", GS_TRACE_FIND },
          { "  while todo:", GS_TRACE_NONE },
          { "    seat = todo.pop(0)", GS_TRACE_NONE },
          { "    new = unseen_next_to(seat)", GS_TRACE_NONE },
          { "    group.append(seat); see(new)", GS_TRACE_TRY },
          { "    grow(size + 1, todo + new)", GS_TRACE_NONE },
          { "    group.pop(); forget(new)", GS_TRACE_UNDO },
          { "for s in seats:", GS_TRACE_START },
          { "  see([s]); grow(0, [s])", GS_TRACE_NONE },
          { "print(count)", GS_TRACE_END },
          { NULL, GS_TRACE_NONE },
      },
  .call = "grow(#, …)",
  .count_children = count_options,
  .get_move = get_option,
  .apply = grow_group,
  .undo = shrink_group,
  .judge_leaf = judge_group,
};

static const GsTraceMethod paths = {
  .id = "paths",
  .name = N_ ("Paths"),
  .summary =
      N_ ("A path walks from seat to neighbouring seat, which misses the groups that branch."),
  .puzzle = &puzzle,
  .listing =
      (const GsTraceLine[]){
          { "def walk(size, options):", GS_TRACE_NONE },
          { "  if size == K:", GS_TRACE_NONE },
          { "    if allies(path) < T: return", GS_TRACE_TOO_FEW_ALLIES },
          { "    if set(path) in seen: return", GS_TRACE_COUNTED_BEFORE },
          { "    seen.add(set(path)); return", GS_TRACE_FIND },
          { "  for seat in options:", GS_TRACE_NONE },
          { "    if seat in path: continue", GS_TRACE_NONE },
          { "    path.append(seat)", GS_TRACE_TRY },
          { "    walk(size+1, next_to(seat))", GS_TRACE_NONE },
          { "    path.pop()", GS_TRACE_UNDO },
          { "walk(0, seats)", GS_TRACE_START },
          { "print(len(seen))", GS_TRACE_END },
          { NULL, GS_TRACE_NONE },
      },
  .call = "walk(#, …)",
  .count_children = count_next_seats,
  .get_move = get_next_seat,
  .apply = choose,
  .undo = unchoose,
  .judge_leaf = judge_path,
  .explain_error = explain_paths,
};

const GsTraceMethod *const gs_princesses_trace_methods[] = { &combinations, &grow, &paths, NULL };
