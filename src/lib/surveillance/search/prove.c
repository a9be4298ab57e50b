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
#define MAX_CAMERAS_UNSEEN 150000

typedef struct {
  const GsProof *proof;
  GsSearchJob job;
  GsModel model;
  GsStanding standing;

  /* Whichever thread sets this flag owns the fields below. */
  atomic_flag showing;
  gint64 next_interim;
  guint shown_blind;
  guint shown_bound;
} Prover;

/* Showing takes memory and effort of its own, so that it leaves no trace in the search. It goes
 * on past a deadline, because a caller who set one wants a good layout. */
static GsSearchVerdict
show (Prover *self, gboolean always)
{
  GsBudget budget = { .cancellable = self->job.budget->cancellable,
                      .memory_limit = self->job.budget->memory_limit };
  GsSearchJob job = { &budget, .reserved = atomic_load (&self->job.reserved) };
  g_auto (GsSearchWork) work;
  GsSearchVerdict verdict;

  gs_search_work_init (&work, &job);
  gs_search_work_check_budget (&work);
  verdict.layout = gs_standing_show (&self->standing, always, &verdict.lower_bound, &work);
  return verdict;
}

/* Passes on only what is news, and nothing that is worse than before. */
static void
send_interim (Prover *self, GsSearchVerdict verdict)
{
  if (verdict.layout != NULL && verdict.layout->blind_cells <= self->shown_blind &&
      (verdict.layout->blind_cells < self->shown_blind ||
       verdict.lower_bound > self->shown_bound)) {
    self->shown_blind = verdict.layout->blind_cells;
    self->shown_bound = verdict.lower_bound;
    self->proof->interim (&verdict, self->proof->interim_data);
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
    GsSearchVerdict verdict = show (self, FALSE);
    gint64 end;

    send_interim (self, verdict);
    g_clear_pointer (&verdict.layout, gs_layout_unref);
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

  if (!gs_split (&split, problem, problem->options, self->standing.picks, GS_KEEP_ONE_BEST, work))
    return FALSE;
  gs_standing_settle (&self->standing, &split);
  return gs_prove_parts (&split, &self->standing, self->proof->memo, work);
}

/* Of the best layouts, moves to one close to what is on show. */
static void
steady (GsStanding *standing, GsSearchWork *work)
{
  gs_cross_over (&standing->model->problem, standing->picks, standing->shown, work);
  gs_revert (&standing->model->problem, standing->picks, standing->shown, work);
}

static GsSearchVerdict
prove_model (Prover *self, GsSearchWork *work)
{
  GsSearchVerdict verdict;
  gboolean finished;

  if (self->proof->interim != NULL) {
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
  if (self->standing.has_previous)
    steady (&self->standing, work);
  verdict.layout = gs_model_make_layout (&self->model, self->standing.picks);
  verdict.lower_bound = self->standing.lower_bound;
  g_assert_cmpuint (verdict.layout->blind_cells, ==, verdict.lower_bound);
  return verdict;
}

/* What is known without a model. The layout is that of the last revision, if there was one. */
static GsSearchVerdict
guess (const GsBoard *board, const GsLayout *previous)
{
  GsLayout *layout = previous != NULL ? gs_layout_ref (previous) : gs_layout_new_like (board, NULL);

  return (GsSearchVerdict){ layout, layout->out_of_reach };
}

static GsSearchVerdict
prove_board (Prover *self, const GsLayout *previous, GsSearchWork *work)
{
  const GsBoard *board = self->proof->board;
  GsSearchVerdict first = { NULL, 0 };
  GsSearchVerdict verdict;

  if (self->proof->interim != NULL && gs_count_between (board, '1', '5') > MAX_CAMERAS_UNSEEN) {
    first = guess (board, previous);
    send_interim (self, first);
  }
  if (!gs_model_init (&self->model, board, work) ||
      !gs_standing_init (&self->standing, &self->model, previous, work))
    return first.layout != NULL ? first : guess (board, previous);

  verdict = prove_model (self, work);
  gs_standing_clear (&self->standing);

  /* A search that was stopped early may not have caught up with the guess. */
  if (first.layout != NULL && first.layout->blind_cells < verdict.layout->blind_cells) {
    gs_layout_unref (verdict.layout);
    verdict.layout = g_steal_pointer (&first.layout);
  }
  g_clear_pointer (&first.layout, gs_layout_unref);
  return verdict;
}

GsSearchVerdict
gs_prove (const GsProof *proof, GError **error)
{
  const GsLayout *last = proof->memo != NULL ? gs_part_memo_get_layout (proof->memo) : NULL;
  Prover self = {
    .proof = proof,
    .job = { .budget = proof->budget, .disabled = proof->disabled },
    .showing = ATOMIC_FLAG_INIT,
    .next_interim = proof->interim != NULL ? g_get_monotonic_time () + FIRST_INTERIM_DELAY : 0,
    .shown_blind = G_MAXUINT,
  };
  g_autoptr (GsLayout) previous = last != NULL ? gs_layout_new_like (proof->board, last) : NULL;
  g_auto (GsSearchWork) work;
  GsSearchVerdict verdict;

  gs_search_work_init (&work, &self.job);
  verdict = prove_board (&self, previous, &work);
  if (verdict.lower_bound < verdict.layout->blind_cells)
    g_propagate_error (error, g_steal_pointer (&work.error));
  if (proof->memo != NULL)
    gs_part_memo_set_layout (proof->memo, verdict.layout);
  return verdict;
}
