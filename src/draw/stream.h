/* Collecting in memory what cairo writes. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* A cairo_write_func_t whose closure is a GString. */
cairo_status_t gs_stream_append (void *string, const unsigned char *data, unsigned int length);

/* Sizes are in points. */
cairo_surface_t *gs_stream_start_pdf (GString *string, double width, double height,
                                      const char *title, const char *author);

gboolean gs_stream_check (cairo_status_t status, GError **error);

/* Finishes the surface of @cr, and fails if anything went wrong in drawing it. */
gboolean gs_stream_finish (cairo_t *cr, GError **error);
