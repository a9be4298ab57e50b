/* The four kinds of export that the dialog offers. */
#include "app/export/order.h"
#include "draw/pen.h"
#include "lib/formats/document-file.h"
#include "lib/formats/judge-text.h"
#include "lib/packs/quote.h"

#include <glib/gi18n.h>

#define PREVIEW_LINES 300
#define PREVIEW_LINE_LENGTH 160
#define PREVIEW_SECONDS 0.15 /* for each answer on a page */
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
name_file_after_case (const GsOrder *order, const char *extension)
{
  g_autofree char *label =
      gs_case_dup_label (gs_document_get_case (order->document, order->current), order->current);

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
write_file (const GsOrder *order, GBytes *contents, GError **error)
{
  g_autoptr (GBytes) owned = contents;

  return owned != NULL && gs_write_file (order->path, owned, GS_OUTPUT_REPLACE,
                                         order->job.budget.cancellable, error);
}

/* Judge text */

static char *
name_text (const GsOrder *order)
{
  return order->all_cases ? name_file (order->name, ".txt") : name_file_after_case (order, ".in");
}

static GBytes *
make_text (const GsOrder *order)
{
  char *text;

  if (order->all_cases)
    return gs_judge_text_write_all (order->document);
  text = gs_judge_text_write (gs_document_get_case (order->document, order->current)->board);
  return g_bytes_new_take (text, strlen (text));
}

static gboolean
preview_text (GsOrder *order, GError **error)
{
  g_autoptr (GBytes) text = make_text (order);

  order->text = clip_text (g_bytes_get_data (text, NULL), g_bytes_get_size (text));
  return TRUE;
}

static gboolean
write_text (GsOrder *order, GError **error)
{
  return write_file (order, make_text (order), error);
}

/* Pictures */

static char *
name_picture (const GsOrder *order)
{
  return name_file_after_case (order, gs_picture_format_get_extension (order->picture_format));
}

static gboolean
preview_picture (GsOrder *order, GError **error)
{
  order->image = gs_picture_render (order->picture, order->max_side);
  return TRUE;
}

static gboolean
write_picture (GsOrder *order, GError **error)
{
  const char *extension = strrchr (order->path, '.');

  /* Whoever types "board.svg" wants an SVG, whichever format was ticked. */
  if (extension != NULL)
    gs_picture_format_from_extension (extension, &order->picture_format);
  return write_file (order, gs_picture_write (order->picture, order->picture_format, error), error);
}

/* The worksheet */

static char *
name_worksheet (const GsOrder *order)
{
  return name_file (order->name, ".pdf");
}

static gboolean
preview_worksheet (GsOrder *order, GError **error)
{
  g_autoptr (GsWorksheet) worksheet =
      gs_worksheet_new (order->document, order->paper, order->with_key);
  g_autoptr (cairo_t) cr = NULL;
  double scale = order->max_side / order->paper.height;

  order->n_pages = gs_worksheet_get_n_pages (worksheet);
  order->page = MIN (order->page, order->n_pages - 1);
  order->job.time_limit = PREVIEW_SECONDS;
  if (!gs_worksheet_solve_page (worksheet, order->page, &order->job, error))
    return FALSE;
  if (order->job.warnings->len > 0) {
    g_ptr_array_set_size (order->job.warnings, 0);
    gs_export_job_warn (
        &order->job,
        _ ("The preview leaves out answers that take long. Exporting or printing works them out."));
  }

  order->image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32,
                                             (int) (order->paper.width * scale), order->max_side);
  cr = cairo_create (order->image);
  gs_set_colour (cr, gs_palette_get (GS_STYLE_PAPER)->page);
  cairo_paint (cr);
  cairo_scale (cr, scale, scale);
  gs_worksheet_paint_page (worksheet, cr, order->page);
  return TRUE;
}

static gboolean
write_worksheet (GsOrder *order, GError **error)
{
  return write_file (order, gs_worksheet_write (&order->job, order->paper, order->with_key, error),
                     error);
}

/* Test packs */

static char *
name_pack (const GsOrder *order)
{
  g_autofree char *stem = name_file (order->name, "");

  return gs_pack_suggest_name (order->document, order->pack_format, stem);
}

static gboolean
preview_pack (GsOrder *order, GError **error)
{
  g_autofree char *outline = gs_pack_outline (order->document, order->pack_format);

  order->text = clip_text (outline, strlen (outline));
  return gs_pack_check (&order->job, order->pack_format, error);
}

static gboolean
write_pack (GsOrder *order, GError **error)
{
  GsPackRequest request = { order->pack_format, order->path, GS_OUTPUT_REPLACE,
                            gs_picture_illustrate };

  return gs_pack_write (&order->job, &request, error);
}

const GsExporter *
gs_exporter_find (const char *id)
{
  static const GsExporter exporters[] = {
    { "text", name_text, preview_text, write_text, FALSE },
    { "picture", name_picture, preview_picture, write_picture, FALSE },
    { "worksheet", name_worksheet, preview_worksheet, write_worksheet, TRUE },
    { "pack", name_pack, preview_pack, write_pack, TRUE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (exporters); i++) {
    if (g_str_equal (id, exporters[i].id))
      return &exporters[i];
  }
  g_return_val_if_reached (NULL);
}
