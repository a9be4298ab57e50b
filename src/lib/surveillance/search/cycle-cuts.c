/* Cuts from odd cycles of conflicts.
 *
 * A conflict says that facts p and q do not both hold unless one of its exceptions does. So in
 * every layout its slack, 1 - p - q + 2 * exceptions, is a whole number that is not negative.
 * Add up the slacks round a cycle. Each column on it appears twice, as x or as 1 - x, and so
 * adds either 1 or an even number; the exceptions add even numbers. The parity of the sum is
 * therefore the same in every layout. Where it is odd, the sum cannot be 0, and "the sum is at
 * least 1" is a valid row. The relaxation's values only choose which cycles to add, so rounding
 * cannot make a row wrong.
 *
 * Cycles of little slack are found by short runs of Dijkstra's search. A state of the search is
 * a literal: a column, and the parity of the path to it. A path to both literals of one column
 * closes an odd cycle. */
#include "lib/surveillance/search/conflicts.h"
#include "lib/surveillance/search/cuts.h"

#define MAX_ARCS_SEEN 4000
#define MAX_CYCLE 32
#define MIN_VIOLATION 0.1F
#define N_PASSES 2
#define MAX_USES_OF_SOURCE 2

/* A conflict's length is its slack, a little more so that short cycles win, and more again each
 * time that it is used, so that the cuts spread out. */
#define LENGTH_PER_CONFLICT 0.03F
#define LENGTH_PER_USE 0.1F
#define WEIGHT_OF_OTHERS 8
#define MAX_LENGTH 1.3F

typedef struct {
  GsLiteral to; /* from the even state */
  guint32 conflict;
} Arc;

typedef struct {
  guint32 search; /* the rest holds only during this one */
  float distance;
  guint32 conflict; /* by which it was reached */
} State;

typedef struct {
  float distance;
  GsLiteral state;
} Entry;

typedef struct {
  GsRelaxation *relaxation;
  GsConflicts graph;
  guint32 *first_arc; /* for each column of a choice or gap */
  Arc *arcs;
  float *lengths; /* of conflicts */
  State *states;
  guint32 search;
  guint reach;  /* the arcs that one search may look at */
  guint8 *uses; /* for each node, twice the cuts through it */
  Entry *heap;
  guint heap_size;
  guint64 *known; /* hashes of the cycles found, with newer ones replacing older */
  guint known_mask;
} Finder;

/* From either state of one end to the state that it leads to at the other. */
static inline GsLiteral
cross (const GsConflict *conflict, GsLiteral state)
{
  return state ^ 1 ^ conflict->facts[0] ^ conflict->facts[1];
}

static void
build_arcs (Finder *self, guint n_nodes)
{
  const GsConflict *conflicts = self->graph.conflicts;

  for (guint i = 0; i < self->graph.n_conflicts; i++) {
    self->lengths[i] = conflicts[i].slack + LENGTH_PER_CONFLICT;
    self->first_arc[gs_literal_column (conflicts[i].facts[0])]++;
    self->first_arc[gs_literal_column (conflicts[i].facts[1])]++;
  }
  for (guint node = 1; node <= n_nodes; node++)
    self->first_arc[node] += self->first_arc[node - 1];
  for (guint i = 0; i < self->graph.n_conflicts; i++) {
    for (guint end = 0; end < 2; end++) {
      guint node = gs_literal_column (conflicts[i].facts[end]);

      self->arcs[--self->first_arc[node]] = (Arc){ cross (&conflicts[i], 2 * node), i };
    }
  }
}

static inline void
push (Finder *self, Entry entry)
{
  guint i = ++self->heap_size;

  for (; i > 1 && self->heap[i / 2].distance > entry.distance; i /= 2)
    self->heap[i] = self->heap[i / 2];
  self->heap[i] = entry;
}

