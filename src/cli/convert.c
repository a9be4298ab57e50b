#include "cli/commands.h"
#include "cli/export-job.h"
#include "draw/picture.h"
#include "draw/worksheet.h"
#include "lib/formats/document-file.h"
#include "lib/formats/judge-text.h"

#include <glib/gi18n.h>

typedef struct {
  GsExportJob export;
  gboolean no_overlay;
  gboolean picture;
} Job;

typedef struct {
  const char *extension;
  gboolean one_case; /* it cannot hold several */
  GBytes *(*write) (Job *job, GError **error);
} Format;

static GBytes *
write_document (Job *job, GError **error)
{
  return gs_document_file_write_checked (job->export.document, error);
}

static GBytes *
write_judge_text (Job *job, GError **error)
{
  return gs_judge_text_write_all (job->export.document);
}

static GBytes *
write_picture (Job *job, GsPictureFormat format, GError **error)
{
  g_autoptr (GsPicture) picture = gs_picture_new (job->export.document, 0);

  if (!job->no_overlay &&
      !gs_answer_key_solve (&picture->key, &job->export, 0, GS_ANSWER_KEY_FULL, error))
    return NULL;
  return gs_picture_write (picture, format, error);
}

static GBytes *
write_png (Job *job, GError **error)
{
  return write_picture (job, GS_PICTURE_PNG, error);
}

static GBytes *
write_svg (Job *job, GError **error)
{
  return write_picture (job, GS_PICTURE_SVG, error);
}

static GBytes *
write_pdf (Job *job, GError **error)
{
  if (job->picture)
    return write_picture (job, GS_PICTURE_PDF, error);
  return gs_worksheet_write (&job->export, gs_paper_get_default (), !job->no_overlay, error);
}

static const Format formats[] = {
  { GS_DOCUMENT_EXTENSION, FALSE, write_document },
  { ".in", TRUE, write_judge_text },
  { ".txt", FALSE, write_judge_text },
  { ".png", TRUE, write_png },
  { ".svg", TRUE, write_svg },
  { ".pdf", FALSE, write_pdf },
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
  gs_cli_usage_error (error, _ ("The name given to --output must end in one of: %s"), known->str);
  return NULL;
}

GsExit
gs_command_convert (GsCli *cli, GError **error)
{
  Job job = { 0 };
  const GOptionEntry entries[] = {
    { "no-overlay", 0, 0, G_OPTION_ARG_NONE, &job.no_overlay,
      N_ ("Leave the answer off a picture, or the answer key out of a worksheet"), NULL },
    { "picture", 0, 0, G_OPTION_ARG_NONE, &job.picture,
      N_ ("Make a .pdf a picture of one board, not a worksheet"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GsDocument) document = NULL;
  const Format *format;

  if (!gs_cli_parse (cli, GS_OPTIONS_CASE | GS_OPTIONS_OUTPUT | GS_OPTIONS_BUDGET, entries,
                     error) ||
      !(format = find_format (cli->output, error)) ||
      !(document = gs_cli_load_document (cli, cli->arguments, error)) ||
      ((format->one_case || job.picture) && !gs_cli_require_one_case (document->cases->len, error)))
    return GS_EXIT_TROUBLE;
  gs_cli_start_export (cli, &job.export, document);

  g_autoptr (GBytes) contents = format->write (&job, error);

  if (contents != NULL)
    gs_write_file (&cli->destination, contents, cli->cancellable, error);
  return gs_cli_finish_export (&job.export, *error);
}
