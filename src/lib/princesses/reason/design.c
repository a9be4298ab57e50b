#include "lib/princesses/reason/design.h"

#include "lib/model/shapes.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* A board that takes longer to count than this could never be searched. */
#define EFFORT_FOR_ONE_BOARD 40000000

/* The energies of annealing. */
#define TEMPERATURE 0.5
#define MISS_COST 1.0   /* for missing the goal at all */
#define GROUPS_COST 1.2 /* for having e times too many groups, or too few */
#define POINT_COST 0.4
#define CHANGE_COST 0.8

GsSeatGoal
gs_seat_goal_for_level (guint groups, GsDifficulty level)
{
  return (GsSeatGoal){ groups, .least_points = gs_level_get_least_points (level),
                       .most_points = gs_level_get_least_points (level + 1) - 1 };
}

GsSeatDesign *
gs_seat_design_new (const GsBoard *original, GsRules rules, GsSeatGoal goal, GRand *rand,
                    const GsBudget *budget)
{
  GsSeatDesign *self = g_new0 (GsSeatDesign, 1);

  self->original = gs_board_ref (original);
  self->board = gs_board_copy (original);
  self->goal = goal;
  self->old_values = "Y";
  self->new_values = "S";
  self->rand = rand;
  self->search = gs_seat_search_new (self->board, rules, budget);
  self->group_seats = g_array_new (FALSE, FALSE, sizeof (guint));
  return self;
}

void
gs_seat_design_free (GsSeatDesign *self)
{
  g_clear_pointer (&self->sets, gs_ally_sets_free);
  g_array_unref (self->group_seats);
  gs_seat_search_free (self->search);
  gs_board_unref (self->board);
  gs_board_unref (self->original);
  g_free (self);
}

/* The image of a group is a group. So an odd number of groups has one that is its own image, and
 * if K is odd too, that has a seat that is its own image. */
static gboolean
breaks_parity (const GsSeatDesign *self)
{
  const GsBoard *board = self->board;
  guint middle = (board->rows - 1) / 2 * board->columns + (board->columns - 1) / 2;

  return self->goal.groups % 2 == 1 && self->search->group_size % 2 == 1 &&
         gs_symmetry_get_image (self->symmetry, board, middle) != middle;
}

gboolean
gs_seat_design_check_goal (const GsSeatDesign *self, GError **error)
{
  guint size = self->search->group_size;

  if (self->search->min_s > size)
    g_set_error (error, GS_ERROR, GS_ERROR_IMPOSSIBLE,
                 _ ("No group can be valid, because T = %1$u is more than K = %2$u"),
                 self->search->min_s, size);
  else if (size > gs_board_area (self->board))
    g_set_error (error, GS_ERROR, GS_ERROR_IMPOSSIBLE,
                 _ ("A group of %1$u seats does not fit on a board of %2$u × %3$u"), size,
                 self->board->rows, self->board->columns);
  else if (gs_board_has_symmetry (self->original, self->symmetry) && breaks_parity (self))
    g_set_error_literal (
        error, GS_ERROR, GS_ERROR_IMPOSSIBLE,
        self->symmetry == GS_SYMMETRY_MIRROR
            ? _ ("On this mirrored board the groups come in pairs. Ask for an even number of groups, or an odd number of columns")
            : _ ("On this rotated board the groups come in pairs. Ask for an even number of groups, or an odd number of rows and of columns"));
  else
    return TRUE;
  return FALSE;
}

static gboolean
may_hold (const GsSeatDesign *self, guint cell, char value)
{
  char original = self->original->cells[cell];

  return value == original ||
         (strchr (self->old_values, original) != NULL && strchr (self->new_values, value) != NULL);
}

gboolean
gs_seat_design_allows (const GsSeatDesign *self, guint cell, char value)
{
  guint image = gs_symmetry_get_image (self->symmetry, self->board, cell);

  return (self->board->cells[cell] != value || self->board->cells[image] != value) &&
         may_hold (self, cell, value) && may_hold (self, image, value);
}

static void
set_cell (GsSeatDesign *self, guint cell, char value)
{
  self->n_changes -= self->board->cells[cell] != self->original->cells[cell];
  self->board->cells[cell] = value;
  self->n_changes += value != self->original->cells[cell];
}

