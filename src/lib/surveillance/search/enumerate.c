/* Why each best layout is listed exactly once. Nothing here discards one: the reductions drop
 * only options that are strictly worse than another, and fixing works to a cutoff one above the
 * best cost. After a split, the parts do not affect each other and a choice outside them affects
 * nothing, so the best layouts are all combinations of each part's best: a product. A branch
 * separates the layouts that have the witness's option from those that do not, so its sides have
 * none in common: a union. */
#include "lib/surveillance/search/enumerate.h"

#include "lib/surveillance/search/local-search.h"
#include "lib/surveillance/search/node.h"
#include "lib/surveillance/search/sets.h"
#include "lib/surveillance/search/table-layouts.h"

/* Enough for any eight cameras. */
#define MAX_TABLE_ENTRIES (1 << 18)

/* Past these, counting has not been seen to finish in time. */
#define MAX_CHOICES_TO_COUNT 2000
#define MAX_NESTING_TO_COUNT 100

/* A choice's node, that of a product, and their counts, in arrays that grow by doubling. */
#define BYTES_PER_FACTOR 128

typedef struct {
  GsLayoutGraph *graph;
  GsSearchWork *work;
  guint64 last_effort;   /* for counting */
  gboolean until_second; /* rather than count, end at the second best layout, however late */
  gboolean several;      /* the whole problem is known to have two */
  gboolean complete;
} Enumerator;

/* A problem with one of its best layouts. */
typedef struct {
  const GsProblem *problem;
  const guint32 *names; /* what the graph call each choice */
  const GsPick *witness;
  guint nesting;
} Subproblem;

static GsLayoutSet list_part (Enumerator *self, const Subproblem *subproblem,
                              const GsAncestry *ancestry);

static gboolean
reserve_factors (Enumerator *self, guint n_factors)
{
  return gs_search_work_reserve (self->work, 2 * gs_layout_graph_memory (self->graph) +
                                                 (gsize) n_factors * BYTES_PER_FACTOR);
}

/* Lists only the witness, and one other layout if turning a single choice makes one. */
static GsLayoutSet
give_up (Enumerator *self, const Subproblem *subproblem)
{
  GS_SCRATCH (self->work);
  guint n_choices = subproblem->problem->n_choices;
  guint tied;
  GsPick other;
  GsLayoutSet *factors;

  self->complete = FALSE;
  if (!reserve_factors (self, n_choices))
    return GS_LAYOUT_SET_UNIT;
  if (!gs_find_tie (subproblem->problem, subproblem->witness, &tied, &other, self->work))
    tied = GS_NONE;

  factors = gs_search_work_new (self->work, GsLayoutSet, n_choices);
  for (guint choice = 0; choice < n_choices && gs_search_work_spend (self->work, 4); choice++) {
    GsPick pick = subproblem->witness[choice];

    factors[choice] =
        gs_layout_graph_add_choice (self->graph, subproblem->names[choice],
                                    1 << pick | (choice == tied ? 1 << other : 0), pick);
  }
  return gs_search_work_stopped (self->work)
             ? GS_LAYOUT_SET_UNIT
             : gs_layout_graph_add_product (self->graph, factors, n_choices, self->work);
}

/* Running out of effort unwinds to here, where one part can be given up without the others. */
static GsLayoutSet
list_part_if_cheap (Enumerator *self, const Subproblem *subproblem)
{
  GsLayoutSet set = GS_NONE;

  if (subproblem->problem->n_choices <= MAX_CHOICES_TO_COUNT) {
    self->work->effort_limit = self->last_effort;
    set = list_part (self, subproblem, NULL);
    set = gs_search_work_stopped (self->work) ? GS_NONE : set;
    self->work->effort_limit = G_MAXUINT64;
  }
  return set != GS_NONE ? set : give_up (self, subproblem);
}

static GsLayoutSet
list_part_of (Enumerator *self, const Subproblem *whole, const GsAncestry *ancestry)
{
  GS_SCRATCH (self->work);
  const GsPart *part = &ancestry->split->parts[ancestry->part];
  guint32 *names = gs_search_work_new (self->work, guint32, part->problem.n_choices);
  Subproblem subproblem = { &part->problem, names,
                            gs_part_take_picks (part, whole->witness, self->work),
                            whole->nesting + 1 };

  for (guint choice = 0; choice < part->problem.n_choices; choice++)
    names[choice] = whole->names[part->origins[choice]];
  if (whole->nesting == 0 && !self->until_second)
    return list_part_if_cheap (self, &subproblem);
  return list_part (self, &subproblem, ancestry->relaxation != NULL ? ancestry : NULL);
}

