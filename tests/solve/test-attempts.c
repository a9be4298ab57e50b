#include "lib/princesses/attempt.h"
#include "lib/surveillance/attempt.h"
#include "lib/surveillance/solver.h"
#include "support/boards.h"

static void
test_hints_reach_the_best (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);

  for (guint round = 0; round < 200; round++) {
    g_autoptr (GsBoard) board =
        random_board (rand, GS_KIND_SURVEILLANCE, 6, "0000000000000000123466");
    g_autoptr (GsSolution) solution = gs_solve (board, gs_contest_rules (board->kind), NULL);
    const GsLayout *best = gs_surveillance_solution (solution)->layout;
    g_autoptr (GsLayout) attempt = gs_attempt_carry_over (NULL, board);
    GsLayout *hint = NULL;
    guint turned = GS_NO_CELL;

    while ((hint = gs_attempt_hint (attempt, best, &turned)) != NULL) {
      for (guint i = 0; i < hint->n_cameras; i++)
        g_assert_cmpint (hint->cameras[i].facing != attempt->cameras[i].facing, ==,
                         hint->cameras[i].cell == turned);
      gs_layout_unref (attempt);
      attempt = hint;
    }
    g_assert_cmpuint (attempt->blind_cells, ==, best->blind_cells);
  }
}

static void
test_facings_survive_an_edit (void)
{
  g_autoptr (GsBoard) before = gs_board_new_from_literal (GS_KIND_SURVEILLANCE, "0100");
  g_autoptr (GsBoard) after = gs_board_new_from_literal (GS_KIND_SURVEILLANCE, "1100");
  g_autoptr (GsLayout) first = gs_attempt_carry_over (NULL, before);
  g_autoptr (GsLayout) turned = gs_attempt_turn (first, 1);
  g_autoptr (GsLayout) carried = gs_attempt_carry_over (turned, after);

  g_assert_null (gs_attempt_turn (first, 0));
  g_assert_cmpuint (carried->cameras[0].facing, ==, GS_NORTH);
  g_assert_cmpuint (carried->cameras[1].facing, ==, GS_EAST);
}

static void
toggle_and_expect (GsSeatAttempt *attempt, const char *cells, const char *expected)
{
  for (const char *cell = cells; *cell != '\0'; cell++)
    gs_seat_attempt_toggle (attempt, *cell - '0');

  g_autofree char *verdict = gs_seat_attempt_describe (attempt);
  g_assert_cmpstr (verdict, ==, expected);
}

static void
test_seat_verdicts (void)
{
  g_autoptr (GsBoard) board = gs_board_new_from_literal (GS_KIND_PRINCESSES, "SYS/SY./YYY");
  g_autoptr (GsSeatAttempt) attempt = gs_seat_attempt_new (board, gs_group_rules (3, 2));

  toggle_and_expect (attempt, "025", "Seats picked: 2 of 3");
  toggle_and_expect (attempt, "3", "Not a group: two pieces"); /* rows do not wrap */
  toggle_and_expect (attempt, "1", "Not a group: 4 seats, needs 3");
  toggle_and_expect (attempt, "3", "A valid group");
  toggle_and_expect (attempt, "24", "Not a group: only 1 S, needs 2");
  toggle_and_expect (attempt, "18", "Not a group: 3 pieces, and only 1 S, needs 2");
  gs_seat_attempt_clear (attempt);
  toggle_and_expect (attempt, "210", "A valid group, but you found it before");
  toggle_and_expect (attempt, "23", "A valid group");
  g_assert_cmpuint (g_hash_table_size (attempt->found), ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/attempt/hints-reach-the-best", test_hints_reach_the_best);
  g_test_add_func ("/attempt/facings-survive-an-edit", test_facings_survive_an_edit);
  g_test_add_func ("/attempt/seat-verdicts", test_seat_verdicts);
  return g_test_run ();
}
