#include "lib/surveillance/search/branch.h"

#include <glib/gi18n-lib.h>

#include "lib/surveillance/search/eliminate.h"
#include "lib/surveillance/search/local-search.h"
#include "lib/surveillance/search/node.h"

/* Elimination is used where its tables cost less than a relaxation would. */
#define MAX_CHOICES_TO_ELIMINATE 64
#define TABLE_ENTRIES_PER_SIZE 40
#define FREE_TABLE_ENTRIES 4000

#define MAX_HEURISTIC_DEPTH 1

gboolean
gs_search_may_nest (const GsSearch *search)
{
  if (search->nesting >= GS_MAX_NESTING && search->work->error == NULL)
    g_set_error_literal (&search->work->error, GS_ERROR, GS_ERROR_MEMORY_LIMIT,
                         _ ("The search grew too deep to go on"));
  return !gs_search_work_stopped (search->work);
}

/* Once the other parts are solved, a report on the last one is a report on the whole. */
typedef struct {
  const GsReporter *reporter;
  const GsPart *part;
  GsPick *picks; /* of the whole */
  guint other_cost;
} LastPart;

static void
report_last_part (const GsSearchReport *report, gpointer data)
{
  const LastPart *last = data;
  GsSearchReport whole = { last->picks, last->other_cost + report->cost,
                           last->other_cost + report->lower_bound };

  gs_part_give_picks (last->part, report->picks, last->picks);
  last->reporter->func (&whole, last->reporter->data);
}

/* Adds the cost of one part to that of those before it. */
static guint
search_part (const GsSearch *search, const GsAncestry *ancestry, GsPick *picks, guint cost)
{
  GS_SCRATCH (search->work);
  const GsPart *part = &ancestry->split->parts[ancestry->part];
  GsPick *own = gs_part_take_picks (part, picks, search->work);
  LastPart last = { search->reporter, part, picks, cost };
  GsReporter reporter = { report_last_part, &last };
  GsSearch inner = *search;

  inner.cutoff -= cost;
  inner.ancestry = ancestry->relaxation != NULL ? ancestry : NULL;
  inner.reporter =
      search->reporter != NULL && ancestry->part + 1 == ancestry->split->n_parts ? &reporter : NULL;
  cost += gs_search (&inner, &part->problem, own);
  gs_part_give_picks (part, own, picks);
  return cost;
}

/* The parts add their costs independently, and none is negative. So the whole is below the
 * cutoff only if each part is below what the earlier parts leave of it, and the first that is
 * not ends the search. @relaxation may be NULL. */
static guint
search_parts (const GsSearch *search, const GsProblem *problem, const GsRelaxation *relaxation,
              const GsOptions *options, GsPick *picks)
{
  GS_SCRATCH (search->work);
  GsSplit split;
  guint cost;

  if (!gs_split (&split, problem, options, picks, GS_KEEP_ONE_BEST, search->work))
    return search->cutoff;
  gs_split_conform (&split, picks);

  /* The small parts go first, so that the large ones have the tightest cutoff. */
  cost = split.settled_cost;
  for (guint i = 0; i < split.n_parts && cost < search->cutoff; i++)
    cost = search_part (search, &(GsAncestry){ relaxation, &split, i }, picks, cost);
  return MIN (cost, search->cutoff);
}

guint
gs_search_among (const GsSearch *search, const GsRelaxation *relaxation, const GsOptions *options,
                 GsPick *picks)
{
  return search_parts (search, relaxation->problem, relaxation, options, picks);
}

guint
gs_search_whole (const GsSearch *search, const GsProblem *problem, GsPick *picks)
{
  return search_parts (search, problem, NULL, problem->options, picks);
}

typedef struct {
  GsNode *parent;
  gboolean is_last; /* so that its bound is its parent's too */
} Child;

static void
report_child (const GsSearchReport *report, gpointer data)
{
  const Child *child = data;
  GsNode *parent = child->parent;

  if (gs_search_work_stopped (parent->search.work))
    return;
  if (report->cost < parent->search.cutoff)
    gs_node_offer (parent, report->picks);
  if (child->is_last && report->lower_bound > parent->lower_bound) {
    parent->lower_bound = report->lower_bound;
    gs_node_report (parent);
  }
}

/* Among the options that the node now has. */
static void
search_child (GsNode *node, guint depth, gboolean is_last)
{
  GS_SCRATCH (node->search.work);
  GsSearch search = node->search;
  GsPick *picks = gs_search_work_copy (search.work, GsPick, node->problem->n_choices, node->picks);
  Child child = { node, is_last };
  GsReporter reporter = { report_child, &child };

  search.depth = depth;
  search.nesting++;
  search.reporter = search.reporter != NULL ? &reporter : NULL;
  if (node->lower_bound < search.cutoff &&
      gs_search_among (&search, &node->relaxation, node->options, picks) < search.cutoff)
    gs_node_offer (node, picks);
}

/* Every layout has its pick on one side or the other, so the two leave none out. */
static void
branch (GsNode *node)
{
  guint choice;
  GsOptions side;

  if (gs_node_choose_branch (node, node->picks, &choice, &side)) {
    GsOptions others = node->options[choice] & ~side;

    node->options[choice] = side;
    search_child (node, node->search.depth + 1, FALSE);
    node->options[choice] = others;
  }
  search_child (node, node->search.depth + 1, TRUE);
}

static gboolean
try_elimination (const GsProblem *problem, GsPick *picks, guint *cost, GsSearchWork *work)
{
  GS_SCRATCH (work);
  GsElimination elimination;

  if (problem->n_choices > MAX_CHOICES_TO_ELIMINATE ||
      !gs_eliminate (&elimination, problem,
                     FREE_TABLE_ENTRIES + TABLE_ENTRIES_PER_SIZE * gs_problem_size (problem), work))
    return FALSE;
  gs_elimination_pick (&elimination, picks);
  *cost = elimination.cost;
  return TRUE;
}

guint
gs_search (const GsSearch *search, const GsProblem *problem, GsPick *picks)
{
  GS_SCRATCH (search->work);
  GsNode node;
  GsNodeOutcome outcome;
  guint cost;

  if (try_elimination (problem, picks, &cost, search->work))
    return cost;

  /* Where cameras abound, the first layout tried leaves nothing blind and needs no bound. */
  if (search->ancestry == NULL && gs_search_work_uses (search->work, GS_TECHNIQUE_LOCAL_SEARCH))
    gs_improve (problem, picks, NULL, 1, search->work);
  cost = gs_problem_cost (problem, picks, search->work);
  if (cost == 0 || !gs_node_init (&node, search, problem))
    return cost;

  node.picks = picks;
  node.cost = cost;
  node.search.cutoff = MIN (search->cutoff, cost);
  outcome = gs_node_tighten (&node);
  if (outcome == GS_NODE_NARROWED)
    search_child (&node, search->depth, TRUE);
  else if (outcome == GS_NODE_STALLED &&
           !(search->heuristic && search->depth >= MAX_HEURISTIC_DEPTH))
    branch (&node);
  return node.cost;
}
