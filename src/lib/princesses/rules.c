#include "lib/princesses/rules.h"

#include <glib/gi18n-lib.h>

#define CONTEST_SIDE 5

static void
check_limits (const GsBoard *board, GsRules rules, GArray *checks)
{
  guint missing = gs_board_count (board, ".");

  if (board->rows == CONTEST_SIDE && board->columns == CONTEST_SIDE)
    gs_checks_add (checks, g_strdup (_ ("Size is 5 × 5")), NULL);
  else
    gs_checks_add (checks, g_strdup (_ ("Size is not 5 × 5")),
                   g_strdup_printf ("size %u x %u, must be 5 x 5", board->rows, board->columns));

  if (missing == 0)
    gs_checks_add (checks, g_strdup (_ ("Every cell is a seat")), NULL);
  else
    gs_checks_add (checks,
                   g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u cell has no seat",
                                                 "%u cells have no seat", missing),
                                    missing),
                   g_strdup_printf ("cells without a seat (.): %u, must be 0", missing));

  if (gs_rules_equal (rules, GS_CONTEST_RULES))
    gs_checks_add (checks, g_strdup (_ ("Rules are K = 7, T = 4")), NULL);
  else
    gs_checks_add (
        checks, g_strdup (_ ("Rules are not K = 7, T = 4")),
        g_strdup_printf ("K = %u and T = %u, must be 7 and 4", rules.group_size, rules.min_s));
}

static char *
describe_rules (GsRules rules)
{
  g_autofree char *groups = g_strdup_printf (
      _ ("A group is a set of seats, exactly %1$u in number, connected through shared edges. It may branch, like a T or a +. A group is valid when at least %2$u of its seats are S."),
      rules.group_size, rules.min_s);

  return g_strjoin (
      "\n\n",
      _ ("A classroom is a grid of seats. Each holds an ally (S) or a rival (Y); a dot marks a place with no seat."),
      groups, _ ("The answer is the number of different valid groups."), NULL);
}

const GsPuzzle gs_princesses_puzzle = {
  .id = "princesses",
  .name = N_ ("Seven Princesses"),
  .answer_name = N_ ("Valid groups"),
  .cells = "SY.",
  .blank = GS_SEAT_Y,
  .default_brush = GS_SEAT_S,
  .contest_side = CONTEST_SIDE,
  .has_rules = TRUE,
  .implies_size = TRUE,
  .check_limits = check_limits,
  .describe_rules = describe_rules,
};
