#include "lib/surveillance/reason/counting.h"

/* Arguments with large teams are costly, so a cluster gets this many tries, over its cameras. */
#define LARGE_TEAM_TRIES 100

static void
cluster_free (gpointer data)
{
  GsCluster *cluster = data;

  g_array_unref (cluster->cameras);
  g_array_unref (cluster->cells);
  g_free (cluster);
}

typedef struct {
  GsCandidates *candidates;
  const guint8 *best;
  guint8 *visited; /* for each cell, open or with a camera */
  GArray *rays;
} Flood;

static void
visit_camera (Flood *self, GsCluster *cluster, guint camera)
{
  guint8 *visited = &self->visited[self->candidates->cameras[camera].cell];

  if (!*visited)
    g_array_append_val (cluster->cameras, camera);
  *visited = TRUE;
}

static void
visit_cell (Flood *self, GsCluster *cluster, guint cell)
{
  gboolean is_watched = FALSE;

  self->visited[cell] = TRUE;
  g_array_append_val (cluster->cells, cell);
  gs_candidates_list_rays (self->candidates, cell, self->rays);
  for (guint i = 0; i < self->rays->len; i++) {
    guint ray = g_array_index (self->rays, guint, i);

    if (gs_candidates_has_ray (self->candidates, ray))
      visit_camera (self, cluster, ray / 4);
    is_watched |= self->best[ray / 4] >> ray % 4 & 1;
  }
  cluster->allowance += !is_watched;
}

static GsCluster *
flood_cluster (Flood *self, guint first)
{
  const GsCandidates *candidates = self->candidates;
  GsCluster *cluster = g_new0 (GsCluster, 1);

  cluster->cameras = g_array_new (FALSE, FALSE, sizeof (guint));
  cluster->cells = g_array_new (FALSE, FALSE, sizeof (guint));
  visit_camera (self, cluster, first);
  for (guint i = 0; i < cluster->cameras->len; i++) {
    guint camera = g_array_index (cluster->cameras, guint, i);

    GS_FOR_EACH_SIDE (side, gs_facing_set_union (candidates->cameras[camera].facings)) {
      GS_FOR_EACH_RAY_CELL (cell, candidates, camera, side) {
        if (!self->visited[cell] && gs_candidates_is_open (candidates, cell))
          visit_cell (self, cluster, cell);
      }
    }
  }
  self->candidates->effort += 100 * (guint64) cluster->cameras->len;
  return cluster;
}

static int
compare_clusters (gconstpointer a, gconstpointer b)
{
  return (int) (*(GsCluster *const *) a)->cameras->len -
         (int) (*(GsCluster *const *) b)->cameras->len;
}

GPtrArray *
gs_find_clusters (GsCandidates *candidates, const guint8 *best)
{
  GPtrArray *clusters = g_ptr_array_new_with_free_func (cluster_free);
  g_autofree guint8 *visited = g_new0 (guint8, gs_board_area (candidates->board));
  g_autoptr (GArray) rays = g_array_new (FALSE, FALSE, sizeof (guint));
  Flood flood = { candidates, best, visited, rays };

  for (guint camera = 0; camera < candidates->n_cameras; camera++) {
    if (!gs_candidates_is_settled (candidates, camera) &&
        !visited[candidates->cameras[camera].cell])
      g_ptr_array_add (clusters, flood_cluster (&flood, camera));
  }
  g_ptr_array_sort (clusters, compare_clusters);
  return clusters;
}

/* From here on the cameras of a cluster are its members, and a set of members is a word. */
typedef guint64 Members;

#define MEMBER(number) ((Members) 1 << (number))

/* For each side, the members whose ray on that side reaches a cell, or can, or must. */
typedef struct {
  Members sides[4];
} Rays;

typedef struct {
  GsCandidates *candidates;
  const GsCluster *cluster;
  guint64 max_effort;
  Rays *cells;
  GsFacingSet facings[GS_MAX_CLUSTER_CAMERAS];
  Rays possible;
  Rays certain;
} Counter;

/* A way to put the members into teams. Those in none count for nothing. */
typedef struct {
  guint n_teams;
  Members members[GS_MAX_CLUSTER_CAMERAS];
  guint n_missed[GS_MAX_CLUSTER_CAMERAS];
  guint n_blind; /* their sum, with the cells that have no watcher */
} Teams;

static guint
first_member (Members members)
{
  return __builtin_ctzll (members);
}

static gboolean
is_alone (Members members)
{
  return (members & (members - 1)) == 0;
}

