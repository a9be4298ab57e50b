#include "app/dialogs/export/handout-preview.h"

#include "draw/handout.h"
#include "draw/pen.h"
#include "lib/model/guide.h"
#include "lib/packs/quote.h"

#include <glib/gi18n.h>

/* A preview follows every change of an option, so it must be quick. */
#define MAX_CASES 60
#define SECONDS_A_CASE 0.15

/* Starts @job on the first cases, which are returned. */
static GsDocument *
start_brief_job (GsExportRequest *request, GsExportJob *job)
{
  GsDocument *document = gs_document_copy (request->document);

  if (document->cases->len > MAX_CASES) {
    g_ptr_array_set_size (document->cases, MAX_CASES);
    gs_export_job_warn (&request->job, _ ("The preview shows only the first %u cases."), MAX_CASES);
  }
  gs_export_job_init (job, document, &request->job.budget);
  job->time_limit = SECONDS_A_CASE;
  return document;
}

static void
outline_puzzle (GString *text, GsExportJob *job, guint index, gboolean named)
{
  const GsGuide *guide = gs_puzzle_get (job->document->kind)->guide;
  g_autofree char *name = gs_text_to_one_line (gs_document_get_case (job->document, index)->name);
  g_autoptr (GsSolution) proven = gs_export_job_solve (job, index, NULL);
  g_autofree char *goal = proven != NULL ? guide->describe_goal (proven->answer) : g_strdup ("…");
  GsDifficulty difficulty = proven != NULL ? gs_handout_grade (job, index) : GS_DIFFICULTY_NONE;

  g_string_append_printf (g_string_append (text, "\n\n"), _ ("Puzzle %u"), index + 1);
  if (named && *name != '\0')
    g_string_append_printf (text, " · %s", name);
  if (difficulty != GS_DIFFICULTY_NONE)
    g_string_append_printf (text, " · %s", gs_difficulty_get_name (difficulty));
  g_string_append_printf (text, "\n  %s", goal);
}

gboolean
gs_preview_page (GsExportRequest *request, GError **error)
{
  g_autoptr (GsDocument) document = NULL;
  g_auto (GsExportJob) job = { 0 };
  g_autofree char *title = gs_handout_dup_title (request->document);
  GString *text;

  if (!gs_page_check (&request->job, error))
    return FALSE;
  document = start_brief_job (request, &job);
  text = g_string_new (title);
  for (guint i = 0; i < document->cases->len; i++)
    outline_puzzle (text, &job, i, request->page_options.names);
  request->text = g_string_free (text, FALSE);
  return TRUE;
}

gboolean
gs_preview_booklet (GsExportRequest *request, GError **error)
{
  const GsPaper *paper = request->booklet_options.paper;
  double scale = request->max_side / paper->height;
  g_auto (GsExportJob) job = { 0 };
  g_autoptr (GsDocument) document = start_brief_job (request, &job);
  g_autoptr (GsBooklet) booklet = gs_booklet_new (&job, &request->booklet_options, error);
  g_autoptr (cairo_t) cr = NULL;

  if (booklet == NULL)
    return FALSE;
  if (job.warnings->len > 0)
    gs_export_job_warn (
        &request->job,
        _ ("The preview leaves out answers that take long. Exporting or printing works them out."));
  request->n_pages = gs_booklet_get_n_pages (booklet);
  request->page = MIN (request->page, request->n_pages - 1);
  request->image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) (paper->width * scale),
                                               request->max_side);
  cr = cairo_create (request->image);
  gs_set_colour (cr, gs_palette_get (GS_STYLE_PAPER)->page);
  cairo_paint (cr);
  cairo_scale (cr, scale, scale);
  gs_booklet_paint_page (booklet, cr, request->page);
  return TRUE;
}
