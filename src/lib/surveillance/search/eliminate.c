#include "lib/surveillance/search/eliminate.h"

/* Planning takes time and memory in the square of this. */
#define MAX_CHOICES 4096

/* The cells of a gap, or of its crossing with another. */
typedef struct Term Term;
struct Term {
  Term *next;
  guint32 gaps[2];
  guint32 weight;
};

/* Which choices share a term, as a row of bits for each; a choice is in its own row. */
typedef struct {
  guint n_words;
  guint64 *bits;
} Graph;

#define FOR_EACH_NEIGHBOUR(other, graph, choice)                                                   \
  for (guint other = next_neighbour (graph, choice, 0); (other) != GS_NONE;                        \
       (other) = next_neighbour (graph, choice, (other) + 1))

static inline guint64 *
row_of (const Graph *graph, guint choice)
{
  return graph->bits + (gsize) choice * graph->n_words;
}

static inline guint
next_neighbour (const Graph *graph, guint choice, guint from)
{
  for (guint word = from / 64; word < graph->n_words; word++, from = 0) {
    guint64 bits = row_of (graph, choice)[word] & G_MAXUINT64 << from % 64;

    if (bits != 0)
      return word * 64 + __builtin_ctzll (bits);
  }
  return GS_NONE;
}

static inline void
unite_rows (const Graph *graph, guint64 *row, const guint64 *other)
{
  for (guint word = 0; word < graph->n_words; word++)
    row[word] |= other[word];
}

/* The options with which post @p watches @gap, a gap of its line. */
static inline GsOptions
ray_into (const GsProblem *problem, guint p, guint gap)
{
  return p < gap ? problem->posts[p].ahead : problem->posts[p].behind;
}

static Graph
graph_new (const GsProblem *problem, GsSearchWork *work)
{
  guint n_words = (problem->n_choices + 63) / 64;
  Graph graph = { n_words,
                  gs_search_work_new0 (work, guint64, (gsize) n_words * problem->n_choices) };
  GS_SCRATCH (work);
  Graph watchers = { n_words,
                     gs_search_work_new0 (work, guint64, (gsize) n_words * problem->n_gaps) };
  guint64 *scope = gs_search_work_new (work, guint64, n_words);

  for (guint g = 0; g < problem->n_gaps; g++) {
    GsGapSpan line = gs_problem_line (problem, problem->gaps[g].line);

    for (guint p = line.first; p < line.last; p++) {
      guint choice = problem->posts[p].choice;

      row_of (&watchers, g)[choice / 64] |= (guint64) (ray_into (problem, p, g) != 0)
                                            << choice % 64;
    }
  }
  for (guint g = 0; g < problem->n_gaps; g++) {
    if (problem->gaps[g].weight == 0 &&
        problem->gaps[g].first_link == problem->gaps[g + 1].first_link)
      continue;
    memcpy (scope, row_of (&watchers, g), n_words * sizeof *scope);
    GS_FOR_EACH_LINK (link, problem, g)
      unite_rows (&graph, scope, row_of (&watchers, link->gap));
    FOR_EACH_NEIGHBOUR (choice, &watchers, g)
      unite_rows (&graph, row_of (&graph, choice), scope);
  }
  return graph;
}

/* The entries that a choice's table would have now, or more than can be held. */
static guint32
table_size (const GsProblem *problem, const Graph *graph, guint choice)
{
  const guint32 too_many = 2 << GS_MAX_CONTEXT;
  guint32 size = 1;

  FOR_EACH_NEIGHBOUR (other, graph, choice) {
    size *= gs_options_count (problem->options[other]);
    if (size > too_many)
      return GS_NONE - 1;
  }
  return size;
}

/* Always takes the choice with the smallest table next. Gives the entries in all, or G_MAXSIZE. */
static gsize
plan_buckets (GsElimination *self, gsize max_entries, GsSearchWork *work)
{
  GS_SCRATCH (work);
  const GsProblem *problem = self->problem;
  Graph graph = graph_new (problem, work);
  guint32 *sizes = gs_search_work_new (work, guint32, problem->n_choices);
  gsize n_entries = 0;

  for (guint choice = 0; choice < problem->n_choices; choice++)
    sizes[choice] = table_size (problem, &graph, choice);

  for (GsBucket *bucket = self->buckets; bucket < self->buckets + problem->n_choices; bucket++) {
    guint next = 0;

    for (guint choice = 1; choice < problem->n_choices; choice++)
      next = sizes[choice] < sizes[next] ? choice : next;
    n_entries += sizes[next];
    if (n_entries > max_entries || !gs_search_work_spend (work, 8 + problem->n_choices / 4))
      return G_MAXSIZE;

    *bucket = (GsBucket){ .choice = next };
    bucket->n_rows = sizes[next] / gs_options_count (problem->options[next]);
    sizes[next] = GS_NONE;
    row_of (&graph, next)[next / 64] &= ~((guint64) 1 << next % 64);
    FOR_EACH_NEIGHBOUR (other, &graph, next) {
      bucket->context[bucket->n_context++] = other;
      unite_rows (&graph, row_of (&graph, other), row_of (&graph, next));
      row_of (&graph, other)[next / 64] &= ~((guint64) 1 << next % 64);
      sizes[other] = table_size (problem, &graph, other);
    }
  }
  return n_entries;
}

