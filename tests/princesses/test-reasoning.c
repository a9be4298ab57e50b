/* Explanations, grades, hints and Make Unique, against brute force. */
#include "joined-sets.h"
#include "lib/princesses/reason/hint.h"
#include "lib/reason/reasoner.h"
#include "lib/solve/solver.h"
#include "support/boards.h"

#define CONTEST gs_group_rules (7, 4)

static GsBoard *
board_of (const char *literal)
{
  return gs_board_new_from_literal (GS_KIND_PRINCESSES, literal);
}

/* Every third is a contest board. */
static GsBoard *
random_case (GRand *rand, guint index, GsRules *rules)
{
  static const char *const mixes[] = { "SYYY", "SYYYY", "SYY", "SY", "SSYYYYY.", "SY." };
  int size = g_rand_int_range (rand, 1, 7);

  *rules = index % 3 == 0 ? CONTEST : gs_group_rules (size, g_rand_int_range (rand, 0, size + 2));
  if (index % 3 == 0)
    return random_board_of_size (rand, GS_KIND_PRINCESSES, 5, 5,
                                 mixes[g_rand_int_range (rand, 0, 4)]);
  return random_board (rand, GS_KIND_PRINCESSES, 6, mixes[g_rand_int_range (rand, 0, 6)]);
}

static gboolean
has_rule (const GsSeatStep *step, const char *rule)
{
  return g_str_equal (step->base.rule, rule);
}

static gboolean
is_listed (const GArray *sets, Seats seats)
{
  FOR_EACH_SET (set, sets) {
    if (*set == seats)
      return TRUE;
  }
  return FALSE;
}

static void
check_crossing_out (const GsExplanation *explanation, const GsSeatStep *step, const GArray *sets)
{
  Seats allies = find_allies (explanation->board);
  guint min_s = gs_min_s (explanation->rules);

  for (guint i = 0; i < step->base.cells->len; i++) {
    Seats ally = SEAT (g_array_index (step->base.cells, guint, i));
    guint most = 0;

    FOR_EACH_SET (set, sets) {
      if (*set & ally && count_seats (*set) <= gs_group_size (explanation->rules))
        most = MAX (most, count_seats (*set & allies));
    }
    g_assert_true (ally & allies);
    if (has_rule (step, "too-far"))
      g_assert_cmpuint (most + 1, <, min_s);
    else
      g_assert_cmpuint (most + 1, ==, min_s);
  }
}

static void
check_joining (const GsExplanation *explanation, const GsSeatStep *step, const GArray *sets)
{
  Seats allies = find_allies (explanation->board);
  Seats tried = seats_from_cells (step->base.cells);
  guint size = gs_group_size (explanation->rules);
  guint fewest = G_MAXUINT;
  gboolean has_line = FALSE;

  FOR_EACH_SET (set, sets) {
    if ((*set & allies) == tried) {
      fewest = MIN (fewest, count_seats (*set));
      has_line |= count_seats (*set) == size && !seats_branch (explanation->board, *set);
    }
  }

  g_autofree char *claim = g_strdup_printf (" %u seats", fewest);

  g_assert_nonnull (strstr (step->base.why, claim));
  g_assert_cmpint (has_rule (step, "one-seat-over"), ==, fewest == size + 1);
  g_assert_cmpint (strstr (step->base.why, "branch") != NULL, ==, step->groups > 0 && !has_line);
  g_assert_true (is_listed (sets, seats_from_cells (step->seats)));
  g_assert_cmphex (seats_from_cells (step->seats) & allies, ==, tried);
  g_assert_cmpuint (step->seats->len, ==, step->groups > 0 ? size : fewest);
}

static gboolean
step_covers (const GsExplanation *explanation, const GsSeatStep *step, Seats group)
{
  Seats cells = seats_from_cells (step->base.cells);
  Seats allies = group & find_allies (explanation->board);

  if (!has_rule (step, "count"))
    return allies == cells;

  /* The cells must be the group's first allies, or its first seats. */
  Seats up_to_last = G_MAXUINT64 >> __builtin_clzll (cells);

  return ((gs_min_s (explanation->rules) > 0 ? allies : group) & up_to_last) == cells;
}

