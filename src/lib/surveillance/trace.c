/* All three methods turn the cameras in reading order, so a node at depth i has turned the first i,
 * and a move's value is a facing. */
#include "lib/surveillance/trace.h"

#include "lib/model/shapes.h"

#include <glib/gi18n-lib.h>

typedef struct {
  GsLayout *unturned;
  guint depth;
  guint16 *watchers; /* for each cell; a row and a column hold too few cameras to overflow it */
  guint n_blind;

  /* The bound. A cell is lost once it is unwatched and every camera in line with it is turned. */
  guint32 *last_chance; /* for each cell, the depth at which the last of those cameras is turned */
  guint n_lost;
} Search;

/* The floor cells that a camera sees. */
typedef struct {
  const GsBoard *board;
  GsPoint camera;
  GsPoint at;
  guint directions; /* that are left, of which the lowest is the current one */
  guint cell;
} Sight;

static Sight
sight_start (const GsBoard *board, guint cell, guint facing)
{
  GsPoint camera = gs_board_locate (board, cell);

  return (Sight){ board, camera, camera, facing, cell };
}

static gboolean
sight_next (Sight *self)
{
  while (self->directions != 0) {
    GsDirection direction = self->directions & -self->directions;

    self->at.row += gs_direction_row_step (direction);
    self->at.column += gs_direction_column_step (direction);
    self->cell = gs_board_cell_at (self->board, self->at);
    if (self->cell == GS_NO_CELL || self->board->cells[self->cell] == GS_WALL) {
      self->directions &= ~direction;
      self->at = self->camera;
    } else if (self->board->cells[self->cell] == GS_FLOOR) {
      return TRUE;
    }
  }
  return FALSE;
}

/* Carries the latest camera along every row, or down every column, and then back. Following each
 * camera's lines instead would take their length times the cameras in them. */
static void
spread_last_chance (Search *self, GsAxis axis)
{
  const GsBoard *board = self->unturned->board;
  guint n_lines = axis == GS_AXIS_ROWS ? board->rows : board->columns;
  guint length = axis == GS_AXIS_ROWS ? board->columns : board->rows;
  guint pitch = axis == GS_AXIS_ROWS ? 1 : board->columns;

  for (guint line = 0; line < n_lines; line++) {
    guint first = axis == GS_AXIS_ROWS ? line * board->columns : line;
    guint32 latest = 0;

    for (guint i = 0; i < 2 * length; i++) {
      guint cell = first + MIN (i, 2 * length - 1 - i) * pitch;

      if (board->cells[cell] == GS_WALL)
        latest = 0;
      else if (board->cells[cell] == GS_FLOOR)
        self->last_chance[cell] = MAX (self->last_chance[cell], latest);
      else
        latest = MAX (latest, self->last_chance[cell]);
    }
  }
}

static gpointer
new_search (const GsBoard *board, GsRules rules)
{
  Search *self = g_new0 (Search, 1);

  self->unturned = gs_layout_new (board, NULL);
  self->watchers = g_new0 (guint16, gs_board_area (board));
  self->last_chance = g_new0 (guint32, gs_board_area (board));
  self->n_blind = self->unturned->floor_cells;
  self->n_lost = self->unturned->out_of_reach;
  for (guint i = 0; i < self->unturned->n_cameras; i++)
    self->last_chance[self->unturned->cameras[i].cell] = i + 1;
  spread_last_chance (self, GS_AXIS_ROWS);
  spread_last_chance (self, GS_AXIS_COLUMNS);
  return self;
}

static void
free_search (gpointer state)
{
  Search *self = state;

  gs_layout_unref (self->unturned);
  g_free (self->watchers);
  g_free (self->last_chance);
  g_free (self);
}

static gboolean
is_leaf (gconstpointer state)
{
  const Search *self = state;

  return self->depth == self->unturned->n_cameras;
}

static guint
get_cost (gconstpointer state)
{
  return ((const Search *) state)->n_blind;
}

/* Turning more cameras never reaches a lost cell, so every leaf below leaves them all blind. */
static guint
get_bound (gconstpointer state)
{
  return ((const Search *) state)->n_lost;
}

