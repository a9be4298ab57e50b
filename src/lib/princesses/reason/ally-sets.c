#include "lib/princesses/reason/ally-sets.h"

#define POINTS_FOR_BRANCH 2
#define GROUPS_PER_POINT 2

GsAllySets *
gs_ally_sets_new (GsSeatSearch *search)
{
  GsAllySets *self = g_new (GsAllySets, 1);
  gsize room = search->group_size + 1;

  g_assert (search->min_s >= 1 && search->min_s <= search->group_size);

  self->search = search;
  self->roles = g_new (guint8, gs_board_area (search->board));
  self->storage = g_new (guint, 2 * room * GS_MAX_ALLY_SETS);
  for (gsize i = 0; i < GS_MAX_ALLY_SETS; i++) {
    self->sets[i].allies = &self->storage[2 * i * room];
    self->sets[i].seats = &self->storage[(2 * i + 1) * room];
  }
  return self;
}

void
gs_ally_sets_free (GsAllySets *self)
{
  g_free (self->roles);
  g_free (self->storage);
  g_free (self);
}

static void
promote_allies (GsAllySets *self, GsAllyRole role)
{
  for (guint i = 0; i < self->search->n_seats; i++) {
    guint8 *known = &self->roles[self->search->seats[i]];

    *known = MAX (*known, role);
  }
}

/* The set of the allies in hand, or NULL if it is new and there is no room for it. The sets come
 * up in the order of their first allies, so only the last few need be compared. */
static GsAllySet *
find_set (GsAllySets *self)
{
  guint allies[GS_MAX_GROUP_SIZE + 1];
  guint n_allies = gs_seat_search_sort (self->search, TRUE, allies);
  GsAllySet *set;

  for (guint i = self->n_sets; i > 0 && self->sets[i - 1].allies[0] == allies[0]; i--) {
    set = &self->sets[i - 1];
    if (set->n_allies == n_allies && memcmp (set->allies, allies, n_allies * sizeof *allies) == 0)
      return set;
  }
  if (self->n_sets == GS_MAX_ALLY_SETS)
    return NULL;

  set = &self->sets[self->n_sets++];
  *set = (GsAllySet){ set->allies, n_allies, set->seats, .fewest_seats = G_MAXUINT };
  memcpy (set->allies, allies, n_allies * sizeof *allies);
  return set;
}

static void
update_set (GsAllySet *set, const GsSeatSearch *search)
{
  gboolean is_group = search->n_seats == search->group_size;

  if (set->n_groups == 0 && (is_group || search->n_seats < set->fewest_seats))
    set->n_seats = gs_seat_search_sort (search, FALSE, set->seats);
  set->fewest_seats = MIN (set->fewest_seats, search->n_seats);
  set->n_groups += is_group;
  if (is_group && !set->has_line)
    set->has_line = !gs_seats_branch (search->board, search->seats, search->n_seats);
}

typedef struct {
  GsAllySets *sets;
  guint max_groups;
} Finding;

/* The fewest seats that join some allies are always among the sets met, because they grow by an
 * ally last: had they held all the allies before that, fewer seats would do. */
static gboolean
meet_seats (const GsSeatSearch *search, gpointer data)
{
  const Finding *finding = data;
  GsAllySets *self = finding->sets;

  if (search->n_allies < search->min_s) {
    self->search->effort += search->n_seats / 4;
    promote_allies (self, GS_ALLY_ONE_SHORT);
    return TRUE;
  }
  if (search->n_allies > search->min_s && search->n_seats > search->group_size)
    return TRUE;

  GsAllySet *set = self->has_all_sets ? find_set (self) : NULL;

  self->search->effort += 2 * (guint64) search->n_seats;
  promote_allies (self, GS_ALLY_IN_SET);
  if (set != NULL)
    update_set (set, search);
  else
    self->has_all_sets = FALSE;
  self->n_groups += search->n_seats == search->group_size;
  return self->n_groups <= finding->max_groups;
}

/* Nobody would try more allies than a group needs unless they gave a group. */
static void
drop_needless_sets (GsAllySets *self)
{
  guint n_kept = 0;

  for (guint i = 0; i < self->n_sets; i++) {
    GsAllySet set = self->sets[i];

    if (set.n_groups > 0 || set.n_allies == self->search->min_s) {
      self->sets[i] = self->sets[n_kept];
      self->sets[n_kept++] = set;
    }
  }
  self->n_sets = n_kept;
}

gboolean
gs_ally_sets_find (GsAllySets *self, guint max_groups)
{
  GsSeatSearch *search = self->search;
  Finding finding = { self, max_groups };

  /* One rival more than a group may have covers both near misses: a seat too many with T allies,
   * and an ally too few with K seats. */
  GsSeatQuery query = { search->group_size + 1, search->group_size - search->min_s + 1,
                        search->min_s - 1, meet_seats, &finding };

  self->n_sets = self->n_groups = 0;
  self->has_all_sets = TRUE;
  memset (self->roles, GS_ALLY_TOO_FAR, gs_board_area (search->board));
  if (!gs_seat_search_all (search, &query))
    return FALSE;
  drop_needless_sets (self);
  return TRUE;
}

gboolean
gs_ally_sets_need_branch (const GsAllySets *self)
{
  for (guint i = 0; i < self->n_sets; i++) {
    if (self->sets[i].n_groups > 0 && !self->sets[i].has_line)
      return TRUE;
  }
  return FALSE;
}

guint
gs_ally_sets_count_points (const GsAllySets *self)
{
  const GsBoard *board = self->search->board;
  guint points = self->has_all_sets ? self->n_sets : GS_MAX_ALLY_SETS;

  for (guint cell = 0; cell < gs_board_area (board); cell++)
    points += board->cells[cell] == GS_SEAT_S && self->roles[cell] == GS_ALLY_ONE_SHORT;
  return points + (gs_ally_sets_need_branch (self) ? POINTS_FOR_BRANCH : 0) +
         (MAX (self->n_groups, 1) - 1) / GROUPS_PER_POINT;
}

GsDifficulty
gs_ally_sets_grade (const GsAllySets *self)
{
  if (self->n_groups == 0 || self->n_groups > GS_MAX_PUZZLE_GROUPS)
    return GS_DIFFICULTY_NONE;

  guint points = gs_ally_sets_count_points (self);
  GsDifficulty level = GS_DIFFICULTY_EASY;

  while (points >= gs_level_get_least_points (level + 1))
    level++;
  return level;
}

/* With these, contest boards with one group come in every level under each symmetry. */
guint
gs_level_get_least_points (GsDifficulty level)
{
  static const guint least[] = {
    [GS_DIFFICULTY_EASY] = 1,    [GS_DIFFICULTY_MEDIUM] = 4,     [GS_DIFFICULTY_HARD] = 8,
    [GS_DIFFICULTY_EXPERT] = 11, [GS_N_DIFFICULTIES] = G_MAXINT,
  };

  return least[level];
}

/* One point goes to the set that the groups come from. */
guint
gs_level_get_most_groups (GsDifficulty level)
{
  if (level == GS_DIFFICULTY_EXPERT)
    return GS_MAX_PUZZLE_GROUPS;
  return (gs_level_get_least_points (level + 1) - 1) * GROUPS_PER_POINT;
}
