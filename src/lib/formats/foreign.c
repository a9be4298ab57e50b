/* g_content_type_guess() would do on a Linux desktop, but on Windows it goes by the name alone, and
 * a server may lack its database. */
#include "lib/formats/foreign.h"

#include "lib/formats/lines.h"

#include <glib/gi18n-lib.h>

#define MAX_SVG_PROLOGUE 1024
#define OPEN_DOCUMENT "mimetypeapplication/vnd.oasis.opendocument."

typedef enum {
  SPREADSHEET,
  WORD_PROCESSOR,
  PRESENTATION,
  OFFICE, /* one of those three */
  PDF,
  PICTURE,
  ARCHIVE,
} Family;

static gboolean
refuse (Family family, const char *format, GError **error)
{
  static const char *const messages[] = {
    [SPREADSHEET] = N_ (
        "This is a spreadsheet (%s). Save it as CSV, or copy its cells and paste them into Gridsmith."),
    [WORD_PROCESSOR] = N_ (
        "This is a word-processor document (%s). Save it as plain text (.txt), or copy the board and paste it into Gridsmith."),
    [PRESENTATION] = N_ (
        "This is a presentation (%s). Copy the board and paste it into Gridsmith, or save it as plain text (.txt)."),
    [OFFICE] = N_ (
        "This is a spreadsheet or a word-processor document (%s). Save it as CSV or as plain text (.txt)."),
    [PDF] = N_ (
        "This is a %s file. Copy the board’s text from it, and paste it into Gridsmith or save it as plain text (.txt)."),
    [PICTURE] = N_ (
        "This is a picture (%s), and Gridsmith cannot read boards from pictures. Type the rows and save them as plain text (.txt), or paint the board in the editor."),
    [ARCHIVE] = N_ ("This is an archive (%s). Unpack it and open the folder, or save it as a zip."),
  };

  return gs_refuse (error, GS_ERROR_INVALID, 0, _ (messages[family]), format);
}

static gboolean
has_bytes (GsSpan data, gsize offset, const char *bytes, gsize size)
{
  return gs_span_length (data) >= offset + size && memcmp (data.start + offset, bytes, size) == 0;
}

/* A compound file names its streams in UTF-16, each in an entry of 128 bytes. */
static gboolean
has_stream (GsSpan data, const char *name)
{
  glong length;
  g_autofree gunichar2 *wide = g_utf8_to_utf16 (name, -1, NULL, &length, NULL);

  for (glong i = 0; i < length; i++)
    wide[i] = GUINT16_TO_LE (wide[i]);
  for (gsize offset = 0; offset < gs_span_length (data); offset += 128) {
    if (has_bytes (data, offset, (const char *) wide, (length + 1) * sizeof *wide))
      return TRUE;
  }
  return FALSE;
}

static gboolean
refuse_compound_file (GsSpan data, GError **error)
{
  if (has_stream (data, "FileHeader"))
    return refuse (WORD_PROCESSOR, "HWP", error);
  if (has_stream (data, "WordDocument"))
    return refuse (WORD_PROCESSOR, "Word, .doc", error);
  if (has_stream (data, "PowerPoint Document"))
    return refuse (PRESENTATION, "PowerPoint, .ppt", error);
  if (has_stream (data, "Workbook"))
    return refuse (SPREADSHEET, "Excel, .xls", error);
  return refuse (OFFICE, "Excel, Word, HWP", error);
}

static gboolean
is_svg (GsSpan data)
{
  data.end = data.start + MIN (gs_span_length (data), MAX_SVG_PROLOGUE);
  data = gs_span_trim (data);
  return gs_span_has_prefix (data, "<svg") ||
         (gs_span_has_prefix (data, "<?xml") && gs_span_find (data, "<svg") != NULL &&
          gs_span_find (data, "<html") == NULL && gs_span_find (data, "<fps") == NULL);
}

#define SIGNATURE(offset, bytes) offset, bytes, sizeof (bytes) - 1