/* Of the cells that @move sees, those with just @n_watchers. They are added to @cells, if given. */
static guint
find_seen (const Search *self, GsTraceMove move, guint n_watchers, GArray *cells)
{
  Sight sight = sight_start (self->unturned->board, move.cell, move.value);
  guint count = 0;

  while (sight_next (&sight)) {
    count += self->watchers[sight.cell] == n_watchers;
    if (cells != NULL && self->watchers[sight.cell] == n_watchers)
      g_array_append_val (cells, sight.cell);
  }
  return count;
}

/* The cells for which the camera just turned, at @cell, was the last chance, and that it misses. */
static guint
count_newly_lost (const Search *self, guint cell)
{
  Sight sight = sight_start (self->unturned->board, cell, GS_ALL_DIRECTIONS);
  guint count = 0;

  while (sight_next (&sight))
    count += self->watchers[sight.cell] == 0 && self->last_chance[sight.cell] == self->depth;
  return count;
}

static void
mark (gpointer state, GsTraceMove move)
{
  Search *self = state;
  Sight sight = sight_start (self->unturned->board, move.cell, move.value);

  while (sight_next (&sight))
    self->n_blind -= self->watchers[sight.cell]++ == 0;
  self->depth++;
  self->n_lost += count_newly_lost (self, move.cell);
}

static void
unmark (gpointer state, GsTraceMove move)
{
  Search *self = state;
  Sight sight = sight_start (self->unturned->board, move.cell, move.value);

  self->n_lost -= count_newly_lost (self, move.cell);
  self->depth--;
  while (sight_next (&sight))
    self->n_blind += --self->watchers[sight.cell] == 0;
}

static guint
count_facings (gconstpointer state)
{
  const Search *self = state;

  return gs_camera_n_facings (self->unturned->cameras[self->depth].type);
}

static GsTraceMove
get_facing (gconstpointer state, guint turns)
{
  const Search *self = state;
  const GsCamera *camera = &self->unturned->cameras[self->depth];

  return (GsTraceMove){ turns, camera->cell, gs_camera_facing (camera->type, turns) };
}

/* A camera has 1, 2 or 4 facings. */
static void
count_layouts (gconstpointer state, mpz_t count)
{
  const GsLayout *layout = ((const Search *) state)->unturned;
  guint n_doublings = 0;

  for (guint i = 0; i < layout->n_cameras; i++)
    n_doublings += gs_camera_n_facings (layout->cameras[i].type) / 2;
  mpz_ui_pow_ui (count, 2, n_doublings);
}

/* Greedy */

static guint
count_one_child (gconstpointer state)
{
  return 1;
}

static void
count_one_leaf (gconstpointer state, mpz_t count)
{
  mpz_set_ui (count, 1);
}

/* The first of the facings that add the most cells. */
static GsTraceMove
get_greedy_facing (gconstpointer state, guint child)
{
  GsTraceMove best = get_facing (state, 0);
  guint most = 0;

  for (guint turns = 0; turns < count_facings (state); turns++) {
    GsTraceMove move = get_facing (state, turns);
    guint gain = find_seen (state, move, 0, NULL);

    if (gain > most) {
      most = gain;
      best.value = move.value;
    }
  }
  return best;
}

static char *
explain_greedy (const GsSolution *proven, guint64 result, GArray *cells, const GsBudget *budget,
                GError **error)
{
  g_autofree char *found = gs_number_format (result);
  g_autofree char *right = gs_count_format (proven->answer);

  return g_strdup_printf (
      _ ("Wrong: the answer is %1$s, not %2$s. What is best for one camera is not always best for all of them."),
      right, found);
}

/* Words and pictures */

static const char *
get_arrows (guint facing)
{
  static const char *const arrows[] = { "",  "↑",  "→",  "↑→",  "↓",  "↑↓",  "↓→",  "↑↓→",
                                        "←", "←↑", "←→", "←↑→", "←↓", "←↑↓", "←↓→", "←↑↓→" };

  return arrows[facing];
}

static char *
describe_move (const GsBoard *board, GsTraceMove move)
{
  GsPoint at = gs_board_locate (board, move.cell);

  return g_strdup_printf ("(%d, %d) %s", at.row + 1, at.column + 1, get_arrows (move.value));
}

