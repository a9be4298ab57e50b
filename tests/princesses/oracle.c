#include "oracle.h"

#include "solving.h"

#define BIT(cell) ((guint64) 1 << (cell))

static int
compare_masks (gconstpointer a, gconstpointer b)
{
  guint64 left = *(const guint64 *) a;
  guint64 right = *(const guint64 *) b;

  return (left > right) - (left < right);
}

static void
sort_and_drop_repeats (GArray *masks)
{
  guint64 *mask = (guint64 *) masks->data;
  guint kept = 0;

  g_array_sort (masks, compare_masks);
  for (guint i = 0; i < masks->len; i++)
    if (kept == 0 || mask[i] != mask[kept - 1])
      mask[kept++] = mask[i];
  g_array_set_size (masks, kept);
}

static gboolean
touches (const GsBoard *board, guint64 set, guint cell)
{
  guint width = board->columns;

  return (cell % width > 0 && (set & BIT (cell - 1))) ||
         (cell % width + 1 < width && (set & BIT (cell + 1))) ||
         (cell >= width && (set & BIT (cell - width))) ||
         (cell + width < gs_board_area (board) && (set & BIT (cell + width)));
}

/* Every way to add a seat to one of @sets that leaves at most @max_y seats that are Y. */
static GArray *
grow_sets (const GsBoard *board, const GArray *sets, int max_y)
{
  GArray *grown = g_array_new (FALSE, FALSE, sizeof (guint64));
  guint64 y_seats = 0;

  for (guint cell = 0; cell < gs_board_area (board); cell++)
    y_seats |= board->cells[cell] == 'Y' ? BIT (cell) : 0;

  for (guint i = 0; i < sets->len; i++) {
    guint64 set = g_array_index (sets, guint64, i);

    for (guint cell = 0; cell < gs_board_area (board); cell++) {
      guint64 larger = set | BIT (cell);

      if (board->cells[cell] != '.' && larger != set && (set == 0 || touches (board, set, cell)) &&
          __builtin_popcountll (larger & y_seats) <= max_y)
        g_array_append_val (grown, larger);
    }
  }
  sort_and_drop_repeats (grown);
  return grown;
}

/* The valid groups, as sorted masks. */
static GArray *
list_groups (const GsBoard *board, GsRules rules)
{
  GArray *sets = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (guint64)), 1);

  g_assert_cmpuint (gs_board_area (board), <=, 64);
  for (guint size = 0; size < gs_group_size (rules); size++) {
    g_autoptr (GArray) smaller = sets;

    sets = grow_sets (board, smaller, (int) gs_group_size (rules) - (int) gs_min_s (rules));
  }
  return sets;
}

static GArray *
keep_through (const GArray *masks, guint cell)
{
  GArray *kept = g_array_new (FALSE, FALSE, sizeof (guint64));

  for (guint i = 0; i < masks->len; i++)
    if (cell == GS_NO_CELL || (g_array_index (masks, guint64, i) & BIT (cell)))
      g_array_append_val (kept, g_array_index (masks, guint64, i));
  return kept;
}

/* Fetches in runs of uneven length, so that a fault in either seeking or stepping shows. */
static GArray *
fetch_all (GsGroups *groups, guint n_groups, guint k)
{
  g_autofree guint *cells = g_new (guint, (gsize) n_groups * k);
  GArray *masks = g_array_new (FALSE, FALSE, sizeof (guint64));
  g_auto (GsCount) index = GS_COUNT_INIT (index);

  for (guint first = 0, run = 1; first < n_groups; first += run, run = 2 * run + 1) {
    mpz_set_ui (index, first);
    g_assert_true (gs_groups_get (groups, index, MIN (run, n_groups - first),
                                  &cells[(gsize) first * k], &one_thread, NULL));
  }
  for (guint i = 0; i < n_groups; i++) {
    guint64 mask = 0;

    for (guint j = 0; j < k; j++) {
      g_assert_cmpuint (BIT (cells[i * k + j]), >, mask); /* reading order */
      mask |= BIT (cells[i * k + j]);
    }
    g_array_append_val (masks, mask);
  }
  return masks;
}

static void
assert_groups_are (const GsSolution *solution, guint through, const GArray *all)
{
  g_autoptr (GArray) expected = keep_through (all, through);
  g_autoptr (GsGroups) groups = gs_groups_new (solution, through, &one_thread, NULL);
  g_auto (GsCount) count = GS_COUNT_INIT (count);

  g_assert_nonnull (groups);
  gs_groups_count (groups, count);
  g_assert_cmpuint (mpz_get_ui (count), ==, expected->len);

  g_autoptr (GArray) actual = fetch_all (groups, expected->len, gs_group_size (solution->rules));

  g_array_sort (actual, compare_masks);
  g_assert_cmpmem (actual->data, actual->len * sizeof (guint64), expected->data,
                   expected->len * sizeof (guint64));
}

static void
assert_heat_is (const GsBoard *board, const GsHeat *heat, const GArray *all)
{
  g_auto (GsCount) count = GS_COUNT_INIT (count);
  guint expected[64] = { 0 };
  guint peak = 0;

  for (guint cell = 0; cell < gs_board_area (board); cell++) {
    for (guint i = 0; i < all->len; i++)
      expected[cell] += (g_array_index (all, guint64, i) & BIT (cell)) != 0;
    gs_heat_get (heat, cell, count);
    g_assert_cmpuint (mpz_get_ui (count), ==, expected[cell]);
    peak = MAX (peak, expected[cell]);
  }
  gs_heat_get_peak (heat, count);
  g_assert_cmpuint (mpz_get_ui (count), ==, peak);

  for (guint cell = 0; cell < gs_board_area (board); cell++) {
    double level = gs_heat_get_levels (heat)[cell];

    g_assert_cmpfloat_with_epsilon (level, expected[cell] ? 1 + 254.0 * expected[cell] / peak : 0,
                                    0.6);
  }
}

void
assert_matches_oracle (const GsSolution *with_extras, guint through)
{
  g_autoptr (GArray) all = list_groups (with_extras->board, with_extras->rules);

  g_assert_no_error (with_extras->stopped);
  g_assert_true (with_extras->proven);
  g_assert_cmpuint (mpz_get_ui (with_extras->answer), ==, all->len);
  assert_heat_is (with_extras->board, gs_princesses_solution (with_extras)->heat, all);
  assert_groups_are (with_extras, GS_NO_CELL, all);
  assert_groups_are (with_extras, through, all);
}
