/* The web page: one HTML file on which a document's cases can be played, with nothing to fetch. */
#pragma once

#include "lib/packs/job.h"

#define GS_PAGE_EXTENSION ".html"

typedef struct {
  gboolean hints; /* without them, the page holds no solution */
  gboolean names; /* of the cases, which often give the answer away */
} GsPageOptions;

/* Fails, without solving anything, for a document that cannot be made into a page. */
gboolean gs_page_check (const GsExportJob *job, GError **error);

/* Also fails unless every answer is proven, since a goal must be one that can be reached. */
GBytes *gs_page_write (GsExportJob *job, const GsPageOptions *options, GError **error);
