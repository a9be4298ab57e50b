#include "lib/princesses/reason/hint.h"

#include "lib/princesses/reason/seat-search.h"

#include <glib/gi18n-lib.h>

/* The group that a hint leads to: of those still to be found, the first that keeps most picks. */
typedef struct {
  const GsSeatPosition *position;
  GHashTable *found; /* of GBytes */
  guint8 *picked;    /* for each cell */
  guint8 *usable;    /* for each cell: it is in a group that was met and is still to be found */
  guint group[GS_MAX_GROUP_SIZE];
  guint n_seats; /* 0 while there is no group */
  guint n_kept;
} Goal;

static void
goal_clear (Goal *self)
{
  g_hash_table_unref (self->found);
  g_free (self->picked);
  g_free (self->usable);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Goal, goal_clear)

static void
goal_init (Goal *self, const GsSeatPosition *position)
{
  gsize size = gs_group_size (position->rules);

  *self = (Goal){
    .position = position,
    .found =
        g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL),
    .picked = g_new0 (guint8, gs_board_area (position->board)),
    .usable = g_new0 (guint8, gs_board_area (position->board)),
  };
  for (gsize i = 0; i < position->n_found; i++)
    g_hash_table_add (self->found, g_bytes_new (&position->found[i * size], size * sizeof (guint)));
  for (guint i = 0; i < position->n_picks; i++)
    self->picked[position->picks[i]] = TRUE;
}

static gboolean
is_found (const Goal *self, const guint *group, guint n_seats)
{
  g_autoptr (GBytes) key = g_bytes_new_static (group, n_seats * sizeof *group);

  return g_hash_table_contains (self->found, key);
}

static gboolean
consider_group (const GsSeatSearch *search, gpointer data)
{
  Goal *self = data;
  guint group[GS_MAX_GROUP_SIZE];
  guint n_kept = 0;

  if (search->n_seats < search->group_size)
    return TRUE;
  gs_seat_search_sort (search, FALSE, group);
  if (is_found (self, group, search->n_seats))
    return TRUE;
  for (guint i = 0; i < search->n_seats; i++) {
    n_kept += self->picked[group[i]];
    self->usable[group[i]] = TRUE;
  }
  if (self->n_seats == 0 || n_kept > self->n_kept) {
    memcpy (self->group, group, search->n_seats * sizeof *group);
    self->n_seats = search->n_seats;
    self->n_kept = n_kept;
  }

  /* A group with no pick is met only when none has any, and then one is as good as another. */
  return n_kept > 0 && n_kept < self->position->n_picks;
}

static gboolean
find_goal (Goal *self, const GsBudget *budget, GError **error)
{
  const GsSeatPosition *position = self->position;
  g_autoptr (GsSeatSearch) search = gs_seat_search_new (position->board, position->rules, budget);
  GsSeatQuery query = gs_seat_search_ask_for_groups (search, consider_group, self);

  gs_seat_search_from (search, &query, position->picks, position->n_picks);
  if (self->n_seats == 0)
    gs_seat_search_all (search, &query);
  return !gs_seat_search_take_error (search, error);
}

static gboolean
is_in_goal (const Goal *self, guint cell)
{
  for (guint i = 0; i < self->n_seats; i++) {
    if (self->group[i] == cell)
      return TRUE;
  }
  return FALSE;
}

static GsSeatStep *
announce_end (const GsSeatPosition *position)
{
  GsSeatStep *step = gs_seat_step_new (GS_SEAT_STEP_REMARK, "no-more", NULL, 0);

  step->base.look = g_strdup (_ ("Look at the whole board."));
  step->base.why = g_strdup (position->n_found > 0 ? _ ("You have found every group.")
                                                   : _ ("The board has no valid group."));
  step->base.move = g_strdup (_ ("There is nothing left to pick."));
  return step;
}

