#include "lib/princesses/reason/make-unique.h"

#include "lib/base/count.h"
#include "lib/princesses/reason/explain.h"
#include "lib/princesses/reason/fewest-edits.h"
#include "lib/princesses/reason/steps.h"

#include <glib/gi18n-lib.h>

/* More boards are found than offered, so that the offers can differ in difficulty. */
#define BOARDS_PER_SUGGESTION 4
#define MAX_CELLS_NAMED 7

/* For the cells that take each value: if there is one, a few, or many. */
static const struct {
  char value;
  const char *one;
  const char *few;
  const char *many;
} wordings[] = {
  { GS_SEAT_S, N_ ("Put an ally at %s"), N_ ("Put allies at %s"), N_ ("Put in %s allies") },
  { GS_SEAT_Y, N_ ("Put a rival at %s"), N_ ("Put rivals at %s"), N_ ("Put in %s rivals") },
  { GS_NO_SEAT, N_ ("Remove the seat at %s"), N_ ("Remove the seats at %s"),
    N_ ("Remove %s seats") },
};

static char *
describe_changes (const GsBoard *before, const GsBoard *after)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  for (guint i = 0; i < G_N_ELEMENTS (wordings); i++) {
    g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (guint));
    g_autofree char *named = NULL;
    const char *format = wordings[i].many;

    for (guint cell = 0; cell < gs_board_area (before); cell++) {
      if (after->cells[cell] == wordings[i].value && before->cells[cell] != wordings[i].value)
        g_array_append_val (cells, cell);
    }
    if (cells->len == 0)
      continue;
    if (cells->len == 1) {
      format = wordings[i].one;
      named = gs_name_seat (after, g_array_index (cells, guint, 0));
    } else if (cells->len <= MAX_CELLS_NAMED) {
      format = wordings[i].few;
      named = gs_name_seats (after, &g_array_index (cells, guint, 0), cells->len);
    } else {
      named = gs_number_format (cells->len);
    }
    g_ptr_array_add (parts, g_strdup_printf (_ (format), named));
  }
  return g_strjoinv (". ", (char **) parts->pdata);
}

static gboolean
removes_seat (const GsSuggestion *suggestion)
{
  for (guint i = 0; i < suggestion->cells->len; i++) {
    if (suggestion->board->cells[g_array_index (suggestion->cells, guint, i)] == GS_NO_SEAT)
      return TRUE;
  }
  return FALSE;
}

static guint
count_alike (const GPtrArray *chosen, const GsSuggestion *candidate)
{
  guint count = 0;

  for (guint i = 0; i < chosen->len; i++) {
    const GsSuggestion *other = chosen->pdata[i];

    if (removes_seat (other) == removes_seat (candidate))
      count += 1 + (other->difficulty == candidate->difficulty);
  }
  return count;
}

static int
compare_sizes (gconstpointer a, gconstpointer b)
{
  const GsSuggestion *first = *(GsSuggestion *const *) a;
  const GsSuggestion *second = *(GsSuggestion *const *) b;

  return (int) first->cells->len - (int) second->cells->len;
}

/* Moves over, each time, the first of the @candidates that is least like those already chosen. */
static GPtrArray *
choose_varied (GPtrArray *candidates, guint count)
{
  GPtrArray *chosen = gs_suggestions_new ();

  while (chosen->len < count && candidates->len > 0) {
    guint best = 0;

    for (guint i = 1; i < candidates->len; i++) {
      if (count_alike (chosen, candidates->pdata[i]) <
          count_alike (chosen, candidates->pdata[best]))
        best = i;
    }
    g_ptr_array_add (chosen, g_ptr_array_steal_index (candidates, best));
  }
  g_ptr_array_sort (chosen, compare_sizes);
  return chosen;
}

static GPtrArray *
suggest (const GsUniqueRequest *request, const GPtrArray *boards, const GsBudget *budget,
         GError **error)
{
  g_autoptr (GPtrArray) candidates = gs_suggestions_new ();

  for (guint i = 0; i < boards->len; i++) {
    const GsBoard *after = boards->pdata[i];
    GsDifficulty difficulty;

    if (gs_board_equal (after, request->board))
      continue;
    if (!gs_grade_seats (after, request->rules, budget, &difficulty, error))
      return NULL;
    g_ptr_array_add (candidates,
                     gs_suggestion_new (request->board, after,
                                        describe_changes (request->board, after), difficulty));
  }
  return choose_varied (candidates, request->max_suggestions);
}

GPtrArray *
gs_make_seats_unique (const GsUniqueRequest *request, const GsBudget *budget, GError **error)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (gs_board_hash (request->board));
  g_autoptr (GsSeatDesign) design = gs_seat_design_new (request->board, request->rules,
                                                        (GsSeatGoal){ .groups = 1 }, rand, budget);
  g_autoptr (GPtrArray) boards = g_ptr_array_new_with_free_func ((GDestroyNotify) gs_board_unref);

  design->symmetry = request->symmetry;
  design->old_values = "SY.";
  if (!gs_seat_design_check_goal (design, error))
    return NULL;

  GsEditsOutcome outcome = gs_seat_design_find_fewest (
      design, "SY", BOARDS_PER_SUGGESTION * request->max_suggestions, boards);

  if (gs_seat_search_take_error (design->search, error))
    return NULL;
  if (outcome == GS_EDITS_FOUND)
    return suggest (request, boards, budget, error);
  if (outcome == GS_EDITS_IMPOSSIBLE)
    g_set_error_literal (error, GS_ERROR, GS_ERROR_IMPOSSIBLE,
                         _ ("No edit leaves this board with exactly one group"));
  else
    g_set_error_literal (
        error, GS_ERROR, GS_ERROR_OUT_OF_REACH,
        _ ("No edit that leaves exactly one group was found. Try a smaller board, or fewer allies"));
  return NULL;
}
