#include "lib/surveillance/search/branch.h"

#include <glib/gi18n-lib.h>

#include "lib/surveillance/search/eliminate.h"
#include "lib/surveillance/search/local-search.h"
#include "lib/surveillance/search/node.h"

#define MAX_CHOICES_TO_ELIMINATE 64
#define TABLE_ENTRIES_PER_SIZE 40
#define FREE_TABLE_ENTRIES 4000
#define MAX_CASUAL_DEPTH 1

gboolean
gs_search_may_nest (const GsSearch *search)
{
  if (search->nesting >= GS_MAX_NESTING && search->work->error == NULL)
    g_set_error_literal (&search->work->error, GS_ERROR, GS_ERROR_MEMORY_LIMIT,
                         _ ("The search grew too deep to go on"));
  return !gs_work_stopped (search->work);
}

guint
gs_search_among (const GsSearch *search, const GsRelaxation *relaxation, const GsOptions *options,
                 GsPick *picks)
{
  GsWork *work = search->work;
  GsScratch whole = { work, work->top };
  GsSplit split;
  guint cost = search->cutoff;

  if (gs_split (&split, relaxation->problem, options, picks, GS_KEEP_ONE_BEST, work)) {
    cost = split.settled_cost;
    gs_split_conform (&split, picks);
  }

  /* The small parts go first, so that the large ones have the tightest cutoff. */
  for (guint i = 0; cost < search->cutoff && i < split.n_parts; i++) {
    GS_SCRATCH (work);
    GsAncestry ancestry = { relaxation, &split, i };
    GsSearch inner = *search;
    GsPick *own = gs_part_take_picks (&split.parts[i], picks, work);

    inner.cutoff -= cost;
    inner.ancestry = &ancestry;
    inner.reporter = NULL;
    cost += gs_search (&inner, &split.parts[i].problem, own);
    gs_part_give_picks (&split.parts[i], own, picks);
  }
  gs_scratch_clear (&whole);
  return MIN (cost, search->cutoff);
}

static void
search_child (GsNode *node, gboolean branched)
{
  GS_SCRATCH (node->search.work);
  GsSearch search = node->search;
  GsPick *picks = gs_work_copy (search.work, GsPick, node->problem->n_choices, node->picks);

  search.depth += branched;
  search.nesting++;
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
    search_child (node, TRUE);
    node->options[choice] = others;
  }
  search_child (node, TRUE);
}

static gboolean
try_elimination (const GsProblem *problem, GsPick *picks, guint *cost, GsWork *work)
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
  if (search->ancestry == NULL && gs_work_uses (search->work, GS_TECHNIQUE_LOCAL_SEARCH))
    gs_improve (problem, picks, NULL, 1, search->work);
  cost = gs_problem_cost (problem, picks, search->work);
  if (cost == 0 || !gs_node_init (&node, search, problem))
    return cost;

  node.picks = picks;
  node.cost = cost;
  node.search.cutoff = MIN (search->cutoff, cost);
  outcome = gs_node_tighten (&node);
  if (outcome == GS_NODE_NARROWED)
    search_child (&node, FALSE);
  else if (outcome == GS_NODE_STALLED && !(search->casual && search->depth >= MAX_CASUAL_DEPTH))
    branch (&node);
  return node.cost;
}