/* A pick that no group can use is the plainest mistake, so that goes first. */
static guint
choose_wrong_pick (const Goal *self)
{
  guint wrong = GS_NO_CELL;

  for (guint i = 0; i < self->position->n_picks; i++) {
    guint pick = self->position->picks[i];

    if (!self->usable[pick])
      return pick;
    if (!is_in_goal (self, pick))
      wrong = pick;
  }
  return wrong;
}

static char *
describe_wrong_pick (const Goal *self, guint pick)
{
  const GsSeatPosition *position = self->position;
  guint size = gs_group_size (position->rules);
  guint min_s = gs_min_s (position->rules);
  guint n_rivals = 0;

  for (guint i = 0; i < position->n_picks; i++)
    n_rivals += position->board->cells[position->picks[i]] == GS_SEAT_Y;

  if (position->n_picks > size)
    return gs_seats_explain_fault (position->board, position->rules, position->picks,
                                   position->n_picks);
  if (n_rivals > size - min_s && position->board->cells[pick] == GS_SEAT_Y)
    return g_strdup_printf (
        _ ("You have picked too many rivals: %1$u, where a group has room for %2$u."), n_rivals,
        size - min_s);
  if (self->usable[pick])
    return g_strdup (
        _ ("A seat there is in a group, but no group that is left has all your seats together."));
  if (position->n_found > 0 || min_s == 0)
    return g_strdup (_ ("A seat that you picked there is in none of the groups that are left."));
  return g_strdup (_ ("A seat that you picked there cannot be joined to enough allies."));
}

static GsSeatStep *
put_back (const Goal *self)
{
  const GsSeatPosition *position = self->position;
  guint columns = position->board->columns;
  guint pick = choose_wrong_pick (self);
  GsSeatStep *step = gs_seat_step_new (GS_SEAT_STEP_PUT_BACK, "wrong-pick", NULL, 0);
  g_autofree char *seat = gs_name_seat (position->board, pick);

  if (position->n_picks == self->n_seats && is_found (self, position->picks, position->n_picks)) {
    g_array_append_vals (step->base.cells, position->picks, position->n_picks);
    step->base.rule = "found-before";
    step->base.look = g_strdup (_ ("Look at the seats that you picked."));
    step->base.why = g_strdup (_ ("You have found this group already, and another is left."));
  } else {
    for (guint i = 0; i < position->n_picks; i++) {
      if (position->picks[i] / columns == pick / columns)
        g_array_append_val (step->base.cells, position->picks[i]);
    }
    step->base.look =
        g_strdup_printf (_ ("One of your seats is wrong. Look at row %u."), pick / columns + 1);
    step->base.why = describe_wrong_pick (self, pick);
  }
  step->base.move = g_strdup_printf (_ ("Put back the seat at %s."), seat);
  step->target = pick;
  return step;
}

static guint
count_steps_to_picks (const Goal *self, guint cell)
{
  guint fewest = G_MAXUINT;

  for (guint i = 0; i < self->position->n_picks; i++)
    fewest = MIN (fewest, gs_count_steps (self->position->board, cell, self->position->picks[i]));
  return fewest;
}

/* The goal's seat of this value that is not picked and is nearest to the picks, or GS_NO_CELL. */
static guint
choose_next_seat (const Goal *self, char value)
{
  guint best = GS_NO_CELL;

  for (guint i = 0; i < self->n_seats; i++) {
    guint cell = self->group[i];

    if (!self->picked[cell] && self->position->board->cells[cell] == value &&
        (best == GS_NO_CELL ||
         count_steps_to_picks (self, cell) < count_steps_to_picks (self, best)))
      best = cell;
  }
  return best;
}

