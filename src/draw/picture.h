/* One board as a picture, with rulers and a legend. Its size follows from the board. */
#pragma once

#include "draw/explanation.h"

#include <cairo.h>

typedef enum {
  GS_PICTURE_PNG,
  GS_PICTURE_SVG,
  GS_PICTURE_PDF,
} GsPictureFormat;

/* Owns all of its parts, so that it can be handed to another thread. */
typedef struct {
  GsBoard *board;
  GsStyle style;
  char *heading; /* may be empty */
  GsExplanation explanation;
} GsPicture;

/* The bare board of a case in the light style, headed by the title and name if there are any. */
GsPicture *gs_picture_new (const GsDocument *document, guint index);
void gs_picture_free (GsPicture *self);

void gs_picture_measure (const GsPicture *self, double *width, double *height);
void gs_picture_paint (const GsPicture *self, cairo_t *cr);

/* An opaque image with two pixels to each unit of the picture. */
cairo_surface_t *gs_picture_render (const GsPicture *self);

GBytes *gs_picture_write (const GsPicture *self, GsPictureFormat format, GError **error);

/* A GsIllustrateFunc. */
GBytes *gs_picture_illustrate (const GsSolution *solution, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsPicture, gs_picture_free)