static void
check_explanation (const GsBoard *board, GsRules rules, GHashTable *rules_seen)
{
  g_autoptr (GsExplanation) explanation = gs_explain (board, rules, NULL, NULL);
  g_autoptr (GArray) sets = list_joined_sets (board, gs_group_size (rules) + 1);
  g_autoptr (GArray) groups = list_groups (board, rules);
  g_autofree guint *n_covers = g_new0 (guint, groups->len + 1);
  GsDifficulty difficulty;

  g_assert_cmpuint (explanation->steps->len, >, 0);
  g_assert_cmpuint (explanation->steps->len, <=, 200);
  for (guint i = 0; i < explanation->steps->len; i++) {
    const GsSeatStep *step = gs_seat_step (gs_explanation_get_step (explanation, i));
    gboolean is_case = step->kind == GS_SEAT_STEP_COUNT || step->kind == GS_SEAT_STEP_MISS;
    guint n_covered = 0;

    g_hash_table_add (rules_seen, (gpointer) step->base.rule);
    for (guint g = 0; is_case && g < groups->len; g++) {
      gboolean covers = step_covers (explanation, step, g_array_index (groups, Seats, g));

      n_covers[g] += covers;
      n_covered += covers;
    }
    g_assert_cmpuint (step->groups, ==, n_covered);
    if (step->kind == GS_SEAT_STEP_CROSS_OUT) {
      check_crossing_out (explanation, step, sets);
    } else if (has_rule (step, "count")) {
      g_assert_true (is_listed (groups, seats_from_cells (step->seats)));
      g_assert_true (step_covers (explanation, step, seats_from_cells (step->seats)));
    } else if (is_case) {
      check_joining (explanation, step, sets);
    }
  }
  for (guint g = 0; g < groups->len; g++)
    g_assert_cmpuint (n_covers[g], ==, 1);

  g_assert_true (gs_grade (board, rules, NULL, &difficulty, NULL));
  g_assert_cmpint (difficulty, ==, grade_by_definition (board, rules));
  g_assert_cmpint (explanation->difficulty, ==, difficulty);
}

static void
test_steps (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GHashTable) rules_seen = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GsBoard) all_s = board_of ("SSSSS/SSSSS/SSSSS/SSSSS/SSSSS");
  g_autoptr (GsBoard) no_rivals = board_of ("SSS");

  check_explanation (all_s, CONTEST, rules_seen);
  check_explanation (no_rivals, gs_group_rules (3, 2), rules_seen);
  for (guint i = 0; i < (g_test_thorough () ? 5000 : 150); i++) {
    GsRules rules;
    g_autoptr (GsBoard) board = random_case (rand, i, &rules);

    check_explanation (board, rules, rules_seen);
  }
  g_assert_cmpuint (g_hash_table_size (rules_seen), ==, 9);
}

static void
test_words (void)
{
  g_autoptr (GsBoard) board = board_of ("SYSYS/YYYYY/YYSYY/YYYYY/YYYYS");
  g_autoptr (GsExplanation) explanation = gs_explain (board, CONTEST, NULL, NULL);
  g_autofree char *first = gs_deduction_dup_text (gs_explanation_get_step (explanation, 0));
  g_autofree char *second = gs_deduction_dup_text (gs_explanation_get_step (explanation, 1));

  g_assert_cmpstr (
      first, ==,
      "Look at the ally at row 5, column 5. With it, 7 joined seats can hold only 3 of the 4 allies that a group needs. That is one ally too few. Cross it out.");
  g_assert_cmpstr (
      second, ==,
      "Try these 4 allies (row, column): (1, 1), (1, 3), (1, 5), (3, 3). Joining just these takes exactly 7 seats, and there is only 1 way to do it. The seats have to branch, like a T or a +. That makes a group: (1, 1), (1, 2), (1, 3), (1, 4), (1, 5), (2, 3), (3, 3).");
  g_assert_cmpstr (explanation->conclusion, ==, "The board has 1 valid group.");
  g_assert_cmpint (explanation->difficulty, ==, GS_DIFFICULTY_MEDIUM);
}

static void
assert_adds_up (const GsBoard *board, GsRules rules)
{
  g_autoptr (GsExplanation) explanation = gs_explain (board, rules, NULL, NULL);
  g_autoptr (GsSolution) solution = gs_solve (board, rules, NULL);
  guint total = 0;

  g_assert_cmpuint (explanation->steps->len, <=, 200);
  for (guint i = 0; i < explanation->steps->len; i++)
    total += gs_seat_step (gs_explanation_get_step (explanation, i))->groups;
  g_assert_cmpuint (total, ==, mpz_get_ui (solution->answer));
}

static void
test_larger_boards (void)
{
  static const char *const mixes[] = { "S", "SY", "SYYYY", "SYYYYYYYYY", "SYYYYYYYYYYYYYYYYYY." };
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (mixes); i++) {
    g_autoptr (GsBoard) board = random_board_of_size (rand, GS_KIND_PRINCESSES, 15, 18, mixes[i]);

    assert_adds_up (board, CONTEST);
  }

  g_autoptr (GsBoard) full = random_board_of_size (rand, GS_KIND_PRINCESSES, 12, 12, "SY");

  g_assert_null (gs_explain (full, gs_group_rules (30, 16), NULL, &error));
  g_assert_error (error, GS_ERROR, GS_ERROR_OUT_OF_REACH);
}

