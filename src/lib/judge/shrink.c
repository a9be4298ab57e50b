#include "lib/judge/shrink.h"

#include "lib/model/reshape.h"
#include "lib/setter/setter.h"

#define BLIND_GUESSES 600
#define GUIDED_GUESSES 10000
#define GUESSING_SECONDS 1.5
#define QUICK_RUN_SECONDS 0.01
#define MAX_DRAWS 1000 /* in search of a board on which a mistake shows */

typedef enum {
  CUT_ROWS,
  CUT_COLUMNS,
  CUT_MARKS, /* clears cells that are not blank */
  N_CUT_KINDS,
} CutKind;

typedef struct {
  const GsShrinkOptions *options;
  GsBoard *board;    /* the smallest so far */
  GsOutcome **fault; /* on that board; NULL while the model stands in for the program */
  gboolean is_cut_short;

  /* The run of rows, columns or marks to cut next. */
  CutKind kind;
  guint length;
  guint position;

  GRand *rand;
  guint n_guesses_left;
} Shrinker;

static char
get_blank (const GsBoard *board)
{
  return gs_puzzle_get (board->kind)->blank;
}

static guint
count_marks (const GsBoard *board)
{
  return gs_board_area (board) - gs_board_count (board, (const char[]){ get_blank (board), '\0' });
}

static gboolean
keeps_to_limits (const GsBoard *candidate, const GsBoard *original)
{
  /* It is the board that is in question, whatever the rules. */
  return gs_board_fits_contest (candidate) || !gs_board_fits_contest (original);
}

static guint
count_cuttable (const GsBoard *board, CutKind kind)
{
  return kind == CUT_ROWS      ? board->rows
         : kind == CUT_COLUMNS ? board->columns
                               : count_marks (board);
}

/* NULL if no row or column would be left. */
static GsBoard *
cut (const GsBoard *board, CutKind kind, guint position, guint length)
{
  guint total = count_cuttable (board, kind);

  length = MIN (length, total - position);
  if (kind != CUT_MARKS) {
    GsAxis axis = kind == CUT_ROWS ? GS_AXIS_ROWS : GS_AXIS_COLUMNS;

    return length < total ? gs_board_splice (board, axis, position, length, NULL) : NULL;
  }

  GsBoard *result = gs_board_copy (board);
  char blank = get_blank (board);

  for (guint cell = 0, mark = 0; mark < position + length; cell++) {
    if (board->cells[cell] != blank && mark++ >= position)
      result->cells[cell] = blank;
  }
  return result;
}

static GsBoard *
next_cut (gpointer user_data)
{
  Shrinker *self = user_data;

  if (self->position >= count_cuttable (self->board, self->kind))
    return NULL;

  g_autoptr (GsBoard) board = cut (self->board, self->kind, self->position, self->length);

  self->position += self->length;

  /* If the limits forbid one cut, they forbid all of its kind. */
  return board != NULL && keeps_to_limits (board, self->board) ? g_steal_pointer (&board) : NULL;
}

/* Whether the named mistake shows on @board in the way that its advice describes. */
static gboolean
variant_fails_on (const GsShrinkOptions *options, guint variant, const GsBoard *board)
{
  const GsMistake *mistake = options->diagnosis.mistake;
  GsQuestion question;

  return gs_question_init (&question, board, gs_tester_get_rules (options->tester), NULL) &&
         gs_mistake_is_typical (mistake, &question, mistake->predict (&question, variant));
}

static gboolean
model_fails_on (const GsShrinkOptions *options, const GsBoard *board)
{
  return variant_fails_on (options, options->diagnosis.variant, board);
}

static gboolean
fits_diagnosis (const GsOutcome *outcome, gpointer user_data)
{
  const Shrinker *self = user_data;

  return self->options->diagnosis.mistake == NULL ||
         gs_diagnosis_fits (self->options->diagnosis, outcome);
}