static char *
describe_turn (const GsTrace *trace)
{
  GsPoint at = gs_board_locate (trace->board, trace->move.cell);
  guint n = find_seen (trace->state, trace->move, trace->event == GS_TRACE_TRY, NULL);
  const char *format;

  if (trace->event == GS_TRACE_UNDO)
    format = g_dngettext (
        GETTEXT_PACKAGE,
        "The camera at row %1$d, column %2$d stops facing %3$s and gives up %4$u cell.",
        "The camera at row %1$d, column %2$d stops facing %3$s and gives up %4$u cells.", n);
  else if (trace->method->ends_at_first_leaf)
    format = g_dngettext (
        GETTEXT_PACKAGE,
        "The camera at row %1$d, column %2$d faces %3$s for %4$u new cell, the most that it can add.",
        "The camera at row %1$d, column %2$d faces %3$s for %4$u new cells, the most that it can add.",
        n);
  else
    format = g_dngettext (
        GETTEXT_PACKAGE, "The camera at row %1$d, column %2$d tries %3$s and sees %4$u new cell.",
        "The camera at row %1$d, column %2$d tries %3$s and sees %4$u new cells.", n);
  return g_strdup_printf (format, at.row + 1, at.column + 1, get_arrows (trace->move.value), n);
}

static char *
describe_step (const GsTrace *trace)
{
  const Search *self = trace->state;
  guint n = trace->event == GS_TRACE_PRUNE ? self->n_lost
            : trace->event == GS_TRACE_END ? trace->best_cost
                                           : self->n_blind;
  g_autofree char *cells = gs_number_format (n);
  g_autofree char *best = gs_number_format (trace->best_cost);

  if (gs_trace_has_move (trace))
    return describe_turn (trace);
  if (trace->event == GS_TRACE_END)
    return g_strdup_printf (
        g_dngettext (GETTEXT_PACKAGE, "The search is over, and its layout leaves %s cell blind.",
                     "The search is over, and its layout leaves %s cells blind.", n),
        cells);
  if (trace->event == GS_TRACE_PRUNE)
    return g_strdup_printf (
        g_dngettext (
            GETTEXT_PACKAGE,
            "The remaining cameras cannot reach %1$s blind cell, so this branch cannot beat %2$s and is cut.",
            "The remaining cameras cannot reach %1$s blind cells, so this branch cannot beat %2$s and is cut.",
            n),
        cells, best);
  if (trace->event == GS_TRACE_FIND)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE,
                                         "This layout leaves %s cell blind, the best so far.",
                                         "This layout leaves %s cells blind, the best so far.", n),
                            cells);
  return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "This layout leaves %1$s cell blind, which does not beat %2$s.",
                   "This layout leaves %1$s cells blind, which does not beat %2$s.", n),
      cells, best);
}

static void
print_members (FILE *file, const GsTrace *trace)
{
  const Search *self = trace->state;

  if (gs_trace_has_move (trace))
    fprintf (file, ",\"facing\":\"%s\"", gs_facing_name (trace->move.value));
  else if (trace->event == GS_TRACE_PRUNE)
    fprintf (file, ",\"bound\":%u,\"best\":%u", self->n_lost, trace->best_cost);
  else
    fprintf (file, ",\"blind\":%u,\"best\":%u", self->n_blind, trace->best_cost);
}

GsLayout *
gs_camera_trace_dup_layout (const GsTrace *trace)
{
  const GsLayout *unturned = ((const Search *) trace->state)->unturned;
  const GArray *path = trace->event == GS_TRACE_END ? trace->best_path : trace->path;
  g_autofree guint8 *facings = g_new0 (guint8, unturned->n_cameras + 1);

  for (guint i = 0; i < path->len; i++)
    facings[i] = g_array_index (path, GsTraceMove, i).value;
  return gs_layout_new (trace->board, facings);
}

GArray *
gs_camera_trace_dup_cells (const GsTrace *trace)
{
  const Search *self = trace->state;
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (guint));

  if (gs_trace_has_move (trace))
    find_seen (self, trace->move, trace->event == GS_TRACE_TRY, cells);
  for (guint cell = 0; trace->event == GS_TRACE_PRUNE && cells->len < self->n_lost; cell++) {
    if (trace->board->cells[cell] == GS_FLOOR && self->watchers[cell] == 0 &&
        self->last_chance[cell] <= self->depth)
      g_array_append_val (cells, cell);
  }
  return cells;
}

