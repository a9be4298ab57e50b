#include "lib/model/reshape.h"
#include "lib/surveillance/search/enumerate.h"
#include "lib/surveillance/solver.h"
#include "surveillance/brute-force.h"
#include "surveillance/trial.h"

static GBytes *
facings_of (const GsLayout *layout)
{
  guint8 *facings = g_new (guint8, layout->n_cameras);

  for (guint i = 0; i < layout->n_cameras; i++)
    facings[i] = layout->cameras[i].facing;
  return g_bytes_new_take (facings, layout->n_cameras);
}

/* The first @n must be best, differ from each other, and start with @first. */
static void
assert_lists_best_layouts (const GsBestLayouts *best, const GsLayout *first, guint n)
{
  g_autoptr (GHashTable) seen =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  g_autoptr (GBytes) own = facings_of (first);
  g_auto (GsCount) index = GS_COUNT_INIT (index);

  for (guint i = 0; i < n; i++, mpz_add_ui (index, index, 1)) {
    g_autoptr (GsLayout) layout = gs_best_layouts_get (best, index);

    g_assert_cmpuint (recount_blind (layout), ==, first->blind_cells);
    g_assert_true (g_hash_table_add (seen, facings_of (layout)));
    g_assert_true (g_hash_table_contains (seen, own));
  }
}

static GsLayout *
solve (const GsBoard *board)
{
  g_autoptr (GsSolution) solution = gs_solve (board, GS_NO_RULES, NULL);

  return gs_layout_ref (gs_surveillance_solution (solution)->layout);
}

static void
count_exactly (const GsBoard *board, GsTechniques disabled, mpz_t count)
{
  g_autoptr (GsLayout) first = solve (board);
  g_autoptr (GsBestLayouts) best = gs_best_layouts_find (first, &(GsBudget){ 0 }, disabled, NULL);

  g_assert_true (gs_best_layouts_count (best, count));
  assert_lists_best_layouts (best, first, mpz_cmp_ui (count, 200) < 0 ? mpz_get_ui (count) : 200);
}

static void
test_match_brute_force (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_auto (GsCount) count = GS_COUNT_INIT (count);

  for (guint i = 0; i < 600; i++) {
    g_autoptr (GsBoard) board = random_office (rand, 8, i % 10 ? 5 : GS_CONTEST_CAMERAS);
    guint expected = brute_force (board).n_best_layouts;
    GsTechniques disabled[] = { 0, GS_TECHNIQUE_ELIMINATION,
                                g_rand_int (rand) & GS_ALL_TECHNIQUES };

    for (guint d = 0; d < (i % 10 ? G_N_ELEMENTS (disabled) : 1); d++) {
      count_exactly (board, disabled[d], count);
      g_assert_cmpuint (mpz_get_ui (count), ==, expected);
    }
  }
}

static void
test_counts_agree_on_larger_boards (void)
{
  g_auto (GsCount) expected = GS_COUNT_INIT (expected);
  g_auto (GsCount) count = GS_COUNT_INIT (count);

  for (guint seed = 0; seed < 30; seed++) {
    g_autoptr (GsBoard) board = scattered_office (seed, 24, 20, 40, 50, seed % 2 ? "1" : "12345");
    g_autoptr (GsBoard) turned = gs_board_transform (board, seed % GS_N_TRANSFORMS);

    count_exactly (board, 0, expected);
    count_exactly (turned, GS_TECHNIQUE_ELIMINATION, count);
    g_assert_cmpint (mpz_cmp (count, expected), ==, 0);
  }
}

static void
test_counts_outgrow_64_bits (void)
{
  g_autoptr (GsBoard) board = scattered_office (1, 30, 30, 1000, 0, "1");
  g_autoptr (GsLayout) first = solve (board);
  g_autoptr (GsBestLayouts) best = gs_best_layouts_find (first, &(GsBudget){ 0 }, 0, NULL);
  g_auto (GsCount) expected = GS_COUNT_INIT (expected);
  g_auto (GsCount) count = GS_COUNT_INIT (count);

  mpz_ui_pow_ui (expected, 4, gs_board_area (board));
  g_assert_true (gs_best_layouts_count (best, count));
  g_assert_cmpint (mpz_cmp (count, expected), ==, 0);

  mpz_sub_ui (count, count, 1);
  g_autoptr (GsLayout) last = gs_best_layouts_get (best, count);
  for (guint i = 0; i < last->n_cameras; i++)
    g_assert_cmpuint (last->cameras[i].facing, !=, first->cameras[i].facing);
}

static void
test_uniqueness_needs_no_count (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  g_auto (GsCount) count = GS_COUNT_INIT (count);
  guint n_incomplete = 0;

  for (guint i = 0; i < 1000; i++) {
    g_autoptr (Trial) trial =
        trial_new (random_office (rand, 12, 5), i % 2 * GS_TECHNIQUE_ELIMINATION);
    g_autoptr (GsLayout) first = solve (trial->board);
    g_autoptr (GsLayoutGraph) graph = gs_layout_graph_new ();
    const GsPick *picks = gs_model_read_layout (&trial->model, first, &trial->work);
    guint expected = brute_force (trial->board).n_best_layouts;
    gboolean complete;

    gs_layout_graph_count (
        graph, gs_enumerate_best (graph, &trial->model.problem, picks, 0, &complete, &trial->work),
        count);
    g_assert_cmpuint (mpz_get_ui (count), <=, expected);
    g_assert_cmpuint (mpz_get_ui (count), >=, complete ? expected : 2);
    n_incomplete += !complete;
  }
  g_assert_cmpuint (n_incomplete, >, 50);
}

static void
test_extras (void)
{
  g_autoptr (GsBoard) one = gs_board_new_from_literal (GS_KIND_SURVEILLANCE, "100");
  g_autoptr (GsBoard) many = scattered_office (1, 200, 200, 60, 60, "123");
  const GsBoard *boards[] = { one, many };
  g_auto (GsCount) count = GS_COUNT_INIT (count);

  for (guint i = 0; i < 2; i++) {
    g_autoptr (GsSolution) proven = gs_solve (boards[i], GS_NO_RULES, NULL);
    g_autoptr (GsSolution) extras = gs_solve_extras (proven, NULL);
    const GsSurveillanceSolution *details = gs_surveillance_solution (extras);

    g_assert_cmpint (gs_surveillance_solution (proven)->uniqueness, ==, GS_UNIQUENESS_UNKNOWN);
    g_assert_true (extras->proven);
    g_assert_no_error (extras->stopped);
    g_assert_cmpint (details->uniqueness, ==, i ? GS_UNIQUENESS_SEVERAL : GS_UNIQUENESS_UNIQUE);
    g_assert_cmpint (gs_best_layouts_count (details->best_layouts, count), ==, i == 0);
    assert_lists_best_layouts (details->best_layouts, details->layout, i + 1);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/surveillance/best-layouts/match-brute-force", test_match_brute_force);
  g_test_add_func ("/surveillance/best-layouts/counts-agree-on-larger-boards",
                   test_counts_agree_on_larger_boards);
  g_test_add_func ("/surveillance/best-layouts/counts-outgrow-64-bits",
                   test_counts_outgrow_64_bits);
  g_test_add_func ("/surveillance/best-layouts/uniqueness-needs-no-count",
                   test_uniqueness_needs_no_count);
  g_test_add_func ("/surveillance/best-layouts/extras", test_extras);
  return g_test_run ();
}
