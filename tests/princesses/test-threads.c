/* Any number of threads gives the same count, heat map and numbering. */
#include "solving.h"
#include "support/boards.h"

typedef struct {
  const char *path;
  guint rows, columns;
  GsRules rules;
  guint threads;
} Case;

static void
test_threads (gconstpointer data)
{
  const Case *c = data;
  const GsBudget several = { .threads = c->threads };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GsBoard) board =
      random_board_of_size (rand, GS_KIND_PRINCESSES, c->rows, c->columns, "SY");
  g_autoptr (GsSolution) alone = count_and_map (NULL, board, c->rules, &one_thread);
  g_autoptr (GsSolution) together = count_and_map (NULL, board, c->rules, &several);
  g_autoptr (GBytes) groups_alone = fetch_valid_groups (alone, GS_NO_CELL, 40, 20, &one_thread);
  g_autoptr (GBytes) groups_together = fetch_valid_groups (together, GS_NO_CELL, 40, 20, &several);

  assert_solutions_agree (alone, together);
  g_assert_true (g_bytes_equal (groups_alone, groups_together));
}

int
main (int argc, char **argv)
{
  /* Each is just large enough for its work to be shared, which takes less under ThreadSanitizer. */
  static const Case cases[] = {
#ifdef __SANITIZE_THREAD__
    { "/princesses/threads/slices", 40, 128, { { 7, 4 } }, 3 },
    { "/princesses/threads/tiles", 20, 30, { { 10, 5 } }, 3 },
    { "/princesses/threads/sections", 2, 900, { { 21, 11 } }, 3 },
    { "/princesses/threads/partitions", 8, 8, { { 21, 14 } }, 4 },
    { "/princesses/threads/moduli", 5, 32, { { 90, 3 } }, 3 },
#else
    { "/princesses/threads/slices", 400, 500, { { 7, 4 } }, 3 },
    { "/princesses/threads/tiles", 60, 70, { { 10, 5 } }, 3 },
    { "/princesses/threads/sections", 3, 1000, { { 21, 11 } }, 3 },
    { "/princesses/threads/partitions", 10, 10, { { 34, 17 } }, 4 },
    { "/princesses/threads/moduli", 5, 26, { { 75, 38 } }, 3 },
#endif
  };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (cases[i].path, &cases[i], test_threads);
  return g_test_run ();
}
