/* Making puzzles to a difficulty, against brute force. */
#include "joined-sets.h"
#include "lib/setter/generate.h"

static GsGeneratorOptions
ask_for (GsDifficulty level)
{
  GsGeneratorOptions options = gs_generator_options_new (GS_KIND_PRINCESSES, gs_group_rules (7, 4));

  options.difficulty = level;
  options.seconds = 600;
  return options;
}

static GsBoard *
generate (const GsGeneratorOptions *options, guint32 seed, GError **error)
{
  g_autoptr (GPtrArray) cases = gs_generate (options, 1, seed, &(GsBudget){ 0 }, NULL, error);

  return cases != NULL ? gs_board_ref (((const GsCase *) cases->pdata[0])->board) : NULL;
}

static gboolean
is_as_asked (const GsBoard *board, const GsGeneratorOptions *options)
{
  g_autoptr (GArray) groups = list_groups (board, options->rules);

  return groups->len == (options->answer != NULL ? mpz_get_ui (options->answer) : 1) &&
         grade_by_definition (board, options->rules) == options->difficulty &&
         gs_board_has_symmetry (board, options->symmetry);
}

static GsBoard *
generate_checked (const GsGeneratorOptions *options, guint32 seed)
{
  g_autoptr (GError) error = NULL;
  GsBoard *board = generate (options, seed, &error);

  g_assert_no_error (error);
  g_assert_true (is_as_asked (board, options));
  return board;
}

static void
test_levels (void)
{
  g_autoptr (GHashTable) boards =
      g_hash_table_new_full (gs_board_hash, gs_board_equal, (GDestroyNotify) gs_board_unref, NULL);

  for (GsDifficulty level = GS_DIFFICULTY_EASY; level < GS_N_DIFFICULTIES; level++) {
    GsGeneratorOptions options = ask_for (level);
    g_autoptr (GsBoard) again = generate (&options, 0, NULL);

    for (guint32 seed = 0; seed < (level <= GS_DIFFICULTY_MEDIUM ? 12 : 2); seed++) {
      GsBoard *board = generate_checked (&options, seed);
      g_autoptr (GArray) groups = list_groups (board, options.rules);

      g_assert_true (gs_is_within_limits (board, options.rules));
      g_assert_cmpuint (gs_board_count (board, "S"), >, 4);
      if (level != GS_DIFFICULTY_MEDIUM)
        g_assert_cmpint (seats_branch (board, g_array_index (groups, Seats, 0)), ==,
                         level != GS_DIFFICULTY_EASY);
      g_assert_cmpint (gs_board_equal (board, again), ==, seed == 0);
      g_assert_true (g_hash_table_add (boards, board));
    }
  }
}

static void
test_other_options (void)
{
  g_auto (GsCount) answer = GS_COUNT_INIT (answer);

  for (GsDifficulty level = GS_DIFFICULTY_EASY; level < GS_N_DIFFICULTIES; level++) {
    GsGeneratorOptions options = ask_for (level);

    mpz_set_ui (answer, level);
    options.answer = answer;
    options.rules = gs_group_rules (5, 3);
    options.rows = 7;
    options.columns = 9;
    options.symmetry = level % GS_N_SYMMETRIES;
    gs_board_unref (generate_checked (&options, 1));
  }
}

static gboolean
can_be_changed (GsBoard *board, const GsGeneratorOptions *options, guint first_cell, guint n_edits)
{
  gboolean can = is_as_asked (board, options);

  for (guint cell = first_cell; !can && n_edits > 0 && cell < gs_board_area (board); cell++) {
    for (const char *value = "S."; board->cells[cell] == 'Y' && !can && *value != '\0'; value++) {
      board->cells[cell] = *value;
      can = can_be_changed (board, options, cell + 1, n_edits - 1);
      board->cells[cell] = 'Y';
    }
  }
  return can;
}