typedef struct {
  const GsProblem *problem;
  guint32 *ranks;     /* for each choice, the place of its bucket */
  Term **terms;       /* for each bucket */
  GsOptions *harmful; /* for each choice, the options that leave the term in hand blind */
  guint32 *strides;   /* for each choice, its step through the rows of the child in hand */
  guint32 *indices;
} Filler;

/* The first bucket that holds a choice which can watch @gap. */
static guint
first_bucket (const Filler *self, guint gap)
{
  GsGapSpan line = gs_problem_line (self->problem, self->problem->gaps[gap].line);
  guint first = GS_NONE;

  for (guint p = line.first; p < line.last; p++) {
    if (ray_into (self->problem, p, gap) != 0)
      first = MIN (first, self->ranks[self->problem->posts[p].choice]);
  }
  return first;
}

static void
add_term (Filler *self, guint bucket, Term term, GsSearchWork *work)
{
  term.next = self->terms[bucket];
  self->terms[bucket] = gs_search_work_copy (work, Term, 1, &term);
}

static void
hand_out_terms (Filler *self, GsSearchWork *work)
{
  const GsProblem *problem = self->problem;
  guint32 *firsts = gs_search_work_new (work, guint32, problem->n_gaps);

  for (guint g = 0; g < problem->n_gaps; g++) {
    firsts[g] = first_bucket (self, g);
    if (problem->gaps[g].weight > 0)
      add_term (self, firsts[g], (Term){ NULL, { g, g }, problem->gaps[g].weight }, work);
    GS_FOR_EACH_LINK (link, problem, g) {
      if (link->gap < g)
        add_term (self, MIN (firsts[g], firsts[link->gap]),
                  (Term){ NULL, { g, link->gap }, link->weight }, work);
    }
  }
}

/* The choice that digit @i of an entry's index stands for. */
static inline guint
digit_choice (const GsBucket *bucket, guint i)
{
  return i == 0 ? bucket->choice : bucket->context[i - 1];
}

static inline guint
rank_of (GsOptions options, guint option)
{
  return gs_options_count (options & ((1U << option) - 1));
}

/* Lists the entries in which no ray reaches the term's cells, a digit at a time. */
static void
sum_term (Filler *self, GsBucket *bucket, const Term *term)
{
  const GsProblem *problem = self->problem;
  guint32 *indices = self->indices;
  guint n_indices = 1;
  guint stride = 1;

  for (guint i = 0; i <= bucket->n_context; i++)
    self->harmful[digit_choice (bucket, i)] = problem->options[digit_choice (bucket, i)];
  for (guint i = 0; i < 2; i++) {
    GsGapSpan line = gs_problem_line (problem, problem->gaps[term->gaps[i]].line);

    for (guint p = line.first; p < line.last; p++)
      self->harmful[problem->posts[p].choice] &= ~ray_into (problem, p, term->gaps[i]);
  }

  indices[0] = 0;
  for (guint i = 0; i <= bucket->n_context; i++) {
    GsOptions options = problem->options[digit_choice (bucket, i)];
    GsOptions harmful = self->harmful[digit_choice (bucket, i)];
    gsize to = (gsize) n_indices * gs_options_count (harmful);

    GS_FOR_EACH_OPTION (option, harmful) {
      guint offset = stride * rank_of (options, option);

      to -= n_indices;
      for (gsize k = 0; k < n_indices; k++)
        indices[to + k] = indices[k] + offset;
    }
    n_indices *= gs_options_count (harmful);
    stride *= gs_options_count (options);
  }
  for (guint k = 0; k < n_indices; k++)
    bucket->table[indices[k]] += term->weight;
}

/* Lists the child's row for each entry, likewise. */
static void
sum_child (Filler *self, GsBucket *bucket, const GsBucket *child)
{
  guint32 *rows = self->indices;
  gsize n_entries = 1;
  guint stride = 1;

  for (guint i = 0; i <= bucket->n_context; i++)
    self->strides[digit_choice (bucket, i)] = 0;
  for (guint i = 0; i < child->n_context; i++) {
    self->strides[child->context[i]] = stride;
    stride *= gs_options_count (self->problem->options[child->context[i]]);
  }

  rows[0] = 0;
  for (guint i = 0; i <= bucket->n_context; i++) {
    guint choice = digit_choice (bucket, i);
    guint n_options = gs_options_count (self->problem->options[choice]);

    for (guint rank = 1; rank < n_options; rank++) {
      guint offset = rank * self->strides[choice];

      for (gsize k = 0; k < n_entries; k++)
        rows[rank * n_entries + k] = rows[k] + offset;
    }
    n_entries *= n_options;
  }
  for (gsize k = 0; k < n_entries; k++)
    bucket->table[k] += child->least[rows[k]];
}

