/* The area is quartered again and again, and each quarter gets the fragment of the board that its
 * clicks can affect, cut from that of the area around it. So the work of ruling out facings is
 * shared by neighbouring cells, and each click is solved on a few cameras instead of all. */
#include "lib/surveillance/what-if.h"

#include "lib/base/parallel.h"
#include "lib/surveillance/search/baseline.h"
#include "lib/surveillance/search/enumerate.h"
#include "lib/surveillance/search/similar-parts.h"
#include "lib/surveillance/solver.h"

/* With this few clicks left, cutting again costs more than it saves. The second is for a fragment
 * that the last cut hardly made smaller. */
#define MAX_CLICKS_UNCUT 4
#define MAX_CLICKS_UNCUT_IF_STUCK 160

/* A baseline costs about as much as two clicks, and saves little on a small part. */
#define MIN_CLICKS_FOR_BASELINE 4
#define MIN_SIZE_FOR_BASELINE 3000

/* A click that takes this much more than its fragment did without it is left until the end, so that
 * it does not hold up the others. */
#define EFFORT_RATIO 50
#define FREE_EFFORT 20000000

/* Threads share out an area of up to this side, in four by four tiles, if it has enough clicks. */
#define MAX_SIDE_TO_SHARE 64
#define MIN_CLICKS_TO_SHARE 300

/* What one thread works with. */
typedef struct {
  GsWhatIfRun *run;
  GsSearchWork work;
  GsSimilarParts *parts;
} Worker;