/* Points to the smallest rectangle around @cells. */
static void
look_around (GsDeduction *step, const GsBoard *board, const guint *cells, guint n_cells)
{
  guint top = G_MAXUINT, bottom = 0, left = G_MAXUINT, right = 0;

  for (guint i = 0; i < n_cells; i++) {
    top = MIN (top, cells[i] / board->columns);
    bottom = MAX (bottom, cells[i] / board->columns);
    left = MIN (left, cells[i] % board->columns);
    right = MAX (right, cells[i] % board->columns);
  }
  for (guint row = top; row <= bottom; row++) {
    for (guint cell = row * board->columns + left; cell <= row * board->columns + right; cell++)
      g_array_append_val (step->cells, cell);
  }
  if (top == bottom)
    step->look = g_strdup_printf (_ ("Look at row %u."), top + 1);
  else if (left == right)
    step->look = g_strdup_printf (_ ("Look at column %u."), left + 1);
  else
    step->look = g_strdup_printf (_ ("Look at rows %1$u to %2$u and columns %3$u to %4$u."),
                                  top + 1, bottom + 1, left + 1, right + 1);
}

static GsSeatStep *
pick_ally (const Goal *self, guint ally)
{
  const GsBoard *board = self->position->board;
  GsSeatStep *step = gs_seat_step_new (GS_SEAT_STEP_PICK, "pick-ally", NULL, 0);
  g_autofree char *seat = gs_name_seat (board, ally);
  guint n_missing = 0;

  for (guint i = 0; i < self->n_seats; i++)
    n_missing += board->cells[self->group[i]] == GS_SEAT_S && !self->picked[self->group[i]];

  look_around (&step->base, board, self->group, self->n_seats);
  step->base.why = g_strdup_printf (
      self->position->n_picks == 0
          ? g_dngettext (GETTEXT_PACKAGE, "A group there has %u ally. Start with the allies.",
                         "%u allies there are close enough to make a group. Start with the allies.",
                         n_missing)
          : g_dngettext (
                GETTEXT_PACKAGE,
                "Your seats are right so far. %u more ally there is close enough to join them.",
                "Your seats are right so far. %u more allies there are close enough to join them.",
                n_missing),
      n_missing);
  step->base.move = g_strdup_printf (_ ("Pick the ally at %s."), seat);
  step->target = ally;
  return step;
}

/* Numbers the pieces that @seats fall into from 0, in @pieces, and returns how many there are. */
static guint
find_pieces (const GsBoard *board, const guint *seats, guint n_seats, guint *pieces)
{
  guint stack[GS_MAX_GROUP_SIZE];
  guint n_pieces = 0;

  memset (pieces, 0xff, n_seats * sizeof *pieces);
  for (guint first = 0; first < n_seats; first++) {
    guint height = 0;

    if (pieces[first] == G_MAXUINT) {
      pieces[first] = n_pieces++;
      stack[height++] = first;
    }
    while (height > 0) {
      guint seat = seats[stack[--height]];

      for (guint i = 0; i < n_seats; i++) {
        if (pieces[i] == G_MAXUINT && gs_count_steps (board, seat, seats[i]) == 1) {
          pieces[i] = pieces[first];
          stack[height++] = i;
        }
      }
    }
  }
  return n_pieces;
}

static char *
describe_gaps (const Goal *self)
{
  const GsSeatPosition *position = self->position;
  guint n_left = self->n_seats - position->n_picks;
  guint pieces[GS_MAX_GROUP_SIZE];
  guint n_pieces = find_pieces (position->board, position->picks, position->n_picks, pieces);

  if (n_pieces <= 1)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE,
                                         "You need no more allies, just %u more seat.",
                                         "You need no more allies, just %u more seats.", n_left),
                            n_left);

  g_autofree char *gaps = g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE,
                   "You have the allies, but in %1$u pieces, and %2$u seat is left to join them.",
                   "You have the allies, but in %1$u pieces, and %2$u seats are left to join them.",
                   n_left),
      n_pieces, n_left);
  gboolean branches = gs_seats_branch (position->board, self->group, self->n_seats);

  return g_strjoin (" ", gaps, branches ? _ ("Remember that a group may branch.") : NULL, NULL);
}

