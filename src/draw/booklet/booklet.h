/* A booklet for printing: a page that tells how to play, the puzzles, and an answer key on pages of
 * its own. */
#pragma once

#include "draw/booklet/options.h"
#include "lib/packs/job.h"

#include <cairo.h>

/* Pages that are laid out, and never change. */
typedef struct GsBooklet GsBooklet;

/* Solves the job's document, and fails only if cancelled. An answer that is not proven is left out,
 * and the job is told. */
GsBooklet *gs_booklet_new (GsExportJob *job, const GsBookletOptions *options, GError **error);
void gs_booklet_free (GsBooklet *self);

const GsPaper *gs_booklet_get_paper (const GsBooklet *self);
guint gs_booklet_get_n_pages (const GsBooklet *self);

/* In points. Pages count from 0. */
void gs_booklet_paint_page (const GsBooklet *self, cairo_t *cr, guint page);

/* The whole booklet as a PDF. */
GBytes *gs_booklet_write (GsExportJob *job, const GsBookletOptions *options, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsBooklet, gs_booklet_free)