GsSeatUndo
gs_seat_design_edit (GsSeatDesign *self, guint cell, char value)
{
  guint image = gs_symmetry_get_image (self->symmetry, self->board, cell);
  GsSeatUndo undo = { { cell, image }, { self->board->cells[cell], self->board->cells[image] } };

  set_cell (self, cell, value);
  set_cell (self, image, value);
  return undo;
}

GsSeatUndo
gs_seat_design_restore (GsSeatDesign *self, guint cell)
{
  GsSeatUndo undo = gs_seat_design_edit (self, cell, self->original->cells[cell]);

  set_cell (self, undo.cells[1], self->original->cells[undo.cells[1]]);
  return undo;
}

void
gs_seat_design_undo (GsSeatDesign *self, GsSeatUndo undo)
{
  set_cell (self, undo.cells[0], undo.values[0]);
  set_cell (self, undo.cells[1], undo.values[1]);
}

void
gs_seat_design_load (GsSeatDesign *self, const GsBoard *board)
{
  for (guint cell = 0; cell < gs_board_area (board); cell++)
    set_cell (self, cell, board->cells[cell]);
}

gboolean
gs_seat_design_weakens (const GsSeatDesign *self, guint cell, char value)
{
  char now = self->board->cells[cell];

  return value != now && (now == GS_SEAT_S || value == GS_NO_SEAT);
}

typedef struct {
  GsSeatDesign *design;
  guint max_groups;
} Counting;

static gboolean
count_group (const GsSeatSearch *search, gpointer data)
{
  const Counting *counting = data;
  GsSeatDesign *self = counting->design;

  if (search->n_seats < search->group_size)
    return TRUE;
  if (self->n_groups++ <= self->goal.groups)
    g_array_append_vals (self->group_seats, search->seats, search->n_seats);
  return self->n_groups <= counting->max_groups;
}

static void
count_up_to (GsSeatDesign *self, guint max_groups)
{
  Counting counting = { self, max_groups };
  GsSeatQuery query = gs_seat_search_ask_for_groups (self->search, count_group, &counting);

  self->search->max_effort = self->search->effort + EFFORT_FOR_ONE_BOARD;
  self->n_groups = 0;
  g_array_set_size (self->group_seats, 0);
  gs_seat_search_all (self->search, &query);
}

void
gs_seat_design_count (GsSeatDesign *self)
{
  count_up_to (self, self->goal.groups);
}

/* By how many points, allies and branches the board misses the goal. */
static guint
measure_grade_gap (GsSeatDesign *self)
{
  const GsSeatGoal *goal = &self->goal;

  if (goal->most_points == 0)
    return 0;
  if (self->sets == NULL)
    self->sets = gs_ally_sets_new (self->search);
  gs_ally_sets_find (self->sets, G_MAXUINT);

  guint points = gs_ally_sets_count_points (self->sets);
  guint allies = goal->least_allies > 0 ? gs_board_count (self->board, "S") : 0;
  GsBranchGoal unwanted =
      gs_ally_sets_need_branch (self->sets) ? GS_BRANCH_NOT_NEEDED : GS_BRANCH_NEEDED;

  return (MAX (points, goal->least_points) - MIN (points, goal->most_points)) +
         (goal->least_allies - MIN (allies, goal->least_allies)) + (goal->branch == unwanted);
}

gboolean
gs_seat_design_meets_goal (GsSeatDesign *self)
{
  gs_seat_design_count (self);
  return self->n_groups == self->goal.groups && measure_grade_gap (self) == 0 &&
         self->search->error == NULL;
}

/* How far the board is from the goal; 0 if it meets it. Past @limit, only a lower bound. */
static double
measure_distance (GsSeatDesign *self, double limit)
{
  double wanted = self->goal.groups + 1;
  double max_groups = wanted * exp (MIN ((limit - MISS_COST) / GROUPS_COST, 10));

  count_up_to (self, MAX ((guint) max_groups, self->goal.groups));

  double distance = GROUPS_COST * fabs (log ((self->n_groups + 1) / wanted));

  if (self->n_groups != self->goal.groups && MISS_COST + distance > limit)
    return MISS_COST + distance;
  distance += POINT_COST * measure_grade_gap (self);
  return distance > 0 || self->n_groups != self->goal.groups ? MISS_COST + distance : 0;
}

static guint
random_below (const GsSeatDesign *self, gsize bound)
{
  return g_rand_int_range (self->rand, 0, (gint32) bound);
}