static Members
intersect (const Rays *a, const Rays *b)
{
  return (a->sides[0] & b->sides[0]) | (a->sides[1] & b->sides[1]) | (a->sides[2] & b->sides[2]) |
         (a->sides[3] & b->sides[3]);
}

static void
set_facings (Counter *self, guint member, GsFacingSet facings)
{
  self->facings[member] = facings;
  for (guint side = 0; side < 4; side++) {
    Members can = gs_facing_set_union (facings) >> side & 1;
    Members must = gs_facing_set_common (facings) >> side & 1;

    self->possible.sides[side] = (self->possible.sides[side] & ~MEMBER (member)) | can << member;
    self->certain.sides[side] = (self->certain.sides[side] & ~MEMBER (member)) | must << member;
  }
}

static gboolean
is_watched (const Counter *self, const Rays *cell)
{
  return intersect (cell, &self->certain) != 0;
}

static Members
find_watchers (const Counter *self, const Rays *cell)
{
  return intersect (cell, &self->possible);
}

/* The cells of no team are those that have no watcher. */
static gboolean
belongs_to (const Counter *self, const Rays *cell, Members team)
{
  Members watchers = find_watchers (self, cell);

  return !is_watched (self, cell) && (watchers & ~team) == 0 && (watchers != 0 || team == 0);
}

/* What a member misses at the least, with @n_cells of its own on each side. */
static guint
count_missed_alone (GsFacingSet facings, const guint16 n_cells[4])
{
  guint least = G_MAXUINT;

  GS_FOR_EACH_FACING (facing, facings) {
    guint n_missed = 0;

    GS_FOR_EACH_SIDE (side, GS_ALL_DIRECTIONS & ~facing)
      n_missed += n_cells[side];
    least = MIN (least, n_missed);
  }
  return least;
}

/* Makes each member a team of its own, and counts among @cells. Returns the member that shares
 * most of them with others, or GS_NO_CAMERA if none is shared, so that the sum is exact. */
static guint
count_alone (Counter *self, const Rays *cells, guint n_cells, Teams *teams)
{
  guint16 n_own[GS_MAX_CLUSTER_CAMERAS][4] = { { 0 } };
  guint16 n_shared[GS_MAX_CLUSTER_CAMERAS] = { 0 };
  guint busiest = GS_NO_CAMERA;
  Members owners = 0;

  teams->n_teams = teams->n_blind = 0;
  for (const Rays *cell = cells; cell < cells + n_cells; cell++) {
    Members watchers = find_watchers (self, cell);

    if (is_watched (self, cell))
      continue;
    if (watchers == 0) {
      teams->n_blind++;
    } else if (is_alone (watchers)) {
      owners |= watchers;
      for (guint side = 0; side < 4; side++)
        n_own[first_member (watchers)][side] += (cell->sides[side] & watchers) != 0;
    } else {
      for (; watchers != 0; watchers &= watchers - 1) {
        guint member = first_member (watchers);

        if (++n_shared[member] > (busiest == GS_NO_CAMERA ? 0 : n_shared[busiest]))
          busiest = member;
      }
    }
  }
  for (; owners != 0; owners &= owners - 1) {
    guint member = first_member (owners);

    teams->members[teams->n_teams] = MEMBER (member);
    teams->n_missed[teams->n_teams] = count_missed_alone (self->facings[member], n_own[member]);
    teams->n_blind += teams->n_missed[teams->n_teams++];
  }
  self->candidates->effort += 20 + 2 * n_cells;
  return busiest;
}

/* The fewest of @cells that stay blind, by branch and bound, or @cutoff if that is no more. Once
 * the effort has run out it gives less, which is still a bound. */
static guint
count_least (Counter *self, const Rays *cells, guint n_cells, guint cutoff)
{
  Teams alone;
  guint member = count_alone (self, cells, n_cells, &alone);

  if (member == GS_NO_CAMERA || alone.n_blind >= cutoff ||
      self->candidates->effort > self->max_effort)
    return MIN (alone.n_blind, cutoff);

  GsFacingSet facings = self->facings[member];

  GS_FOR_EACH_FACING (facing, facings) {
    if (cutoff > alone.n_blind) {
      set_facings (self, member, gs_facing_set_of (facing));
      cutoff = count_least (self, cells, n_cells, cutoff);
    }
  }
  set_facings (self, member, facings);
  return cutoff;
}

/* What @team misses at the least, counting no further than @enough. */
static guint
count_missed (Counter *self, Members team, guint enough)
{
  g_autofree Rays *cells = g_new (Rays, self->cluster->cells->len);
  guint n_cells = 0;

  for (guint i = 0; i < self->cluster->cells->len; i++) {
    if (belongs_to (self, &self->cells[i], team))
      cells[n_cells++] = self->cells[i];
  }
  self->candidates->effort += self->cluster->cells->len;
  return count_least (self, cells, n_cells, enough);
}

