/* Puzzles made to a difficulty. */
#include <string.h>

#include "lib/reason/reasoner.h"
#include "lib/setter/generate.h"
#include "lib/surveillance/setter/setter.h"
#include "reason/layouts.h"
#include "support/boards.h"

static const GsBudget one_thread = { .threads = 1 };

static GsGeneratorOptions
options_for (guint rows, guint columns, GsDifficulty difficulty)
{
  GsGeneratorOptions options = gs_generator_options_new (GS_KIND_SURVEILLANCE, GS_NO_RULES);

  options.rows = rows;
  options.columns = columns;
  options.difficulty = difficulty;
  options.seconds = 600;
  return options;
}

static GsBoard *
make (const GsGeneratorOptions *options, guint32 seed, GError **error)
{
  g_autoptr (GPtrArray) cases = gs_generate (options, 1, seed, &one_thread, NULL, error);

  return cases != NULL ? gs_board_ref (((GsCase *) cases->pdata[0])->board) : NULL;
}

/* GS_DIFFICULTY_NONE unless every cell can be watched. */
static GsDifficulty
grade_by_definition (const GsBoard *board)
{
  g_auto (Layouts) layouts;

  layouts_init (&layouts, board);
  return layouts.answer == 0 ? layouts_grade (&layouts) : GS_DIFFICULTY_NONE;
}

static gboolean
is_within_limits (const GsBoard *board)
{
  return 5 * gs_board_count (board, "6") <= gs_board_area (board) &&
         2 * gs_board_count (board, "0") >= gs_board_area (board) &&
         5 * gs_board_count (board, "5") <= gs_board_count (board, GS_CAMERAS);
}

static void
assert_is_puzzle (const GsBoard *board, GsDifficulty difficulty)
{
  g_autoptr (GsExplanation) explanation = gs_explain (board, GS_NO_RULES, NULL, NULL);

  g_assert_true (is_within_limits (board));
  g_assert_cmpint (explanation->difficulty, ==, difficulty);
  g_assert_true (g_str_has_prefix (explanation->conclusion, "Every floor cell is watched."));
  if (gs_board_area (board) <= 64)
    g_assert_cmpint (grade_by_definition (board), ==, difficulty);
}

static void
test_levels (void)
{
  static const guint sizes[][2] = { { 6, 6 }, { 5, 9 }, { 15, 15 }, { 40, 40 } };

  for (GsDifficulty level = GS_DIFFICULTY_EASY; level <= GS_DIFFICULTY_EXPERT; level++) {
    for (guint i = 0; i < GS_N_SYMMETRIES * G_N_ELEMENTS (sizes); i++) {
      GsGeneratorOptions options = options_for (sizes[i / 3][0], sizes[i / 3][1], level);

      options.symmetry = i % 3;
      if (level == GS_DIFFICULTY_EXPERT && options.symmetry != GS_SYMMETRY_NONE)
        continue;

      g_autoptr (GsBoard) board = make (&options, i, NULL);

      assert_is_puzzle (board, level);
      g_assert_true (gs_board_has_symmetry (board, options.symmetry));
    }
  }
}

/* The literal is what every machine must make of this seed. It changes with the generator. */
static void
test_seeds (void)
{
  GsGeneratorOptions options = options_for (6, 6, GS_DIFFICULTY_HARD);
  g_autoptr (GsBoard) board = make (&options, 1, NULL);
  g_autoptr (GsBoard) other = make (&options, 2, NULL);

  assert_board_is (board, "002000/060106/000003/002020/061060/160660");
  g_assert_false (gs_board_equal (board, other));
}

static void
test_other_options (void)
{
  GsGeneratorOptions options = options_for (10, 10, GS_DIFFICULTY_MEDIUM);

  options.density = 0.1;
  options.values[GS_GENERATE_CAMERAS].number = 16;
  strcpy (options.values[GS_GENERATE_TYPES].cells, "135");

  g_autoptr (GsBoard) board = make (&options, 1, NULL);

  assert_is_puzzle (board, GS_DIFFICULTY_MEDIUM);
  g_assert_cmpuint (gs_board_count (board, "6"), ==, 10);
  g_assert_cmpuint (gs_board_count (board, "13"), ==, 16);
  g_assert_cmpuint (gs_board_count (board, "24"), ==, 0);
}

static void
record_progress (double fraction, gpointer data)
{
  g_assert_cmpfloat (fraction, >, *(double *) data);
  *(double *) data = fraction;
}

static void
test_rising_set (void)
{
  GsGeneratorOptions options = options_for (7, 7, GS_DIFFICULTY_EASY);
  double progress = 0;
  GsBudget budget = { .progress = record_progress, .progress_data = &progress };

  options.last_difficulty = GS_DIFFICULTY_HARD;

  g_autoptr (GPtrArray) cases = gs_generate (&options, 6, 1, &budget, NULL, NULL);

  for (guint i = 0; i < 6; i++) {
    const GsCase *item = cases->pdata[i];

    assert_is_puzzle (item->board, GS_DIFFICULTY_EASY + i / 2);
    g_assert_cmpstr (item->name, ==, "");
  }
  g_assert_cmpfloat (progress, ==, 1);
  g_assert_cmpint (gs_generate_get_difficulty (&options, 1, 2), ==, GS_DIFFICULTY_HARD);
}

