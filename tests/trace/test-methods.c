/* Each textbook search against the solver. */
#include "lib/solve/solver.h"
#include "lib/surveillance/trace.h"
#include "lib/trace/size.h"
#include "lib/trace/verdict.h"
#include "support/boards.h"

#define N_BOARDS 150

static const GsBudget no_limits = { .threads = 1 };

static GsTrace *
start (const char *method, const GsBoard *board, GsRules rules)
{
  return gs_trace_new (gs_trace_find_method (board->kind, method, NULL), board, rules);
}

static GsTrace *
run (const char *method, const GsBoard *board, GsRules rules)
{
  GsTrace *trace = start (method, board, rules);

  while (gs_trace_step (trace, GS_TRACE_FORWARDS))
    continue;
  return trace;
}

static guint64
solve (const GsBoard *board, GsRules rules)
{
  g_autoptr (GsSolution) solution = gs_solve (board, rules, &no_limits);

  return mpz_get_ui (solution->answer);
}

static void
assert_size (const GsTrace *trace, GsTraceSizeType type, guint n_leaves)
{
  g_autoptr (GsTraceSize) size = gs_trace_size_new (trace->method, trace->board, trace->rules);

  g_assert_cmpint (size->type, ==, type);
  g_assert_cmpint (mpz_cmp_ui (size->n_leaves, n_leaves), ==, 0);
}

static GsTraceVerdict *
judge (const GsTrace *trace)
{
  guint64 result;

  g_assert_true (gs_trace_get_result (trace, &result));
  return gs_trace_verdict_new (trace->method, trace->board, trace->rules, result, &no_limits, NULL);
}

static guint
multiply_facings (const GsBoard *board)
{
  guint product = 1;

  for (guint cell = 0; cell < gs_board_area (board); cell++)
    product *= "1424411"[board->cells[cell] - '0'] - '0';
  return product;
}

static void
test_surveillance (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint64 n_pruned = 0;

  for (guint i = 0; i < N_BOARDS; i++) {
    g_autoptr (GsBoard) board =
        random_board (rand, GS_KIND_SURVEILLANCE, 5, "00000000000000001234566");
    g_autoptr (GsTrace) plain = run ("backtrack", board, GS_NO_RULES);
    g_autoptr (GsTrace) pruned = run ("prune", board, GS_NO_RULES);
    g_autoptr (GsTrace) greedy = run ("greedy", board, GS_NO_RULES);
    g_autoptr (GsLayout) layout = gs_camera_trace_dup_layout (pruned);
    g_autoptr (GsTraceVerdict) verdict = judge (greedy);
    guint64 answer = solve (board, GS_NO_RULES);

    g_assert_cmpuint (plain->best_cost, ==, answer);
    g_assert_cmpuint (plain->n_leaves, ==, multiply_facings (board));
    assert_size (plain, GS_TRACE_SIZE_EXACT, multiply_facings (board));

    /* Pruning skips only leaves that would not have been improvements. */
    g_assert_cmpuint (layout->blind_cells, ==, answer);
    g_assert_cmpuint (pruned->n_finds, ==, plain->n_finds);
    g_assert_cmpuint (pruned->n_leaves + pruned->n_pruned, <=, plain->n_leaves);
    n_pruned += pruned->n_pruned;

    g_assert_cmpuint (greedy->n_leaves, ==, 1);
    g_assert_cmpuint (greedy->best_cost, >=, answer);
    g_assert_cmpint (verdict->is_right, ==, greedy->best_cost == answer);
  }
  g_assert_cmpuint (n_pruned, >, N_BOARDS);
}

static void
test_cells_shown_are_those_counted (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (guint i = 0; i < N_BOARDS / 3; i++) {
    g_autoptr (GsBoard) board = random_board (rand, GS_KIND_SURVEILLANCE, 5, "000000000000123456");
    g_autoptr (GsTrace) trace = start ("prune", board, GS_NO_RULES);
    guint n_blind = gs_board_count (board, "0");

    while (gs_trace_step (trace, GS_TRACE_FORWARDS) && trace->event != GS_TRACE_END) {
      g_autoptr (GsLayout) layout = gs_camera_trace_dup_layout (trace);
      g_autoptr (GArray) cells = gs_camera_trace_dup_cells (trace);

      if (trace->event == GS_TRACE_PRUNE)
        g_assert_cmpuint (cells->len, >=, trace->best_cost);
      else
        g_assert_cmpuint (cells->len, ==, ABS ((int) n_blind - (int) layout->blind_cells));
      n_blind = layout->blind_cells;
      g_assert_cmpuint (trace->method->puzzle->get_cost (trace->state), ==, n_blind);
    }
  }
}

static guint
get_chosen (const GsTrace *trace)
{
  guint cells = 0;

  for (guint i = 0; i < trace->path->len; i++)
    cells |= 1U << g_array_index (trace->path, GsTraceMove, i).cell;
  return cells;
}

