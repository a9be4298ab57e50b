#include "cli/commands.h"
#include "lib/reason/reasoner.h"

#include <glib/gi18n.h>
#include <stdio.h>

static void
print_json (const GsExplanation *explanation)
{
  json_t *object = explanation != NULL ? gs_explanation_to_json (explanation)
                                       : json_pack ("{sn sn}", "difficulty", "steps");

  json_dumpf (object, stdout, JSON_COMPACT);
  putchar ('\n');
  json_decref (object);
}

static void
print_words (const GsExplanation *explanation)
{
  GsDifficulty difficulty = explanation->difficulty;

  for (guint i = 0; i < explanation->steps->len; i++) {
    g_autofree char *text = gs_deduction_dup_text (gs_explanation_get_step (explanation, i));

    printf ("%u. %s\n", i + 1, text);
  }
  puts (explanation->conclusion);

  /* The level is spelt as --difficulty takes it. */
  printf (_ ("Difficulty: %s"),
          difficulty != GS_DIFFICULTY_NONE ? gs_difficulty_get_id (difficulty) : _ ("none"));
  putchar ('\n');
}

static GsExit
explain_case (const GsCli *cli, gboolean json, const GsImportedCase *imported)
{
  GsBudget budget = gs_cli_start_budget (cli);
  g_autoptr (GError) error = NULL;
  g_autoptr (GsExplanation) explanation =
      gs_explain (imported->item->board, imported->item->rules, &budget, &error);

  /* A board that cannot be explained still gets its line, so that lines and boards keep in step. */
  if (json)
    print_json (explanation);
  else if (explanation != NULL)
    print_words (explanation);
  fflush (stdout);
  if (explanation != NULL)
    return GS_EXIT_DONE;

  g_autofree char *place = gs_cli_locate_case (imported);

  gs_cli_note ("%s: %s", place, error->message);
  return gs_cli_exit_for (error);
}

GsExit
gs_command_explain (GsCli *cli, GError **error)
{
  gboolean json = FALSE;
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print a JSON object for each board"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GsImport) import = NULL;
  GsExit status = GS_EXIT_DONE;

  if (!gs_cli_parse (cli, GS_OPTIONS_CASE | GS_OPTIONS_BUDGET, entries, error) ||
      !(import = gs_cli_load (cli, cli->arguments, error)))
    return GS_EXIT_TROUBLE;
  for (guint i = 0; i < import->cases->len && !ferror (stdout); i++) {
    if (!json && import->cases->len > 1) {
      fputs (i > 0 ? "\n" : "", stdout);
      printf (_ ("Case %u"), i + 1);
      putchar ('\n');
    }

    GsExit result = explain_case (cli, json, gs_import_get_case (import, i));

    status = MAX (status, result);
  }
  return status;
}