/* Moves to the first board from @next that fails, and returns its place from 1; or returns 0. */
static guint
move_to_first_failing (Shrinker *self, GsNextBoardFunc next, gint64 deadline)
{
  if (self->fault == NULL) {
    GsBoard *board;

    for (guint place = 1; (board = next (self)) != NULL; place++) {
      gboolean fails = model_fails_on (self->options, board);

      gs_board_unref (fails ? self->board : board);
      if (fails) {
        self->board = board;
        return place;
      }
    }
    return 0;
  }

  g_auto (GsSweep) sweep = {
    next,
    self,
    GS_VERDICTS ((*self->fault)->verdict),
    self->options->time_limit,
    deadline,
    .accepts = fits_diagnosis,
  };

  if (g_get_monotonic_time () >= deadline || !gs_tester_sweep (self->options->tester, &sweep))
    return 0;
  gs_outcome_free (*self->fault);
  *self->fault = g_steal_pointer (&sweep.found);
  gs_board_unref (self->board);
  self->board = gs_board_ref (gs_outcome_get_board (*self->fault));
  return sweep.n_taken;
}

/* One pass from the start of the board to its end. Whether any cut was kept. */
static gboolean
cut_along (Shrinker *self, CutKind kind, guint length)
{
  guint position = 0;

  self->kind = kind;
  self->length = length;
  for (gboolean kept_any = FALSE;; kept_any = TRUE) {
    self->position = position;

    guint place = move_to_first_failing (self, next_cut, self->options->deadline);

    if (place == 0)
      return kept_any;
    position += (place - 1) * length;
  }
}

static void
cut_all (Shrinker *self)
{
  gboolean kept_any = TRUE;

  /* Long cuts first: a large board, or a slow program, cannot afford to go one by one. */
  for (CutKind kind = 0; kind < N_CUT_KINDS; kind++) {
    for (guint length = count_cuttable (self->board, kind) / 2; length > 1; length /= 2)
      cut_along (self, kind, length);
  }
  while (kept_any) {
    kept_any = FALSE;
    for (CutKind kind = 0; kind < N_CUT_KINDS; kind++)
      kept_any |= cut_along (self, kind, 1);
  }
  self->is_cut_short = g_get_monotonic_time () >= self->options->deadline;
}

/* Turned, cut once, and with a cell or two moved or changed. */
static GsBoard *
guess_nearby (const GsBoard *original, const char *values, GRand *rand)
{
  g_autoptr (GsBoard) turned =
      g_rand_boolean (rand)
          ? gs_board_ref (original)
          : gs_board_transform (original, gs_random_below (rand, GS_N_TRANSFORMS));
  CutKind kind = gs_random_below (rand, N_CUT_KINDS);
  guint total = count_cuttable (turned, kind);
  GsBoard *board = total > 0 ? cut (turned, kind, gs_random_below (rand, total), 1) : NULL;

  for (guint i = 1 + gs_random_below (rand, 2); board != NULL && i > 0; i--) {
    char *one = &board->cells[gs_random_below (rand, gs_board_area (board))];
    char *other = &board->cells[gs_random_below (rand, gs_board_area (board))];
    char moved = g_rand_boolean (rand) ? *one : gs_random_value (rand, values);

    *one = *other;
    *other = moved;
  }
  return board;
}

static GsBoard *
guess_afresh (const GsBoard *original, const char *values, GRand *rand)
{
  guint area = gs_board_area (original);
  guint one_side = 1 + gs_random_below (rand, MAX (original->rows, original->columns));
  guint other_side = 1 + gs_random_below (rand, MIN (area / one_side, GS_MAX_SIDE));
  GsBoard *board = g_rand_boolean (rand) ? gs_board_new (original->kind, one_side, other_side)
                                         : gs_board_new (original->kind, other_side, one_side);

  gs_board_scatter (board, rand, 1 + gs_random_below (rand, count_marks (original) + 1), values);
  return board;
}

static gboolean
is_smaller (const GsBoard *board, const GsBoard *other)
{
  if (gs_board_area (board) != gs_board_area (other))
    return gs_board_area (board) < gs_board_area (other);
  return count_marks (board) < count_marks (other);
}

/* Whether to run the program on a guess. It has a named mistake here only if the model does not
 * know exactly where it fails, so any variant is as good a guide as another. */
