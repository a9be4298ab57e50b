/* The first page: the title, the rules, a key to the pictures and a worked example. */
#include "draw/booklet/parts.h"
#include "draw/handout.h"
#include "lib/model/guide.h"

#include <glib/gi18n-lib.h>

#define SECTION_GAP 20.0
#define BULLET 16.0
#define N_COLUMNS 3
#define COLUMN_WIDTH ((GS_TEXT_WIDTH + GS_GUTTER) / N_COLUMNS - GS_GUTTER)
#define MAX_KEY_PICTURE 60.0
#define MAX_CELL 34.0

static const GsTextStyle body_style = { .size = 11 };
static const GsTextStyle caption_style = { .size = 10 };

/* Each of these adds a section at @y, and returns where it ends. */

static double
add_title (GsDisplayList *page, const GsDocument *document)
{
  g_autofree char *title = gs_handout_dup_title (document);
  GsTextStyle style = { .size = 26, .bold = TRUE, .max_lines = 2 };
  double y;

  if (gs_measure_text (style, title) > GS_TEXT_WIDTH)
    style.size = 16;
  y = gs_display_list_add_text (page, style, title, 0, 0, GS_TEXT_WIDTH) + 4;
  gs_display_list_add_shape (page, (GsBox){ 0, y, GS_TEXT_WIDTH, 2.5 }, 0, 0);
  y += 22;
  gs_display_list_add_blank (page, C_ ("of a student", "Name"), 0, y, 2 * COLUMN_WIDTH + GS_GUTTER);
  return y + gs_display_list_add_blank (page, _ ("Date"), GS_TEXT_WIDTH - COLUMN_WIDTH, y,
                                        COLUMN_WIDTH);
}

static double
add_heading (GsDisplayList *page, const char *text, double y)
{
  static const GsTextStyle style = { .size = 15, .bold = TRUE };

  y += SECTION_GAP;
  return y + gs_display_list_add_text (page, style, text, 0, y, GS_TEXT_WIDTH) + 5;
}

static double
add_rules (GsDisplayList *page, const GsDocument *document, double y)
{
  static const GsTextStyle number_style = { 9.5, .bold = TRUE, .colour = 0xffffff, .align = 0.5 };
  g_auto (GStrv) rules = gs_handout_tell_rules (document);
  double indent = BULLET + 8;

  for (guint i = 0; rules[i] != NULL; i++) {
    g_autofree char *number = g_strdup_printf ("%u", i + 1);

    gs_display_list_add_shape (page, (GsBox){ 0, y, BULLET, BULLET }, BULLET / 2, 0);
    gs_display_list_add_text (page, number_style, number, 0, y + 1.3, BULLET);
    y += gs_display_list_add_text (page, body_style, rules[i], indent, y, GS_TEXT_WIDTH - indent) +
         7;
  }
  return y;
}

/* At the origin, no wider than @max_width. Returns its size. */
static GsBox
add_picture (const GsBookletDraft *draft, GsDisplayList *list, const GsIllustration *illustration,
             double max_width)
{
  g_autoptr (GsBoard) board =
      gs_board_new_from_literal (draft->document->kind, illustration->board);
  g_autoptr (GString) marks = g_string_new (illustration->marks);
  g_autoptr (GsOverlay) overlay = NULL;
  double side = MIN (max_width / board->columns, MAX_CELL);

  g_string_replace (marks, "/", "", 0);
  overlay = draft->part->show_position (board, marks->str);
  gs_display_list_add_board (list, board, overlay, 0, 0, side, 0);
  for (guint cell = 0; cell < marks->len; cell++) {
    guint row = cell / board->columns;
    GsBox ring = { (cell % board->columns + 0.12) * side, (row + 0.12) * side, 0.76 * side,
                   0.76 * side };

    if (marks->str[cell] == GS_MARK_RINGED)
      gs_display_list_add_outline (list, ring, 0.16 * side, 1.8);
  }
  return (GsBox){ 0, 0, board->columns * side, board->rows * side };
}

static GsDisplayList *
make_key_entry (const GsBookletDraft *draft, const GsIllustration *illustration)
{
  const char *caption = _ (illustration->caption);
  GsDisplayList *list = gs_display_list_new ();
  GsBox picture = add_picture (draft, list, illustration, MAX_KEY_PICTURE);
  double width = COLUMN_WIDTH - picture.width;
  double spare = picture.height - gs_measure_text_height (caption_style, caption, width);

  gs_display_list_add_text (list, caption_style, caption, picture.width + 9, MAX (spare / 2, 0),
                            width);
  return list;
}

static GsDisplayList *
make_example_frame (const GsBookletDraft *draft, const GsIllustration *illustration)
{
  GsDisplayList *list = gs_display_list_new ();
  GsBox picture = add_picture (draft, list, illustration, COLUMN_WIDTH);

  gs_display_list_add_text (list, caption_style, _ (illustration->caption), 0, picture.height + 7,
                            COLUMN_WIDTH);
  return list;
}

static double
add_illustrations (const GsBookletDraft *draft, GsDisplayList *page, const GsIllustration *list,
                   GsDisplayList *(*make) (const GsBookletDraft *, const GsIllustration *),
                   double y)
{
  for (guint i = 0; list[i].board != NULL; i++) {
    if (i % N_COLUMNS == 0)
      y = MAX (y, gs_display_list_get_height (page)) + 12;
    gs_display_list_add_list (page, make (draft, &list[i]),
                              i % N_COLUMNS * (COLUMN_WIDTH + GS_GUTTER), y);
  }
  return gs_display_list_get_height (page);
}

static void
add_guide (const GsBookletDraft *draft, GsDisplayList *page, const GsGuide *guide, double y)
{
  y = add_illustrations (draft, page, guide->key, make_key_entry, y);
  y = add_heading (page, _ ("An example"), y + 6);
  y += gs_display_list_add_text (page, body_style, _ (guide->example_intro), 0, y, GS_TEXT_WIDTH);
  y = add_illustrations (draft, page, guide->example, make_example_frame, y);
  y = add_heading (page, _ ("Your turn"), y);
  gs_display_list_add_text (page, body_style, _ (draft->part->pencil_guide), 0, y, GS_TEXT_WIDTH);
}

void
gs_booklet_add_instructions (GsBookletDraft *draft)
{
  const GsGuide *guide = gs_puzzle_get (draft->document->kind)->guide;
  GsDisplayList *contents = gs_display_list_new ();
  double y = add_title (contents, draft->document);

  y = add_rules (contents, draft->document, add_heading (contents, _ ("How to play"), y));
  if (guide != NULL && draft->part != NULL)
    add_guide (draft, contents, guide, y);
  gs_display_list_shrink (contents, draft->height);
  gs_display_list_add_list (gs_booklet_start_page (draft), contents, 0, 0);
}
