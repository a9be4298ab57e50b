/* A brute force in a slow language needs seconds for one heavy board, and in that time it could
 * have answered hundreds of light ones, on which most faults show just as well. So light boards
 * come first, the heavy edge cases follow one by one among more light boards, and heavy random
 * boards are rare at first. They become common only after so many boards that the program must be
 * fast. The order thus suits any program without depending on the clock, and a seed repeats it. */
#include "lib/judge/search.h"

#include "lib/setter/setter.h"

#define N_FIRST_BOARDS 300 /* random and light, before any heavy one */
#define HEAVY_SPACING 25
#define N_CAUTIOUS_BOARDS 1200

/* A program too slow for the first boards still meets the heaviest, after this share of the time.
 */
#define FIRST_SHARE 0.6

/* Extra output must not hide a wrong answer, so the search goes on past it. It then ends a little
 * early, to leave time for shrinking. */
#define SHARE_AFTER_EXTRA_OUTPUT 0.7
#define SERIOUS_FAULTS (GS_ANY_FAULT & ~GS_VERDICTS (GS_VERDICT_EXTRA_OUTPUT))

typedef struct {
  const GsSetter *setter; /* NULL for a puzzle that cannot make boards */
  GsBoardList light;      /* the user's cases, then the light edge cases */
  GsBoardList heavy;
  GRand *rand;
  guint n_drawn;
} Stream;

static GsBoard *
next_light (gpointer user_data)
{
  Stream *self = user_data;
  GsBoard *board = gs_board_list_next (&self->light);

  if (board != NULL || self->setter == NULL || self->n_drawn == N_FIRST_BOARDS)
    return board;
  self->n_drawn++;
  return self->setter->new_varied (self->rand, TRUE);
}

static GsBoard *
next_mixed (gpointer user_data)
{
  Stream *self = user_data;
  guint number = self->n_drawn++;
  gboolean is_heavy = number < N_CAUTIOUS_BOARDS ? number % HEAVY_SPACING == 0 : number % 2 == 0;
  GsBoard *board = gs_board_list_next (is_heavy ? &self->heavy : &self->light);

  if (board != NULL || self->setter == NULL)
    return board;
  return self->setter->new_varied (self->rand, !is_heavy);
}

static void
list_edge_cases (GsKind kind, GPtrArray *light, GPtrArray *heavy)
{
  const GsSetter *setter = gs_setter_get (kind);

  if (setter->heaviest != NULL)
    g_ptr_array_add (heavy, gs_board_new_from_literal (kind, setter->heaviest));
  for (const GsEdgeCase *edge = setter->edge_cases; edge->name != NULL; edge++) {
    GsBoard *board = gs_board_new_from_literal (kind, edge->literal);

    g_ptr_array_add (gs_board_is_heavy (board) ? heavy : light, board);
  }
}

static GsOutcome *
search_within_limits (GsTester *tester, GsFaultSearch *search, GPtrArray *listed)
{
  g_autoptr (GPtrArray) heavy = gs_boards_new ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (search->seed);
  Stream stream = {
    gs_setter_get (search->kind), { .boards = listed }, { .boards = heavy }, .rand = rand
  };
  guint n_cases = listed->len;
  gint64 early_deadline = gs_deadline_after (SHARE_AFTER_EXTRA_OUTPUT * search->seconds);
  g_auto (GsSweep) first = { next_light, &stream, SERIOUS_FAULTS, search->time_limit,
                             .deadline = gs_deadline_after (FIRST_SHARE * search->seconds) };
  g_auto (GsSweep) second = { next_mixed, &stream, SERIOUS_FAULTS, search->time_limit,
                              .deadline = gs_deadline_after (search->seconds) };

  if (stream.setter != NULL)
    list_edge_cases (search->kind, listed, heavy);
  gs_tester_sweep (tester, &first);
  if (first.lesser != NULL)
    second.deadline = early_deadline;
  if (first.found == NULL && g_get_monotonic_time () < second.deadline) {
    stream.n_drawn = 0;
    gs_tester_sweep (tester, &second);
  }
  search->boards_tried = first.n_tried + second.n_tried;
  if (first.found != NULL)
    return g_steal_pointer (&first.found);
  if (second.found != NULL)
    return g_steal_pointer (&second.found);
  search->cases_left_out = n_cases - MIN (n_cases, stream.light.position);
  return first.lesser != NULL ? g_steal_pointer (&first.lesser) : g_steal_pointer (&second.lesser);
}

/* These come last, so that a fault that counts on a judge is the one reported. A contest program
 * owes them no speed, so a timeout only ends the search. */
static GsOutcome *
search_beyond_limits (GsTester *tester, GsFaultSearch *search, const GPtrArray *listed)
{
  g_auto (GsSweep) sweep = { gs_board_list_next, &(GsBoardList){ .boards = listed }, GS_ANY_FAULT,
                             search->time_limit, .deadline = gs_deadline_after (search->seconds) };
  gboolean found = gs_tester_sweep (tester, &sweep);
  gboolean timed_out = found && sweep.found->verdict == GS_VERDICT_TIMEOUT;

  search->boards_tried += sweep.n_tried - timed_out;
  if (found && !timed_out)
    return g_steal_pointer (&sweep.found);
  search->cases_left_out += listed->len - sweep.n_taken + sweep.n_unsolved + timed_out;
  return NULL;
}

GsOutcome *
gs_search_for_fault (GsTester *tester, GsFaultSearch *search)
{
  g_autoptr (GPtrArray) within = gs_boards_new ();
  g_autoptr (GPtrArray) beyond = gs_boards_new ();

  for (guint i = 0; search->cases != NULL && i < search->cases->len; i++) {
    const GsCase *item = search->cases->pdata[i];

    if (gs_board_fits_contest (item->board))
      g_ptr_array_add (within, gs_board_ref (item->board));
    else if (gs_rules_equal (item->rules, gs_tester_get_rules (tester)))
      g_ptr_array_add (beyond, gs_board_ref (item->board));
    else
      search->cases_for_other_rules++;
  }

  GsOutcome *fault = search_within_limits (tester, search, within);

  return fault != NULL ? fault : search_beyond_limits (tester, search, beyond);
}