typedef struct {
  guint blind_cells;
  gsize largest_part;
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

/* Without an edit, the fragment keeps the best picks. @baseline may be NULL. FALSE if the work was
 * stopped. */
static gboolean
solve_fragment (Worker *worker, GsFragment *fragment, const GsBaseline *baseline, guint edited,
                gboolean asks_tie, Verdict *verdict)
{
  GsSearchWork *work = &worker->work;
  GS_SCRATCH (work);
  GsFragmentProblem built;
  GsSplit split, traced;

  if (!gs_fragment_make_problem (fragment, edited, &built, work) ||
      !gs_split (&split, &built.problem, built.problem.options, built.picks, GS_KEEP_ONE_BEST,
                 work) ||
      (baseline != NULL && !gs_baseline_trace (baseline, &built, edited, &split, &traced, work)))
    return FALSE;
  gs_split_conform (&split, built.picks);
  verdict->blind_cells = built.out_of_reach + split.settled_cost;
  verdict->largest_part = 0;
  for (guint i = 0; i < split.n_parts; i++) {
    const GsPart *part = &split.parts[i];
    const GsAncestry *ancestry =
        baseline != NULL ? &(GsAncestry){ &baseline->node.relaxation, &traced, i } : NULL;
    GsPick *picks = gs_part_take_picks (part, built.picks, work);

    verdict->largest_part = gs_problem_size (&part->problem);
    verdict->blind_cells +=
        gs_similar_parts_solve (worker->parts, &part->problem, ancestry, picks, work);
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
try_each_click (Worker *worker, GsFragment *fragment, guint n_clicks, gboolean asks_tie)
{
  GsWhatIfRun *run = worker->run;
  GsSearchWork *work = &worker->work;
  g_auto (GsCount) change = GS_COUNT_INIT (change);
  guint64 start = work->effort;
  GsBaseline baseline;
  Verdict before, after;

  if (!solve_fragment (worker, fragment, NULL, GS_NONE, FALSE, &before))
    return;

  gboolean has_baseline =
      n_clicks >= MIN_CLICKS_FOR_BASELINE && before.largest_part >= MIN_SIZE_FOR_BASELINE;

  if (has_baseline && !gs_baseline_init (&baseline, fragment, work))
    return;

  guint64 allowance = FREE_EFFORT + EFFORT_RATIO * (work->effort - start);

  for (guint i = 0; i < fragment->n_cells; i++) {
    const GsFragmentCell *cell = &fragment->cells[i];

    if (!cell->editable)
      continue;
    work->effort_limit = work->effort + allowance;
    if (solve_fragment (worker, fragment, has_baseline ? &baseline : NULL, i, asks_tie, &after)) {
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

/* An area to be cut into tiles, with its fragment. */
typedef struct {
  Worker *workers;
  guint n_workers;
  const GsFragment *fragment;
  GsRect area;
  int tiles_per_side;
  gboolean asks_tie;
} Tiling;

static void try_area (const Tiling *around, GsRect area);

static gboolean
try_tile (gsize item, guint worker, gpointer data)
{
  Tiling own = *(const Tiling *) data;
  int n = own.tiles_per_side;
  int top = own.area.rows * ((int) item / n) / n;
  int bottom = own.area.rows * ((int) item / n + 1) / n;
  int left = own.area.columns * ((int) item % n) / n;
  int right = own.area.columns * ((int) item % n + 1) / n;

  own.workers += worker;
  try_area (&own,
            (GsRect){ own.area.row + top, own.area.column + left, bottom - top, right - left });
  return own.workers->work.error == NULL;
}

/* Once a part that the clicks cannot affect has two best layouts, so has the board after any of
 * them. From then on nobody asks for ties, and equally good facings can be dropped too. */
static void
try_area (const Tiling *around, GsRect area)
{
  Worker *worker = around->workers;
  GS_SCRATCH (&worker->work);
  guint n_clicks = count_clicks (around->fragment, area);
  GsFragment fragment, rest;
  Verdict verdict = { 0 };

  if (n_clicks == 0 ||
      !gs_fragment_cut (&fragment, &rest, around->fragment, area,
                        around->asks_tie ? GS_KEEP_ALL_BEST : GS_KEEP_ONE_BEST, &worker->work) ||
      (around->asks_tie && !solve_fragment (worker, &rest, NULL, GS_NONE, TRUE, &verdict)))
    return;

  Tiling tiling = { worker,    around->n_workers,
                    &fragment, area,
                    2,         around->asks_tie && !verdict.has_tie };
  guint n_threads = 1;
  gboolean is_stuck = 5 * fragment.n_cells > 4 * around->fragment->n_cells;

  if (n_clicks <= (is_stuck ? MAX_CLICKS_UNCUT_IF_STUCK : MAX_CLICKS_UNCUT)) {
    try_each_click (worker, &fragment, n_clicks, tiling.asks_tie);
    return;
  }
  if (tiling.n_workers > 1 && MAX (area.rows, area.columns) <= MAX_SIDE_TO_SHARE &&
      n_clicks >= MIN_CLICKS_TO_SHARE) {
    n_threads = tiling.n_workers;
    tiling.n_workers = 1;
    tiling.tiles_per_side = 4;
  }
  gs_parallel_for ((gsize) tiling.tiles_per_side * tiling.tiles_per_side, n_threads, try_tile,
                   &tiling);
}

static gboolean
try_cells (GsWhatIfRun *run, GError **error)
{
  const GsBoard *board = run->proven->board;
  guint n_workers = gs_budget_get_threads (&run->budget);
  g_autofree Worker *workers = g_new (Worker, n_workers);
  g_autofree guint8 *wanted = g_new (guint8, gs_board_area (board));
  GsSearchJob job = { .budget = &run->budget };
  GsFragment whole;

  for (guint cell = 0; cell < gs_board_area (board); cell++)
    wanted[cell] = gs_what_if_run_wants (run, cell);
  for (guint i = 0; i < n_workers; i++) {
    workers[i] = (Worker){ run, .parts = gs_similar_parts_new () };
    gs_search_work_init (&workers[i].work, &job);
  }
  if (gs_fragment_init (&whole, gs_surveillance_solution (run->proven)->layout, wanted, run->value,
                        &workers->work))
    try_area (&(Tiling){ workers, n_workers, &whole, .asks_tie = run->with_uniqueness }, run->area);
  for (guint i = 0; i < n_workers; i++) {
    gs_search_work_clear (&workers[i].work);
    gs_similar_parts_free (workers[i].parts);
  }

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
