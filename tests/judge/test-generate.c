#include "judge/fixtures.h"
#include "lib/setter/generate.h"
#include "lib/surveillance/setter/setter.h"
#include "lib/surveillance/solver.h"

static const GsBudget one_thread = { .threads = 1 };

static GsGeneratorOptions
order_of (GsKind kind, guint rows, guint columns)
{
  GsGeneratorOptions order = gs_generator_options_new (kind, gs_contest_rules (kind));

  order.rows = rows;
  order.columns = columns;
  order.seconds = 60;
  return order;
}

static const GsBoard *
board_at (const GPtrArray *cases, guint index)
{
  return ((const GsCase *) cases->pdata[index])->board;
}

static GsBoard *
make_with_answer (GsGeneratorOptions order, guint answer, GsCase **nearest, GError **error)
{
  g_auto (GsCount) wanted = GS_COUNT_INIT (wanted);

  mpz_set_ui (wanted, answer);
  order.answer = wanted;

  g_autoptr (GPtrArray) cases = gs_generate (&order, 1, answer, &one_thread, nearest, error);

  return cases != NULL ? gs_board_ref (board_at (cases, 0)) : NULL;
}

static gboolean
has_unique_layout (const GsBoard *board)
{
  g_autoptr (GsSolution) plain = gs_solve (board, gs_contest_rules (board->kind), NULL);
  g_autoptr (GsSolution) extended = gs_solve_extras (plain, NULL);

  return gs_surveillance_solution (extended)->uniqueness == GS_UNIQUENESS_UNIQUE;
}

static void
assert_is_made (GsGeneratorOptions order, guint answer)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GsBoard) board = make_with_answer (order, answer, NULL, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (board->rows, ==, order.rows);
  g_assert_cmpuint (board->columns, ==, order.columns);
  g_assert_cmpint (right_answer (board, order.rules), ==, answer);
  if (order.values[GS_GENERATE_CAMERAS].number != GS_ANY)
    g_assert_cmpuint (gs_board_count (board, GS_CAMERAS), ==,
                      order.values[GS_GENERATE_CAMERAS].number);
  if (order.values[GS_GENERATE_UNIQUE].on)
    g_assert_true (has_unique_layout (board));
}

static void
assert_is_impossible (GsGeneratorOptions order, guint answer)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (make_with_answer (order, answer, NULL, &error));
  g_assert_error (error, GS_ERROR, GS_ERROR_IMPOSSIBLE);
}

static void
test_random (void)
{
  GsGeneratorOptions order = order_of (GS_KIND_SURVEILLANCE, 5, 10);

  order.values[GS_GENERATE_CAMERAS].number = 6;
  order.density = 0.2;
  strcpy (order.values[GS_GENERATE_TYPES].cells, "24");

  g_autoptr (GPtrArray) cases = gs_generate (&order, 20, 7, &one_thread, NULL, NULL);
  g_autoptr (GPtrArray) again = gs_generate (&order, 20, 7, &one_thread, NULL, NULL);
  g_autoptr (GPtrArray) others = gs_generate (&order, 20, 8, &one_thread, NULL, NULL);

  g_assert_cmpuint (cases->len, ==, 20);
  for (guint i = 0; i < cases->len; i++) {
    g_assert_cmpuint (gs_board_count (board_at (cases, i), "24"), ==, 6);
    g_assert_cmpuint (gs_board_count (board_at (cases, i), "6"), ==, 10);
    g_assert_cmpuint (gs_board_count (board_at (cases, i), "0"), ==, 34);
    g_assert_true (gs_board_equal (board_at (cases, i), board_at (again, i)));
    g_assert_false (gs_board_equal (board_at (cases, i), board_at (others, i)));
  }
}

static void
test_surveillance_answers (void)
{
  GsGeneratorOptions order = order_of (GS_KIND_SURVEILLANCE, 8, 8);

  for (guint answer = 0; answer <= 64; answer += 8)
    assert_is_made (order, answer);
  order.values[GS_GENERATE_UNIQUE].on = TRUE;
  order.values[GS_GENERATE_CAMERAS].number = 4;
  for (guint answer = 0; answer <= 50; answer += 10)
    assert_is_made (order, answer);
  order.values[GS_GENERATE_CAMERAS].number = 8;
  assert_is_made (order, 13);
}

