/* Sequences from the On-Line Encyclopedia of Integer Sequences. */
#include "solving.h"

/* Adds @weight times the number of connected sets of @k cells in a rectangle. */
static void
add_sets (mpz_t sum, int weight, guint rows, guint columns, guint k)
{
  if (rows == 0 || columns == 0)
    return;

  g_autoptr (GsBoard) board = full_board (rows, columns, 'S');
  g_autoptr (GsSolution) solution = count_by (NULL, board, gs_group_rules (k, 0));

  (weight < 0 ? mpz_submul_ui : mpz_addmul_ui) (sum, solution->answer, ABS (weight));
}

/* The n-celled shapes in an n by n square, and from those, all fixed polyominoes. */
static void
test_a272435_and_a001168 (void)
{
  static const char *const terms[][2] = {
    { "1", "1" },
    { "4", "2" },
    { "22", "6" },
    { "113", "19" },
    { "571", "63" },
    { "2816", "216" },
    { "13616", "760" },
    { "64678", "2725" },
    { "302574", "9910" },
    { "1397318", "36446" },
    { "6382660", "135268" },
    { "28882214", "505861" },
    { "129640058", "1903890" },
    { "577812724", "7204874" },
    { "2559491834", "27394666" },
    { "11276000877", "104592937" },
  };

  for (guint n = 1; n <= G_N_ELEMENTS (terms); n++) {
    g_auto (GsCount) sum = GS_COUNT_INIT (sum);

    add_sets (sum, 1, n, n, n);
    assert_count_is (sum, terms[n - 1][0]);
    add_sets (sum, -2, n - 1, n, n);
    add_sets (sum, 1, n - 1, n - 1, n);
    assert_count_is (sum, terms[n - 1][1]);
  }
}

static void
assert_sets_of_any_size (guint rows, guint columns, const char *expected)
{
  g_auto (GsCount) sum = GS_COUNT_INIT (sum);

  for (guint k = 1; k <= rows * columns; k++)
    add_sets (sum, 1, rows, columns, k);
  assert_count_is (sum, expected);
}

static void
test_a059525 (void)
{
  static const char *const terms[] = {
    "1", "13", "218", "11506", "2301877", "1732082741", "4872949974666", "51016818604894742",
  };

  for (guint n = 1; n <= G_N_ELEMENTS (terms); n++)
    assert_sets_of_any_size (n, n, terms[n - 1]);
}

static void
test_a287151 (void)
{
  static const char *const terms[] = { "28",       "1664",      "146642",
                                       "11749134", "889477656", "66037462454" };

  for (guint m = 1; m <= G_N_ELEMENTS (terms); m++)
    assert_sets_of_any_size (m, 7, terms[m - 1]);
}

/* Fixed polyominoes of width 3. The last two are above 2^64 and 2^128. */
static void
test_a335606 (void)
{
  static const struct {
    guint n;
    const char *term;
  } terms[] = {
    { 7, "269" },
    { 33, "3014693395137" },
    { 60, "53901578634461447005202" },
    { 110, "521404677734502574161347227622331960342093" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (terms); i++) {
    g_auto (GsCount) sum = GS_COUNT_INIT (sum);
    guint n = terms[i].n;

    for (guint width = 1; width <= 3; width++) {
      int weight = width == 2 ? -2 : 1;

      add_sets (sum, weight, n, width, n);
      add_sets (sum, -weight, n - 1, width, n);
    }
    assert_count_is (sum, terms[i].term);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/princesses/published/A272435-and-A001168", test_a272435_and_a001168);
  g_test_add_func ("/princesses/published/A059525", test_a059525);
  g_test_add_func ("/princesses/published/A287151", test_a287151);
  g_test_add_func ("/princesses/published/A335606", test_a335606);
  return g_test_run ();
}