static void
test_from (void)
{
  static const char *const starts[] = { "SYYYY/YYYYY/YYSYY/YYYYS", "SYSYS/YYYYY/YSYYY/YYYYY",
                                        "SYYYY/YS.YY/YYSYY/YYYYY" };

  for (guint i = 0; i < G_N_ELEMENTS (starts); i++) {
    for (GsDifficulty level = GS_DIFFICULTY_EASY; level <= GS_DIFFICULTY_MEDIUM; level++) {
      g_autoptr (GsBoard) from = gs_board_new_from_literal (GS_KIND_PRINCESSES, starts[i]);
      GsGeneratorOptions options = ask_for (level);
      guint n_changes = 0;

      options.rules = gs_group_rules (5, 3);
      options.from = from;

      g_autoptr (GsBoard) board = generate_checked (&options, 1);

      for (guint cell = 0; cell < gs_board_area (board); cell++) {
        n_changes += board->cells[cell] != from->cells[cell];
        g_assert_true (board->cells[cell] == from->cells[cell] || from->cells[cell] == 'Y');
      }
      g_assert_false (n_changes > 0 && can_be_changed (from, &options, 0, n_changes - 1));
    }
  }
}

static void
test_from_with_symmetry (void)
{
  g_autoptr (GsBoard) from =
      gs_board_new_from_literal (GS_KIND_PRINCESSES, "SYYYY/YYSYY/YYYYY/YYYYY/YYYYY");
  GsGeneratorOptions options = ask_for (GS_DIFFICULTY_HARD);

  options.from = from;
  options.symmetry = GS_SYMMETRY_MIRROR;

  g_autoptr (GsBoard) board = generate_checked (&options, 1);

  g_assert_true ((find_allies (from) & ~find_allies (board)) == 0);
}

static void
assert_refused (const GsGeneratorOptions *options, const char *reason)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (generate (options, 1, &error));
  g_assert_error (error, GS_ERROR, GS_ERROR_IMPOSSIBLE);
  g_assert_nonnull (strstr (error->message, reason));
}

static void
test_refusals (void)
{
  g_autoptr (GsBoard) crowded = gs_board_new_from_literal (GS_KIND_PRINCESSES, "SSSS/SSSS/YYYY");
  g_autoptr (GsBoard) lopsided = gs_board_new_from_literal (GS_KIND_PRINCESSES, "SYYY./YYYYY");
  g_auto (GsCount) answer = GS_COUNT_INIT (answer);
  GsGeneratorOptions options = ask_for (GS_DIFFICULTY_EASY);

  options.answer = answer;
  assert_refused (&options, "from 1 to 6 groups");
  mpz_set_ui (answer, 7);
  assert_refused (&options, "from 1 to 6 groups");

  options = ask_for (GS_DIFFICULTY_HARD);
  options.rules = gs_group_rules (7, 0);
  assert_refused (&options, "T = 0");
  options.rules = gs_group_rules (7, 8);
  assert_refused (&options, "more than K");
  options.rules = gs_group_rules (26, 4);
  assert_refused (&options, "does not fit");
  options.rules = gs_group_rules (3, 3);
  options.rows = options.columns = 2;
  assert_refused (&options, "every board of this size");

  options = ask_for (GS_DIFFICULTY_EASY);
  options.from = crowded;
  assert_refused (&options, "only its Y seats");
  options.from = lopsided;
  options.symmetry = GS_SYMMETRY_MIRROR;
  assert_refused (&options, "row 1, column 1");
  options.from = NULL;
  options.columns = 6;
  assert_refused (&options, "in pairs");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/puzzles/levels", test_levels);
  g_test_add_func ("/puzzles/other-options", test_other_options);
  g_test_add_func ("/puzzles/from", test_from);
  g_test_add_func ("/puzzles/from-with-symmetry", test_from_with_symmetry);
  g_test_add_func ("/puzzles/refusals", test_refusals);
  return g_test_run ();
}
