/* The descriptor of Surveillance. */
#include "lib/surveillance/guide.h"
#include "lib/surveillance/play.h"
#include "lib/surveillance/problem/problem.h"
#include "lib/surveillance/reason/reasoner.h"
#include "lib/surveillance/setter/setter.h"
#include "lib/surveillance/solver.h"
#include "lib/surveillance/trace.h"
#include "lib/surveillance/what-if.h"

#include <glib/gi18n-lib.h>

#define CONTEST_SIDE 8

static void
check_limits (const GsBoard *board, GsRules rules, GArray *checks)
{
  guint cameras = gs_board_count (board, GS_CAMERAS);
  g_autofree char *number = gs_number_format (cameras);
  char *message = g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "%s camera, limit is %u", "%s cameras, limit is %u", cameras),
      number, GS_CONTEST_CAMERAS);

  if (board->rows <= CONTEST_SIDE && board->columns <= CONTEST_SIDE)
    gs_checks_add (checks, g_strdup (_ ("Size within 8 × 8")), NULL);
  else
    gs_checks_add (checks, g_strdup (_ ("Larger than 8 × 8")),
                   g_strdup_printf ("size %u x %u, limit is 8 x 8", board->rows, board->columns));
  gs_checks_add (checks, message,
                 cameras <= GS_CONTEST_CAMERAS
                     ? NULL
                     : g_strdup_printf ("%u cameras, limit is %u", cameras, GS_CONTEST_CAMERAS));
}

static char *
describe_rules (GsRules rules)
{
  return g_strjoin (
      "\n\n",
      _ ("An office is a grid of floor cells (0), walls (6) and cameras (1 to 5). Each camera may be turned in steps of 90 degrees."),
      _ ("Type 1 watches one direction, type 2 two opposite directions, type 3 two at a right angle, type 4 three, and type 5 all four. Sight runs along a row or column to the next wall or the edge, and passes through other cameras."),
      _ ("A floor cell that no camera watches is blind. Turn the cameras so that as few cells as possible are blind. The answer is that number."),
      NULL);
}

const GsPuzzle gs_surveillance_puzzle = {
  .id = "surveillance",
  .name = N_ ("Surveillance"),
  .answer_name = N_ ("Fewest blind cells"),
  .cells = "0123456",
  .blank = GS_FLOOR,
  .default_brush = GS_WALL,
  .contest_side = CONTEST_SIDE,
  .spaced_cells = TRUE,
  .notation = { .mark = '#', .telltale = GS_WALL },
  .check_limits = check_limits,
  .describe_rules = describe_rules,
  .solver = &gs_surveillance_solver,
  .what_if = &gs_surveillance_what_if,
  .trace_methods = gs_surveillance_trace_methods,
  .json = &gs_surveillance_json,
  .reasoner = &gs_surveillance_reasoner,
  .setter = &gs_surveillance_setter,
  .play = &gs_surveillance_play,
  .guide = &gs_surveillance_guide,
  .problem = &gs_surveillance_problem,
};
