#include "lib/judge/shrink.h"

#include "lib/model/reshape.h"
#include "lib/setter/setter.h"

#define BLIND_GUESSES 1000
#define GUIDED_GUESSES 20000
#define GUESSING_SECONDS 4 /* only slow programs reach this */

typedef enum {
  CUT_ROWS,
  CUT_COLUMNS,
  CUT_MARKS, /* clears cells that are not blank */
  N_CUT_KINDS,
} CutKind;

/* The boards that cutting one run of rows, columns or marks leads to. */
typedef struct {
  const GsBoard *board;
  CutKind kind;
  guint length;
  guint position;
} Cuts;

typedef struct {
  const GsBoard *board;
  GsRules rules;
  const GsDiagnosis *diagnosis;
  GRand *rand;
  guint n_left;
} Guesses;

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
  Cuts *self = user_data;

  if (self->position >= count_cuttable (self->board, self->kind))
    return NULL;

  g_autoptr (GsBoard) board = cut (self->board, self->kind, self->position, self->length);

  self->position += self->length;

  /* If the limits forbid one cut, they forbid all of its kind. */
  return board != NULL && keeps_to_limits (board, self->board) ? g_steal_pointer (&board) : NULL;
}

static gboolean
sweep_for_same_fault (GsExaminer *examiner, GsSweep *sweep, GsOutcome **fault)
{
  sweep->wanted = GS_VERDICTS ((*fault)->verdict);
  if (!gs_examiner_sweep (examiner, sweep))
    return FALSE;
  gs_outcome_free (*fault);
  *fault = g_steal_pointer (&sweep->found);
  return TRUE;
}

/* One pass from the start of the board to its end. Whether any cut was kept. */
static gboolean
cut_along (GsExaminer *examiner, GsOutcome **fault, double time_limit, CutKind kind, guint length)
{
  guint position = 0;

  for (gboolean kept_any = FALSE;; kept_any = TRUE) {
    Cuts cuts = { gs_outcome_get_board (*fault), kind, length, position };
    g_auto (GsSweep) sweep = { next_cut, &cuts, .time_limit = time_limit };

    if (!sweep_for_same_fault (examiner, &sweep, fault))
      return kept_any;
    position += (sweep.n_taken - 1) * length;
  }
}

void
gs_shrink (GsExaminer *examiner, GsOutcome **fault, double time_limit)
{
  gboolean kept_any = TRUE;

  /* Long cuts first: a large board, or a slow program, cannot afford to go one by one. */
  for (CutKind kind = 0; kind < N_CUT_KINDS; kind++) {
    for (guint length = count_cuttable (gs_outcome_get_board (*fault), kind) / 2; length > 1;
         length /= 2)
      cut_along (examiner, fault, time_limit, kind, length);
  }
  while (kept_any) {
    kept_any = FALSE;
    for (CutKind kind = 0; kind < N_CUT_KINDS; kind++)
      kept_any |= cut_along (examiner, fault, time_limit, kind, 1);
  }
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
is_promising (const Guesses *self, const GsBoard *board)
{
  guint area = gs_board_area (board);
  guint area_to_beat = gs_board_area (self->board);
  GsQuestion question;

  if (area > area_to_beat ||
      (area == area_to_beat && count_marks (board) >= count_marks (self->board)) ||
      !keeps_to_limits (board, self->board))
    return FALSE;
  return self->diagnosis->mistake == NULL ||
         (gs_question_init (&question, board, self->rules, NULL) &&
          gs_mistake_shows (self->diagnosis->mistake, self->diagnosis->variant, &question));
}

static GsBoard *
next_guess (gpointer user_data)
{
  Guesses *self = user_data;
  const char *values = gs_puzzle_get (self->board->kind)->cells;

  while (self->n_left > 0) {
    g_autoptr (GsBoard) board = self->n_left-- % 2 == 0
                                    ? guess_nearby (self->board, values, self->rand)
                                    : guess_afresh (self->board, values, self->rand);

    if (board != NULL && is_promising (self, board))
      return g_steal_pointer (&board);
  }
  return NULL;
}

void
gs_shrink_further (GsExaminer *examiner, GsOutcome **fault, double time_limit,
                   const GsDiagnosis *diagnosis, guint32 seed)
{
  gint64 deadline = gs_deadline_after (GUESSING_SECONDS);

  /* Guessing is hopeless on large boards. */
  if (!gs_board_fits_contest (gs_outcome_get_board (*fault)))
    return;
  for (;;) {
    /* A sweep draws past its find by a number that varies, so each round has its own seed. */
    g_autoptr (GRand) rand = g_rand_new_with_seed (seed++);
    Guesses guesses = { gs_outcome_get_board (*fault), gs_examiner_get_rules (examiner), diagnosis,
                        rand, diagnosis->mistake != NULL ? GUIDED_GUESSES : BLIND_GUESSES };
    g_auto (GsSweep) sweep = { next_guess, &guesses, .time_limit = time_limit,
                               .deadline = deadline };

    if (!sweep_for_same_fault (examiner, &sweep, fault))
      return;
    gs_shrink (examiner, fault, time_limit);
  }
}
