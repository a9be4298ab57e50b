/* Every group has exactly one set of allies, so the counts of the sets add up to the answer. The
 * steps go as a person would: allies that cannot be in a group, the sets that fail, then those that
 * work. */
#include "lib/princesses/reason/explain.h"

#include "lib/base/count.h"
#include "lib/princesses/reason/ally-sets.h"
#include "lib/princesses/reason/sort-groups.h"

#include <glib/gi18n-lib.h>

/* More allies than this that go for one reason are crossed out in one step. */
#define MAX_CROSSED_SINGLY 12

/* With more groups than this, there is no point in looking for allies to cross out. */
#define MAX_GROUPS_BY_SETS 100000

static gboolean
has_too_few_allies (const GsBoard *board, GsRules rules)
{
  return gs_min_s (rules) > MIN (gs_group_size (rules), gs_board_count (board, "S"));
}

static gboolean
has_too_few_seats (const GsBoard *board, GsRules rules)
{
  return gs_group_size (rules) > gs_board_count (board, "SY");
}

gboolean
gs_grade_seats (const GsBoard *board, GsRules rules, const GsBudget *budget,
                GsDifficulty *difficulty, GError **error)
{
  *difficulty = GS_DIFFICULTY_NONE;
  if (gs_min_s (rules) == 0 || has_too_few_allies (board, rules) ||
      has_too_few_seats (board, rules))
    return TRUE;

  g_autoptr (GsSeatSearch) search = gs_seat_search_new (board, rules, budget);
  g_autoptr (GsAllySets) sets = gs_ally_sets_new (search);

  if (gs_ally_sets_find (sets, GS_MAX_PUZZLE_GROUPS))
    *difficulty = gs_ally_sets_grade (sets);
  return !gs_seat_search_take_error (search, error);
}

static GsSeatStep *
add_step (GsExplanation *self, GsSeatStepKind kind, const char *rule, const guint *cells,
          guint n_cells)
{
  GsSeatStep *step = gs_seat_step_new (kind, rule, cells, n_cells);

  g_ptr_array_add (self->steps, step);
  return step;
}

static void
explain_shortage (GsExplanation *self)
{
  const GsBoard *board = self->board;
  GsDeduction *step = &add_step (self, GS_SEAT_STEP_REMARK, "too-few", NULL, 0)->base;
  guint size = gs_group_size (self->rules);
  guint min_s = gs_min_s (self->rules);

  if (min_s > size) {
    step->look = g_strdup (_ ("Look at the rules."));
    step->why = g_strdup_printf (_ ("A group needs more allies (%1$u) than it has seats (%2$u)."),
                                 min_s, size);
  } else {
    gboolean lacks_seats = has_too_few_seats (board, self->rules);

    step->look = g_strdup (lacks_seats ? _ ("Count the seats.") : _ ("Count the allies."));
    step->why = g_strdup_printf (_ ("The board has %1$u, and a group needs %2$u."),
                                 gs_board_count (board, lacks_seats ? "SY" : "S"),
                                 lacks_seats ? size : min_s);
    for (guint cell = 0; !lacks_seats && cell < gs_board_area (board); cell++) {
      if (board->cells[cell] == GS_SEAT_S)
        g_array_append_val (step->cells, cell);
    }
  }
  step->move = g_strdup (_ ("So there is no group."));
}

static char *
describe_reach (GsRules rules, GsAllyRole role, gboolean several)
{
  guint size = gs_group_size (rules);
  guint min_s = gs_min_s (rules);

  if (role == GS_ALLY_TOO_FAR)
    return g_strdup_printf (
        several
            ? _ ("Each is too far from the others. With any of them, %1$u joined seats cannot hold even %2$u allies, and a group needs %3$u.")
            : _ ("It is too far from the others. With it, %1$u joined seats cannot hold even %2$u allies, and a group needs %3$u."),
        size, min_s - 1, min_s);
  return g_strdup_printf (
      several
          ? _ ("With any of them, %1$u joined seats can hold only %2$u of the %3$u allies that a group needs. That is one ally too few.")
          : _ ("With it, %1$u joined seats can hold only %2$u of the %3$u allies that a group needs. That is one ally too few."),
      size, min_s - 1, min_s);
}

