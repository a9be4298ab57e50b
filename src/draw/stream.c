#include "draw/stream.h"

#include "lib/packs/quote.h"

#include "lib/base/error.h"
#include <cairo-pdf.h>

#include <errno.h>
#include <gio/gio.h>
#include <glib/gi18n-lib.h>

cairo_status_t
gs_stream_append (void *string, const unsigned char *data, unsigned int length)
{
  g_string_append_len (string, (const char *) data, length);
  return CAIRO_STATUS_SUCCESS;
}

static void
set_metadata (cairo_surface_t *surface, cairo_pdf_metadata_t key, const char *text)
{
  g_autofree char *line = gs_text_to_one_line (text);

  if (*line != '\0')
    cairo_pdf_surface_set_metadata (surface, key, line);
}

cairo_surface_t *
gs_stream_start_pdf (GString *string, double width, double height, const char *title,
                     const char *author)
{
  cairo_surface_t *surface =
      cairo_pdf_surface_create_for_stream (gs_stream_append, string, width, height);

  set_metadata (surface, CAIRO_PDF_METADATA_TITLE, title);
  set_metadata (surface, CAIRO_PDF_METADATA_AUTHOR, author);
  set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Gridsmith");
  return surface;
}

gboolean
gs_stream_check (cairo_status_t status, GError **error)
{
  if (status == CAIRO_STATUS_NO_MEMORY)
    g_set_error (error, GS_ERROR, GS_ERROR_MEMORY_LIMIT, _ ("Cannot draw: %s"),
                 g_strerror (ENOMEM));
  else if (status != CAIRO_STATUS_SUCCESS)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("Cannot draw: %s"),
                 cairo_status_to_string (status));
  return status == CAIRO_STATUS_SUCCESS;
}

gboolean
gs_stream_finish (cairo_t *cr, GError **error)
{
  cairo_surface_finish (cairo_get_target (cr));
  return gs_stream_check (cairo_status (cr), error) &&
         gs_stream_check (cairo_surface_status (cairo_get_target (cr)), error);
}