static inline Entry
pop (Finder *self)
{
  Entry *heap = self->heap;
  Entry top = heap[1];
  Entry moved = heap[self->heap_size--];
  guint i = 1;

  for (guint child = 2; child <= self->heap_size; i = child, child *= 2) {
    child += heap[child + 1].distance < heap[child].distance;
    if (heap[child].distance >= moved.distance)
      break;
    heap[i] = heap[child];
  }
  heap[i] = moved;
  return top;
}

/* The state at which the two halves of the shortest odd walk from @source meet, or GS_NONE. */
static GsLiteral
find_meeting (Finder *self, GsLiteral source, GsSearchWork *work)
{
  State *states = self->states;
  guint32 search = ++self->search;
  GsLiteral meeting = GS_NONE;
  float shortest = MAX_LENGTH;
  guint n_seen = 0;

  states[source] = (State){ search, 0, GS_NONE };
  self->heap_size = 0;
  push (self, (Entry){ 0, source });
  while (self->heap_size > 0 && n_seen < self->reach && 2 * self->heap[1].distance < shortest) {
    Entry from = pop (self);
    const guint32 *range = &self->first_arc[gs_literal_column (from.state)];

    if (from.distance > states[from.state].distance)
      continue;
    for (guint a = range[0]; a < range[1] && n_seen < MAX_ARCS_SEEN; a++, n_seen++) {
      Arc arc = self->arcs[a];
      GsLiteral to = arc.to ^ gs_literal_is_negated (from.state);
      const State *opposite = &states[gs_literal_not (to)];
      float distance = from.distance + self->lengths[arc.conflict];

      if (distance >= shortest || (states[to].search == search && states[to].distance <= distance))
        continue;
      states[to] = (State){ search, distance, arc.conflict };
      if (opposite->search == search && distance + opposite->distance < shortest) {
        shortest = distance + opposite->distance;
        meeting = to;
      }
      if (2 * distance < shortest)
        push (self, (Entry){ distance, to });
    }
  }
  gs_search_work_spend (work, n_seen);
  return meeting;
}

/* The conflicts on just one of the two paths, which are a cycle of the same parity. Returns how
 * many they are, or 0 if too many. */
static guint
trace_cycle (const Finder *self, GsLiteral meeting, guint32 cycle[MAX_CYCLE])
{
  guint length = 0;

  for (guint half = 0; half < 2; half++) {
    for (GsLiteral state = meeting ^ half; self->states[state].conflict != GS_NONE;) {
      guint32 conflict = self->states[state].conflict;
      guint i = 0;

      while (i < length && cycle[i] != conflict)
        i++;
      if (i == MAX_CYCLE)
        return 0;
      if (i < length)
        cycle[i] = cycle[--length];
      else
        cycle[length++] = conflict;
      state = cross (&self->graph.conflicts[conflict], state);
    }
  }
  return length;
}

/* How many cuts a conflict can serve: a crossing pays for them out of its cells. */
static int
weight_of (const Finder *self, const GsConflict *conflict)
{
  guint exception = conflict->n_exceptions == 1
                        ? gs_literal_column (self->graph.exceptions[conflict->first_exception])
                        : 0;

  return exception >= self->relaxation->first_crossing_column ? self->relaxation->costs[exception]
                                                              : WEIGHT_OF_OTHERS;
}

/* Whether the cycle is violated and new. Later searches are steered away from it either way. */
static gboolean
claim_cycle (Finder *self, const guint32 *cycle, guint length)
{
  guint64 hash = 0;
  float slack = 0;

  for (guint i = 0; i < length; i++) {
    const GsConflict *conflict = &self->graph.conflicts[cycle[i]];
    guint64 mixed = (cycle[i] + 1) * GS_GOLDEN_RATIO;

    hash += mixed ^ mixed >> 29;
    slack += conflict->slack;
    self->lengths[cycle[i]] += LENGTH_PER_USE / (float) weight_of (self, conflict);
  }
  if (length == 0 || slack > 1 - MIN_VIOLATION || self->known[hash & self->known_mask] == hash)
    return FALSE;
  self->known[hash & self->known_mask] = hash;
  return TRUE;
}

