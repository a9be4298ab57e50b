#include "draw/text.h"

#include <pango/pangocairo.h>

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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/text/korean-breaks-at-spaces", test_korean_breaks_at_spaces);
  return g_test_run ();
}
