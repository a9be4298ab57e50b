#include "draw/worksheet.h"

#include "draw/answer-key.h"
#include "draw/painter.h"
#include "draw/puzzle-painter.h"
#include "draw/stream.h"
#include "draw/text.h"
#include "lib/packs/quote.h"

#include <glib/gi18n-lib.h>
#include <langinfo.h>

#define MARGIN 46
#define FOOTER_HEIGHT 14
#define GUTTER 22
#define LABEL_HEIGHT 18
#define MAX_CELL 32
#define MAX_WIDE_CELL 22
#define MAX_WIDE_BOARD_HEIGHT 420 /* so that the first case fits below the rules */
#define ICON_SIZE 24
#define GREY 0x555555

static const GsTextStyle title_style = { .size = 20, .bold = TRUE, .max_lines = 3 };
static const GsTextStyle body_style = { .size = 10 };
static const GsTextStyle label_style = { .size = 10, .bold = TRUE, .max_lines = 1 };
static const GsTextStyle note_style = { .size = 8, .colour = GREY, .max_lines = 16 };
static const GsTextStyle footer_style = { .size = 8, .colour = GREY, .max_lines = 1 };

/* A case where it appears on a page. */
typedef struct Item Item;

/* The questions and the answer key are each a part. */
typedef struct {
  guint n_columns;
  double board_height; /* of a board that takes one column */
  double min_cell;     /* below which a board takes them all */
  double caption_height;
  double row_gap;
  gboolean shows_answers;

  /* Both draw below the origin. The first returns the height that it took. */
  double (*paint_opening) (const GsWorksheet *self, cairo_t *cr);
  void (*paint_caption) (const GsWorksheet *self, cairo_t *cr, const Item *item);
} Part;

struct Item {
  guint index;
  double x;
  double y;
  double width;
  double cell;
  GsAnswerKey key;
};

typedef struct {
  const Part *part;
  gboolean opens_part;
  GArray *items;
} Page;

struct GsWorksheet {
  GsDocument *document;
  char *title;
  GsPaper paper;
  double width; /* within the margins */
  GArray *pages;
};

GsPaper
gs_paper_get_default (void)
{
#ifdef __GLIBC__
  /* glibc returns this number of millimetres in place of a pointer. */
  union {
    const char *text;
    guint millimetres;
  } width = { nl_langinfo (_NL_PAPER_WIDTH) };

  if (width.millimetres == 216)
    return (GsPaper){ 612, 792 };
#endif
  return (GsPaper){ 595.28, 841.89 };
}

/* The questions */

/* A label with a line after it to write on, up to @right. */
static void
paint_blank (cairo_t *cr, const char *label, double x, double y, double right)
{
  double label_width = gs_measure_text (body_style, label);
  double start = x + label_width + 6;

  gs_paint_text (cr, body_style, label, x, y, label_width + 1);
  cairo_rectangle (cr, start, y + 1.25 * body_style.size, MAX (right - start, 50), 0.5);
  cairo_fill (cr);
}

static void
paint_cell_icons (const GsWorksheet *self, cairo_t *cr, double y)
{
  const char *values = gs_puzzle_get (self->document->kind)->cells;

  for (guint i = 0; values[i] != '\0'; i++) {
    cairo_save (cr);
    cairo_translate (cr, 1.4 * ICON_SIZE * i, y);
    gs_paint_cell_icon (cr, self->document->kind, values[i], 0, GS_STYLE_PAPER, ICON_SIZE);
    cairo_restore (cr);
  }
}

static double
paint_rules (const GsWorksheet *self, cairo_t *cr)
{
  const GsDocument *document = self->document;
  g_autofree char *rules =
      gs_puzzle_get (document->kind)->describe_rules (gs_document_get_rules (document, 0));
  g_auto (GStrv) paragraphs = g_strsplit (rules, "\n\n", -1);
  double y = gs_paint_text (cr, title_style, self->title, 0, 0, self->width) + 10;

  paint_blank (cr, C_ ("of a student", "Name"), 0, y, 0.6 * self->width - GUTTER);
  paint_blank (cr, _ ("Date"), 0.6 * self->width, y, self->width);
  y += 28;
  for (guint i = 0; paragraphs[i] != NULL; i++)
    y += gs_paint_text (cr, body_style, paragraphs[i], 0, y, self->width) + 5;
  paint_cell_icons (self, cr, y + 2);
  return y + ICON_SIZE + 18;
}

static void
paint_question (const GsWorksheet *self, cairo_t *cr, const Item *item)
{
  const GsBoard *board = gs_document_get_case (self->document, item->index)->board;
  g_autofree char *label = g_strconcat (_ (gs_puzzle_get (board->kind)->answer_name), ":", NULL);

  paint_blank (cr, label, 0, 12, MIN (board->columns * item->cell, self->width / 2));
}

/* The answer key */

