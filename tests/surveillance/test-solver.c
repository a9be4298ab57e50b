#include "lib/model/reshape.h"
#include "lib/surveillance/solver.h"
#include "surveillance/brute-force.h"
#include "surveillance/trial.h"

static void
test_known_answers (void)
{
  static const struct {
    const char *board;
    guint answer;
  } cases[] = {
    { "0", 1 },           { "6", 0 },           { "1", 0 },         { "010", 1 },
    { "020", 0 },         { "000/050/000", 4 }, { "0160/0060", 4 }, { "0110", 0 },
    { "000/030/000", 6 }, { "000/040/000", 5 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GsBoard) board = gs_board_new_from_literal (GS_KIND_SURVEILLANCE, cases[i].board);
    g_autoptr (GsSolution) solution = gs_solve (board, GS_NO_RULES, NULL);

    g_assert_true (solution->proven && solution->has_answer);
    g_assert_no_error (solution->stopped);
    g_assert_cmpuint (mpz_get_ui (solution->answer), ==, cases[i].answer);
    g_assert_cmpuint (mpz_get_ui (solution->lower_bound), ==, cases[i].answer);
    g_assert_cmpuint (gs_surveillance_solution (solution)->layout->blind_cells, ==,
                      cases[i].answer);
  }
}

/* Elimination would finish all these boards before the later techniques were tried. */
static void
test_matches_brute_force_with_any_techniques (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < 600; i++) {
    g_autoptr (GsBoard) board = random_office (rand, 10, 7);
    guint expected = brute_force (board).fewest_blind;

    g_assert_cmpuint (proven_answer (board, 0), ==, expected);
    g_assert_cmpuint (proven_answer (board, GS_ALL_TECHNIQUES), ==, expected);
    g_assert_cmpuint (proven_answer (board, g_rand_int (rand) & GS_ALL_TECHNIQUES), ==, expected);
    for (guint off = 1; off < GS_ALL_TECHNIQUES; off *= 2)
      g_assert_cmpuint (proven_answer (board, off | GS_TECHNIQUE_ELIMINATION), ==, expected);
  }
}

/* These are too large for brute force, and large enough to need cuts and branching. */
static GsBoard *
middling_office (guint seed)
{
  static const char *const mixes[] = { "1", "1", "12", "123", "1122334455" };

  return scattered_office (seed, 16 + seed % 13, 16 + seed % 11, 50, seed % 3 * 25,
                           mixes[seed % 5]);
}

static void
test_techniques_agree_on_larger_boards (void)
{
  for (guint seed = 0; seed < 40; seed++) {
    g_autoptr (GsBoard) board = middling_office (seed);
    guint expected = proven_answer (board, 0);

    for (guint off = 1; off < GS_ALL_TECHNIQUES; off *= 2)
      g_assert_cmpuint (proven_answer (board, off), ==, expected);
  }
}

static void
test_turning_the_board_changes_nothing (void)
{
  for (guint seed = 100; seed < 160; seed++) {
    g_autoptr (GsBoard) board =
        seed % 10 ? middling_office (seed) : scattered_office (seed, 90, 110, 40, 40, "1123");
    guint expected = proven_answer (board, 0);

    for (GsTransform transform = 0; transform < GS_N_TRANSFORMS; transform++) {
      g_autoptr (GsBoard) turned = gs_board_transform (board, transform);

      g_assert_cmpuint (proven_answer (turned, 0), ==, expected);
    }
  }
}

/* Two posts that face each other watch their line, however long it is. */
static void
test_longest_lines (void)
{
  g_autoptr (GsBoard) row = scattered_office (1, 1, GS_MAX_SIDE, 500, 0, "1");
  g_autoptr (GsBoard) strip = scattered_office (1, GS_MAX_SIDE, 12, 300, 0, "1");

  g_assert_cmpuint (proven_answer (row, 0), ==, 0);
  g_assert_cmpuint (proven_answer (strip, 0), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/surveillance/solver/known-answers", test_known_answers);
  g_test_add_func ("/surveillance/solver/matches-brute-force-with-any-techniques",
                   test_matches_brute_force_with_any_techniques);
  g_test_add_func ("/surveillance/solver/techniques-agree-on-larger-boards",
                   test_techniques_agree_on_larger_boards);
  g_test_add_func ("/surveillance/solver/turning-the-board-changes-nothing",
                   test_turning_the_board_changes_nothing);
  g_test_add_func ("/surveillance/solver/longest-lines", test_longest_lines);
  return g_test_run ();
}
