#include "lib/surveillance/search/census.h"

#include "lib/surveillance/search/local-search.h"
#include "lib/surveillance/search/node.h"
#include "lib/surveillance/search/sets.h"
#include "lib/surveillance/search/table-ties.h"

/* Enough for any eight cameras. */
#define MAX_TABLE_ENTRIES (1 << 18)

/* Past these, counting has not been seen to finish in time. */
#define MAX_CHOICES_TO_COUNT 2000
#define MAX_NESTING_TO_COUNT 100

/* A choice's node, that of a product, and their counts, in arrays that grow by doubling. */
#define BYTES_PER_FACTOR 128

typedef struct {
  GsTies *ties;
  GsSearchWork *work;
  guint64 last_effort;   /* for counting */
  gboolean until_second; /* rather than count, end at the second best layout, however late */
  gboolean several;      /* the whole problem is known to have two */
  gboolean complete;
} Census;

/* A problem with one of its best layouts. */
typedef struct {
  const GsProblem *problem;
  const guint32 *names; /* what the ties call each choice */
  const GsPick *witness;
  guint nesting;
} Subject;

static GsTie list_part (Census *self, const Subject *subject, const GsAncestry *ancestry);

static gboolean
reserve_factors (Census *self, guint n_factors)
{
  return gs_search_work_reserve (self->work, 2 * gs_ties_memory (self->ties) +
                                                 (gsize) n_factors * BYTES_PER_FACTOR);
}

/* Lists only the witness, and one other layout if turning a single choice makes one. */
static GsTie
give_up (Census *self, const Subject *subject)
{
  GS_SCRATCH (self->work);
  guint n_choices = subject->problem->n_choices;
  guint tied;
  GsPick other;
  GsTie *factors;

  self->complete = FALSE;
  if (!reserve_factors (self, n_choices))
    return GS_TIE_NOTHING;
  if (!gs_find_tie (subject->problem, subject->witness, &tied, &other, self->work))
    tied = GS_NONE;

  factors = gs_search_work_new (self->work, GsTie, n_choices);
  for (guint choice = 0; choice < n_choices && gs_search_work_spend (self->work, 4); choice++) {
    GsPick pick = subject->witness[choice];

    factors[choice] = gs_ties_add_choice (self->ties, subject->names[choice],
                                          1 << pick | (choice == tied ? 1 << other : 0), pick);
  }
  return gs_search_work_stopped (self->work)
             ? GS_TIE_NOTHING
             : gs_ties_add_product (self->ties, factors, n_choices, self->work);
}

/* Running out of effort unwinds to here, where one part can be given up without the others. */
static GsTie
list_part_if_cheap (Census *self, const Subject *subject)
{
  GsTie tie = GS_NONE;

  if (subject->problem->n_choices <= MAX_CHOICES_TO_COUNT) {
    self->work->effort_limit = self->last_effort;
    tie = list_part (self, subject, NULL);
    tie = gs_search_work_stopped (self->work) ? GS_NONE : tie;
    self->work->effort_limit = G_MAXUINT64;
  }
  return tie != GS_NONE ? tie : give_up (self, subject);
}

static GsTie
list_part_of (Census *self, const Subject *whole, const GsAncestry *ancestry)
{
  GS_SCRATCH (self->work);
  const GsPart *part = &ancestry->split->parts[ancestry->part];
  guint32 *names = gs_search_work_new (self->work, guint32, part->problem.n_choices);
  Subject subject = { &part->problem, names, gs_part_take_picks (part, whole->witness, self->work),
                      whole->nesting + 1 };

  for (guint choice = 0; choice < part->problem.n_choices; choice++)
    names[choice] = whole->names[part->origins[choice]];
  if (whole->nesting == 0 && !self->until_second)
    return list_part_if_cheap (self, &subject);
  return list_part (self, &subject, ancestry->relaxation != NULL ? ancestry : NULL);
}