/* The best layouts among @options, which must allow the witness. @relaxation may be NULL. */
static GsLayoutSet
list_among (Enumerator *self, const Subproblem *subproblem, const GsOptions *options,
            const GsRelaxation *relaxation)
{
  GS_SCRATCH (self->work);
  const GsProblem *problem = subproblem->problem;
  guint n_factors = 0;
  GsLayoutSet *factors;
  GsSplit split;

  if (!gs_split (&split, problem, options, subproblem->witness, GS_KEEP_ALL_BEST, self->work) ||
      !reserve_factors (self, problem->n_choices))
    return GS_LAYOUT_SET_UNIT;

  factors = gs_search_work_new (self->work, GsLayoutSet, problem->n_choices);
  for (guint choice = 0; choice < problem->n_choices && gs_search_work_spend (self->work, 2);
       choice++) {
    GsOptions left = split.reduction.options[choice];

    if (split.choice_images[choice].part == GS_NONE &&
        (subproblem->nesting > 0 || gs_options_count (left) > 1)) {
      factors[n_factors++] = gs_layout_graph_add_choice (self->graph, subproblem->names[choice],
                                                         left, subproblem->witness[choice]);
      self->several |= gs_options_count (left) > 1;
    }
  }
  for (guint i = 0; i < split.n_parts && !gs_search_work_stopped (self->work); i++)
    factors[n_factors++] = list_part_of (self, subproblem, &(GsAncestry){ relaxation, &split, i });
  return gs_layout_graph_add_product (self->graph, factors, n_factors, self->work);
}

/* The side without the witness is entered only if a search finds it a witness of its own. */
static GsLayoutSet
list_both_sides (Enumerator *self, const Subproblem *subproblem, GsNode *node, guint choice)
{
  GsPick *picks =
      gs_search_work_copy (self->work, GsPick, subproblem->problem->n_choices, subproblem->witness);
  GsOptions own = 1 << subproblem->witness[choice];
  GsSearch search = node->search;
  Subproblem other = *subproblem;
  GsLayoutSet second = GS_NONE;
  GsLayoutSet first;

  search.depth++;
  search.nesting++;
  node->options[choice] &= ~own;
  if (gs_search_among (&search, &node->relaxation, node->options, picks) < search.cutoff) {
    self->several = TRUE;
    other.witness = picks;
    second = list_among (self, &other, node->options, &node->relaxation);
  }
  node->options[choice] = own;
  first = list_among (self, subproblem, node->options, &node->relaxation);
  return second == GS_NONE ? first : gs_layout_graph_add_union (self->graph, first, second);
}

static GsLayoutSet
list_by_branching (Enumerator *self, const Subproblem *subproblem, const GsAncestry *ancestry)
{
  GsSearch search = {
    .work = self->work,
    .cutoff = gs_problem_cost (subproblem->problem, subproblem->witness, self->work) + 1,
    .ancestry = ancestry,
    .depth = ancestry != NULL,
    .nesting = subproblem->nesting,
  };
  GsNodeOutcome outcome;
  GsNode node;
  guint choice;
  GsOptions unused;

  if (!gs_node_init (&node, &search, subproblem->problem))
    return GS_LAYOUT_SET_UNIT;
  outcome = gs_node_tighten (&node);
  if (gs_search_work_stopped (self->work))
    return GS_LAYOUT_SET_UNIT;
  if (outcome == GS_NODE_STALLED &&
      gs_node_choose_branch (&node, subproblem->witness, &choice, &unused))
    return list_both_sides (self, subproblem, &node, choice);
  return list_among (self, subproblem, node.options, &node.relaxation);
}

static GsLayoutSet
list_part (Enumerator *self, const Subproblem *subproblem, const GsAncestry *ancestry)
{
  GS_SCRATCH (self->work);
  g_auto (GsCount) count = GS_COUNT_INIT (count);
  GsElimination elimination;
  GsLayoutSet set;

  if (self->until_second && self->several)
    return give_up (self, subproblem);
  if (!self->until_second && subproblem->nesting > MAX_NESTING_TO_COUNT)
    self->work->effort_limit = 0;
  if (!gs_eliminate (&elimination, subproblem->problem, MAX_TABLE_ENTRIES, self->work))
    return list_by_branching (self, subproblem, ancestry);

  set = gs_layout_graph_add_tables (self->graph, &elimination, subproblem->names,
                                    subproblem->witness, self->work);
  gs_layout_graph_count (self->graph, set, count);
  self->several |= mpz_cmp_ui (count, 1) > 0;
  return set;
}

GsLayoutSet
gs_enumerate_best (GsLayoutGraph *graph, const GsProblem *problem, const GsPick *best,
                   guint64 effort, gboolean *complete, GsSearchWork *work)
{
  GS_SCRATCH (work);
  g_auto (GsCount) count = GS_COUNT_INIT (count);
  Enumerator enumerator = { graph, work, work->effort + effort, .complete = TRUE };
  Subproblem subproblem = { problem, NULL, best, 0 };
  GsLayoutSet set;

  if (!gs_search_work_reserve (work, problem->n_choices * sizeof (guint32)))
    return GS_LAYOUT_SET_UNIT;
  subproblem.names = gs_sets_new (problem->n_choices, work);
  set = list_among (&enumerator, &subproblem, problem->options, NULL);
  gs_layout_graph_count (graph, set, count);
  if (!enumerator.complete && mpz_cmp_ui (count, 1) == 0) {
    enumerator = (Enumerator){ graph, work, .until_second = TRUE, .complete = TRUE };
    set = list_among (&enumerator, &subproblem, problem->options, NULL);
  }
  *complete = enumerator.complete;
  return set;
}
