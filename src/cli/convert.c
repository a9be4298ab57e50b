#include "cli/commands.h"
#include "lib/formats/document-file.h"
#include "lib/formats/judge-text.h"

#include <glib/gi18n.h>

typedef struct {
  GsCli *cli;
  const GsDocument *document;
  gboolean no_overlay;
} Job;

typedef struct {
  const char *extension;
  gboolean one_case; /* it cannot hold several */
  GBytes *(*write) (const Job *job, GError **error);
} Format;

static GBytes *
write_document (const Job *job, GError **error)
{
  return gs_document_file_write_checked (job->document, error);
}

static GBytes *
write_judge_text (const Job *job, GError **error)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < job->document->cases->len; i++) {
    if (i > 0)
      g_string_append_c (text, '\n');
    gs_judge_text_append (text, gs_document_get_case (job->document, i)->board);
  }
  return g_string_free_to_bytes (text);
}

static const Format formats[] = {
  { GS_DOCUMENT_EXTENSION, FALSE, write_document },
  { ".in", TRUE, write_judge_text },
  { ".txt", FALSE, write_judge_text },
};

static const Format *
find_format (const char *path, GError **error)
{
  const char *extension = strrchr (path, '.');
  g_autoptr (GString) known = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (formats); i++) {
    if (extension != NULL && g_ascii_strcasecmp (extension, formats[i].extension) == 0)
      return &formats[i];
    g_string_append_printf (known, "%s%s", i > 0 ? ", " : "", formats[i].extension);
  }
  gs_cli_usage_error (error, _("The name given to --output must end in one of: %s"), known->str);
  return NULL;
}

GsExit
gs_command_convert (GsCli *cli, GError **error)
{
  Job job = { .cli = cli };
  const GOptionEntry entries[] = {
    { "no-overlay", 0, 0, G_OPTION_ARG_NONE, &job.no_overlay,
      N_("Draw pictures without the answer on them"), NULL },
      G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GsDocument) document = NULL;
  const Format *format;

  if (!gs_cli_parse (cli, GS_OPTIONS_CASE | GS_OPTIONS_OUTPUT | GS_OPTIONS_BUDGET, entries,
                     error) ||
      !(format = find_format (cli->output, error)) ||
      !(document = gs_cli_load_document (cli, cli->arguments, error)) ||
      (format->one_case && !gs_cli_require_one_case (document->cases->len, error)))
    return GS_EXIT_TROUBLE;
  job.document = document;

  GCancellable *cancellable = gs_cli_catch_signals (cli);
  g_autoptr (GBytes) contents = format->write (&job, error);

  if (contents == NULL ||
      !gs_write_file (cli->output, contents, cli->output_mode, cancellable, error))
    return gs_cli_exit_for (*error);
  return GS_EXIT_DONE;
}