static double
paint_key_opening (const GsWorksheet *self, cairo_t *cr)
{
  const char *guide = _ (gs_puzzle_painter_get (self->document->kind)->key_guide);
  double y = gs_paint_text (cr, title_style, _ ("Answer Key"), 0, 0, self->width);

  return y + gs_paint_text (cr, body_style, guide, 0, y, self->width) + 10;
}

static void
paint_answer (const GsWorksheet *self, cairo_t *cr, const Item *item)
{
  GsTextStyle style = { .size = 9.5, .bold = TRUE };
  double width = gs_measure_text (style, item->key.caption) + 1;

  /* The page was laid out before the answer was known, so a long one shrinks to its line. */
  style.size *= MIN (item->width / width, 1);
  gs_paint_text (cr, style, item->key.caption, 0, 4, width);
}

/* Notes tend to give answers away, so only the key has them. Returns the height taken. */
static double
paint_note (const GsWorksheet *self, cairo_t *cr, const Part *part, const Item *item)
{
  g_autofree char *note =
      gs_text_to_one_line (gs_document_get_case (self->document, item->index)->note);

  if (!part->shows_answers || *note == '\0')
    return 0;
  return gs_paint_text (cr, note_style, note, 0, part->caption_height, item->width);
}

static const Part questions = {
  .n_columns = 2,
  .board_height = 172,
  .min_cell = 14,
  .caption_height = 26,
  .row_gap = 18,
  .paint_opening = paint_rules,
  .paint_caption = paint_question,
};

static const Part answer_key = {
  .n_columns = 3,
  .board_height = 120,
  .min_cell = 12,
  .caption_height = 18,
  .row_gap = 8,
  .shows_answers = TRUE,
  .paint_opening = paint_key_opening,
  .paint_caption = paint_answer,
};

/* Laying out */

static void
clear_item (gpointer item)
{
  gs_answer_key_clear (&((Item *) item)->key);
}

static void
clear_page (gpointer page)
{
  g_array_unref (((Page *) page)->items);
}

static GArray *
start_page (GsWorksheet *self, const Part *part, gboolean opens_part)
{
  Page page = { part, opens_part, g_array_new (FALSE, FALSE, sizeof (Item)) };

  g_array_set_clear_func (page.items, clear_item);
  g_array_append_val (self->pages, page);
  return page.items;
}

static Item
size_item (const GsWorksheet *self, const Part *part, guint index)
{
  const GsBoard *board = gs_document_get_case (self->document, index)->board;
  Item item = { .index = index, .width = (self->width + GUTTER) / part->n_columns - GUTTER };

  item.cell = MIN (MIN (item.width / board->columns, part->board_height / board->rows), MAX_CELL);
  if (item.cell < part->min_cell) {
    item.width = self->width;
    item.cell = MIN (item.width / board->columns, (double) MAX_WIDE_BOARD_HEIGHT / board->rows);
    item.cell = MIN (item.cell, MAX_WIDE_CELL);
  }
  return item;
}

static double
measure_board (const GsWorksheet *self, const Item *item)
{
  return gs_document_get_case (self->document, item->index)->board->rows * item->cell;
}

/* Adds to @row the cases from @first that fit side by side, and returns the row's height. */
static double
fill_row (const GsWorksheet *self, const Part *part, cairo_t *measurer, guint first, GArray *row)
{
  double height = 0;
  double x = 0;

  for (guint index = first; index < self->document->cases->len; index++) {
    Item item = size_item (self, part, index);
    double below;

    if (x + item.width > self->width + 1)
      break;
    item.x = x;
    x += item.width + GUTTER;
    below = part->caption_height + paint_note (self, measurer, part, &item);
    height = MAX (height, LABEL_HEIGHT + measure_board (self, &item) + below);
    g_array_append_val (row, item);
  }
  return height;
}

static void
lay_out_part (GsWorksheet *self, const Part *part)
{
  g_autoptr (cairo_t) measurer = gs_measuring_context_new ();
  g_autoptr (GArray) row = g_array_new (FALSE, FALSE, sizeof (Item));
  GArray *items = start_page (self, part, TRUE);
  double bottom = self->paper.height - 2 * MARGIN - FOOTER_HEIGHT;
  double y = part->paint_opening (self, measurer);

  for (guint index = 0; index < self->document->cases->len; index += row->len) {
    double height = fill_row (self, part, measurer, index, g_array_set_size (row, 0));

    if (y + height > bottom) {
      items = start_page (self, part, FALSE);
      y = 0;
    }
    for (guint i = 0; i < row->len; i++)
      g_array_index (row, Item, i).y = y;
    g_array_append_vals (items, row->data, row->len);
    y += height + part->row_gap;
  }
}

