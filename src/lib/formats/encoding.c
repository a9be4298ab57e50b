#include "lib/formats/encoding.h"

#include "lib/formats/lines.h"

#include <glib/gi18n-lib.h>

#define SAMPLE_SIZE 4096

gboolean
gs_text_is_ascii (const char *text, gsize length)
{
  guint64 seen = 0;
  gsize at = 0;

  for (guint64 words[4]; at + sizeof words <= length; at += sizeof words) {
    memcpy (words, text + at, sizeof words);
    seen |= words[0] | words[1] | words[2] | words[3];
  }
  for (; at < length; at++)
    seen |= (guint8) text[at];
  return (seen & G_GUINT64_CONSTANT (0x8080808080808080)) == 0;
}

/* Without a mark, UTF-16 shows in the zero half of each ASCII character, and best in a newline. */
static const char *
detect_wide_encoding (const char *data, gsize size)
{
  gsize zeros[2] = { 0, 0 };

  if (size >= 4 && (memcmp (data, "\xff\xfe\0\0", 4) == 0 || memcmp (data, "\0\0\xfe\xff", 4) == 0))
    return data[0] != 0 ? "UTF-32LE" : "UTF-32BE";
  if (size >= 2 && (memcmp (data, "\xff\xfe", 2) == 0 || memcmp (data, "\xfe\xff", 2) == 0))
    return data[0] == '\xff' ? "UTF-16LE" : "UTF-16BE";
  size = MIN (size, SAMPLE_SIZE);
  for (gsize i = 0; i < (size & ~1); i++) {
    if (data[i] == 0)
      zeros[i % 2] += data[i ^ 1] == '\n' ? SAMPLE_SIZE : g_ascii_isprint (data[i ^ 1]);
  }
  if (MAX (zeros[0], zeros[1]) <= size / 4)
    return NULL;
  return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

static GBytes *
convert (const char *data, gsize size, const char *encoding)
{
  gsize length;
  char *text = g_convert (data, size, "UTF-8", encoding, NULL, &length, NULL);

  return text != NULL ? g_bytes_new_take (text, length) : NULL;
}

/* Keeps what is valid, since one stray byte should not garble the rest. */
static GBytes *
mend_utf8 (const char *data, gsize size)
{
  GString *text = g_string_sized_new (size);
  const char *end = data + size;
  const char *invalid;

  while (!g_utf8_validate_len (data, end - data, &invalid)) {
    g_string_append_len (text, data, invalid - data);
    g_string_append_unichar (text, (guint8) *invalid);
    data = invalid + 1;
  }
  return g_string_free_to_bytes (g_string_append_len (text, data, end - data));
}

static GBytes *
to_utf8 (GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  const char *wide = detect_wide_encoding (data, size);

  if (wide != NULL)
    return convert (data, size, wide);
  if (gs_text_is_ascii (data, size) || g_utf8_validate_len (data, size, NULL))
    return g_bytes_ref (bytes);
  if (memchr (data, '\0', size) != NULL)
    return NULL;

  GBytes *korean = convert (data, size, "CP949");

  return korean != NULL ? korean : mend_utf8 (data, size);
}

/* Turns each "\r" that ends a line by itself into "\n". */
static GBytes *
mend_line_ends (GBytes *bytes)
{
  gsize size;
  const char *text = g_bytes_get_data (bytes, &size);
  const char *end = text + size;
  char *mended = NULL;

  for (const char *at = text; (at = memchr (at, '\r', end - at)) != NULL; at++) {
    /* "\r\r\n" is one line end, converted twice. */
    GsSpan rest = { at + 1, end };

    if (gs_span_has_prefix (rest, "\n") || gs_span_has_prefix (rest, "\r\n"))
      continue;
    if (mended == NULL)
      mended = g_memdup2 (text, size);
    mended[at - text] = '\n';
  }
  return mended != NULL ? g_bytes_new_take (mended, size) : g_bytes_ref (bytes);
}

GBytes *
gs_text_decode (GBytes *bytes, GError **error)
{
  static const char mark[] = "\xef\xbb\xbf";

  if (g_bytes_get_size (bytes) == 0)
    return g_bytes_new_static ("", 0);

  g_autoptr (GBytes) utf8 = to_utf8 (bytes);
  gsize size = 0;
  const char *text = utf8 != NULL ? g_bytes_get_data (utf8, &size) : NULL;

  if (text == NULL || memchr (text, '\0', size) != NULL) {
    gs_refuse (error, GS_ERROR_INVALID, 0, _ ("This is not text, a document or a zip"));
    return NULL;
  }

  gsize skipped = gs_span_has_prefix ((GsSpan){ text, text + size }, mark) ? strlen (mark) : 0;
  g_autoptr (GBytes) unmarked = g_bytes_new_from_bytes (utf8, skipped, size - skipped);

  return mend_line_ends (unmarked);
}
