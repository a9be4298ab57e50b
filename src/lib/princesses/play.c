#include "lib/princesses/play.h"

#include "lib/princesses/guide.h"
#include "lib/princesses/reason/hint.h"
#include "lib/princesses/rules.h"

#include <glib/gi18n-lib.h>

GArray *
gs_attempt_dup_seats (const GsAttempt *attempt, guint value)
{
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < attempt->marks->len; i++) {
    GsPlayerMark mark = g_array_index (attempt->marks, GsPlayerMark, i);

    if (mark.value == value)
      g_array_append_val (cells, mark.cell);
  }
  return cells;
}

/* NULL for a valid group. */
static char *
explain_fault (const GsAttempt *attempt, const GArray *picks)
{
  return gs_seats_explain_fault (attempt->board, attempt->rules, (const guint *) picks->data,
                                 picks->len);
}

static gboolean
is_seat (const GsAttempt *attempt, guint cell)
{
  return cell != GS_NO_CELL && attempt->board->cells[cell] != GS_NO_SEAT;
}

static gboolean
is_valid (const GsAttempt *attempt, const GArray *picks)
{
  if (picks->len != gs_group_size (attempt->rules))
    return FALSE;
  for (guint i = 0; i < picks->len; i++) {
    if (!is_seat (attempt, g_array_index (picks, guint, i)))
      return FALSE;
  }

  g_autofree char *fault = explain_fault (attempt, picks);

  return fault == NULL;
}

static gboolean
find_group (const GsAttempt *attempt, const GArray *picks, guint *index)
{
  return g_ptr_array_find_with_equal_func (attempt->found, picks, (GEqualFunc) gs_cells_equal,
                                           index);
}

/* Picks that make a new group become a find, and the player starts on the next. */
static void
collect (GsAttempt *attempt)
{
  g_autoptr (GArray) picks = gs_attempt_dup_seats (attempt, GS_SEAT_PICKED);

  if (!is_valid (attempt, picks) || find_group (attempt, picks, NULL))
    return;
  for (guint i = 0; i < picks->len; i++)
    gs_attempt_set_mark (attempt, g_array_index (picks, guint, i), 0);
  g_ptr_array_add (attempt->found, g_steal_pointer (&picks));
}

static void
move (GsAttempt *attempt, GsMove move)
{
  guint mark = move.type == GS_MOVE_PRIMARY ? GS_SEAT_PICKED : GS_SEAT_CROSSED_OUT;

  if (move.type == GS_MOVE_CLAIM_NONE) {
    attempt->claims_none = TRUE;
  } else if (move.type == GS_MOVE_DRAG) {
    guint reached = gs_board_cell_at (attempt->board, move.to);

    if (is_seat (attempt, reached) && gs_attempt_get_mark (attempt, reached) == 0)
      gs_attempt_set_mark (attempt, reached, GS_SEAT_PICKED);
  } else if (is_seat (attempt, move.cell)) {
    gs_attempt_set_mark (attempt, move.cell,
                         gs_attempt_get_mark (attempt, move.cell) == mark ? 0 : mark);
  }
  collect (attempt);
}

static gboolean
is_possible (const GsAttempt *attempt)
{
  for (guint i = 0; i < attempt->marks->len; i++) {
    GsPlayerMark mark = g_array_index (attempt->marks, GsPlayerMark, i);

    if (!is_seat (attempt, mark.cell) || mark.value > GS_SEAT_CROSSED_OUT)
      return FALSE;
  }
  for (guint i = 0, first; i < attempt->found->len; i++) {
    if (!is_valid (attempt, attempt->found->pdata[i]) ||
        (find_group (attempt, attempt->found->pdata[i], &first) && first < i))
      return FALSE;
  }
  return TRUE;
}

static char *
describe_picks (const GsAttempt *attempt, const GArray *picks)
{
  guint size = gs_group_size (attempt->rules);

  if (picks->len < size)
    return g_strdup_printf (_ ("Seats picked: %1$u of %2$u"), picks->len, size);

  /* A new valid group would have been collected. */
  char *fault = explain_fault (attempt, picks);

  return fault != NULL ? fault : g_strdup (_ ("You have found this group already."));
}

static gboolean
is_solved (const GsAttempt *attempt, const mpz_t answer)
{
  return mpz_sgn (answer) == 0 ? attempt->claims_none
                               : attempt->found->len >= gs_princesses_guide.get_target (answer);
}

static gboolean
assess (const GsAttempt *attempt, const GsSolution *proven, char **status)
{
  g_autoptr (GArray) picks = gs_attempt_dup_seats (attempt, GS_SEAT_PICKED);
  g_autofree char *found = g_strdup_printf (_ ("Groups found: %u"), attempt->found->len);
  g_autofree char *picked = describe_picks (attempt, picks);
  gboolean solved = proven != NULL && is_solved (attempt, proven->answer);

  *status = g_strjoin (" · ", found, solved && picks->len == 0 ? NULL : picked, NULL);
  return solved;
}

static GsHint *
find_hint (const GsAttempt *attempt, const GsSolution *proven, const GsBudget *budget,
           GError **error)
{
  g_autoptr (GArray) picks = gs_attempt_dup_seats (attempt, GS_SEAT_PICKED);
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < attempt->found->len; i++) {
    const GArray *group = attempt->found->pdata[i];

    g_array_append_vals (found, group->data, group->len);
  }

  GsSeatPosition position = { attempt->board,
                              attempt->rules,
                              (const guint *) picks->data,
                              picks->len,
                              (const guint *) found->data,
                              attempt->found->len };
  g_autoptr (GsDeduction) next = gs_seat_position_hint (&position, budget, error);

  if (next == NULL)
    return NULL;

  const GsSeatStep *step = gs_seat_step (next);
  GsHint *hint = gs_hint_new (attempt, next);

  hint->is_correction = step->kind == GS_SEAT_STEP_PUT_BACK;
  g_array_append_vals (hint->look, next->cells->data, next->cells->len);
  if (step->target != GS_NO_CELL)
    move (hint->after, (GsMove){ .type = GS_MOVE_PRIMARY, .cell = step->target });
  else if (mpz_sgn (proven->answer) == 0)
    hint->after->claims_none = TRUE;
  return hint;
}

const GsPlayMethods gs_princesses_play = {
  .controls = N_ (
      "Click a seat to pick it or put it back, or drag across several. A right click crosses out a seat that you will not use."),
  .claim_label = N_ ("There Is No Group"),
  .move = move,
  .is_possible = is_possible,
  .assess = assess,
  .find_hint = find_hint,
};