static GArray *
cells_of (Seats seats)
{
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint cell = 0; cell < 64; cell++) {
    if (seats & SEAT (cell))
      g_array_append_val (cells, cell);
  }
  return cells;
}

static gboolean
can_be_completed (const GArray *groups_left, Seats picks)
{
  FOR_EACH_SET (group, groups_left) {
    if ((picks & ~*group) == 0)
      return TRUE;
  }
  return FALSE;
}

/* Makes the hinted move. FALSE if the hint is that nothing is left. */
static gboolean
follow_hint (const GsBoard *board, GsRules rules, Seats *picks, GArray *groups_left, GArray *found)
{
  g_autoptr (GArray) cells = cells_of (*picks);
  GsSeatPosition position = { board,
                              rules,
                              (guint *) cells->data,
                              cells->len,
                              (guint *) found->data,
                              found->len / gs_group_size (rules) };
  g_autoptr (GsDeduction) hint = gs_seat_position_hint (&position, NULL, NULL);
  g_autofree char *fault = gs_seats_explain_fault (board, rules, position.picks, position.n_picks);
  const GsSeatStep *step = gs_seat_step (hint);

  g_assert_cmpint (has_rule (step, "no-more"), ==, groups_left->len == 0);
  if (groups_left->len == 0)
    return FALSE;
  g_assert_cmpint (step->kind == GS_SEAT_STEP_PUT_BACK, ==,
                   !can_be_completed (groups_left, *picks));
  g_assert_cmpint (has_rule (step, "new-group"), ==, is_listed (groups_left, *picks));
  g_assert_cmpint (fault == NULL, ==,
                   has_rule (step, "new-group") || has_rule (step, "found-before"));
  if (step->target != GS_NO_CELL) {
    g_assert_true (seats_from_cells (hint->cells) & SEAT (step->target));
    g_assert_cmpint ((*picks & SEAT (step->target)) != 0, ==, step->kind == GS_SEAT_STEP_PUT_BACK);
    *picks ^= SEAT (step->target);
    g_assert_true (step->kind == GS_SEAT_STEP_PUT_BACK || can_be_completed (groups_left, *picks));
    return TRUE;
  }
  for (guint i = 0; i < groups_left->len; i++) {
    if (g_array_index (groups_left, Seats, i) == *picks)
      g_array_remove_index (groups_left, i);
  }
  g_array_append_vals (found, cells->data, cells->len);
  return TRUE;
}

static void
test_hints_find_every_group (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  guint n_found = 0;

  for (guint i = 0; i < 120; i++) {
    GsRules rules;
    g_autoptr (GsBoard) board = random_case (rand, i, &rules);
    g_autoptr (GArray) groups_left = list_groups (board, rules);
    g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (guint));
    guint max_moves = 40 + 15 * groups_left->len;
    Seats picks = 0;

    if (groups_left->len > 30)
      continue;
    for (guint cell = 0; cell < gs_board_area (board); cell++)
      picks |= board->cells[cell] != '.' && g_rand_int_range (rand, 0, 5) == 0 ? SEAT (cell) : 0;
    n_found += groups_left->len;
    while (follow_hint (board, rules, &picks, groups_left, found))
      g_assert_cmpuint (--max_moves, >, 0);
  }
  g_assert_cmpuint (n_found, >, 100);
}

static void
assert_fault (Seats picks, const char *expected)
{
  g_autoptr (GsBoard) board = board_of ("SSYYY/SSYYY/YYYYY/YYYYY/YYYYY");
  g_autoptr (GArray) cells = cells_of (picks);
  g_autofree char *fault =
      gs_seats_explain_fault (board, CONTEST, (guint *) cells->data, cells->len);

  g_assert_cmpstr (fault, ==, expected);
}

static void
test_faults (void)
{
  assert_fault (0x7f, NULL);
  assert_fault (0x3, "A group has exactly 7 seats, and you have picked 2.");
  assert_fault (0x21f | 0x4000, "A group needs at least 4 allies (S), and you have 2.");
  assert_fault (
      0x63 | 0x7000,
      "Your seats are in 2 pieces, and a group is one piece. Seats that touch only at a corner are not joined.");
  assert_fault (
      0x3 | 0x1f00000,
      "A group needs at least 4 allies (S), and you have 2. Your seats are in 2 pieces, and a group is one piece.");
}

static gboolean
has_one_group (const GsBoard *board, GsRules rules)
{
  g_autoptr (GArray) groups = list_groups (board, rules);

  return groups->len == 1;
}

