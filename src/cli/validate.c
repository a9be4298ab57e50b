#include "cli/commands.h"

#include <stdio.h>

static gboolean
print_breaches (const GsImportedCase *imported)
{
  g_autoptr (GArray) checks = gs_check_limits (imported->item->board, imported->item->rules);
  g_autofree char *place = gs_cli_locate_case (imported);
  gboolean any = FALSE;

  for (guint i = 0; i < checks->len; i++) {
    const GsCheck *check = &g_array_index (checks, GsCheck, i);

    if (!check->passed)
      printf ("%s: %s\n", place, check->breach);
    any |= !check->passed;
  }
  return any;
}

GsExit
gs_command_validate (GsCli *cli, GError **error)
{
  g_autoptr (GsImport) import = NULL;
  GsExit status = GS_EXIT_DONE;

  if (!gs_cli_parse (cli, GS_OPTIONS_CASE, NULL, error) ||
      !(import = gs_cli_load (cli, cli->arguments, error)))
    return GS_EXIT_TROUBLE;
  for (guint i = 0; i < import->cases->len; i++) {
    if (print_breaches (gs_import_get_case (import, i)))
      status = GS_EXIT_NO;
  }
  return status;
}
