/* The descriptor of Seven Princesses. */
#include "lib/princesses/guide.h"
#include "lib/princesses/play.h"
#include "lib/princesses/problem/problem.h"
#include "lib/princesses/reason/reasoner.h"
#include "lib/princesses/setter/setter.h"
#include "lib/princesses/solver.h"
#include "lib/princesses/trace.h"
#include "lib/princesses/what-if.h"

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

  if (gs_rules_equal (rules, gs_contest_rules (board->kind)))
    gs_checks_add (checks, g_strdup (_ ("Rules are K = 7, T = 4")), NULL);
  else
    gs_checks_add (checks, g_strdup (_ ("Rules are not K = 7, T = 4")),
                   g_strdup_printf ("K = %u and T = %u, must be 7 and 4", gs_group_size (rules),
                                    gs_min_s (rules)));
}

static char *
describe_rules (GsRules rules)
{
  g_autofree char *groups = g_strdup_printf (
      _ ("A group is a set of seats, exactly %1$u in number, connected through shared edges. It may branch, like a T or a +. A group is valid when at least %2$u of its seats are S."),
      gs_group_size (rules), gs_min_s (rules));

  return g_strjoin (
      "\n\n",
      _ ("A classroom is a grid of seats. Each holds an ally (S) or a rival (Y); a dot marks a place with no seat."),
      groups, _ ("The answer is the number of different valid groups."), NULL);
}

static char *
summarize_rules (GsRules rules)
{
  /* Translators: the size of a group, and how many allies a valid one needs. */
  return g_strdup_printf (_ ("%1$u seats, at least %2$u allies"), gs_group_size (rules),
                          gs_min_s (rules));
}

static char *
find_rules_conflict (GsRules rules)
{
  if (gs_min_s (rules) <= gs_group_size (rules))
    return NULL;
  return g_strdup_printf (_ ("A group of %1$u cannot hold %2$u allies, so no group is valid"),
                          gs_group_size (rules), gs_min_s (rules));
}

static const GsParameter parameters[] = {
  [GS_PARAMETER_GROUP_SIZE] = {
    .key = "GroupSize",
    .option = "group-size",
    .symbol = "K",
    .label = N_ ("Seats in a group"),
    .help = N_ ("Seats in a group (default: the document’s, or 7)"),
    .least = 1,
    .most = GS_MAX_GROUP_SIZE,
    .contest = 7,
  },
  [GS_PARAMETER_MIN_S] = {
    .key = "MinS",
    .option = "min-s",
    .symbol = "T",
    .label = N_ ("Allies needed"),
    .help = N_ ("Fewest S in a valid group (default: the document’s, or 4)"),
    .least = 0,
    .most = GS_MAX_GROUP_SIZE,
    .contest = 4,
  },
};

const GsPuzzle gs_princesses_puzzle = {
  .id = "princesses",
  .name = N_ ("Seven Princesses"),
  .answer_name = N_ ("Valid groups"),
  .cells = "SY.",
  .blank = GS_SEAT_Y,
  .default_brush = GS_SEAT_S,
  .contest_side = CONTEST_SIDE,
  .implies_size = TRUE,
  .notation = { .other_cells = "JH.", .empty = '.', .picture_cells = 7 },
  .parameters = parameters,
  .n_parameters = G_N_ELEMENTS (parameters),
  .check_limits = check_limits,
  .describe_rules = describe_rules,
  .summarize_rules = summarize_rules,
  .find_rules_conflict = find_rules_conflict,
  .solver = &gs_princesses_solver,
  .what_if = &gs_princesses_what_if,
  .reasoner = &gs_princesses_reasoner,
  .trace_methods = gs_princesses_trace_methods,
  .json = &gs_princesses_json,
  .setter = &gs_princesses_setter,
  .play = &gs_princesses_play,
  .guide = &gs_princesses_guide,
  .problem = &gs_princesses_problem,
};
