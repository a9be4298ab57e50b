#include "lib/packs/pack.h"
#include "cli/commands.h"
#include "cli/export-job.h"
#include "draw/picture.h"

#include <glib/gi18n.h>

static void
override (char **field, const char *value)
{
  if (value != NULL)
    gs_set_text (field, value);
}

GsExit
gs_command_pack (GsCli *cli, GError **error)
{
  g_autofree char *format = NULL;
  g_autofree char *title = NULL;
  g_autofree char *author = NULL;
  g_autofree char *licence = NULL;
  const GOptionEntry entries[] = {
    { "format", 0, 0, G_OPTION_ARG_STRING, &format, N_ ("The kind of pack"), "zip|dmoj|icpc|cph" },
    { "title", 0, 0, G_OPTION_ARG_STRING, &title, N_ ("The problem’s title, for icpc"), "TEXT" },
    { "author", 0, 0, G_OPTION_ARG_STRING, &author, N_ ("Its author, for icpc"), "TEXT" },
    { "licence", 0, 0, G_OPTION_ARG_STRING, &licence, N_ ("Its licence, for icpc"), "TEXT" },
    G_OPTION_ENTRY_NULL,
  };
  GsPackRequest request = { .illustrate = gs_picture_illustrate };
  g_autoptr (GsDocument) document = NULL;
  GsExportJob job;

  if (!gs_cli_parse (cli, GS_OPTIONS_CASE | GS_OPTIONS_OUTPUT | GS_OPTIONS_BUDGET, entries, error))
    return GS_EXIT_TROUBLE;
  if (format == NULL || !gs_pack_format_from_id (format, &request.format))
    return gs_cli_usage_error (error, _ ("--format must be zip, dmoj, icpc or cph"));
  document = gs_cli_load_document (cli, cli->arguments, error);
  if (document == NULL)
    return GS_EXIT_TROUBLE;
  override (&document->title, title);
  override (&document->author, author);
  override (&document->licence, licence);

  request.destination = &cli->destination;
  gs_cli_start_export (cli, &job, document);
  gs_pack_write (&job, &request, error);
  return gs_cli_finish_export (&job, *error);
}
