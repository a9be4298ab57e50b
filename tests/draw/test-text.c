#include "draw/text.h"

#include "draw/pen.h"

#include <cairo-pdf.h>
#include <pango/pangocairo.h>

/* More sizes than the 256 unused fonts that cairo keeps, so that fonts are also being freed. */
#define N_SIZES 300
#define N_THREADS 3

/* @text with a bar wherever a line may break. */
static char *
mark_breaks (PangoAttrList *attributes, const char *text)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  PangoLayout *layout = pango_layout_new (context);
  GString *marked = g_string_new (NULL);
  int n_places;

  pango_layout_set_text (layout, text, -1);
  pango_layout_set_attributes (layout, attributes);

  const PangoLogAttr *place = pango_layout_get_log_attrs_readonly (layout, &n_places);

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at), place++) {
    if (place->is_line_break)
      g_string_append_c (marked, '|');
    g_string_append_unichar (marked, g_utf8_get_char (at));
  }
  g_object_unref (layout);
  g_object_unref (context);
  return g_string_free (marked, FALSE);
}

/* One list serves every text in turn, as a label's does. */
static void
test_korean_breaks_at_spaces (void)
{
  static const char *const cases[][2] = {
    { "연결된 그룹을 셉니다.", "연결된 |그룹을 |셉니다." },
    { "well-kept words", "well-|kept |words" },
    { "90도씩  돌림", "90도씩  |돌림" },
    { "띄어쓰기없이길게쓴문장", "띄|어|쓰|기|없|이|길|게|쓴|문|장" },
  };
  PangoAttrList *attributes = pango_attr_list_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    gs_keep_words_whole (attributes, cases[i][0]);

    g_autofree char *marked = mark_breaks (attributes, cases[i][0]);

    g_assert_cmpstr (marked, ==, cases[i][1]);
  }
  pango_attr_list_unref (attributes);
}

/* Draws the same words in many sizes, as pixels and as PDF. Returns a checksum of the pixels. */
static gpointer
draw_many_sizes (gpointer unused)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);

  for (guint i = 0; i < N_SIZES; i++) {
    g_autoptr (cairo_surface_t) image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 200, 40);
    g_autoptr (cairo_surface_t) paper = cairo_pdf_surface_create (NULL, 200, 40);
    cairo_surface_t *surfaces[] = { image, paper };
    GsTextStyle style = { .size = 10 + i / 32.0, .bold = i % 2 == 0 };

    for (gsize s = 0; s < (i % 10 == 0 ? 2 : 1); s++) {
      g_autoptr (cairo_t) cr = cairo_create (surfaces[s]);

      gs_paint_text (cr, style, "Blind 사각지대", 0, 0, 200);
      g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
    }
    cairo_surface_finish (paper);
    g_assert_cmpint (cairo_surface_status (paper), ==, CAIRO_STATUS_SUCCESS);
    cairo_surface_flush (image);
    g_checksum_update (checksum, cairo_image_surface_get_data (image),
                       40 * (gssize) cairo_image_surface_get_stride (image));
  }
  return g_strdup (g_checksum_get_string (checksum));
}

/* An export draws on a worker thread while the window goes on drawing. */
static void
test_threads_draw_alike (void)
{
  g_autofree char *alone = draw_many_sizes (NULL);
  GThread *threads[N_THREADS];

  for (guint i = 0; i < N_THREADS; i++)
    threads[i] = g_thread_new ("drawing", draw_many_sizes, NULL);
  for (guint i = 0; i < N_THREADS; i++) {
    g_autofree char *together = g_thread_join (threads[i]);

    g_assert_cmpstr (together, ==, alone);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/text/korean-breaks-at-spaces", test_korean_breaks_at_spaces);
  g_test_add_func ("/text/threads-draw-alike", test_threads_draw_alike);
  return g_test_run ();
}