static gboolean
fill_bucket (Filler *self, GsBucket *bucket, GsSearchWork *work)
{
  gsize n_options = gs_options_count (self->problem->options[bucket->choice]);
  gsize n_entries = bucket->n_rows * n_options;

  bucket->table = gs_search_work_new0 (work, guint32, n_entries);
  bucket->least = gs_search_work_new (work, guint32, bucket->n_rows);

  GS_SCRATCH (work);
  self->indices = gs_search_work_new (work, guint32, n_entries);
  for (const Term *term = self->terms[self->ranks[bucket->choice]]; term; term = term->next) {
    sum_term (self, bucket, term);
    if (!gs_search_work_spend (work, 8 + n_entries / 16))
      return FALSE;
  }
  for (const GsBucket *child = bucket->first_child; child != NULL; child = child->next_sibling) {
    sum_child (self, bucket, child);
    if (!gs_search_work_spend (work, 8 + n_entries / 4))
      return FALSE;
  }
  for (gsize row = 0; row < bucket->n_rows; row++) {
    const guint32 *entries = &bucket->table[row * n_options];

    bucket->least[row] =
        MIN (MIN (entries[0], entries[1]), MIN (entries[n_options - 2], entries[n_options - 1]));
  }
  return TRUE;
}

static gboolean
fill_buckets (GsElimination *self, GsSearchWork *work)
{
  guint n_choices = self->problem->n_choices;
  Filler filler = {
    .problem = self->problem,
    .ranks = gs_search_work_new (work, guint32, n_choices),
    .terms = gs_search_work_new0 (work, Term *, n_choices),
    .harmful = gs_search_work_new0 (work, GsOptions, n_choices),
    .strides = gs_search_work_new (work, guint32, n_choices),
  };

  for (guint rank = 0; rank < n_choices; rank++)
    filler.ranks[self->buckets[rank].choice] = rank;
  hand_out_terms (&filler, work);

  for (GsBucket *bucket = self->buckets; bucket < self->buckets + n_choices; bucket++) {
    guint parent = GS_NONE;

    if (!fill_bucket (&filler, bucket, work))
      return FALSE;
    for (guint i = 0; i < bucket->n_context; i++)
      parent = MIN (parent, filler.ranks[bucket->context[i]]);
    if (parent == GS_NONE) {
      self->cost += bucket->least[0];
    } else {
      bucket->parent = &self->buckets[parent];
      bucket->next_sibling = bucket->parent->first_child;
      bucket->parent->first_child = bucket;
    }
  }
  return TRUE;
}

gboolean
gs_eliminate (GsElimination *self, const GsProblem *problem, gsize max_entries, GsSearchWork *work)
{
  gsize size = gs_problem_size (problem);
  gsize n_entries;

  if (problem->n_choices > MAX_CHOICES || !gs_search_work_uses (work, GS_TECHNIQUE_ELIMINATION) ||
      !gs_search_work_reserve (work, problem->n_choices * sizeof (GsBucket) +
                                         (16 + problem->n_choices / 8) * size))
    return FALSE;

  *self = (GsElimination){ problem, gs_search_work_new (work, GsBucket, problem->n_choices), 0 };
  n_entries = plan_buckets (self, MIN (max_entries, G_MAXINT32), work);
  return n_entries != G_MAXSIZE && gs_search_work_reserve (work, 10 * n_entries + 64 * size) &&
         fill_buckets (self, work);
}

guint
gs_bucket_find_row (const GsBucket *self, const GsProblem *problem, const GsPick *picks)
{
  guint row = 0;

  for (guint i = self->n_context; i-- > 0;) {
    GsOptions options = problem->options[self->context[i]];

    row = row * gs_options_count (options) + rank_of (options, picks[self->context[i]]);
  }
  return row;
}

void
gs_bucket_read_row (const GsBucket *self, const GsProblem *problem, guint row, GsPick *picks)
{
  for (guint i = 0; i < self->n_context; i++) {
    GsOptions options = problem->options[self->context[i]];

    picks[self->context[i]] = gs_options_nth (options, row % gs_options_count (options));
    row /= gs_options_count (options);
  }
}

GsOptions
gs_bucket_best_options (const GsBucket *self, const GsProblem *problem, guint row)
{
  GsOptions options = problem->options[self->choice];
  const guint32 *entry = &self->table[(gsize) row * gs_options_count (options)];
  GsOptions best = 0;

  GS_FOR_EACH_OPTION (option, options)
    best |= (*entry++ == self->least[row]) << option;
  return best;
}

void
gs_elimination_pick (const GsElimination *self, GsPick *picks)
{
  for (guint rank = self->problem->n_choices; rank-- > 0;) {
    const GsBucket *bucket = &self->buckets[rank];
    guint row = gs_bucket_find_row (bucket, self->problem, picks);

    picks[bucket->choice] = gs_options_prefer (gs_bucket_best_options (bucket, self->problem, row),
                                               picks[bucket->choice]);
  }
}