/* The best layouts among @options, which must allow the witness. @relaxation may be NULL. */
static GsTie
list_among (Census *self, const Subject *subject, const GsOptions *options,
            const GsRelaxation *relaxation)
{
  GS_SCRATCH (self->work);
  const GsProblem *problem = subject->problem;
  guint n_factors = 0;
  GsTie *factors;
  GsSplit split;

  if (!gs_split (&split, problem, options, subject->witness, GS_KEEP_ALL_BEST, self->work) ||
      !reserve_factors (self, problem->n_choices))
    return GS_TIE_NOTHING;

  factors = gs_search_work_new (self->work, GsTie, problem->n_choices);
  for (guint choice = 0; choice < problem->n_choices && gs_search_work_spend (self->work, 2);
       choice++) {
    GsOptions left = split.reduction.options[choice];

    if (split.choice_images[choice].part == GS_NONE &&
        (subject->nesting > 0 || gs_options_count (left) > 1)) {
      factors[n_factors++] =
          gs_ties_add_choice (self->ties, subject->names[choice], left, subject->witness[choice]);
      self->several |= gs_options_count (left) > 1;
    }
  }
  for (guint i = 0; i < split.n_parts && !gs_search_work_stopped (self->work); i++)
    factors[n_factors++] = list_part_of (self, subject, &(GsAncestry){ relaxation, &split, i });
  return gs_ties_add_product (self->ties, factors, n_factors, self->work);
}

/* The side without the witness is entered only if a search finds it a witness of its own. */
static GsTie
list_both_sides (Census *self, const Subject *subject, GsNode *node, guint choice)
{
  GsPick *picks =
      gs_search_work_copy (self->work, GsPick, subject->problem->n_choices, subject->witness);
  GsOptions own = 1 << subject->witness[choice];
  GsSearch search = node->search;
  Subject other = *subject;
  GsTie second = GS_NONE;
  GsTie first;

  search.depth++;
  search.nesting++;
  node->options[choice] &= ~own;
  if (gs_search_among (&search, &node->relaxation, node->options, picks) < search.cutoff) {
    self->several = TRUE;
    other.witness = picks;
    second = list_among (self, &other, node->options, &node->relaxation);
  }
  node->options[choice] = own;
  first = list_among (self, subject, node->options, &node->relaxation);
  return second == GS_NONE ? first : gs_ties_add_union (self->ties, first, second);
}

static GsTie
list_by_branching (Census *self, const Subject *subject, const GsAncestry *ancestry)
{
  GsSearch search = {
    .work = self->work,
    .cutoff = gs_problem_cost (subject->problem, subject->witness, self->work) + 1,
    .ancestry = ancestry,
    .depth = ancestry != NULL,
    .nesting = subject->nesting,
  };
  GsNodeOutcome outcome;
  GsNode node;
  guint choice;
  GsOptions unused;

  if (!gs_node_init (&node, &search, subject->problem))
    return GS_TIE_NOTHING;
  outcome = gs_node_tighten (&node);
  if (gs_search_work_stopped (self->work))
    return GS_TIE_NOTHING;
  if (outcome == GS_NODE_STALLED &&
      gs_node_choose_branch (&node, subject->witness, &choice, &unused))
    return list_both_sides (self, subject, &node, choice);
  return list_among (self, subject, node.options, &node.relaxation);
}

static GsTie
list_part (Census *self, const Subject *subject, const GsAncestry *ancestry)
{
  GS_SCRATCH (self->work);
  g_auto (GsCount) count = GS_COUNT_INIT (count);
  GsElimination elimination;
  GsTie tie;

  if (self->until_second && self->several)
    return give_up (self, subject);
  if (!self->until_second && subject->nesting > MAX_NESTING_TO_COUNT)
    self->work->effort_limit = 0;
  if (!gs_eliminate (&elimination, subject->problem, MAX_TABLE_ENTRIES, self->work))
    return list_by_branching (self, subject, ancestry);

  tie = gs_ties_add_tables (self->ties, &elimination, subject->names, subject->witness, self->work);
  gs_ties_count (self->ties, tie, count);
  self->several |= mpz_cmp_ui (count, 1) > 0;
  return tie;
}

GsTie
gs_take_census (GsTies *ties, const GsProblem *problem, const GsPick *best, guint64 effort,
                gboolean *complete, GsSearchWork *work)
{
  GS_SCRATCH (work);
  g_auto (GsCount) count = GS_COUNT_INIT (count);
  Census census = { ties, work, work->effort + effort, .complete = TRUE };
  Subject subject = { problem, NULL, best, 0 };
  GsTie tie;

  if (!gs_search_work_reserve (work, problem->n_choices * sizeof (guint32)))
    return GS_TIE_NOTHING;
  subject.names = gs_sets_new (problem->n_choices, work);
  tie = list_among (&census, &subject, problem->options, NULL);
  gs_ties_count (ties, tie, count);
  if (!census.complete && mpz_cmp_ui (count, 1) == 0) {
    census = (Census){ ties, work, .until_second = TRUE, .complete = TRUE };
    tie = list_among (&census, &subject, problem->options, NULL);
  }
  *complete = census.complete;
  return tie;
}
