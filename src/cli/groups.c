#include "lib/princesses/groups.h"
#include "cli/commands.h"

#include <glib/gi18n.h>
#include <stdio.h>

#define DEFAULT_COUNT 100
#define GROUPS_A_CALL 4096

static void
print_group (const guint *cells, guint size, guint columns)
{
  for (guint i = 0; i < size; i++)
    printf ("%u,%u%c", cells[i] / columns + 1, cells[i] % columns + 1, i + 1 < size ? ' ' : '\n');
}

/* Prints from @next up to, but without, @end. */
static gboolean
print_range (GsGroups *groups, const GsSolution *solution, mpz_t next, const mpz_t end,
             const GsBudget *budget, GError **error)
{
  gsize size = gs_group_size (solution->rules);
  g_autofree guint *cells = g_new (guint, GROUPS_A_CALL * size);
  g_auto (GsCount) left = GS_COUNT_INIT (left);

  while (mpz_cmp (next, end) < 0 && !ferror (stdout)) {
    mpz_sub (left, end, next);

    guint n_groups = mpz_cmp_ui (left, GROUPS_A_CALL) < 0 ? mpz_get_ui (left) : GROUPS_A_CALL;

    if (!gs_groups_get (groups, next, n_groups, cells, budget, error))
      return FALSE;
    for (guint i = 0; i < n_groups; i++)
      print_group (&cells[i * size], size, solution->board->columns);
    mpz_add_ui (next, next, n_groups);
  }
  return TRUE;
}

static gboolean
list_groups (const GsImportedCase *imported, const mpz_t from, const mpz_t count,
             const GsBudget *budget, GError **error)
{
  g_autoptr (GsSolution) solution = gs_solve (imported->item->board, imported->item->rules, budget);
  g_auto (GsCount) first = GS_COUNT_INIT (first);
  g_auto (GsCount) end = GS_COUNT_INIT (end);

  if (!solution->proven) {
    g_propagate_error (error, g_error_copy (solution->stopped));
    return FALSE;
  }
  mpz_sub_ui (first, from, 1);
  mpz_add (end, first, count);
  if (mpz_cmp (first, solution->answer) >= 0 || mpz_cmp (end, solution->answer) < 0) {
    g_autofree char *total = gs_count_to_string (solution->answer);

    gs_cli_note (_ ("Valid groups in all: %s"), total);
  }
  if (mpz_cmp (end, solution->answer) > 0)
    mpz_set (end, solution->answer);
  if (mpz_cmp (first, end) >= 0)
    return TRUE;

  g_autoptr (GsGroups) groups = gs_groups_new (solution, GS_NO_CELL, budget, error);

  return groups != NULL && print_range (groups, solution, first, end, budget, error);
}

GsExit
gs_command_groups (GsCli *cli, GError **error)
{
  g_autofree char *from_text = NULL;
  g_autofree char *count_text = NULL;
  const GOptionEntry entries[] = {
    { "from", 0, 0, G_OPTION_ARG_STRING, &from_text, N_ ("Start at group I, counting from 1"),
      "I" },
    { "count", 0, 0, G_OPTION_ARG_STRING, &count_text, N_ ("Print at most N groups (default: 100)"),
      "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GsCount) from = GS_COUNT_INIT (from);
  g_auto (GsCount) count = GS_COUNT_INIT (count);
  g_autoptr (GsImport) import = NULL;

  if (!gs_cli_parse (cli, GS_OPTIONS_CASE | GS_OPTIONS_BUDGET, entries, error))
    return GS_EXIT_TROUBLE;
  if (!gs_count_parse (from, from_text != NULL ? from_text : "1") || mpz_sgn (from) == 0)
    return gs_cli_usage_error (error, _ ("--from must be a whole number above 0"));
  if (!gs_count_parse (count, count_text != NULL ? count_text : G_STRINGIFY (DEFAULT_COUNT)))
    return gs_cli_usage_error (error, _ ("--count must be a whole number"));
  if (!(import = gs_cli_load (cli, cli->arguments, error)) ||
      !gs_cli_require_one_case (import->cases->len, error))
    return GS_EXIT_TROUBLE;

  const GsImportedCase *imported = gs_import_get_case (import, 0);
  GsBudget budget = gs_cli_start_budget (cli);

  if (imported->item->board->kind != GS_KIND_PRINCESSES) {
    g_set_error (error, GS_ERROR, GS_ERROR_INVALID, _ ("Only Seven Princesses boards have groups"));
    return GS_EXIT_TROUBLE;
  }
  return list_groups (imported, from, count, &budget, error) ? GS_EXIT_DONE
                                                             : gs_cli_exit_for (*error);
}