/* Every order for a tiny board is settled, and the same way as by grading all its boards. */
static void
test_tiny_orders_are_decided (void)
{
  static const guint sizes[][2] = { { 1, 1 }, { 1, 2 }, { 2, 2 }, { 1, 5 }, { 2, 3 } };

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++) {
    g_autoptr (GsBoard) board = gs_board_new (GS_KIND_SURVEILLANCE, sizes[i][0], sizes[i][1]);
    gboolean exists[GS_N_DIFFICULTIES] = { 0 };

    for (guint code = 0, rest = 0; rest == 0; code++) {
      rest = code;
      for (guint cell = 0; cell < gs_board_area (board); cell++, rest /= 6)
        board->cells[cell] = "012346"[rest % 6];
      if (is_within_limits (board))
        exists[grade_by_definition (board)] = TRUE;
    }
    for (GsDifficulty level = GS_DIFFICULTY_EASY; level <= GS_DIFFICULTY_EXPERT; level++) {
      GsGeneratorOptions options = options_for (board->rows, board->columns, level);
      g_autoptr (GError) error = NULL;
      g_autoptr (GsBoard) made = make (&options, 1, &error);

      if (exists[level])
        assert_is_puzzle (made, level);
      else
        g_assert_error (error, GS_ERROR, GS_ERROR_IMPOSSIBLE);
    }
  }
}

static guint
count_changes (const GsBoard *before, const GsBoard *after)
{
  guint count = 0;

  for (guint cell = 0; cell < gs_board_area (before); cell++) {
    g_assert_true (before->cells[cell] == after->cells[cell] || before->cells[cell] == GS_FLOOR);
    count += before->cells[cell] != after->cells[cell];
  }
  return count;
}

/* Putting back what was rubbed out is one way, so no more changes than that are needed. */
static void
test_from (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);

  for (guint i = 0; i < 9; i++) {
    GsGeneratorOptions options = options_for (6, 6, GS_DIFFICULTY_EASY + i % 3);
    g_autoptr (GsBoard) from = make (&options, i, NULL);

    for (guint n = 0; n < i / 3; n++)
      from->cells[gs_board_pick (from, rand, "12346")] = GS_FLOOR;
    options.from = from;

    g_autoptr (GsBoard) board = make (&options, i, NULL);

    assert_is_puzzle (board, options.difficulty);
    g_assert_cmpuint (count_changes (from, board), <=, i / 3);
  }
}

static void
test_from_sketch (void)
{
  g_autoptr (GsBoard) from = gs_board_new_from_literal (
      GS_KIND_SURVEILLANCE, "0000000/0660000/0000000/0000000/1000000/0000000/0000000");
  GsGeneratorOptions options = options_for (1, 1, GS_DIFFICULTY_MEDIUM);

  options.from = from;
  options.symmetry = GS_SYMMETRY_MIRROR;

  g_autoptr (GsBoard) board = make (&options, 1, NULL);

  assert_is_puzzle (board, GS_DIFFICULTY_MEDIUM);
  g_assert_true (gs_board_has_symmetry (board, GS_SYMMETRY_MIRROR));
  g_assert_cmpuint (count_changes (from, board), >, 0);
}

static void
assert_is_refused (GsGeneratorOptions options, const char *reason)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (make (&options, 1, &error));
  g_assert_error (error, GS_ERROR, GS_ERROR_IMPOSSIBLE);
  g_assert_nonnull (strstr (error->message, reason));
}

static void
test_refusals (void)
{
  const GsGeneratorOptions usual = options_for (8, 8, GS_DIFFICULTY_HARD);
  g_autoptr (GsBoard) walled_in = gs_board_new_from_literal (GS_KIND_SURVEILLANCE, "160/600/000");
  g_autoptr (GsBoard) lopsided = gs_board_new_from_literal (GS_KIND_SURVEILLANCE, "106/000/000");
  GsGeneratorOptions options = usual;

  options.density = 0.3;
  assert_is_refused (options, "a fifth");
  options = usual;
  strcpy (options.values[GS_GENERATE_TYPES].cells, "5");
  assert_is_refused (options, "type 5");
  options = usual;
  options.values[GS_GENERATE_CAMERAS].number = 33;
  assert_is_refused (options, "half");
  options.values[GS_GENERATE_CAMERAS].number = 4;
  assert_is_refused (options, "at least 5 cameras");
  options.values[GS_GENERATE_CAMERAS].number = 11;
  options.symmetry = GS_SYMMETRY_ROTATE;
  assert_is_refused (options, "pairs");
  options = usual;
  options.from = walled_in;
  assert_is_refused (options, "row 1, column 1");
  options.from = lopsided;
  options.symmetry = GS_SYMMETRY_MIRROR;
  assert_is_refused (options, "row 1, column 3");
  assert_is_refused (options_for (1, 30, GS_DIFFICULTY_HARD), "single row");
}

static void
test_budget (void)
{
  GsGeneratorOptions options = options_for (100, 100, GS_DIFFICULTY_EXPERT);
  g_autoptr (GError) late = NULL;
  g_autoptr (GError) large = NULL;

  options.seconds = 1e-6;
  g_assert_null (make (&options, 1, &late));
  g_assert_error (late, GS_ERROR, GS_ERROR_TIME_LIMIT);
  options.rows++;
  g_assert_null (make (&options, 1, &large));
  g_assert_error (large, GS_ERROR, GS_ERROR_TOO_LARGE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/make/cameras/levels", test_levels);
  g_test_add_func ("/make/cameras/other-options", test_other_options);
  g_test_add_func ("/make/cameras/rising-set", test_rising_set);
  g_test_add_func ("/make/cameras/tiny", test_tiny_orders_are_decided);
  g_test_add_func ("/make/cameras/from", test_from);
  g_test_add_func ("/make/cameras/from-sketch", test_from_sketch);
  g_test_add_func ("/make/cameras/refusals", test_refusals);
  g_test_add_func ("/make/cameras/budget", test_budget);
  g_test_add_func ("/make/cameras/seeds", test_seeds);
  return g_test_run ();
}