static gboolean
can_be_made_unique (GsBoard *board, GsRules rules, guint first_cell, guint n_edits)
{
  gboolean can = has_one_group (board, rules);

  for (guint cell = first_cell; !can && n_edits > 0 && cell < gs_board_area (board); cell++) {
    char old = board->cells[cell];

    for (const char *value = "SY."; !can && *value != '\0'; value++) {
      board->cells[cell] = *value;
      can = *value != old && can_be_made_unique (board, rules, cell + 1, n_edits - 1);
    }
    board->cells[cell] = old;
  }
  return can;
}

/* Returns the cells that the first suggestion changes. */
static guint
check_make_unique (const GsBoard *board, GsRules rules, GsSymmetry symmetry)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) suggestions =
      gs_make_unique (&(GsUniqueRequest){ board, rules, symmetry, 3 }, NULL, &error);
  guint previous = 0;

  g_assert_no_error (error);
  g_assert_cmpint (suggestions->len == 0, ==, has_one_group (board, rules));
  g_assert_cmpuint (suggestions->len, <=, 3);
  for (guint i = 0; i < suggestions->len; i++) {
    const GsSuggestion *suggestion = suggestions->pdata[i];

    g_assert_true (has_one_group (suggestion->board, rules));
    g_assert_true (gs_board_has_symmetry (suggestion->board, symmetry));
    g_assert_cmpint (suggestion->difficulty, ==, grade_by_definition (suggestion->board, rules));
    g_assert_cmpuint (suggestion->cells->len, >=, previous);
    previous = suggestion->cells->len;
  }
  return suggestions->len > 0 ? ((const GsSuggestion *) suggestions->pdata[0])->cells->len : 0;
}

static void
test_make_unique (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  g_autoptr (GsBoard) mirrored = board_of ("SYSYS/YYYYY/YSYSY/YYYYY/YYSYY");
  g_autoptr (GsBoard) all_s = board_of ("SSSSS/SSSSS/SSSSS/SSSSS/SSSSS");

  for (guint i = 0; i < 30; i++) {
    g_autoptr (GsBoard) board = random_board_of_size (rand, GS_KIND_PRINCESSES, 3, 4, "SSYYYY.");
    GsRules rules = gs_group_rules (g_rand_int_range (rand, 3, 6), g_rand_int_range (rand, 2, 4));
    guint n_edits = check_make_unique (board, rules, GS_SYMMETRY_NONE);

    g_assert_false (n_edits > 0 && can_be_made_unique (board, rules, 0, n_edits - 1));
  }
  check_make_unique (mirrored, CONTEST, GS_SYMMETRY_MIRROR);

  /* No contest board with one group has more than seven allies. */
  g_assert_cmpuint (check_make_unique (all_s, CONTEST, GS_SYMMETRY_NONE), <=, 19);
}

static void
test_suggestion_words (void)
{
  g_autoptr (GsBoard) board = board_of ("SYYYS");
  GsUniqueRequest request = { board, gs_group_rules (5, 5), GS_SYMMETRY_NONE, 4 };
  g_autoptr (GPtrArray) suggestions = gs_make_unique (&request, NULL, NULL);

  g_assert_cmpuint (suggestions->len, ==, 1);
  g_assert_cmpstr (((const GsSuggestion *) suggestions->pdata[0])->text, ==,
                   "Put allies at (1, 2), (1, 3), (1, 4)");
}

static void
test_make_unique_stops (void)
{
  g_autoptr (GsBoard) board = board_of ("SSS/SSS");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  GsUniqueRequest request = { board, CONTEST, GS_SYMMETRY_NONE, 1 };
  g_autoptr (GError) error = NULL;

  g_assert_null (gs_make_unique (&request, NULL, &error));
  g_assert_error (error, GS_ERROR, GS_ERROR_IMPOSSIBLE);
  g_clear_error (&error);

  request.rules = gs_group_rules (3, 2);
  g_cancellable_cancel (cancellable);
  g_assert_null (gs_make_unique (&request, &(GsBudget){ .cancellable = cancellable }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/explain/steps", test_steps);
  g_test_add_func ("/explain/words", test_words);
  g_test_add_func ("/explain/larger-boards", test_larger_boards);
  g_test_add_func ("/hint/finds-every-group", test_hints_find_every_group);
  g_test_add_func ("/hint/faults", test_faults);
  g_test_add_func ("/make-unique/fewest-edits", test_make_unique);
  g_test_add_func ("/make-unique/words", test_suggestion_words);
  g_test_add_func ("/make-unique/stops", test_make_unique_stops);
  return g_test_run ();
}
