#include "lib/surveillance/search/parts.h"

#include "lib/base/parallel.h"
#include "lib/surveillance/search/branch.h"

/* While several parts are open, each gets a limited effort, which grows from pass to pass. That
 * way a part which takes for ever does not leave the others without a layout and a bound. */
#define FIRST_EFFORT_PER_SIZE 2000
#define EFFORT_GROWTH 8
#define DOMINANT_PART_RATIO 4

/* Parts smaller than this are solved faster than they are looked up. */
#define MIN_SIZE_TO_REMEMBER 200
/* Less work than this, besides the largest part, is done before a thread could start. */
#define MIN_SIZE_TO_SHARE 2000

typedef struct {
  const GsPart *part;
  GsIncumbent *incumbent;
  GsPick *picks;
  guint lower_bound;
  gboolean proven;
} Task;

typedef struct {
  Task **open;
  guint n_open;
  guint64 effort_per_size; /* 0 for no limit */
  GsSearchWork **works;    /* for each thread */
} Pass;

static void
take_report (const GsSearchReport *report, gpointer data)
{
  Task *task = data;
  guint gain = MAX (report->lower_bound, task->lower_bound) - task->lower_bound;

  task->lower_bound += gain;
  gs_incumbent_update (task->incumbent, task->part, report->picks, gain);
}

static void
conclude (Task *task, guint cost, gboolean proven)
{
  task->proven = proven;
  take_report (&(GsSearchReport){ task->picks, cost, proven ? cost : 0 }, task);
}

static gboolean
run_task (Task *task, guint64 effort_per_size, GsSearchWork *work)
{
  const GsProblem *problem = &task->part->problem;
  GsReporter reporter = { take_report, task };
  GsSearch search = { work, G_MAXUINT, .reporter = &reporter };
  guint cost;

  gs_search_work_restart (work, effort_per_size != 0 ? effort_per_size * gs_problem_size (problem)
                                                     : G_MAXUINT64);
  cost = gs_search (&search, problem, task->picks);
  conclude (task, cost, !gs_search_work_stopped (work));
  gs_search_work_restart (work, G_MAXUINT64);
  return work->error == NULL;
}

/* The largest go first, so that the threads finish together. */
static gboolean
run_shared_task (gsize item, guint worker, gpointer data)
{
  Pass *pass = data;

  return run_task (pass->open[pass->n_open - 1 - item], pass->effort_per_size, pass->works[worker]);
}

static gsize
size_besides_largest (const Pass *pass)
{
  gsize size = 0;

  for (guint i = 0; i + 1 < pass->n_open; i++)
    size += gs_problem_size (&pass->open[i]->part->problem);
  return size;
}

static guint
count_threads (const Pass *pass, const GsSearchWork *work)
{
  if (size_besides_largest (pass) < MIN_SIZE_TO_SHARE &&
      pass->effort_per_size <= FIRST_EFFORT_PER_SIZE)
    return 1;
  return MIN (gs_budget_get_threads (work->job->budget), pass->n_open);
}

static void
run_pass (Pass *pass, GsSearchWork *work)
{
  guint n_threads = count_threads (pass, work);
  g_autofree GsSearchWork *helpers = g_new (GsSearchWork, n_threads);
  g_autofree GsSearchWork **works = pass->works = g_new (GsSearchWork *, n_threads);

  works[0] = work;
  for (guint i = 1; i < n_threads; i++)
    gs_search_work_init (works[i] = &helpers[i], work->job);
  gs_parallel_for (pass->n_open, n_threads, run_shared_task, pass);
  for (guint i = 1; i < n_threads; i++) {
    if (work->error == NULL)
      work->error = g_steal_pointer (&helpers[i].error);
    gs_search_work_clear (&helpers[i]);
  }
}

static gboolean
is_worth_remembering (const Task *task, const GsPartMemo *memo)
{
  return memo != NULL && gs_problem_size (&task->part->problem) >= MIN_SIZE_TO_REMEMBER;
}

static void
close_proven_tasks (Pass *pass, GsPartMemo *memo)
{
  guint n_open = 0;

  for (guint i = 0; i < pass->n_open; i++) {
    Task *task = pass->open[i];

    if (!task->proven)
      pass->open[n_open++] = task;
    else if (is_worth_remembering (task, memo))
      gs_part_memo_remember (memo, &task->part->problem, task->picks);
  }
  pass->n_open = n_open;
}

static void
run_passes (Pass *pass, GsPartMemo *memo, GsSearchWork *work)
{
  /* Most boards are one large part and many tiny ones. If those go first, the large one can have
   * unlimited effort, and is never started over. */
  guint n_waiting =
      pass->n_open > 1 && gs_problem_size (&pass->open[pass->n_open - 1]->part->problem) >
                              DOMINANT_PART_RATIO * size_besides_largest (pass);

  for (guint64 effort = FIRST_EFFORT_PER_SIZE; pass->n_open > 0 && work->error == NULL;
       effort *= EFFORT_GROWTH) {
    pass->effort_per_size = pass->n_open > 1 ? effort : 0;
    pass->n_open -= n_waiting;
    run_pass (pass, work);
    pass->n_open += n_waiting;
    n_waiting = 0;
    close_proven_tasks (pass, memo);
  }
}

gboolean
gs_prove_parts (const GsSplit *split, GsIncumbent *incumbent, GsPartMemo *memo, GsSearchWork *work)
{
  GS_SCRATCH (work);
  Pass pass = { 0 };

  if (!gs_search_work_reserve (work, 64 * (gsize) split->n_parts + split->whole->n_choices))
    return FALSE;
  pass.open = gs_search_work_new (work, Task *, split->n_parts);
  for (guint i = 0; i < split->n_parts; i++) {
    const GsPart *part = &split->parts[i];
    Task *task = pass.open[pass.n_open++] = gs_search_work_new (work, Task, 1);

    *task = (Task){ part, incumbent, .picks = gs_part_take_picks (part, incumbent->picks, work) };
    if (is_worth_remembering (task, memo) &&
        gs_part_memo_recall (memo, &part->problem, task->picks))
      conclude (task, gs_problem_cost (&part->problem, task->picks, work), TRUE);
  }
  close_proven_tasks (&pass, memo);
  run_passes (&pass, memo, work);
  return pass.n_open == 0;
}