/* A random cell that has changed, or else a random ally; GS_NO_CELL if there is none. */
static guint
pick_cell (const GsSeatDesign *self, gboolean changed)
{
  guint count = changed ? self->n_changes : gs_board_count (self->board, "S");

  if (count == 0)
    return GS_NO_CELL;
  for (guint cell = 0, skip = random_below (self, count);; cell++) {
    char value = self->board->cells[cell];

    if ((changed ? value != self->original->cells[cell] : value == GS_SEAT_S) && skip-- == 0)
      return cell;
  }
}

/* Edits matter only near allies. The first goes near the middle if there is a symmetry, since a
 * group that is its own image lies there. */
static guint
pick_nearby_cell (const GsSeatDesign *self, guint anchor, int reach)
{
  const GsBoard *board = self->board;
  GsPoint place;

  if (anchor != GS_NO_CELL) {
    place = gs_board_locate (board, anchor);
  } else {
    guint cell = random_below (self, gs_board_area (board));
    GsPoint image = gs_board_locate (board, gs_symmetry_get_image (self->symmetry, board, cell));

    place = gs_board_locate (board, cell);
    place = (GsPoint){ (place.row + image.row) / 2, (place.column + image.column) / 2 };
  }

  GsRect near = gs_board_clip (
      board, (GsRect){ place.row - reach, place.column - reach, 2 * reach + 1, 2 * reach + 1 });
  guint row = near.row + random_below (self, near.rows);

  return row * board->columns + near.column + random_below (self, near.columns);
}

/* Takes back an edit, makes one, or both, which moves it. Returns how many of @undos it filled. */
static guint
make_random_move (GsSeatDesign *self, GsSeatUndo undos[2])
{
  int reach = MAX (2, (int) (self->search->group_size - self->search->min_s));
  guint kind = random_below (self, 4);
  guint changed = kind < 3 ? pick_cell (self, TRUE) : GS_NO_CELL;
  guint anchor = changed != GS_NO_CELL && kind == 1 ? changed : pick_cell (self, FALSE);
  guint cell = pick_nearby_cell (self, anchor, changed != GS_NO_CELL && kind == 1 ? 1 : reach);
  char value = self->new_values[random_below (self, strlen (self->new_values))];
  guint n_undos = 0;

  if (changed != GS_NO_CELL)
    undos[n_undos++] = gs_seat_design_restore (self, changed);
  if ((kind > 0 || changed == GS_NO_CELL) && gs_seat_design_allows (self, cell, value))
    undos[n_undos++] = gs_seat_design_edit (self, cell, value);
  return n_undos;
}

gboolean
gs_seat_design_anneal (GsSeatDesign *self, guint n_steps, gboolean thrifty)
{
  double change_cost = thrifty ? CHANGE_COST : 0;
  double distance = measure_distance (self, G_MAXDOUBLE);
  g_autoptr (GsBoard) best = NULL;
  guint fewest = G_MAXUINT;

  for (guint step = 0; step <= n_steps && self->search->error == NULL; step++) {
    if (distance == 0 && self->n_changes < fewest) {
      g_clear_pointer (&best, gs_board_unref);
      best = gs_board_copy (self->board);
      fewest = self->n_changes;
      if (!thrifty)
        break;
    }

    /* Drawing the threshold first lets a hopeless count stop early. */
    double limit = distance + change_cost * self->n_changes -
                   TEMPERATURE * log (1 - g_rand_double (self->rand));
    GsSeatUndo undos[2];
    guint n_undos = make_random_move (self, undos);

    limit -= change_cost * self->n_changes;

    double moved = n_undos > 0 && limit >= 0 ? measure_distance (self, limit) : G_MAXDOUBLE;

    if (moved <= limit)
      distance = moved;
    while (moved > limit && n_undos > 0)
      gs_seat_design_undo (self, undos[--n_undos]);
  }
  if (best != NULL)
    gs_seat_design_load (self, best);
  return best != NULL;
}

guint *
gs_shuffle_indices (GRand *rand, guint count)
{
  guint *indices = g_new0 (guint, count);

  for (guint i = 0; i < count; i++) {
    guint other = g_rand_int_range (rand, 0, (gint32) i + 1);

    indices[i] = indices[other];
    indices[other] = i;
  }
  return indices;
}
