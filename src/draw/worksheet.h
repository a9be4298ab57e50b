/* A worksheet for printing: the rules and every case as a question, and then an answer key that
 * starts on a page of its own. Sizes are in points. */
#pragma once

#include "lib/packs/job.h"

#include <cairo.h>

typedef struct {
  double width;
  double height;
} GsPaper;

typedef struct GsWorksheet GsWorksheet;

/* US Letter where the locale asks for it, and otherwise A4. */
GsPaper gs_paper_get_default (void);

/* Lays out the pages of a copy of @document, without solving. One thread uses it at a time. */
GsWorksheet *gs_worksheet_new (const GsDocument *document, GsPaper paper, gboolean with_key);
void gs_worksheet_free (GsWorksheet *self);

guint gs_worksheet_get_n_pages (const GsWorksheet *self);

/* Finds the answers that a page shows; pages count from 0. Fails only if cancelled. */
gboolean gs_worksheet_solve_page (GsWorksheet *self, guint page, GsExportJob *job, GError **error);

/* Paints a page that has been solved. */
void gs_worksheet_paint_page (const GsWorksheet *self, cairo_t *cr, guint page);

/* The whole worksheet of the job's document as a PDF. */
GBytes *gs_worksheet_write (GsExportJob *job, GsPaper paper, gboolean with_key, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsWorksheet, gs_worksheet_free)