static void
add_crossing_out (GsExplanation *self, GsAllyRole role, const guint *allies, guint n_allies)
{
  const char *rule = role == GS_ALLY_TOO_FAR ? "too-far" : "one-ally-short";
  GsDeduction *step = &add_step (self, GS_SEAT_STEP_CROSS_OUT, rule, allies, n_allies)->base;
  g_autofree char *place = n_allies == 1 ? gs_name_seat (self->board, allies[0])
                                         : gs_name_seats (self->board, allies, n_allies);

  step->look = g_strdup_printf (n_allies == 1 ? _ ("Look at the ally at %s.")
                                              : _ ("Look at these allies (row, column): %s."),
                                place);
  step->why = describe_reach (self->rules, role, n_allies > 1);
  step->move = g_strdup (n_allies == 1 ? _ ("Cross it out.") : _ ("Cross them out."));
}

static void
cross_out (GsExplanation *self, const GsAllySets *sets, GsAllyRole role)
{
  g_autoptr (GArray) allies = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint cell = 0; cell < gs_board_area (self->board); cell++) {
    if (self->board->cells[cell] == GS_SEAT_S && sets->roles[cell] == role)
      g_array_append_val (allies, cell);
  }

  guint batch = allies->len > MAX_CROSSED_SINGLY ? allies->len : 1;

  for (guint i = 0; i < allies->len; i += batch)
    add_crossing_out (self, role, &g_array_index (allies, guint, i), batch);
}

static char *
describe_joining (const GsAllySet *set, guint size)
{
  g_autofree char *ways = gs_number_format (set->n_groups);

  if (set->fewest_seats > size)
    return g_strdup_printf (_ ("Joining just these takes %u seats, which is one seat too many."),
                            set->fewest_seats);
  if (set->n_groups == 0)
    return g_strdup_printf (
        _ ("Just these can be joined with %1$u seats, but there are not enough rivals beside them to make %2$u."),
        set->fewest_seats, size);
  if (set->fewest_seats == size)
    return g_strdup_printf (
        g_dngettext (
            GETTEXT_PACKAGE,
            "Joining just these takes exactly %1$u seats, and there is only %2$s way to do it.",
            "Joining just these takes exactly %1$u seats, and there are %2$s ways to do it.",
            set->n_groups),
        size, ways);
  return g_strdup_printf (
      g_dngettext (
          GETTEXT_PACKAGE,
          "Joining just these takes only %1$u seats. With rivals added to make %2$u, there is %3$s way to do it.",
          "Joining just these takes only %1$u seats. With rivals added to make %2$u, there are %3$s ways to do it.",
          set->n_groups),
      set->fewest_seats, size, ways);
}

static char *
describe_outcome (const GsBoard *board, const GsAllySet *set)
{
  g_autofree char *seats = gs_name_seats (board, set->seats, set->n_seats);
  g_autofree char *count = gs_number_format (set->n_groups);

  if (set->n_groups == 0)
    return g_strdup (_ ("They make no group."));
  if (set->n_groups == 1)
    return g_strdup_printf (_ ("That makes a group: %s."), seats);
  return g_strdup_printf (_ ("That makes %1$s groups, such as %2$s."), count, seats);
}

static void
try_set (GsExplanation *self, const GsAllySet *set)
{
  guint size = gs_group_size (self->rules);
  const char *miss = set->fewest_seats > size ? "one-seat-over" : "no-room";
  GsSeatStep *step = add_step (self, set->n_groups > 0 ? GS_SEAT_STEP_COUNT : GS_SEAT_STEP_MISS,
                               set->n_groups > 0 ? "join" : miss, set->allies, set->n_allies);
  g_autofree char *allies = gs_name_seats (self->board, set->allies, set->n_allies);
  g_autofree char *joining = describe_joining (set, size);
  gboolean branches = set->n_groups > 0 && !set->has_line;

  step->groups = set->n_groups;
  g_array_append_vals (step->seats, set->seats, set->n_seats);
  step->base.look =
      g_strdup_printf (_ ("Try these %1$u allies (row, column): %2$s."), set->n_allies, allies);
  step->base.why = g_strjoin (
      " ", joining, branches ? _ ("The seats have to branch, like a T or a +.") : NULL, NULL);
  step->base.move = describe_outcome (self->board, set);
}