/* @teams with @members taken from their own, and made a new one. */
static Teams
join (Counter *self, const Teams *teams, Members members)
{
  Teams joined = { .n_blind = teams->n_blind };
  guint too_many = self->cluster->allowance + 1;

  for (guint i = 0; i < teams->n_teams; i++) {
    if (teams->members[i] & members) {
      joined.n_blind -= teams->n_missed[i];
    } else {
      joined.members[joined.n_teams] = teams->members[i];
      joined.n_missed[joined.n_teams++] = teams->n_missed[i];
    }
  }
  joined.members[joined.n_teams] = members;
  joined.n_missed[joined.n_teams] =
      count_missed (self, members, too_many - MIN (joined.n_blind, too_many));
  joined.n_blind += joined.n_missed[joined.n_teams++];
  return joined;
}

/* Pairs off members that share a cell, each time the two that add most, until that is enough. */
static void
form_pairs (Counter *self, Teams *teams)
{
  for (Members paired = 0; teams->n_blind <= self->cluster->allowance;) {
    Members tried[GS_MAX_CLUSTER_CAMERAS] = { 0 };
    Teams best = *teams;

    for (guint i = 0; i < self->cluster->cells->len; i++) {
      Members pair = find_watchers (self, &self->cells[i]);

      if (__builtin_popcountll (pair) != 2 || (pair & paired) != 0 ||
          is_watched (self, &self->cells[i]) || (tried[first_member (pair)] & pair) == pair)
        continue;
      tried[first_member (pair)] |= pair;

      Teams joined = join (self, teams, pair);

      if (joined.n_blind > best.n_blind)
        best = joined;
    }
    if (best.n_blind == teams->n_blind)
      return;
    *teams = best;
    paired |= best.members[best.n_teams - 1];
  }
}

/* The members of @team that its cells tie to the first one. */
static Members
find_piece (const Counter *self, Members team)
{
  Members piece = MEMBER (first_member (team));

  for (Members before = 0; piece != before;) {
    before = piece;
    for (guint i = 0; i < self->cluster->cells->len; i++) {
      Members watchers = find_watchers (self, &self->cells[i]);

      if ((watchers & piece) != 0 && belongs_to (self, &self->cells[i], team))
        piece |= watchers;
    }
  }
  return piece;
}

/* @teams, which are of one member each, with those of @team joined as far as cells tie them. */
static Teams
join_pieces (Counter *self, Teams teams, Members team)
{
  while (team != 0 && teams.n_blind <= self->cluster->allowance) {
    Members piece = find_piece (self, team);

    if (!is_alone (piece))
      teams = join (self, &teams, piece);
    team &= ~piece;
  }
  return teams;
}

/* Starts with one team of all but @supposed, which is known to be enough, and takes out each
 * member that it can do without. */
static void
form_large_teams (Counter *self, guint supposed, Teams *teams)
{
  guint n_members = self->cluster->cameras->len;
  Members team = (G_MAXUINT64 >> (GS_MAX_CLUSTER_CAMERAS - n_members)) & ~MEMBER (supposed);

  for (guint member = n_members; member-- > 0;) {
    Members smaller = team & ~MEMBER (member);

    if (smaller != team && join_pieces (self, *teams, smaller).n_blind > self->cluster->allowance)
      team = smaller;
  }
  *teams = join_pieces (self, *teams, team);
}

static void
clear_team (gpointer data)
{
  GsTeam *team = data;

  g_array_unref (team->cameras);
  g_array_unref (team->cells);
}

static GsTeam
make_team (const Counter *self, Members members, guint n_missed)
{
  const GsCluster *cluster = self->cluster;
  GsTeam team = { g_array_new (FALSE, FALSE, sizeof (guint)),
                  g_array_new (FALSE, FALSE, sizeof (guint)), n_missed };

  for (Members left = members; left != 0; left &= left - 1)
    g_array_append_val (team.cameras, g_array_index (cluster->cameras, guint, first_member (left)));
  for (guint i = 0; i < cluster->cells->len; i++) {
    if (belongs_to (self, &self->cells[i], members))
      g_array_append_val (team.cells, g_array_index (cluster->cells, guint, i));
  }
  return team;
}

static int
compare_teams (gconstpointer a, gconstpointer b)
{
  return (int) ((const GsTeam *) a)->cameras->len - (int) ((const GsTeam *) b)->cameras->len;
}

