#include "lib/princesses/solver.h"
#include "lib/solve/solution-json.h"

#include <glib/gi18n-lib.h>

static void
print_heat (FILE *file, const GsHeat *heat, const GsBoard *board)
{
  g_auto (GsCount) count = GS_COUNT_INIT (count);

  for (guint cell = 0; cell < gs_board_area (board); cell++) {
    fputs (cell == 0 ? "[[" : cell % board->columns == 0 ? "],[" : ",", file);
    gs_heat_get (heat, cell, count);
    gs_json_print_count (file, count, TRUE);
  }
  fputs ("]]", file);
}

static void
print_members (FILE *file, const GsSolution *solution, gboolean with_extras)
{
  const GsHeat *heat = gs_princesses_solution (solution)->heat;

  if (!with_extras)
    return;
  fputs (",\"heat\":", file);
  if (heat != NULL)
    print_heat (file, heat, solution->board);
  else
    fputs ("null", file);
}

const GsSolutionJson gs_princesses_json = {
  .extras_option = "heat",
  .extras_help = N_ ("With --json: add the heat map of a Seven Princesses board"),
  .print_members = print_members,
};