G_STATIC_ASSERT (MAX_CYCLE *(GS_MAX_CUT_POSTS + 3) <= GS_MAX_ADDS);

static void
add_cut (Finder *self, const guint32 *cycle, guint length)
{
  for (guint i = 0; i < length; i++) {
    const GsConflict *conflict = &self->graph.conflicts[cycle[i]];

    self->uses[gs_literal_column (conflict->facts[0])]++;
    self->uses[gs_literal_column (conflict->facts[1])]++;
    gs_relaxation_add (self->relaxation, conflict->facts[0], -1);
    gs_relaxation_add (self->relaxation, conflict->facts[1], -1);
    for (guint e = 0; e < conflict->n_exceptions; e++)
      gs_relaxation_add (self->relaxation, self->graph.exceptions[conflict->first_exception + e],
                         2);
  }
  gs_relaxation_end_row (self->relaxation, 1 - (int) length);
}

/* FALSE if no cycle passes near @node, so that looking again is useless. */
static gboolean
cut_through (Finder *self, guint node, GsSearchWork *work)
{
  GsLiteral meeting = find_meeting (self, 2 * node, work);
  guint32 cycle[MAX_CYCLE];
  guint length;

  if (meeting == GS_NONE)
    return FALSE;
  length = trace_cycle (self, meeting, cycle);
  if (claim_cycle (self, cycle, length))
    add_cut (self, cycle, length);
  return TRUE;
}

/* Nearly every cycle passes through an option, so searches start only from those. */
static void
cut_everywhere (Finder *self, GsSearchWork *work)
{
  guint n_nodes = self->relaxation->first_gap_column;
  guint32 *sources = gs_search_work_new (work, guint32, n_nodes);
  guint n_sources = 0;

  for (guint node = 0; node < n_nodes; node++) {
    if (self->first_arc[node + 1] - self->first_arc[node] >= 2)
      sources[n_sources++] = node;
  }
  for (guint pass = 0; pass < N_PASSES && n_sources > 0; pass++) {
    guint start = gs_search_work_random (work) % n_sources;

    for (guint i = 0; i < n_sources; i++) {
      guint32 *source = &sources[(start + i) % n_sources];

      if (self->relaxation->n_rows == self->relaxation->max_rows || gs_search_work_stopped (work))
        return;
      if (*source != GS_NONE && self->uses[*source] < MAX_USES_OF_SOURCE &&
          !cut_through (self, *source, work))
        *source = GS_NONE;
    }
  }
}

void
gs_add_cycle_cuts (GsRelaxation *relaxation, guint reach, GsSearchWork *work)
{
  GS_SCRATCH (work);
  guint n_nodes = relaxation->first_crossing_column;
  Finder self = { .relaxation = relaxation,
                  .reach = reach,
                  .known_mask = (4U << g_bit_storage (relaxation->problem->n_choices)) - 1 };

  if (!gs_conflicts_find (&self.graph, relaxation, work) ||
      !gs_search_work_reserve (work, 48 * (gsize) n_nodes + 20 * (gsize) self.graph.n_conflicts +
                                         MAX_ARCS_SEEN * sizeof (Entry)))
    return;

  self.first_arc = gs_search_work_new0 (work, guint32, n_nodes + 1);
  self.arcs = gs_search_work_new (work, Arc, 2 * (gsize) self.graph.n_conflicts);
  self.lengths = gs_search_work_new (work, float, self.graph.n_conflicts);
  self.states = gs_search_work_new0 (work, State, 2 * (gsize) n_nodes);
  self.uses = gs_search_work_new0 (work, guint8, n_nodes);
  self.heap = gs_search_work_new (work, Entry, MAX_ARCS_SEEN + 3);
  self.known = gs_search_work_new0 (work, guint64, self.known_mask + 1);
  build_arcs (&self, n_nodes);
  if (gs_search_work_spend (work, n_nodes + self.graph.n_conflicts))
    cut_everywhere (&self, work);
}