/* Leaves out the teams that the argument can do without, the later ones first. */
static GsBlindCount *
make_count (const Counter *self, guint member, guint facing, const Teams *teams)
{
  GsBlindCount *count = g_new (GsBlindCount, 1);
  guint n_unwatched = teams->n_blind;

  *count = (GsBlindCount){
    .camera = g_array_index (self->cluster->cameras, guint, member),
    .facing = facing,
    .teams = g_array_new (FALSE, FALSE, sizeof (GsTeam)),
    .n_blind = teams->n_blind,
    .allowance = self->cluster->allowance,
    .n_cluster_cameras = self->cluster->cameras->len,
  };
  g_array_set_clear_func (count->teams, clear_team);
  for (guint i = teams->n_teams; i-- > 0;) {
    n_unwatched -= teams->n_missed[i];
    if (count->n_blind - teams->n_missed[i] > count->allowance) {
      count->n_blind -= teams->n_missed[i];
    } else {
      GsTeam team = make_team (self, teams->members[i], teams->n_missed[i]);

      g_array_prepend_val (count->teams, team);
    }
  }
  if (n_unwatched > 0) {
    GsTeam team = make_team (self, 0, n_unwatched);

    g_array_append_val (count->teams, team);
  }
  g_array_sort (count->teams, compare_teams);
  return count;
}

void
gs_blind_count_free (GsBlindCount *self)
{
  g_array_unref (self->teams);
  g_free (self);
}

/* How much a reader has to check. A team's share grows fast, since each way to turn it counts. */
static guint
measure_count (const GsBlindCount *count)
{
  guint size = 0;

  for (guint i = 0; i < count->teams->len; i++) {
    const GsTeam *team = &g_array_index (count->teams, GsTeam, i);

    size += 10 * team->cameras->len * team->cameras->len + team->cells->len;
  }
  return size;
}

static GsBlindCount *
try_facing (Counter *self, guint member, guint facing, guint max_team)
{
  GsFacingSet facings = self->facings[member];
  GsBlindCount *count = NULL;
  Teams teams;

  set_facings (self, member, gs_facing_set_of (facing));
  count_alone (self, self->cells, self->cluster->cells->len, &teams);
  if (max_team == 2)
    form_pairs (self, &teams);
  else if (max_team > 2)
    form_large_teams (self, member, &teams);
  if (teams.n_blind > self->cluster->allowance)
    count = make_count (self, member, facing, &teams);
  set_facings (self, member, facings);
  return count;
}

static Rays *
list_cells (const GsCandidates *candidates, const GsCluster *cluster)
{
  Rays *cells = g_new0 (Rays, cluster->cells->len + 1);
  g_autofree guint *numbers = g_new (guint, gs_board_area (candidates->board));

  for (guint i = 0; i < cluster->cells->len; i++)
    numbers[g_array_index (cluster->cells, guint, i)] = i;
  for (guint member = 0; member < cluster->cameras->len; member++) {
    guint camera = g_array_index (cluster->cameras, guint, member);

    GS_FOR_EACH_SIDE (side, gs_facing_set_union (candidates->cameras[camera].facings)) {
      GS_FOR_EACH_RAY_CELL (cell, candidates, camera, side) {
        if (gs_candidates_is_open (candidates, cell))
          cells[numbers[cell]].sides[side] |= MEMBER (member);
      }
    }
  }
  return cells;
}

GsBlindCount *
gs_blind_count_find (GsCandidates *candidates, const GsCluster *cluster, guint max_team,
                     GsFacingFilter filter, gpointer data, guint64 max_effort)
{
  guint n_members = cluster->cameras->len;

  if (n_members > GS_MAX_CLUSTER_CAMERAS)
    return NULL;

  g_autofree Rays *cells = list_cells (candidates, cluster);
  Counter self = { candidates, cluster, max_effort, .cells = cells };
  guint tries_left = max_team > 2 ? LARGE_TEAM_TRIES / n_members : G_MAXUINT;
  GsBlindCount *best = NULL;

  for (guint member = 0; member < n_members; member++)
    set_facings (&self, member,
                 candidates->cameras[g_array_index (cluster->cameras, guint, member)].facings);
  for (guint member = 0; member < n_members; member++) {
    GS_FOR_EACH_FACING (facing, self.facings[member]) {
      if (tries_left == 0 ||
          !filter (g_array_index (cluster->cameras, guint, member), facing, data))
        continue;

      g_autoptr (GsBlindCount) count = try_facing (&self, member, facing, max_team);

      tries_left--;
      if (count != NULL && (best == NULL || measure_count (count) < measure_count (best))) {
        g_clear_pointer (&best, gs_blind_count_free);
        best = g_steal_pointer (&count);
      }
    }
  }
  return best;
}
