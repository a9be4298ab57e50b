#include "cli/commands.h"
#include "cli/export-job.h"
#include "draw/booklet/booklet.h"
#include "draw/handout.h"
#include "draw/page/page.h"
#include "draw/picture.h"
#include "lib/formats/document-file.h"
#include "lib/formats/judge-text.h"

#include <glib/gi18n.h>

typedef struct {
  GsExportJob export;
  gboolean no_overlay;
  gboolean picture;
  gboolean no_hints;
  char *cases;
  char *paper;
  char *per_page;
  GsBookletOptions booklet; /* whose names also go for a page */
} Job;

typedef struct {
  const char *extension;
  gboolean one_case; /* it cannot hold several */
  GBytes *(*write) (Job *job, GError **error);
} Format;

static void
job_clear (Job *job)
{
  g_free (job->cases);
  g_free (job->paper);
  g_free (job->per_page);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Job, job_clear)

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

  if (!job->no_overlay && !gs_answer_key_solve (&picture->key, &job->export, 0, error))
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
  return gs_booklet_write (&job->export, &job->booklet, error);
}

static GBytes *
write_page (Job *job, GError **error)
{
  GsPageOptions options = { .hints = !job->no_hints && !job->no_overlay,
                            .names = job->booklet.names };

  return gs_page_write (&job->export, &options, error);
}

static const Format formats[] = {
  { GS_DOCUMENT_EXTENSION, FALSE, write_document },
  { ".in", TRUE, write_judge_text },
  { ".txt", FALSE, write_judge_text },
  { ".png", TRUE, write_png },
  { ".svg", TRUE, write_svg },
  { ".pdf", FALSE, write_pdf },
  { GS_PAGE_EXTENSION, FALSE, write_page },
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

/* An option that is silently ignored could leave answers where a teacher believes there are none.
 */
static gboolean
check_options_apply (const Job *job, const Format *format, GError **error)
{
  gboolean page = format->write == write_page;
  gboolean booklet = format->write == write_pdf && !job->picture;
  const char *for_page = N_ ("%s is only for a web page (.html)");
  const char *for_booklet = N_ ("%s is only for a booklet (.pdf)");
  const char *for_both = N_ ("%s is only for a web page (.html) or a booklet (.pdf)");
  const struct {
    const char *option;
    gboolean misplaced;
    const char *message;
  } checks[] = {
    { "--no-hints", job->no_hints && !page, for_page },
    { "--cases", job->cases != NULL && !page && !booklet, for_both },
    { "--names", job->booklet.names && !page && !booklet, for_both },
    { "--paper", job->paper != NULL && !booklet, for_booklet },
    { "--per-page", job->per_page != NULL && !booklet, for_booklet },
    { "--goal", job->booklet.goals && !booklet, for_booklet },
    { "--steps", job->booklet.steps && !booklet, for_booklet },
  };

  for (guint i = 0; i < G_N_ELEMENTS (checks); i++) {
    if (checks[i].misplaced) {
      gs_cli_usage_error (error, _ (checks[i].message), checks[i].option);
      return FALSE;
    }
  }
  return TRUE;
}

static gboolean
read_options (const GsCli *cli, Job *job, GError **error)
{
  guint64 per_page = GS_USUAL_PUZZLES_A_PAGE;

  if (!gs_cli_parse_number ("--per-page", job->per_page, 1, GS_MAX_PUZZLES_A_PAGE, &per_page,
                            error))
    return FALSE;
  job->booklet.per_page = (guint) per_page;
  job->booklet.key = !job->no_overlay;
  job->booklet.paper = job->paper != NULL ? gs_paper_find (job->paper) : gs_paper_get_default ();

  if (job->booklet.paper == NULL)
    gs_cli_usage_error (error, _ ("--paper must be one of: %s"), GS_PAPER_IDS);
  else if (job->booklet.steps && job->no_overlay)
    gs_cli_usage_error (error,
                        _ ("--steps are part of the answer key, which --no-overlay leaves out"));
  else if (job->cases != NULL && cli->case_number > 0)
    gs_cli_usage_error (error, _ ("Give --case or --cases, not both"));
  return *error == NULL;
}

static GsDocument *
load_chosen_cases (GsCli *cli, const char *list, GError **error)
{
  g_autoptr (GsDocument) document = gs_cli_load_document (cli, cli->arguments, error);

  if (document == NULL || list == NULL)
    return g_steal_pointer (&document);
  return gs_handout_choose_cases (document, list, error);
}

GsExit
gs_command_convert (GsCli *cli, GError **error)
{
  g_auto (Job) job = { 0 };
  const GOptionEntry entries[] = {
    { "no-overlay", 0, 0, G_OPTION_ARG_NONE, &job.no_overlay,
      N_ ("Leave the answer off a picture, or the answer key out of a booklet"), NULL },
    { "picture", 0, 0, G_OPTION_ARG_NONE, &job.picture,
      N_ ("Make a .pdf a picture of one board, not a booklet"), NULL },
    { "no-hints", 0, 0, G_OPTION_ARG_NONE, &job.no_hints,
      N_ ("Leave the hints, and so every solution, out of a web page"), NULL },
    { "cases", 0, 0, G_OPTION_ARG_STRING, &job.cases,
      N_ ("The cases for a web page or a booklet, such as 1-4,7"), "LIST" },
    { "names", 0, 0, G_OPTION_ARG_NONE, &job.booklet.names, N_ ("Show players the cases’ names"),
      NULL },
    { "per-page", 0, 0, G_OPTION_ARG_STRING, &job.per_page,
      N_ ("Puzzles on each page of a booklet (default: 4)"), "N" },
    { "paper", 0, 0, G_OPTION_ARG_STRING, &job.paper,
      N_ ("The booklet’s paper (default: your region’s)"), GS_PAPER_IDS },
    { "goal", 0, 0, G_OPTION_ARG_NONE, &job.booklet.goals,
      N_ ("State each puzzle’s goal in a booklet, instead of asking for the answer"), NULL },
    { "steps", 0, 0, G_OPTION_ARG_NONE, &job.booklet.steps,
      N_ ("Explain each puzzle step by step in the answer key"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GsDocument) document = NULL;
  const Format *format;

  if (!gs_cli_parse (cli, GS_OPTIONS_CASE | GS_OPTIONS_OUTPUT | GS_OPTIONS_BUDGET, entries,
                     error) ||
      !(format = find_format (cli->output, error)) || !check_options_apply (&job, format, error) ||
      !read_options (cli, &job, error) || !(document = load_chosen_cases (cli, job.cases, error)) ||
      ((format->one_case || job.picture) && !gs_cli_require_one_case (document->cases->len, error)))
    return GS_EXIT_TROUBLE;
  gs_cli_start_export (cli, &job.export, document);

  g_autoptr (GBytes) contents = format->write (&job, error);

  if (contents != NULL)
    gs_write_file (&cli->destination, contents, cli->cancellable, error);
  return gs_cli_finish_export (&job.export, *error);
}