static gboolean
is_promising (const Shrinker *self, const GsBoard *board)
{
  const GsMistake *mistake = self->options->diagnosis.mistake;

  return self->fault == NULL || mistake == NULL ||
         variant_fails_on (self->options, gs_random_below (self->rand, mistake->n_variants), board);
}

static GsBoard *
next_guess (gpointer user_data)
{
  Shrinker *self = user_data;
  const char *values = gs_puzzle_get (self->board->kind)->cells;

  while (self->n_guesses_left > 0) {
    g_autoptr (GsBoard) board = self->n_guesses_left-- % 2 == 0
                                    ? guess_nearby (self->board, values, self->rand)
                                    : guess_afresh (self->board, values, self->rand);

    if (board != NULL && is_smaller (board, self->board) && keeps_to_limits (board, self->board) &&
        is_promising (self, board))
      return g_steal_pointer (&board);
  }
  return NULL;
}

/* Cuts, and then looks among the smaller boards that cutting does not lead to. Guessing is hopeless
 * on large boards. */
static void
cut_and_guess (Shrinker *self)
{
  const GsShrinkOptions *options = self->options;

  cut_all (self);

  /* A quick program runs out of guesses first, even on a busy machine, so its result repeats. */
  gboolean is_quick = gs_tester_get_usual_seconds (options->tester) < QUICK_RUN_SECONDS;
  gint64 deadline = gs_deadline_after (is_quick ? 3 * GUESSING_SECONDS : GUESSING_SECONDS);

  /* A sweep draws past its find by a number that varies, so each round has its own seed. */
  for (guint32 seed = options->seed; gs_board_fits_contest (self->board); seed++) {
    g_autoptr (GRand) rand = g_rand_new_with_seed (seed);

    self->rand = rand;
    self->n_guesses_left = options->diagnosis.mistake != NULL ? GUIDED_GUESSES : BLIND_GUESSES;
    if (move_to_first_failing (self, next_guess, MIN (deadline, options->deadline)) == 0)
      return;
    cut_all (self);
  }
}

/* @first if the model fails on it, or else a random board on which it does, or NULL. */
static GsBoard *
find_model_failure (const GsShrinkOptions *options, const GsBoard *first)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (options->seed);
  GsBoard *board = gs_board_ref (first);

  for (guint draw = 0; !model_fails_on (options, board); draw++) {
    gs_board_unref (board);
    if (draw == MAX_DRAWS)
      return NULL;
    board = gs_setter_get (first->kind)->new_varied (rand, draw % 2 == 0);
  }
  return board;
}

/* The model answers far sooner than the program, so the board is shrunk on the model, and the
 * program runs only on the result. Whether that took the place of @fault. */
static gboolean
shrink_on_model (const GsShrinkOptions *options, GsOutcome **fault)
{
  const GsBoard *original = gs_outcome_get_board (*fault);
  Shrinker shrinker = { options, .board = find_model_failure (options, original) };

  if (shrinker.board == NULL)
    return FALSE;
  cut_and_guess (&shrinker);

  g_autoptr (GsBoard) board = shrinker.board;
  g_autoptr (GsOutcome) outcome =
      gs_tester_run (options->tester, board, "", "", options->time_limit);

  if (outcome == NULL || !gs_diagnosis_fits (options->diagnosis, outcome) ||
      (is_smaller (original, board) && gs_diagnosis_fits (options->diagnosis, *fault)))
    return FALSE;
  gs_outcome_free (*fault);
  *fault = g_steal_pointer (&outcome);
  return TRUE;
}

gboolean
gs_shrink (const GsShrinkOptions *options, GsOutcome **fault)
{
  const GsMistake *mistake = options->diagnosis.mistake;

  /* A model that allows several answers does not know where else the program fails. */
  if (mistake != NULL && shrink_on_model (options, fault) && mistake->allows == NULL)
    return TRUE;

  Shrinker shrinker = { options, gs_board_ref (gs_outcome_get_board (*fault)), .fault = fault };

  cut_and_guess (&shrinker);
  gs_board_unref (shrinker.board);
  return !shrinker.is_cut_short;
}
