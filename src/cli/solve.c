#include "cli/commands.h"
#include "lib/formats/stated-answers.h"
#include "lib/solve/solution-json.h"
#include "lib/solve/solver.h"

#include <glib/gi18n.h>
#include <stdio.h>

typedef struct {
  gboolean json;
  gboolean extras[GS_N_KINDS];
} Options;

static void
print_json (const GsSolution *solution, gboolean with_extras)
{
  const GsBoard *board = solution->board;
  const GsSolutionJson *json = gs_puzzle_get (board->kind)->json;

  printf ("{\"kind\":\"%s\",\"rows\":%u,\"columns\":%u,\"proven\":%s,\"answer\":",
          gs_puzzle_get (board->kind)->id, board->rows, board->columns,
          solution->proven ? "true" : "false");
  gs_json_print_count (stdout, solution->answer, solution->has_answer);
  if (json != NULL)
    json->print_members (stdout, solution, with_extras);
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
  gboolean with_extras = options->extras[board->kind];
  GsBudget budget = gs_cli_start_budget (cli);
  g_autoptr (GsSolution) answer = gs_solve (board, imported->item->rules, &budget);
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

static void
add_extras_options (GOptionEntry *entries, Options *options)
{
  for (GsKind kind = 0; kind < GS_N_KINDS; kind++) {
    const GsSolutionJson *json = gs_puzzle_get (kind)->json;

    if (json != NULL && json->extras_option != NULL)
      *entries++ = (GOptionEntry){ .long_name = json->extras_option,
                                   .arg_data = &options->extras[kind],
                                   .description = json->extras_help };
  }
}

GsExit
gs_command_solve (GsCli *cli, GError **error)
{
  Options options = { 0 };
  GOptionEntry entries[GS_N_KINDS + 2] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &options.json, N_ ("Print a JSON object for each board"),
      NULL },
  };
  g_autoptr (GsImport) import = NULL;
  GsExit status = GS_EXIT_DONE;

  add_extras_options (entries + 1, &options);
  if (!gs_cli_parse (cli, GS_OPTIONS_CASE | GS_OPTIONS_BUDGET, entries, error))
    return GS_EXIT_TROUBLE;
  for (GsKind kind = 0; kind < GS_N_KINDS; kind++) {
    if (options.extras[kind] && !options.json)
      return gs_cli_usage_error (error, _ ("--%s needs --json"),
                                 gs_puzzle_get (kind)->json->extras_option);
  }
  if (!(import = gs_cli_load (cli, cli->arguments, error)))
    return GS_EXIT_TROUBLE;
  for (guint i = 0; i < import->cases->len && !ferror (stdout); i++) {
    if (!solve_case (cli, &options, gs_import_get_case (import, i)))
      status = GS_EXIT_LIMIT;
  }
  return status;
}
