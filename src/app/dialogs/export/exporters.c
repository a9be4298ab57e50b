/* The kinds of export that the dialog offers. */
#include "app/dialogs/export/handout-preview.h"
#include "app/dialogs/export/request.h"
#include "lib/formats/document-file.h"
#include "lib/formats/file.h"
#include "lib/formats/judge-text.h"
#include "lib/packs/quote.h"

#include <glib/gi18n.h>

#define PREVIEW_LINES 300
#define PREVIEW_LINE_LENGTH 160
#define MAX_NAME_LENGTH 50

/* Makes users' text fit for a file name. */
static char *
name_file (const char *text, const char *extension)
{
  g_autofree char *line = gs_text_to_one_line (text);
  g_autofree char *stem =
      g_utf8_substring (line, 0, MIN (g_utf8_strlen (line, -1), MAX_NAME_LENGTH));

  if (g_str_has_suffix (stem, GS_DOCUMENT_EXTENSION))
    *strrchr (stem, '.') = '\0';
  g_strdelimit (stem, "/\\:*?\"<>|", '-');
  return g_strconcat (stem + strspn (stem, ".~"), extension, NULL);
}

static char *
name_file_after_case (const GsExportRequest *request, const char *extension)
{
  g_autofree char *label = gs_case_dup_label (
      gs_document_get_case (request->document, request->current), request->current);

  return name_file (label, extension);
}

/* The top left corner of @text, which is all that a label can lay out quickly. */
static char *
clip_text (const char *text, gsize size)
{
  GString *clipped = g_string_new (NULL);
  const char *end = text + size;

  for (guint n_lines = 0; text < end && n_lines < PREVIEW_LINES; n_lines++) {
    const char *line_end = memchr (text, '\n', end - text);
    const char *cut = text;

    for (guint length = 0; cut < line_end && length < PREVIEW_LINE_LENGTH; length++)
      cut = g_utf8_next_char (cut);
    g_string_append_len (clipped, text, cut - text);
    g_string_append (clipped, cut < line_end ? "…\n" : "\n");
    text = line_end + 1;
  }
  if (text < end)
    g_string_append (clipped, "…");
  return g_string_free (clipped, FALSE);
}

/* Takes @contents, which is NULL if making them has failed already. */
static gboolean
write_file (const GsExportRequest *request, GBytes *contents, GError **error)
{
  g_autoptr (GBytes) owned = contents;
  g_autoptr (GFile) file = gs_file_new_for_argument (request->path);

  return owned != NULL &&
         gs_write_file (&(GsDestination){ file, GS_OUTPUT_REPLACE, request->inputs }, owned,
                        request->job.budget.cancellable, error);
}

/* Judge text */

static char *
name_text (const GsExportRequest *request)
{
  return request->all_cases ? name_file (request->name, ".txt")
                            : name_file_after_case (request, ".in");
}

static GBytes *
make_text (const GsExportRequest *request)
{
  char *text;

  if (request->all_cases)
    return gs_judge_text_write_all (request->document);
  text = gs_judge_text_write (gs_document_get_case (request->document, request->current)->board);
  return g_bytes_new_take (text, strlen (text));
}

static gboolean
preview_text (GsExportRequest *request, GError **error)
{
  g_autoptr (GBytes) text = make_text (request);

  request->text = clip_text (g_bytes_get_data (text, NULL), g_bytes_get_size (text));
  return TRUE;
}

static gboolean
write_text (GsExportRequest *request, GError **error)
{
  return write_file (request, make_text (request), error);
}

/* Pictures */

static char *
name_picture (const GsExportRequest *request)
{
  return name_file_after_case (request, gs_picture_format_get_extension (request->picture_format));
}

static gboolean
preview_picture (GsExportRequest *request, GError **error)
{
  request->image = gs_picture_render (request->picture, request->max_side);
  return TRUE;
}

static gboolean
write_picture (GsExportRequest *request, GError **error)
{
  const char *extension = strrchr (request->path, '.');

  /* Whoever types "board.svg" wants an SVG, whichever format was ticked. */
  if (extension != NULL)
    gs_picture_format_from_extension (extension, &request->picture_format);
  return write_file (request, gs_picture_write (request->picture, request->picture_format, error),
                     error);
}

/* The web page and the booklet */

static char *
name_page (const GsExportRequest *request)
{
  return name_file (request->name, GS_PAGE_EXTENSION);
}

static gboolean
write_page (GsExportRequest *request, GError **error)
{
  return write_file (request, gs_page_write (&request->job, &request->page_options, error), error);
}

static char *
name_booklet (const GsExportRequest *request)
{
  return name_file (request->name, ".pdf");
}

static gboolean
write_booklet (GsExportRequest *request, GError **error)
{
  return write_file (request, gs_booklet_write (&request->job, &request->booklet_options, error),
                     error);
}

/* Test packs */

static char *
name_pack (const GsExportRequest *request)
{
  g_autofree char *stem = name_file (request->name, "");

  return gs_pack_suggest_name (request->document, request->pack.format, stem);
}

static gboolean
preview_pack (GsExportRequest *request, GError **error)
{
  if (!gs_pack_check (&request->job, &request->pack, error))
    return FALSE;

  g_autofree char *outline = gs_pack_outline (request->document, &request->pack);

  request->text = clip_text (outline, strlen (outline));
  return TRUE;
}

static gboolean
write_pack (GsExportRequest *request, GError **error)
{
  g_autoptr (GFile) file = gs_file_new_for_argument (request->path);
  GsPackRequest pack = request->pack;

  pack.destination = &(GsDestination){ file, GS_OUTPUT_REPLACE, request->inputs };
  pack.illustrate = gs_picture_illustrate;
  return gs_pack_write (&request->job, &pack, error);
}

const GsExporter *
gs_exporter_find (const char *id)
{
  static const GsExporter exporters[] = {
    { "text", name_text, preview_text, write_text, FALSE, FALSE },
    { "picture", name_picture, preview_picture, write_picture, FALSE, FALSE },
    { "page", name_page, gs_preview_page, write_page, TRUE, TRUE },
    { "booklet", name_booklet, gs_preview_booklet, write_booklet, TRUE, TRUE },
    { "pack", name_pack, preview_pack, write_pack, TRUE, FALSE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (exporters); i++) {
    if (g_str_equal (id, exporters[i].id))
      return &exporters[i];
  }
  g_return_val_if_reached (NULL);
}
