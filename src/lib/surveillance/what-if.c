/* The area is quartered again and again, and each quarter gets the fragment of the board that its
 * clicks can affect, cut from that of the area around it. So the work of ruling out facings is
 * shared by neighbouring cells, and each click is solved on a few cameras instead of all. */
#include "lib/surveillance/what-if.h"

#include "lib/surveillance/search/branch.h"
#include "lib/surveillance/search/enumerate.h"
#include "lib/surveillance/search/fragment.h"
#include "lib/surveillance/solver.h"

/* With this few clicks left, cutting again costs more than it saves. */
#define MAX_CLICKS_UNCUT 4

/* A click that takes this much more than its fragment did without it is left until the end, so that
 * it does not hold up the others. */
#define EFFORT_RATIO 50
#define FREE_EFFORT 20000000

typedef struct {
  guint blind_cells;
  gboolean has_tie; /* there are several best layouts; set only if that was asked */
} Verdict;

static gboolean
find_tie (const GsProblem *problem, const GsPick *best, GsSearchWork *work)
{
  g_autoptr (GsLayoutGraph) graph = gs_layout_graph_new ();
  g_auto (GsCount) count = GS_COUNT_INIT (count);
  guint64 effort_limit = work->effort_limit;
  gboolean complete;

  gs_layout_graph_count (graph, gs_enumerate_best (graph, problem, best, 0, &complete, work),
                         count);
  work->effort_limit = effort_limit;
  return mpz_cmp_ui (count, 1) > 0;
}

/* Without an edit, the fragment keeps the best picks. FALSE if the work was stopped. */
static gboolean
solve_fragment (GsFragment *fragment, guint edited, gboolean asks_tie, Verdict *verdict,
                GsSearchWork *work)
{
  GS_SCRATCH (work);
  GsSearch search = { work, .cutoff = G_MAXUINT };
  GsFragmentProblem built;
  GsSplit split;

  if (!gs_fragment_make_problem (fragment, edited, &built, work) ||
      !gs_split (&split, &built.problem, built.problem.options, built.picks, GS_KEEP_ONE_BEST,
                 work))
    return FALSE;
  gs_split_conform (&split, built.picks);
  verdict->blind_cells = built.out_of_reach + split.settled_cost;
  for (const GsPart *part = split.parts; part < split.parts + split.n_parts; part++) {
    GsPick *picks = gs_part_take_picks (part, built.picks, work);

    verdict->blind_cells += gs_search (&search, &part->problem, picks);
    if (gs_search_work_stopped (work))
      return FALSE;
    gs_part_give_picks (part, picks, built.picks);
  }
  verdict->has_tie = asks_tie && find_tie (&built.problem, built.picks, work);
  if (edited == GS_NONE)
    gs_fragment_set_picks (fragment, built.picks);
  return !gs_search_work_stopped (work);
}

static void
try_each_click (GsWhatIfRun *run, GsFragment *fragment, gboolean asks_tie, GsSearchWork *work)
{
  g_auto (GsCount) change = GS_COUNT_INIT (change);
  guint64 start = work->effort;
  Verdict before, after;

  if (!solve_fragment (fragment, GS_NONE, FALSE, &before, work))
    return;

  guint64 allowance = FREE_EFFORT + EFFORT_RATIO * (work->effort - start);

  for (guint i = 0; i < fragment->n_cells; i++) {
    const GsFragmentCell *cell = &fragment->cells[i];

    if (!cell->editable)
      continue;
    work->effort_limit = work->effort + allowance;
    if (solve_fragment (fragment, i, asks_tie, &after, work)) {
      mpz_set_si (change, (int) after.blind_cells - (int) before.blind_cells);
      gs_what_if_run_record (run, cell->row * run->proven->board->columns + cell->column, change,
                             asks_tie && !after.has_tie ? GS_SOLUTIONS_ONE : GS_SOLUTIONS_SEVERAL);
    }
    work->effort_limit = G_MAXUINT64;
  }
}

static guint
count_clicks (const GsFragment *fragment, GsRect area)
{
  guint count = 0;

  for (const GsFragmentCell *cell = fragment->cells; cell < fragment->cells + fragment->n_cells;
       cell++)
    count += cell->editable && gs_rect_contains (area, cell->row, cell->column);
  return count;
}

/* Once a part that the clicks cannot affect has two best layouts, so has the board after any of
 * them. From then on @asks_tie is FALSE, and equally good facings can be dropped too. */
static void
try_area (GsWhatIfRun *run, const GsFragment *around, GsRect area, gboolean asks_tie,
          GsSearchWork *work)
{
  GS_SCRATCH (work);
  guint n_clicks = count_clicks (around, area);
  GsFragment fragment, rest;
  Verdict verdict = { 0 };

  if (n_clicks == 0 ||
      !gs_fragment_cut (&fragment, &rest, around, area,
                        asks_tie ? GS_KEEP_ALL_BEST : GS_KEEP_ONE_BEST, work) ||
      (asks_tie && !solve_fragment (&rest, GS_NONE, TRUE, &verdict, work)))
    return;
  asks_tie = asks_tie && !verdict.has_tie;
  if (n_clicks <= MAX_CLICKS_UNCUT) {
    try_each_click (run, &fragment, asks_tie, work);
    return;
  }

  int top = (area.rows + 1) / 2;
  int left = (area.columns + 1) / 2;
  const GsRect quarters[] = {
    { area.row, area.column, top, left },
    { area.row, area.column + left, top, area.columns - left },
    { area.row + top, area.column, area.rows - top, left },
    { area.row + top, area.column + left, area.rows - top, area.columns - left },
  };

  for (guint i = 0; i < G_N_ELEMENTS (quarters); i++)
    try_area (run, &fragment, quarters[i], asks_tie, work);
}

static gboolean
try_cells (GsWhatIfRun *run, GError **error)
{
  const GsBoard *board = run->proven->board;
  g_autofree guint8 *wanted = g_new (guint8, gs_board_area (board));
  GsSearchJob job = { .budget = &run->budget };
  g_auto (GsSearchWork) work;
  GsFragment whole;

  for (guint cell = 0; cell < gs_board_area (board); cell++)
    wanted[cell] = gs_what_if_run_wants (run, cell);
  gs_search_work_init (&work, &job);
  if (gs_fragment_init (&whole, gs_surveillance_solution (run->proven)->layout, wanted, run->value,
                        &work))
    try_area (run, &whole, run->area, run->with_uniqueness, &work);

  /* After any other failure, solving whole boards may still do some of the cells. */
  return gs_budget_check (&run->budget, error);
}

static GsSolutionCount
count_solutions (const GsSolution *proven, const GsBudget *budget, GError **error)
{
  g_autoptr (GsSolution) counted = gs_solve_extras (proven, budget);
  GsUniqueness uniqueness = gs_surveillance_solution (counted)->uniqueness;

  if (uniqueness != GS_UNIQUENESS_UNKNOWN)
    return uniqueness == GS_UNIQUENESS_UNIQUE ? GS_SOLUTIONS_ONE : GS_SOLUTIONS_SEVERAL;
  g_propagate_error (error, g_error_copy (counted->stopped));
  return GS_SOLUTIONS_UNKNOWN;
}

const GsWhatIfMethods gs_surveillance_what_if = { try_cells, count_solutions };
