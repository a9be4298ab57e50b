#include "cli/commands.h"
#include "lib/formats/stated-answers.h"
#include "lib/princesses/solver.h"
#include "lib/surveillance/solver.h"

#include <glib/gi18n.h>
#include <stdio.h>

typedef struct {
  gboolean json;
  gboolean layouts;
  gboolean heat;
} Options;

/* The JSON holds only numbers and fixed words, and a heat map may have a million entries, so it
 * is printed as it goes instead of being built as a tree. */
static void
print_count (const mpz_t count, gboolean known)
{
  if (!known) {
    fputs ("null", stdout);
    return;
  }
  putchar ('"');
  mpz_out_str (stdout, 10, count);
  putchar ('"');
}

static void
print_cameras (const GsLayout *layout)
{
  putchar ('[');
  for (guint i = 0; i < layout->n_cameras; i++) {
    const GsCamera *camera = &layout->cameras[i];

    printf ("%s{\"row\":%u,\"column\":%u,\"type\":%u,\"facing\":\"%s\"}", i > 0 ? "," : "",
            camera->cell / layout->board->columns + 1, camera->cell % layout->board->columns + 1,
            camera->type, gs_facing_name (camera->facing));
  }
  putchar (']');
}

static void
print_surveillance_details (const GsSolution *solution, gboolean with_extras)
{
  static const char *const uniqueness[] = {
    [GS_UNIQUENESS_UNKNOWN] = "null",
    [GS_UNIQUENESS_UNIQUE] = "true",
    [GS_UNIQUENESS_SEVERAL] = "false",
  };
  const GsSurveillanceSolution *self = gs_surveillance_solution (solution);

  fputs (",\"lower_bound\":", stdout);
  print_count (solution->lower_bound, solution->has_answer);
  fputs (",\"cameras\":", stdout);
  if (self->layout != NULL)
    print_cameras (self->layout);
  else
    fputs ("null", stdout);

  if (with_extras) {
    g_auto (GsCount) count = GS_COUNT_INIT (count);
    gboolean all = self->best_layouts != NULL && gs_best_layouts_count (self->best_layouts, count);

    printf (",\"unique\":%s,\"best_layouts\":", uniqueness[self->uniqueness]);
    print_count (count, all);
  }
}

static void
print_heat (const GsHeat *heat, const GsBoard *board)
{
  g_auto (GsCount) count = GS_COUNT_INIT (count);

  for (guint cell = 0; cell < gs_board_area (board); cell++) {
    fputs (cell == 0 ? "[[" : cell % board->columns == 0 ? "],[" : ",", stdout);
    gs_heat_get (heat, cell, count);
    print_count (count, TRUE);
  }
  fputs ("]]", stdout);
}

static void
print_princesses_details (const GsSolution *solution, gboolean with_extras)
{
  const GsHeat *heat = gs_princesses_solution (solution)->heat;

  if (!with_extras)
    return;
  fputs (",\"heat\":", stdout);
  if (heat != NULL)
    print_heat (heat, solution->board);
  else
    fputs ("null", stdout);
}

static const struct {
  glong extras_option; /* the member of Options that asks for this puzzle's extras */
  void (*print_details) (const GsSolution *solution, gboolean with_extras);
} puzzles[GS_N_KINDS] = {
  [GS_KIND_SURVEILLANCE] = { G_STRUCT_OFFSET (Options, layouts), print_surveillance_details },
  [GS_KIND_PRINCESSES] = { G_STRUCT_OFFSET (Options, heat), print_princesses_details },
};

static void
print_json (const GsSolution *solution, gboolean with_extras)
{
  const GsBoard *board = solution->board;

  printf ("{\"kind\":\"%s\",\"rows\":%u,\"columns\":%u,\"proven\":%s,\"answer\":",
          gs_puzzle_get (board->kind)->id, board->rows, board->columns,
          solution->proven ? "true" : "false");
  print_count (solution->answer, solution->has_answer);
  puzzles[board->kind].print_details (solution, with_extras);
  puts ("}");
}

static void
print_answer (const GsSolution *solution)
{
  if (solution->proven)
    mpz_out_str (stdout, 10, solution->answer);
  puts (solution->proven ? "" : "?");
}

static void
explain_stop (const GsImportedCase *imported, const GsSolution *solution)
{
  g_autofree char *place = gs_cli_locate_case (imported);

  if (solution->proven || !solution->has_answer) {
    gs_cli_note ("%s: %s", place, solution->stopped->message);
    return;
  }

  g_autofree char *least = gs_count_to_string (solution->lower_bound);
  g_autofree char *most = gs_count_to_string (solution->answer);
  g_autofree char *bounds = g_strdup_printf (_ ("the answer is from %1$s to %2$s"), least, most);

  gs_cli_note ("%s: %s; %s", place, solution->stopped->message, bounds);
}

/* Returns whether the answer was proven. */
static gboolean
solve_case (const GsCli *cli, const Options *options, const GsImportedCase *imported)
{
  const GsBoard *board = imported->item->board;
  gboolean with_extras = G_STRUCT_MEMBER (gboolean, options, puzzles[board->kind].extras_option);
  GsBudget budget = gs_cli_start_budget (cli);
  g_autoptr (GsSolution) answer = gs_solve (board, imported->rules, &budget);
  g_autoptr (GsSolution) solution =
      with_extras && answer->proven ? gs_solve_extras (answer, &budget) : gs_solution_ref (answer);
  g_autoptr (GError) disagreement = gs_stated_answer_compare (imported, solution);

  if (options->json)
    print_json (solution, with_extras);
  else
    print_answer (solution);
  fflush (stdout);
  if (solution->stopped != NULL)
    explain_stop (imported, solution);
  if (disagreement != NULL)
    gs_cli_note_error (disagreement);
  return solution->proven;
}

GsExit
gs_command_solve (GsCli *cli, GError **error)
{
  Options options = { 0 };
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &options.json, N_ ("Print a JSON object for each board"),
      NULL },
    { "layouts", 0, 0, G_OPTION_ARG_NONE, &options.layouts,
      N_ ("With --json: count the best layouts of a Surveillance board"), NULL },
    { "heat", 0, 0, G_OPTION_ARG_NONE, &options.heat,
      N_ ("With --json: add the heat map of a Seven Princesses board"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GsImport) import = NULL;
  GsExit status = GS_EXIT_DONE;

  if (!gs_cli_parse (cli, GS_OPTIONS_CASE | GS_OPTIONS_BUDGET, entries, error))
    return GS_EXIT_TROUBLE;
  if ((options.layouts || options.heat) && !options.json)
    return gs_cli_usage_error (error, _ ("--layouts and --heat need --json"));
  if (!(import = gs_cli_load (cli, cli->arguments, error)))
    return GS_EXIT_TROUBLE;
  for (guint i = 0; i < import->cases->len && !ferror (stdout); i++) {
    if (!solve_case (cli, &options, gs_import_get_case (import, i)))
      status = GS_EXIT_LIMIT;
  }
  return status;
}