/* Every order for a tiny board is settled, and the same way as by looking at all its boards. */
static void
test_tiny_orders_are_decided (void)
{
  gboolean exists[4][4][2] = { 0 }; /* by cameras, answer and uniqueness */

  for (guint code = 0; code < 7 * 7 * 7; code++) {
    const char literal[] = { '0' + code % 7, '0' + code / 7 % 7, '0' + code / 49, '\0' };
    g_autoptr (GsBoard) board = gs_board_new_from_literal (GS_KIND_SURVEILLANCE, literal);
    gboolean *found = exists[gs_board_count (board, GS_CAMERAS)][right_answer (board, GS_NO_RULES)];

    found[FALSE] = found[has_unique_layout (board)] = TRUE;
  }
  for (guint code = 0; code < 4 * 4 * 2; code++) {
    GsGeneratorOptions order = order_of (GS_KIND_SURVEILLANCE, 1, 3);
    guint answer = code / 4 % 4;

    order.values[GS_GENERATE_CAMERAS].number = (int) code % 4;
    order.values[GS_GENERATE_UNIQUE].on = (int) code / 16;
    (exists[order.values[GS_GENERATE_CAMERAS].number][answer][order.values[GS_GENERATE_UNIQUE].on]
         ? assert_is_made
         : assert_is_impossible) (order, answer);
  }
}

static void
test_princesses_answers (void)
{
  GsGeneratorOptions order = order_of (GS_KIND_PRINCESSES, 5, 5);

  for (guint answer = 0; answer <= 3546; answer += 197)
    assert_is_made (order, answer);
  assert_is_made (order, 1);
  assert_is_made (order, 3545);
  assert_is_made (order_of (GS_KIND_PRINCESSES, 9, 7), 10000);
  order.rules = gs_group_rules (3, 2);
  assert_is_made (order, 50);
}

static void
test_impossible (void)
{
  GsGeneratorOptions dominoes = order_of (GS_KIND_PRINCESSES, 2, 2);
  GsGeneratorOptions crowded = order_of (GS_KIND_SURVEILLANCE, 2, 2);

  assert_is_impossible (order_of (GS_KIND_PRINCESSES, 5, 5), 3547);
  assert_is_impossible (order_of (GS_KIND_SURVEILLANCE, 8, 8), 65);
  dominoes.rules = gs_group_rules (2, 2);
  assert_is_impossible (dominoes, 3);
  crowded.values[GS_GENERATE_CAMERAS].number = 5;
  assert_is_impossible (crowded, 0);
}

/* Even in a corner, a camera takes two walls to blind, so 61 is the most; but nothing proves it. */
static void
test_undecided_offers_nearest (void)
{
  GsGeneratorOptions order = order_of (GS_KIND_SURVEILLANCE, 8, 8);
  g_autoptr (GsCase) nearest = NULL;
  g_autoptr (GError) error = NULL;

  order.values[GS_GENERATE_CAMERAS].number = 1;
  order.seconds = 0.2;
  g_assert_null (make_with_answer (order, 62, &nearest, &error));
  g_assert_error (error, GS_ERROR, GS_ERROR_TIME_LIMIT);

  g_autofree char *ending =
      g_strdup_printf ("has the answer %d", (int) right_answer (nearest->board, order.rules));

  g_assert_true (g_str_has_suffix (error->message, ending));
  g_assert_cmpstr (nearest->name, ==, "");
  g_assert_cmpuint (gs_board_count (nearest->board, GS_CAMERAS), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/generate/random", test_random);
  g_test_add_func ("/generate/answers/surveillance", test_surveillance_answers);
  g_test_add_func ("/generate/answers/princesses", test_princesses_answers);
  g_test_add_func ("/generate/answers/tiny", test_tiny_orders_are_decided);
  g_test_add_func ("/generate/answers/impossible", test_impossible);
  g_test_add_func ("/generate/answers/undecided", test_undecided_offers_nearest);
  return g_test_run ();
}