GsWorksheet *
gs_worksheet_new (const GsDocument *document, GsPaper paper, gboolean with_key)
{
  GsWorksheet *self = g_new0 (GsWorksheet, 1);

  self->document = gs_document_copy (document);
  self->title = gs_text_to_one_line (document->title);
  if (*self->title == '\0')
    gs_set_text (&self->title, _ (gs_puzzle_get (document->kind)->name));
  self->paper = paper;
  self->width = paper.width - 2 * MARGIN;
  self->pages = g_array_new (FALSE, FALSE, sizeof (Page));
  g_array_set_clear_func (self->pages, clear_page);
  lay_out_part (self, &questions);
  if (with_key)
    lay_out_part (self, &answer_key);
  return self;
}

void
gs_worksheet_free (GsWorksheet *self)
{
  g_array_unref (self->pages);
  gs_document_free (self->document);
  g_free (self->title);
  g_free (self);
}

guint
gs_worksheet_get_n_pages (const GsWorksheet *self)
{
  return self->pages->len;
}

/* Pages */

gboolean
gs_worksheet_solve_page (GsWorksheet *self, guint page, GsExportJob *job, GError **error)
{
  const Page *solved = &g_array_index (self->pages, Page, page);

  for (guint i = 0; solved->part->shows_answers && i < solved->items->len; i++) {
    Item *item = &g_array_index (solved->items, Item, i);

    if (!gs_answer_key_solve (&item->key, job, item->index, GS_ANSWER_KEY_BRIEF, error))
      return FALSE;
  }
  return gs_export_job_check (job, error);
}

static GsScene
make_scene (const GsWorksheet *self, const Item *item)
{
  return (GsScene){ .board = gs_document_get_case (self->document, item->index)->board,
                    .overlay = item->key.overlay,
                    .style = GS_STYLE_PAPER };
}

static void
paint_item (const GsWorksheet *self, cairo_t *cr, const Part *part, const Item *item)
{
  g_autofree char *name =
      gs_text_to_one_line (gs_document_get_case (self->document, item->index)->name);
  g_autofree char *label = g_strdup_printf ("%u. %s", item->index + 1, name);
  GsScene scene = make_scene (self, item);

  cairo_save (cr);
  cairo_translate (cr, item->x, item->y);
  gs_paint_text (cr, label_style, label, 0, 0, item->width);
  cairo_translate (cr, 0, LABEL_HEIGHT);
  gs_paint_board (cr, &scene, item->cell);
  cairo_translate (cr, 0, measure_board (self, item));
  part->paint_caption (self, cr, item);
  paint_note (self, cr, part, item);
  cairo_restore (cr);
}

/* Pages get parted, so each says what it belongs to. */
static void
paint_footer (const GsWorksheet *self, cairo_t *cr, guint page)
{
  const char *parts[] = { self->document->author, self->document->licence };
  g_autoptr (GString) credits = g_string_new (self->title);
  g_autofree char *number = g_strdup_printf ("%u", page + 1);
  GsTextStyle number_style = footer_style;
  double y = self->paper.height - 2 * MARGIN;

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++) {
    g_autofree char *line = gs_text_to_one_line (parts[i]);

    if (*line != '\0')
      g_string_append_printf (credits, " · %s", line);
  }
  number_style.align_end = TRUE;
  gs_paint_text (cr, footer_style, credits->str, 0, y, self->width - 2 * GUTTER);
  gs_paint_text (cr, number_style, number, 0, y, self->width);
}

void
gs_worksheet_paint_page (const GsWorksheet *self, cairo_t *cr, guint page)
{
  const Page *painted = &g_array_index (self->pages, Page, page);

  cairo_save (cr);
  cairo_translate (cr, MARGIN, MARGIN);
  if (painted->opens_part)
    painted->part->paint_opening (self, cr);
  for (guint i = 0; i < painted->items->len; i++)
    paint_item (self, cr, painted->part, &g_array_index (painted->items, Item, i));
  paint_footer (self, cr, page);
  cairo_restore (cr);
}

GBytes *
gs_worksheet_write (GsExportJob *job, GsPaper paper, gboolean with_key, GError **error)
{
  g_autoptr (GsWorksheet) self = gs_worksheet_new (job->document, paper, with_key);
  g_autoptr (GString) file = g_string_new (NULL);
  g_autoptr (cairo_surface_t) surface =
      gs_stream_start_pdf (file, paper.width, paper.height, self->title, job->document->author);
  g_autoptr (cairo_t) cr = cairo_create (surface);

  for (guint page = 0; page < self->pages->len; page++) {
    if (!gs_worksheet_solve_page (self, page, job, error))
      return NULL;
    gs_worksheet_paint_page (self, cr, page);
    cairo_show_page (cr);

    /* The overlays of every page together could be very large. */
    g_array_set_size (g_array_index (self->pages, Page, page).items, 0);
  }
  return gs_stream_finish (cr, error) ? g_string_free_to_bytes (g_steal_pointer (&file)) : NULL;
}
