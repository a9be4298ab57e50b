/* An export that the user has asked for. It is a snapshot of the document, the screen and the
 * chosen options, so a worker thread can have it to itself. */
#pragma once

#include "app/session/session.h"
#include "draw/booklet/booklet.h"
#include "draw/page/page.h"
#include "draw/picture.h"
#include "lib/packs/pack.h"

#include <adwaita.h>

typedef struct GsExporter GsExporter;

typedef struct {
  const GsExporter *exporter;
  GsDocument *document;
  guint current;
  char *name; /* the document's */

  /* Options. */
  gboolean all_cases;
  GsPicture *picture;
  GsPictureFormat picture_format;
  GsPageOptions page_options;
  GsBookletOptions booklet_options;
  GError *refusal; /* why the options cannot be followed */
  GsPackRequest pack;
  char *path;        /* to write to */
  GPtrArray *inputs; /* of GFile: the document's, which it must not replace */
  guint page;        /* to preview */
  int max_side;      /* of a preview's image, in pixels */

  /* Results. */
  GsExportJob job;
  GError *error;
  char *text;
  cairo_surface_t *image;
  guint n_pages;
  GsBooklet *booklet; /* for printing */
} GsExportRequest;

/* One kind of export. The last two run on a worker thread. */
struct GsExporter {
  const char *id; /* the value of the setting export-kind */
  char *(*suggest_name) (const GsExportRequest *request);
  gboolean (*preview) (GsExportRequest *request, GError **error); /* sets the text, or the image */
  gboolean (*write) (GsExportRequest *request, GError **error);
  gboolean solves;     /* so that writing may take any time */
  gboolean warns_late; /* writing has warnings that the preview has not shown */
};

const GsExporter *gs_exporter_find (const char *id);

/* With the options in the window's settings. */
GsExportRequest *gs_export_request_new (GsSession *session);

/* Without options, for a picture that is in colour and has the overlay. */
GsExportRequest *gs_export_request_new_as_on_screen (GsSession *session);
void gs_export_request_free (GsExportRequest *self);

/* Keeps only the cases in @list; see gs_handout_choose_cases(). An empty one keeps all. */
void gs_export_request_choose_cases (GsExportRequest *self, const char *list);

/* For a GsJobType: forgets the results of an interrupted run, and then calls @work. */
void gs_export_request_run (GsExportRequest *self, const GsBudget *budget,
                            gboolean (*work) (GsExportRequest *request, GError **error));

/* Whether the canvas shows anything over the board that a picture could show too. */
gboolean gs_has_overlay_on_screen (GsWorkspace *workspace);

/* Shares the pixels of the request's image. */
GdkTexture *gs_export_request_make_texture (const GsExportRequest *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsExportRequest, gs_export_request_free)
