/* One board as a picture, with rulers and a legend. Its size follows from the board. */
#pragma once

#include "draw/answer-key.h"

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
  GsAnswerKey key;
} GsPicture;

/* Extensions include the dot. */
const char *gs_picture_format_get_extension (GsPictureFormat format);
gboolean gs_picture_format_from_extension (const char *extension, GsPictureFormat *format);

/* The bare board of a case in the light style, headed by the title and name if there are any. */
GsPicture *gs_picture_new (const GsDocument *document, guint index);
void gs_picture_free (GsPicture *self);

/* The opaque image that a PNG holds, but scaled down if a side would exceed @max_side pixels. */
cairo_surface_t *gs_picture_render (const GsPicture *self, int max_side);

GBytes *gs_picture_write (const GsPicture *self, GsPictureFormat format, GError **error);

/* A GsIllustrateFunc. */
GBytes *gs_picture_illustrate (const GsSolution *solution, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GsPicture, gs_picture_free)