gboolean
gs_foreign_check (GBytes *bytes, GError **error)
{
  static const struct {
    gsize offset;
    const char *bytes;
    gsize size;
    Family family;
    const char *format;
  } signatures[] = {
    { SIGNATURE (0, "%PDF-"), PDF, "PDF" },
    { SIGNATURE (0, "{\\rtf"), WORD_PROCESSOR, "RTF" },
    { SIGNATURE (0, "HWP Document File"), WORD_PROCESSOR, "HWP" },
    { SIGNATURE (0, "\x89PNG"), PICTURE, "PNG" },
    { SIGNATURE (0, "\xff\xd8\xff"), PICTURE, "JPEG" },
    { SIGNATURE (0, "GIF87a"), PICTURE, "GIF" },
    { SIGNATURE (0, "GIF89a"), PICTURE, "GIF" },
    { SIGNATURE (0, "II*\0"), PICTURE, "TIFF" },
    { SIGNATURE (0, "MM\0*"), PICTURE, "TIFF" },
    { SIGNATURE (8, "WEBPVP8"), PICTURE, "WebP" },
    { SIGNATURE (4, "ftyphei"), PICTURE, "HEIC" },
    { SIGNATURE (4, "ftypavif"), PICTURE, "AVIF" },
    { SIGNATURE (0, "7z\xbc\xaf"), ARCHIVE, "7z" },
    { SIGNATURE (0, "Rar!\x1a"), ARCHIVE, "RAR" },
    { SIGNATURE (0, "\x1f\x8b"), ARCHIVE, "gzip" },
    { SIGNATURE (257, "ustar\0"), ARCHIVE, "tar" },
    { SIGNATURE (257, "ustar  \0"), ARCHIVE, "tar" },
    /* OpenDocument files are zips, whose first entry holds their type. */
    { SIGNATURE (30, OPEN_DOCUMENT "spreadsheet"), SPREADSHEET, "OpenDocument, .ods" },
    { SIGNATURE (30, OPEN_DOCUMENT "text"), WORD_PROCESSOR, "OpenDocument, .odt" },
    { SIGNATURE (30, OPEN_DOCUMENT "presentation"), PRESENTATION, "OpenDocument, .odp" },
  };
  GsSpan data = gs_span_of_bytes (bytes);

  for (guint i = 0; i < G_N_ELEMENTS (signatures); i++) {
    if (has_bytes (data, signatures[i].offset, signatures[i].bytes, signatures[i].size))
      return refuse (signatures[i].family, signatures[i].format, error);
  }
  if (has_bytes (data, SIGNATURE (0, "\xd0\xcf\x11\xe0")))
    return refuse_compound_file (data, error);
  if (has_bytes (data, SIGNATURE (0, "BM")) && has_bytes (data, SIGNATURE (6, "\0\0\0\0")))
    return refuse (PICTURE, "BMP", error);
  return !is_svg (data) || refuse (PICTURE, "SVG", error);
}

gboolean
gs_foreign_check_zip_entry (const char *name, GError **error)
{
  static const struct {
    const char *prefix;
    Family family;
    const char *format;
  } entries[] = {
    { "xl/workbook.", SPREADSHEET, "Excel, .xlsx" },
    { "word/document.xml", WORD_PROCESSOR, "Word, .docx" },
    { "ppt/presentation.xml", PRESENTATION, "PowerPoint, .pptx" },
    { "Contents/content.hpf", WORD_PROCESSOR, "HWP, .hwpx" },
    { "Contents/section0.xml", WORD_PROCESSOR, "HWP, .hwpx" },
    { "content.xml", OFFICE, "OpenDocument, .ods, .odt" },
    { "Index/Document.iwa", OFFICE, "Numbers, Pages" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (entries); i++) {
    if (g_str_has_prefix (name, entries[i].prefix))
      return refuse (entries[i].family, entries[i].format, error);
  }
  return TRUE;
}
