#include "draw/booklet/booklet.h"

#include "draw/answer-key.h"
#include "draw/booklet/parts.h"
#include "draw/handout.h"
#include "draw/painter.h"
#include "draw/puzzle-painter.h"
#include "draw/stream.h"
#include "lib/model/guide.h"

#include <glib/gi18n-lib.h>

#define MARGIN 46.0
#define FOOTER_HEIGHT 14.0

/* Questions alone need no answer, so a board that is slow to solve just goes without a difficulty
 * and spare grids. */
#define SECONDS_WITHOUT_ANSWERS 2.0

struct GsBooklet {
  const GsPaper *paper;
  GPtrArray *pages; /* of GsDisplayList */
};

static double
get_scale (const GsPaper *paper)
{
  return paper->width / (GS_TEXT_WIDTH + 2 * MARGIN);
}

/* Working out the entries */

static void
clear_entry (gpointer data)
{
  GsBookletEntry *entry = data;

  g_free (entry->goal);
  g_free (entry->summary);
  g_free (entry->answer);
  g_free (entry->remark);
  g_clear_pointer (&entry->pictures, g_ptr_array_unref);
  g_clear_pointer (&entry->explanation, gs_explanation_unref);
}

/* @proven is NULL if the answer is not known. */
static void
pose_question (const GsBookletDraft *draft, GsBookletEntry *entry, const GsSolution *proven)
{
  const GsGuide *guide = gs_puzzle_get (draft->document->kind)->guide;

  entry->summary = gs_handout_summarize_rules (draft->document, entry->index);
  entry->asks = !draft->options->goals || guide == NULL || proven == NULL;
  entry->goal = entry->asks ? g_strdup (guide != NULL ? _ (guide->task) : "")
                            : guide->describe_goal (proven->answer);
  entry->n_grids = proven != NULL && draft->part != NULL && draft->part->count_grids != NULL
                       ? draft->part->count_grids (proven, !entry->asks)
                       : 1;
}

static void
find_pictures (const GsBookletDraft *draft, GsExportJob *job, GsBookletEntry *entry,
               const GsSolution *proven)
{
  GsBudget budget = gs_export_job_get_budget (job);
  g_autoptr (GError) error = NULL;
  GsOverlay *example;

  if (draft->part != NULL)
    draft->part->show_answer (proven, &budget, entry->pictures, &entry->remark, &error);
  else if ((example = gs_overlay_new_example (proven, &budget, &error)))
    g_ptr_array_add (entry->pictures, example);
  if (error != NULL)
    gs_export_job_warn_about_case (job, entry->index, _ ("The overlay is incomplete."), error);
}

static void
work_out_entry (const GsBookletDraft *draft, GsExportJob *job, GsBookletEntry *entry)
{
  const GsBookletOptions *options = draft->options;
  g_autoptr (GError) shortfall = NULL;
  g_autoptr (GsSolution) proven = gs_export_job_solve (job, entry->index, &shortfall);

  if (proven != NULL) {
    entry->difficulty = gs_handout_grade (job, entry->index);
  } else if (options->key || options->goals) {
    job->unproven = TRUE;
    gs_export_job_warn (job, "%s", shortfall->message);
  }
  pose_question (draft, entry, proven);
  if (!options->key)
    return;

  entry->pictures = g_ptr_array_new_with_free_func ((GDestroyNotify) gs_overlay_unref);
  if (proven == NULL) {
    entry->answer = gs_describe_missing_answer (draft->document->kind);
    return;
  }
  entry->answer = gs_describe_answer (proven);
  find_pictures (draft, job, entry, proven);
  if (options->steps)
    entry->explanation = gs_handout_explain (job, entry->index, _ ("The key has no steps for it."));
}

static gboolean
work_out_entries (const GsBookletDraft *draft, GsExportJob *job, GError **error)
{
  double time_limit = job->time_limit;

  if (!draft->options->key && !draft->options->goals && time_limit == 0)
    job->time_limit = SECONDS_WITHOUT_ANSWERS;
  for (guint i = 0; i < draft->document->cases->len && gs_export_job_check (job, NULL); i++) {
    GsBookletEntry entry = { .index = i, .source = gs_document_get_case (draft->document, i) };

    work_out_entry (draft, job, &entry);
    g_array_append_val (draft->entries, entry);
  }
  job->time_limit = time_limit;
  return gs_export_job_check (job, error);
}

