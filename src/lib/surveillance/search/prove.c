#include "lib/surveillance/search/prove.h"

#include "lib/surveillance/scan.h"
#include "lib/surveillance/search/local-search.h"
#include "lib/surveillance/search/parts.h"

/* Most solves end before the first interim layout would be worth drawing. */
#define FIRST_INTERIM_DELAY (30 * G_TIME_SPAN_MILLISECOND)
#define MIN_INTERIM_DELAY (60 * G_TIME_SPAN_MILLISECOND)
/* The search gets at least this many times as long as showing a layout takes. */
#define SEARCH_PER_INTERIM 4
/* With more cameras than this, even the model takes too long to wait for. */
#define MAX_CAMERAS_WITHOUT_GUESS 150000

typedef struct {
  const GsProveRequest *request;
  GsSearchJob job;
  GsModel model;
  GsIncumbent incumbent;

  /* Whichever thread sets this flag owns the fields below. */
  atomic_flag showing;
  gint64 next_interim;
  guint shown_blind;
  guint shown_bound;
} Prover;

/* Showing takes memory and effort of its own, so that it leaves no trace in the search. It goes
 * on past a deadline, because a caller who set one wants a good layout. */
static GsSearchResult
show (Prover *self, gboolean always)
{
  GsBudget budget = { .cancellable = self->job.budget->cancellable,
                      .memory_limit = self->job.budget->memory_limit };
  GsSearchJob job = { &budget, .reserved = atomic_load (&self->job.reserved) };
  g_auto (GsSearchWork) work;
  GsSearchResult result;

  gs_search_work_init (&work, &job);
  gs_search_work_check_budget (&work);
  result.layout = gs_incumbent_show (&self->incumbent, always, &result.lower_bound, &work);
  return result;
}

/* Passes on only an improvement, of the layout or of the bound. */
static void
send_interim (Prover *self, GsSearchResult result)
{
  if (result.layout != NULL && result.layout->blind_cells <= self->shown_blind &&
      (result.layout->blind_cells < self->shown_blind || result.lower_bound > self->shown_bound)) {
    self->shown_blind = result.layout->blind_cells;
    self->shown_bound = result.lower_bound;
    self->request->interim (&result, self->request->interim_data);
  }
}

static void
heartbeat (gpointer data)
{
  Prover *self = data;
  gint64 now = g_get_monotonic_time ();

  if (atomic_flag_test_and_set (&self->showing))
    return;
  if (now >= self->next_interim) {
    GsSearchResult result = show (self, FALSE);
    gint64 end;

    send_interim (self, result);
    g_clear_pointer (&result.layout, gs_layout_unref);
    end = g_get_monotonic_time ();
    self->next_interim = end + MAX (MIN_INTERIM_DELAY, SEARCH_PER_INTERIM * (end - now));
  }
  atomic_flag_clear (&self->showing);
}

static gboolean
search (Prover *self, GsSearchWork *work)
{
  GS_SCRATCH (work);
  const GsProblem *problem = &self->model.problem;
  GsSplit split;

  if (!gs_split (&split, problem, problem->options, self->incumbent.picks, GS_KEEP_ONE_BEST, work))
    return FALSE;
  gs_incumbent_settle (&self->incumbent, &split);
  return gs_prove_parts (&split, &self->incumbent, self->request->memo, work);
}

/* Of the best layouts, moves to one close to what is on show. */
static void
keep_close_to_shown (GsIncumbent *incumbent, GsSearchWork *work)
{
  gs_cross_over (&incumbent->model->problem, incumbent->picks, incumbent->shown, work);
  gs_revert (&incumbent->model->problem, incumbent->picks, incumbent->shown, work);
}

static GsSearchResult
prove_model (Prover *self, GsSearchWork *work)
{
  GsSearchResult result;
  gboolean finished;

  if (self->request->interim != NULL) {
    self->job.heartbeat = heartbeat;
    self->job.heartbeat_data = self;
  }
  finished = search (self, work);
  self->job.heartbeat = NULL;
  if (!finished) {
    gs_search_work_trim (work);
    return show (self, TRUE);
  }

  /* A fresh solve is not steadied: what was shown depends on timing, and its layout must not. */
  if (self->incumbent.has_previous)
    keep_close_to_shown (&self->incumbent, work);
  result.layout = gs_model_make_layout (&self->model, self->incumbent.picks);
  result.lower_bound = self->incumbent.lower_bound;
  g_assert_cmpuint (result.layout->blind_cells, ==, result.lower_bound);
  return result;
}

/* What is known without a model. The layout is that of the last revision, if there was one. */
static GsSearchResult
guess (const GsBoard *board, const GsLayout *previous)
{
  GsLayout *layout = previous != NULL ? gs_layout_ref (previous) : gs_layout_new_like (board, NULL);

  return (GsSearchResult){ layout, layout->out_of_reach };
}

static GsSearchResult
prove_board (Prover *self, const GsLayout *previous, GsSearchWork *work)
{
  const GsBoard *board = self->request->board;
  GsSearchResult first = { NULL, 0 };
  GsSearchResult result;

  if (self->request->interim != NULL &&
      gs_count_between (board, '1', '5') > MAX_CAMERAS_WITHOUT_GUESS) {
    first = guess (board, previous);
    send_interim (self, first);
  }
  if (!gs_model_init (&self->model, board, work) ||
      !gs_incumbent_init (&self->incumbent, &self->model, previous, work))
    return first.layout != NULL ? first : guess (board, previous);

  result = prove_model (self, work);
  gs_incumbent_clear (&self->incumbent);

  /* A search that was stopped early may not have caught up with the guess. */
  if (first.layout != NULL && first.layout->blind_cells < result.layout->blind_cells) {
    gs_layout_unref (result.layout);
    result.layout = g_steal_pointer (&first.layout);
  }
  g_clear_pointer (&first.layout, gs_layout_unref);
  return result;
}

GsSearchResult
gs_prove (const GsProveRequest *request, GError **error)
{
  const GsLayout *last = request->memo != NULL ? gs_part_memo_get_layout (request->memo) : NULL;
  Prover self = {
    .request = request,
    .job = { .budget = request->budget, .disabled = request->disabled },
    .showing = ATOMIC_FLAG_INIT,
    .next_interim = request->interim != NULL ? g_get_monotonic_time () + FIRST_INTERIM_DELAY : 0,
    .shown_blind = G_MAXUINT,
  };
  g_autoptr (GsLayout) previous = last != NULL ? gs_layout_new_like (request->board, last) : NULL;
  g_auto (GsSearchWork) work;
  GsSearchResult result;

  gs_search_work_init (&work, &self.job);
  result = prove_board (&self, previous, &work);
  if (result.lower_bound < result.layout->blind_cells)
    g_propagate_error (error, g_steal_pointer (&work.error));
  if (request->memo != NULL)
    gs_part_memo_set_layout (request->memo, result.layout);
  return result;
}