/* The methods */

static const GsTracePuzzle puzzle = {
  .new_state = new_search,
  .free_state = free_search,
  .is_leaf = is_leaf,
  .get_cost = get_cost,
  .result_name = N_ ("Best so far"),
  .previous_find_name = N_ ("Previous Improvement"),
  .next_find_name = N_ ("Next Improvement"),
  .describe_step = describe_step,
  .describe_move = describe_move,
  .print_members = print_members,
};

static const GsTraceMethod backtrack = {
  .id = "backtrack",
  .name = N_ ("Backtracking"),
  .summary = N_ ("Each camera in turn tries each of its facings, so every layout is checked."),
  .puzzle = &puzzle,
  .listing =
      (const GsTraceLine[]){
          { "def search(i):", GS_TRACE_NONE },
          { "  if i == len(cameras):", GS_TRACE_NONE },
          { "    if blind() < best:", GS_TRACE_MISS },
          { "      best = blind()", GS_TRACE_FIND },
          { "    return", GS_TRACE_NONE },
          { "  for facing in facings(i):", GS_TRACE_NONE },
          { "    mark(i, facing)", GS_TRACE_TRY },
          { "    search(i + 1)", GS_TRACE_NONE },
          { "    unmark(i, facing)", GS_TRACE_UNDO },
          { "search(0)", GS_TRACE_START },
          { "print(best)", GS_TRACE_END },
          { NULL, GS_TRACE_NONE },
      },
  .call = "search(#)",
  .count_children = count_facings,
  .get_move = get_facing,
  .apply = mark,
  .undo = unmark,
  .count_leaves = count_layouts,
};

static const GsTraceMethod prune = {
  .id = "prune",
  .name = N_ ("Pruning"),
  .summary = N_ (
      "Each camera in turn tries each of its facings, but a branch that cannot beat the best layout so far is cut."),
  .puzzle = &puzzle,
  .listing =
      (const GsTraceLine[]){
          { "def search(i):", GS_TRACE_NONE },
          { "  if i == len(cameras):", GS_TRACE_NONE },
          { "    if blind() < best:", GS_TRACE_MISS },
          { "      best = blind()", GS_TRACE_FIND },
          { "    return", GS_TRACE_NONE },
          { "  if out_of_reach(i) >= best:", GS_TRACE_NONE },
          { "    return", GS_TRACE_PRUNE },
          { "  for facing in facings(i):", GS_TRACE_NONE },
          { "    mark(i, facing)", GS_TRACE_TRY },
          { "    search(i + 1)", GS_TRACE_NONE },
          { "    unmark(i, facing)", GS_TRACE_UNDO },
          { "search(0)", GS_TRACE_START },
          { "print(best)", GS_TRACE_END },
          { NULL, GS_TRACE_NONE },
      },
  .call = "search(#)",
  .count_children = count_facings,
  .get_move = get_facing,
  .apply = mark,
  .undo = unmark,
  .get_bound = get_bound,
  .count_leaves = count_layouts,
};

static const GsTraceMethod greedy = {
  .id = "greedy",
  .name = N_ ("Greedy"),
  .summary =
      N_ ("Each camera in turn takes the facing that adds the most cells, and never changes it."),
  .puzzle = &puzzle,
  .listing =
      (const GsTraceLine[]){
          { "def search(i):", GS_TRACE_NONE },
          { "  if i == len(cameras):", GS_TRACE_NONE },
          { "    best = blind()", GS_TRACE_FIND },
          { "    return", GS_TRACE_NONE },
          { "  facing = most_new_cells(i)", GS_TRACE_NONE },
          { "  mark(i, facing)", GS_TRACE_TRY },
          { "  search(i + 1)", GS_TRACE_NONE },
          { "search(0)", GS_TRACE_START },
          { "print(best)", GS_TRACE_END },
          { NULL, GS_TRACE_NONE },
      },
  .call = "search(#)",
  .count_children = count_one_child,
  .get_move = get_greedy_facing,
  .apply = mark,
  .undo = unmark,
  .count_leaves = count_one_leaf,
  .ends_at_first_leaf = TRUE,
  .explain_error = explain_greedy,
};

const GsTraceMethod *const gs_surveillance_trace_methods[] = { &backtrack, &prune, &greedy, NULL };