/* Pages */

/* Pages get parted, so each says what it belongs to. */
static void
add_footers (const GsBookletDraft *draft)
{
  static const GsTextStyle style = { .size = 8, .colour = GS_GREY, .max_lines = 1 };
  static const GsTextStyle number_style = { .size = 8, .colour = GS_GREY, .align = 1 };
  g_autofree char *title = gs_handout_dup_title (draft->document);
  g_autofree char *credits = gs_handout_dup_credits (draft->document);
  g_autofree char *text = g_strconcat (title, *credits != '\0' ? " · " : "", credits, NULL);
  double y = draft->height + FOOTER_HEIGHT;

  for (guint i = 0; i < draft->pages->len; i++) {
    g_autofree char *number = g_strdup_printf ("%u", i + 1);

    gs_display_list_add_text (draft->pages->pdata[i], style, text, 0, y,
                              GS_TEXT_WIDTH - 2 * GS_GUTTER);
    gs_display_list_add_text (draft->pages->pdata[i], number_style, number, 0, y, GS_TEXT_WIDTH);
  }
}

GsBooklet *
gs_booklet_new (GsExportJob *job, const GsBookletOptions *options, GError **error)
{
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (GsBookletEntry));
  g_autoptr (GsBooklet) self = g_new0 (GsBooklet, 1);
  GsBookletDraft draft = {
    .document = job->document,
    .options = options,
    .part = gs_puzzle_painter_get (job->document->kind)->booklet,
    .entries = entries,
    .pages = g_ptr_array_new_with_free_func ((GDestroyNotify) gs_display_list_free),
    .height = options->paper->height / get_scale (options->paper) - 2 * MARGIN - FOOTER_HEIGHT,
  };

  *self = (GsBooklet){ options->paper, draft.pages };
  g_array_set_clear_func (entries, clear_entry);
  if (!work_out_entries (&draft, job, error))
    return NULL;
  gs_booklet_add_instructions (&draft);
  gs_booklet_add_questions (&draft);
  if (options->key)
    gs_booklet_add_key (&draft);
  add_footers (&draft);
  return g_steal_pointer (&self);
}

void
gs_booklet_free (GsBooklet *self)
{
  g_ptr_array_unref (self->pages);
  g_free (self);
}

const GsPaper *
gs_booklet_get_paper (const GsBooklet *self)
{
  return self->paper;
}

guint
gs_booklet_get_n_pages (const GsBooklet *self)
{
  return self->pages->len;
}

void
gs_booklet_paint_page (const GsBooklet *self, cairo_t *cr, guint page)
{
  cairo_save (cr);
  cairo_scale (cr, get_scale (self->paper), get_scale (self->paper));
  cairo_translate (cr, MARGIN, MARGIN);
  gs_display_list_paint (self->pages->pdata[page], cr);
  cairo_restore (cr);
}

GBytes *
gs_booklet_write (GsExportJob *job, const GsBookletOptions *options, GError **error)
{
  g_autoptr (GsBooklet) self = gs_booklet_new (job, options, error);
  g_autofree char *title = gs_handout_dup_title (job->document);
  g_autoptr (GString) file = g_string_new (NULL);
  g_autoptr (cairo_surface_t) surface = gs_stream_start_pdf (
      file, options->paper->width, options->paper->height, title, job->document->author);
  g_autoptr (cairo_t) cr = cairo_create (surface);

  if (self == NULL)
    return NULL;
  for (guint page = 0; page < self->pages->len; page++) {
    if (!gs_export_job_check (job, error))
      return NULL;
    gs_booklet_paint_page (self, cr, page);
    cairo_show_page (cr);
  }
  return gs_stream_finish (cr, error) ? g_string_free_to_bytes (g_steal_pointer (&file)) : NULL;
}