/* Those with no group first, then the smaller, then in reading order. */
static int
compare_sets (gconstpointer a, gconstpointer b)
{
  const GsAllySet *first = a;
  const GsAllySet *second = b;
  guint i = 0;

  if ((first->n_groups > 0) != (second->n_groups > 0))
    return first->n_groups > 0 ? 1 : -1;
  if (first->n_allies != second->n_allies)
    return (int) first->n_allies - (int) second->n_allies;
  while (i + 1 < first->n_allies && first->allies[i] == second->allies[i])
    i++;
  return (int) first->allies[i] - (int) second->allies[i];
}

static void
dismiss_other_sets (GsExplanation *self, const GsAllySets *sets)
{
  GsDeduction *step = &add_step (self, GS_SEAT_STEP_REMARK, "no-more", NULL, 0)->base;

  step->look = g_strdup (_ ("Look at the other sets of allies that are not crossed out."));
  step->why = g_strdup_printf (_ ("None of them can be joined into a group of %u seats."),
                               gs_group_size (self->rules));
  step->move = g_strdup (sets->n_groups > 0 ? _ ("So there are no more groups.")
                                            : _ ("So there is no group."));
}

static void
try_sets (GsExplanation *self, GsAllySets *sets)
{
  guint n_left = 0;

  qsort (sets->sets, sets->n_sets, sizeof *sets->sets, compare_sets);

  /* Where groups abound, near misses tempt nobody, and the last step covers them. */
  for (guint i = 0; i < sets->n_sets; i++) {
    if (sets->sets[i].n_groups > 0 || sets->n_groups <= GS_MAX_PUZZLE_GROUPS)
      try_set (self, &sets->sets[i]);
  }

  for (guint cell = 0; cell < gs_board_area (self->board); cell++)
    n_left += self->board->cells[cell] == GS_SEAT_S && sets->roles[cell] == GS_ALLY_IN_SET;
  if (n_left > gs_min_s (self->rules))
    dismiss_other_sets (self, sets);
}

static gboolean
add_steps (GsExplanation *self, const GsBudget *budget, GError **error)
{
  g_autoptr (GsSeatSearch) search = gs_seat_search_new (self->board, self->rules, budget);
  g_autoptr (GsAllySets) sets = search->min_s > 0 ? gs_ally_sets_new (search) : NULL;

  if (sets != NULL && gs_ally_sets_find (sets, MAX_GROUPS_BY_SETS)) {
    self->difficulty = gs_ally_sets_grade (sets);
    cross_out (self, sets, GS_ALLY_TOO_FAR);
    cross_out (self, sets, GS_ALLY_ONE_SHORT);

    /* Where one ally is enough, there is nothing to join. */
    if (search->min_s > 1 && sets->has_all_sets &&
        self->steps->len + sets->n_sets < GS_MAX_SEAT_STEPS) {
      try_sets (self, sets);
      return TRUE;
    }
  }
  if (gs_seat_search_take_error (search, error))
    return FALSE;
  return gs_explain_by_sorting (self, search, GS_MAX_SEAT_STEPS - self->steps->len, error);
}

static char *
describe_answer (const GsExplanation *self)
{
  guint total = 0;

  for (guint i = 0; i < self->steps->len; i++)
    total += gs_seat_step (gs_explanation_get_step (self, i))->groups;
  if (total == 0)
    return g_strdup (_ ("The board has no valid group."));

  g_autofree char *count = gs_number_format (total);

  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "The board has %s valid group.",
                                       "The board has %s valid groups.", total),
                          count);
}

GsExplanation *
gs_explain_seats (const GsBoard *board, GsRules rules, const GsBudget *budget, GError **error)
{
  g_autoptr (GsExplanation) self = gs_explanation_new (board, rules);

  if (has_too_few_allies (board, rules) || has_too_few_seats (board, rules))
    explain_shortage (self);
  else if (!add_steps (self, budget, error))
    return NULL;
  self->conclusion = describe_answer (self);
  return g_steal_pointer (&self);
}
