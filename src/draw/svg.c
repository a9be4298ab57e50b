#include "draw/svg.h"

#include "draw/stream.h"

#include <cairo-svg.h>
#include <math.h>

static const cairo_user_data_key_t elements_key;

static void
free_elements (void *elements)
{
  g_string_free (elements, TRUE);
}

cairo_surface_t *
gs_svg_start (GString *file, double width, double height)
{
  cairo_surface_t *surface =
      cairo_svg_surface_create_for_stream (gs_stream_append, file, width, height);

  cairo_surface_set_user_data (surface, &elements_key, g_string_new (NULL), free_elements);
  return surface;
}

/* With a point, whatever the locale. */
static void
append_number (GString *element, const char *name, double value)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append_printf (element, " %s=\"%s\"", name,
                          g_ascii_formatd (digits, sizeof digits, "%.2f", value));
}

gboolean
gs_svg_add_text (cairo_t *cr, const char *text, double font_size, gboolean bold, double width)
{
  GString *elements = cairo_surface_get_user_data (cairo_get_target (cr), &elements_key);
  g_autofree char *escaped = NULL;
  double colour[3] = { 0 };
  double x;
  double y;

  if (elements == NULL)
    return FALSE;
  cairo_get_current_point (cr, &x, &y);
  cairo_user_to_device (cr, &x, &y);
  cairo_user_to_device_distance (cr, &width, &font_size);
  cairo_pattern_get_rgba (cairo_get_source (cr), &colour[0], &colour[1], &colour[2], NULL);
  escaped = g_markup_escape_text (text, -1);

  g_string_append (elements, "<text");
  append_number (elements, "x", x);
  append_number (elements, "y", y);
  append_number (elements, "font-size", font_size);
  append_number (elements, "textLength", width);
  g_string_append_printf (
      elements, " lengthAdjust=\"spacingAndGlyphs\" fill=\"#%02lx%02lx%02lx\"%s>%s</text>\n",
      lround (255 * colour[0]), lround (255 * colour[1]), lround (255 * colour[2]),
      bold ? " font-weight=\"bold\"" : "", escaped);
  return TRUE;
}

gboolean
gs_svg_finish (cairo_t *cr, GString *file, const char *title, const char *description,
               GError **error)
{
  const GString *elements = cairo_surface_get_user_data (cairo_get_target (cr), &elements_key);
  g_autofree char *head =
      g_markup_printf_escaped ("\n<title>%s</title>\n<desc>%s</desc>", title, description);

  if (!gs_stream_finish (cr, error))
    return FALSE;
  g_string_truncate (file, g_strrstr (file->str, "</svg>") - file->str);
  g_string_append_printf (file, "<g font-family=\"Cantarell, sans-serif\">\n%s</g>\n</svg>\n",
                          elements->str);
  g_string_insert (file, strchr (strstr (file->str, "<svg"), '>') + 1 - file->str, head);
  return TRUE;
}