/* As a student would count: by a set of the groups walked. */
static void
assert_paths_count_each_group_once (const GsBoard *board, GsRules rules)
{
  g_autoptr (GsTrace) trace = start ("paths", board, rules);
  g_autoptr (GHashTable) found = g_hash_table_new (NULL, NULL);
  g_autoptr (GsTraceVerdict) verdict = NULL;
  guint missed = 0;

  while (gs_trace_step (trace, GS_TRACE_FORWARDS)) {
    if (gs_trace_is_at_leaf (trace) && trace->event != GS_TRACE_MISS)
      g_assert_cmpint (g_hash_table_add (found, GUINT_TO_POINTER (get_chosen (trace))), ==,
                       trace->event == GS_TRACE_FIND);
  }
  verdict = judge (trace);
  g_assert_cmpint (verdict->is_right, ==, trace->n_finds == solve (board, rules));
  g_assert_cmpuint (verdict->cells->len, ==, verdict->is_right ? 0 : gs_group_size (rules));
  for (guint i = 0; i < verdict->cells->len; i++)
    missed |= 1U << g_array_index (verdict->cells, guint, i);
  g_assert_false (g_hash_table_contains (found, GUINT_TO_POINTER (missed)));
}

static void
test_princesses (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (guint i = 0; i < N_BOARDS; i++) {
    g_autoptr (GsBoard) board = random_board (rand, GS_KIND_PRINCESSES, 4, "SSSYYY.");
    guint k = g_rand_int_range (rand, 1, 9);
    GsRules rules = gs_group_rules (k, g_rand_int_range (rand, 0, (gint32) k + 2));
    g_autoptr (GsTrace) combinations = run ("combinations", board, rules);
    g_autoptr (GsTrace) grown = run ("grow", board, rules);
    guint n_seats = gs_board_count (board, "SY");
    guint binomial = 1;

    for (guint j = 0; j < k; j++)
      binomial = binomial * (n_seats - j) / (j + 1);
    g_assert_cmpuint (combinations->n_finds, ==, solve (board, rules));
    g_assert_cmpuint (combinations->n_leaves, ==, binomial);
    assert_size (combinations, GS_TRACE_SIZE_EXACT, binomial);

    g_assert_cmpuint (grown->n_finds, ==, combinations->n_finds);
    g_assert_cmpuint (grown->n_leaves, ==, solve (board, gs_group_rules (k, 0)));
    assert_size (grown, GS_TRACE_SIZE_EXACT, grown->n_leaves);

    assert_paths_count_each_group_once (board, rules);
  }
}

static void
test_greedy_goes_wrong (void)
{
  /* The first camera takes the row, which is all that the second can see. */
  g_autoptr (GsBoard) board = gs_board_new_from_literal (GS_KIND_SURVEILLANCE, "1001/0666");
  g_autoptr (GsTrace) trace = run ("greedy", board, GS_NO_RULES);
  g_autoptr (GsTraceVerdict) verdict = judge (trace);

  g_assert_false (verdict->is_right);
  g_assert_true (g_str_has_prefix (verdict->text, "Wrong: the answer is 0, not 1."));
}

static void
test_paths_go_wrong (void)
{
  static const guint tee[] = { 0, 1, 2, 4 };
  g_autoptr (GsBoard) board = gs_board_new_from_literal (GS_KIND_PRINCESSES, "SSS/YSY");
  g_autoptr (GsTrace) trace = run ("paths", board, gs_group_rules (4, 4));
  g_autoptr (GsTraceVerdict) verdict = judge (trace);

  g_assert_true (g_str_has_prefix (verdict->text, "Wrong: the answer is 1, not 0."));
  g_assert_cmpmem (verdict->cells->data, verdict->cells->len * sizeof (guint), tee, sizeof tee);
}

static void
test_huge_search_says_how_long (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  g_autoptr (GsBoard) board = random_board_of_size (rand, GS_KIND_SURVEILLANCE, 5, 10, "1");
  g_autoptr (GsTrace) trace = start ("backtrack", board, GS_NO_RULES);
  g_autoptr (GsTraceSize) size = gs_trace_size_new (trace->method, board, GS_NO_RULES);
  g_autofree char *leaves = gs_trace_size_describe (size);
  g_autofree char *time = gs_trace_size_describe_time (size);

  g_assert_cmpstr (leaves, ==, "1.3e30");
  g_assert_true (g_str_has_suffix (time, "about 4.0e15 years."));
}

static void
test_sampled_size_is_close (void)
{
  g_autoptr (GsBoard) board = gs_board_new (GS_KIND_PRINCESSES, 16, 16);

  for (guint k = 8; k <= 14; k += 3) {
    GsRules rules = gs_group_rules (k, 0);
    g_autoptr (GsSolution) solution = gs_solve (board, rules, &no_limits);
    g_autoptr (GsTraceSize) size =
        gs_trace_size_new (gs_trace_find_method (board->kind, "grow", NULL), board, rules);

    g_assert_cmpint (size->type, ==, GS_TRACE_SIZE_ROUGH);
    g_assert_cmpfloat_with_epsilon (mpz_get_d (size->n_leaves) / mpz_get_d (solution->answer), 1,
                                    0.25);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/trace/methods/surveillance", test_surveillance);
  g_test_add_func ("/trace/methods/cells-shown-are-those-counted",
                   test_cells_shown_are_those_counted);
  g_test_add_func ("/trace/methods/princesses", test_princesses);
  g_test_add_func ("/trace/methods/greedy-goes-wrong", test_greedy_goes_wrong);
  g_test_add_func ("/trace/methods/paths-go-wrong", test_paths_go_wrong);
  g_test_add_func ("/trace/methods/huge-search-says-how-long", test_huge_search_says_how_long);
  g_test_add_func ("/trace/methods/sampled-size-is-close", test_sampled_size_is_close);
  return g_test_run ();
}