static GsSeatStep *
pick_rival (const Goal *self, guint rival)
{
  const GsBoard *board = self->position->board;
  GsSeatStep *step = gs_seat_step_new (GS_SEAT_STEP_PICK, "pick-rival", NULL, 0);
  g_autofree char *seat = gs_name_seat (board, rival);
  guint near[GS_MAX_GROUP_SIZE];
  guint n_near = 0;

  for (guint i = 0; i < self->n_seats; i++) {
    if (gs_count_steps (board, rival, self->group[i]) <= 2)
      near[n_near++] = self->group[i];
  }
  look_around (&step->base, board, near, n_near);
  step->base.why = describe_gaps (self);
  step->base.move = g_strdup_printf (_ ("Pick the rival at %s."), seat);
  step->target = rival;
  return step;
}

static GsSeatStep *
confirm_group (const GsSeatPosition *position)
{
  GsSeatStep *step =
      gs_seat_step_new (GS_SEAT_STEP_REMARK, "new-group", position->picks, position->n_picks);

  step->base.look = g_strdup (_ ("Look at the seats that you picked."));
  step->base.why = g_strdup (_ ("They are joined, and have enough allies."));
  step->base.move = g_strdup (_ ("That is a new group."));
  return step;
}

GsDeduction *
gs_seat_position_hint (const GsSeatPosition *position, const GsBudget *budget, GError **error)
{
  const GsBudget unlimited = { 0 };
  g_auto (Goal) goal;

  goal_init (&goal, position);
  if (!find_goal (&goal, budget != NULL ? budget : &unlimited, error))
    return NULL;
  if (goal.n_seats == 0)
    return &announce_end (position)->base;
  if (goal.n_kept < position->n_picks)
    return &put_back (&goal)->base;
  if (goal.n_kept == goal.n_seats)
    return &confirm_group (position)->base;

  guint ally = choose_next_seat (&goal, GS_SEAT_S);

  if (ally != GS_NO_CELL)
    return &pick_ally (&goal, ally)->base;
  return &pick_rival (&goal, choose_next_seat (&goal, GS_SEAT_Y))->base;
}

static gboolean
meet_at_corner (const GsBoard *board, guint a, guint b)
{
  return gs_count_steps (board, a, b) == 2 && a / board->columns != b / board->columns &&
         a % board->columns != b % board->columns;
}

static char *
describe_pieces (const GsBoard *board, const guint *picks, guint n_picks)
{
  guint pieces[GS_MAX_GROUP_SIZE];
  guint n_pieces = find_pieces (board, picks, n_picks, pieces);
  gboolean has_corner = FALSE;

  if (n_pieces == 1)
    return NULL;
  for (guint i = 0; i < n_picks; i++) {
    for (guint j = 0; j < i; j++)
      has_corner |= pieces[i] != pieces[j] && meet_at_corner (board, picks[i], picks[j]);
  }

  g_autofree char *apart =
      g_strdup_printf (_ ("Your seats are in %u pieces, and a group is one piece."), n_pieces);

  return g_strjoin (" ", apart,
                    has_corner ? _ ("Seats that touch only at a corner are not joined.") : NULL,
                    NULL);
}

char *
gs_seats_explain_fault (const GsBoard *board, GsRules rules, const guint *picks, guint n_picks)
{
  guint size = gs_group_size (rules);
  guint n_allies = 0;

  if (n_picks != size)
    return g_strdup_printf (
        g_dngettext (GETTEXT_PACKAGE, "A group has exactly %1$u seat, and you have picked %2$u.",
                     "A group has exactly %1$u seats, and you have picked %2$u.", size),
        size, n_picks);
  for (guint i = 0; i < n_picks; i++)
    n_allies += board->cells[picks[i]] == GS_SEAT_S;

  g_autofree char *apart = describe_pieces (board, picks, n_picks);

  if (n_allies >= gs_min_s (rules))
    return g_steal_pointer (&apart);

  g_autofree char *too_few = g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "A group needs at least %1$u ally (S), and you have %2$u.",
                   "A group needs at least %1$u allies (S), and you have %2$u.", gs_min_s (rules)),
      gs_min_s (rules), n_allies);

  return g_strjoin (" ", too_few, apart, NULL);
}
