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

static char *
join_format_ids (const char *separator)
{
  GString *ids = g_string_new (NULL);

  for (const GsPackFormat *const *format = gs_pack_formats (); *format != NULL; format++)
    g_string_append_printf (ids, "%s%s", ids->len > 0 ? separator : "", (*format)->id);
  return g_string_free (ids, FALSE);
}

static char *
join_language_ids (const char *separator)
{
  GString *ids = g_string_new (NULL);

  for (const GsStatementLanguage *each = gs_statement_languages (); each->id != NULL; each++)
    g_string_append_printf (ids, "%s%s", ids->len > 0 ? separator : "", each->id);
  return g_string_free (ids, FALSE);
}

/* Takes @choices. */
static GsExit
refuse_choice (const char *option, char *choices, GError **error)
{
  g_autofree char *owned = choices;

  return gs_cli_usage_error (error, _ ("%1$s must be one of: %2$s"), option, owned);
}

GsExit
gs_command_pack (GsCli *cli, GError **error)
{
  g_autofree char *formats = join_format_ids ("|");
  g_autofree char *languages = join_language_ids ("|");
  g_autofree char *format = NULL;
  g_autofree char *language = NULL;
  g_autofree char *title = NULL;
  g_autofree char *author = NULL;
  g_autofree char *licence = NULL;
  const GOptionEntry entries[] = {
    { "format", 0, 0, G_OPTION_ARG_STRING, &format, N_ ("The kind of pack"), formats },
    { "language", 0, 0, G_OPTION_ARG_STRING, &language,
      N_ ("The statement’s language, for fps and domjudge"), languages },
    { "title", 0, 0, G_OPTION_ARG_STRING, &title, N_ ("The problem’s title"), "TEXT" },
    { "author", 0, 0, G_OPTION_ARG_STRING, &author, N_ ("Its author"), "TEXT" },
    { "licence", 0, 0, G_OPTION_ARG_STRING, &licence, N_ ("Its licence"), "TEXT" },
    G_OPTION_ENTRY_NULL,
  };
  GsPackRequest request = { .illustrate = gs_picture_illustrate };
  g_autoptr (GsDocument) document = NULL;
  GsExportJob job;

  if (!gs_cli_parse (cli, GS_OPTIONS_CASE | GS_OPTIONS_OUTPUT | GS_OPTIONS_BUDGET, entries, error))
    return GS_EXIT_TROUBLE;
  request.format = format != NULL ? gs_pack_format_find (format) : NULL;
  if (request.format == NULL)
    return refuse_choice ("--format", join_format_ids (", "), error);
  request.language = language != NULL ? gs_statement_language_find (language) : NULL;
  if (language != NULL && request.language == NULL)
    return refuse_choice ("--language", join_language_ids (", "), error);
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
