#include "lib/formats/encoding.h"

#include "lib/formats/file.h"
#include "lib/formats/lines.h"

#include <glib/gi18n-lib.h>
#include <uchardet.h>

typedef struct uchardet Detector;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Detector, uchardet_delete)

/* uchardet takes a few words of Korean for Thai or Chinese, by names that Windows may not know.
 * GLib 2.74 crashes there on making a GCharsetConverter for such a name, so it is tried out first.
 */
static const char *
choose_encoding (const char *guess)
{
  if (*guess == '\0')
    return "UTF-8";

  GIConv converter = g_iconv_open ("UTF-8", guess);

  if ((gintptr) converter == -1)
    return "CP949";
  g_iconv_close (converter);
  return guess;
}

/* Bytes that the encoding does not have come out as escapes, which no board is read from. */
static GBytes *
convert (GBytes *bytes, const char *encoding)
{
  g_autoptr (GCharsetConverter) converter = g_charset_converter_new ("UTF-8", encoding, NULL);

  if (converter == NULL)
    return NULL;
  g_charset_converter_set_use_fallback (converter, TRUE);

  g_autoptr (GInputStream) raw = g_memory_input_stream_new_from_bytes (bytes);
  g_autoptr (GInputStream) text = g_converter_input_stream_new (raw, G_CONVERTER (converter));

  return gs_read_stream (text, g_bytes_get_size (bytes), G_MAXSIZE / 8, NULL, NULL);
}

gboolean
gs_text_is_utf8 (GBytes *bytes)
{
  GsSpan text = gs_span_of_bytes (bytes);

  if (gs_span_is_ascii (text))
    return memchr (text.start, '\0', gs_span_length (text)) == NULL;
  return g_utf8_validate_len (text.start, gs_span_length (text), NULL);
}

static GBytes *
to_utf8 (GBytes *bytes)
{
  if (gs_text_is_utf8 (bytes))
    return g_bytes_ref (bytes);

  g_autoptr (Detector) detector = uchardet_new ();

  uchardet_handle_data (detector, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  uchardet_data_end (detector);

  g_autoptr (GBytes) text = convert (bytes, choose_encoding (uchardet_get_charset (detector)));

  return text != NULL && gs_text_is_utf8 (text) ? g_steal_pointer (&text) : NULL;
}

GBytes *
gs_text_decode (GBytes *bytes, GError **error)
{
  g_autoptr (GBytes) utf8 = to_utf8 (bytes);
  GsSpan text = gs_span_of_bytes (utf8);

  if (utf8 == NULL) {
    gs_refuse (
        error, GS_ERROR_INVALID, 0,
        _ ("This is not text in an encoding that Gridsmith can tell. If it is text, save it as UTF-8."));
    return NULL;
  }

  gsize skipped = gs_span_has_prefix (text, "\xef\xbb\xbf") ? 3 : 0;
  g_autoptr (GBytes) unmarked =
      g_bytes_new_from_bytes (utf8, skipped, gs_span_length (text) - skipped);

  return gs_lines_unify_ends (unmarked);
}
