#include "draw/text.h"

#include "draw/painter.h"
#include "draw/pen.h"
#include "draw/svg.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <pango/pangocairo.h>
#include <string.h>

/* Without spaces after the commas, which Pango on Windows takes for part of a name. */
#define FONT_FAMILIES "Cantarell,Segoe UI,Malgun Gothic,Noto Sans,Helvetica,Sans,NanumGothic"

#define LINE_HEIGHT 1.4 /* fixed, since a Korean font's lines are not as tall as a Latin one's */

/* A longer run is text written without spaces, and has to break somewhere. */
#define MAX_WHOLE_WORD 10

/* Pango's time grows with the square of the number of words that are kept whole. */
#define MAX_WHOLE_WORD_BYTES 4096

static gboolean
is_short_korean_word (const char *word, gsize bytes)
{
  gboolean has_hangul = FALSE;

  for (const char *at = word; at < word + bytes; at = g_utf8_next_char (at))
    has_hangul |= g_unichar_get_script (g_utf8_get_char (at)) == G_UNICODE_SCRIPT_HANGUL;
  return has_hangul && g_utf8_strlen (word, (gssize) bytes) <= MAX_WHOLE_WORD;
}

static gboolean
is_about_breaks (PangoAttribute *attribute, gpointer data)
{
  return attribute->klass->type == PANGO_ATTR_ALLOW_BREAKS;
}

gboolean
gs_keep_words_whole (PangoAttrList *attributes, const char *text)
{
  PangoAttrList *outdated = pango_attr_list_filter (attributes, is_about_breaks, NULL);
  gboolean changed = outdated != NULL;

  pango_attr_list_unref (outdated);
  for (gsize start = 0, bytes; start < MAX_WHOLE_WORD_BYTES && text[start] != '\0';
       start += MAX (bytes, 1)) {
    bytes = strcspn (text + start, " \n");
    if (is_short_korean_word (text + start, bytes)) {
      PangoAttribute *whole = pango_attr_allow_breaks_new (FALSE);

      whole->start_index = (guint) start;
      whole->end_index = (guint) (start + bytes);
      pango_attr_list_insert (attributes, whole);
      changed = TRUE;
    }
  }
  return changed;
}

static PangoLayout *
lay_out (GsTextStyle style, const char *text)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  PangoFontDescription *font = pango_font_description_new ();
  cairo_font_options_t *options = gs_font_options_new ();
  PangoLayout *layout = pango_layout_new (context);

  pango_cairo_context_set_font_options (context, options);
  cairo_font_options_destroy (options);
  pango_context_set_round_glyph_positions (context, FALSE);
  pango_font_description_set_family_static (font, FONT_FAMILIES);
  pango_font_description_set_weight (font, style.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_absolute_size (font, style.size * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, text, -1);
  pango_font_description_free (font);
  g_object_unref (context);
  return layout;
}

static PangoLayout *
wrap (GsTextStyle style, const char *text, double width)
{
  PangoLayout *layout = lay_out (style, text);
  PangoAttrList *attributes = pango_attr_list_new ();

  gs_keep_words_whole (attributes, text);
  pango_layout_set_attributes (layout, attributes);
  pango_attr_list_unref (attributes);
  pango_layout_set_width (layout, pango_units_from_double (width));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  if (style.max_lines > 0) {
    pango_layout_set_height (layout, -(int) style.max_lines);
    pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  }
  return layout;
}

/* What is shown of a line: without the space that it broke at, or the text after an ellipsis. */
static char *
dup_line_text (const PangoLayoutLine *line)
{
  const char *start = pango_layout_get_text (line->layout) + line->start_index;

  for (const GSList *run = line->runs; run != NULL; run = run->next) {
    const PangoItem *item = ((const PangoGlyphItem *) run->data)->item;

    if (item->analysis.flags & PANGO_ANALYSIS_FLAG_IS_ELLIPSIS)
      return g_strdup_printf ("%.*s…", item->offset - line->start_index, start);
  }
  return g_strchomp (g_strndup (start, line->length));
}

double
gs_paint_text (cairo_t *cr, GsTextStyle style, const char *text, double x, double y, double width)
{
  PangoLayout *layout = wrap (style, text, width);
  double height = 0;

  gs_set_colour (cr, style.colour);
  for (GSList *line = pango_layout_get_lines_readonly (layout); line != NULL; line = line->next) {
    g_autofree char *shown = dup_line_text (line->data);
    PangoRectangle extents;
    double line_width;

    pango_layout_line_get_extents (line->data, NULL, &extents);
    line_width = pango_units_to_double (extents.width);
    cairo_move_to (cr, x + style.align * (width - line_width),
                   y + height + GS_BASELINE * style.size);
    if (!gs_svg_add_text (cr, shown, style.size, style.bold, line_width))
      pango_cairo_show_layout_line (cr, line->data);
    height += LINE_HEIGHT * style.size;
  }
  cairo_new_path (cr);
  g_object_unref (layout);
  return height;
}

double
gs_measure_text_height (GsTextStyle style, const char *text, double width)
{
  PangoLayout *layout = wrap (style, text, width);
  int n_lines = pango_layout_get_line_count (layout);

  g_object_unref (layout);
  return n_lines * LINE_HEIGHT * style.size;
}

double
gs_measure_text (GsTextStyle style, const char *text)
{
  PangoLayout *layout = lay_out (style, text);
  int width;

  pango_layout_get_size (layout, &width, NULL);
  g_object_unref (layout);
  return ceil (pango_units_to_double (width));
}

double
gs_paint_legend (cairo_t *cr, const GsScene *scene, double font_size, double width)
{
  GsTextStyle style = { .size = font_size, .colour = gs_palette_get (scene->style)->ink };
  double height = LINE_HEIGHT * font_size;
  double x = 0;
  double y = 0;

  for (const GsLegendEntry *entry = gs_legend_get (scene->board->kind); entry->label; entry++) {
    const char *label = _ (entry->label);
    double indent = entry->aspect * height + font_size / 2;
    double label_width = gs_measure_text (style, label);

    if (!entry->applies (scene))
      continue;
    if (x > 0 && x + indent + label_width > width) {
      x = 0;
      y += 1.4 * height;
    }
    cairo_save (cr);
    cairo_translate (cr, x, y);
    entry->paint (cr, scene, height);
    gs_paint_text (cr, style, label, indent, 0, label_width + 1);
    cairo_restore (cr);
    x += indent + label_width + 1.5 * font_size;
  }
  return x > 0 ? y + height : 0;
}

cairo_t *
gs_measuring_context_new (void)
{
  g_autoptr (cairo_surface_t) nothing = cairo_image_surface_create (CAIRO_FORMAT_A8, 0, 0);

  return cairo_create (nothing);
}
