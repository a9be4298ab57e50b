/* The puzzles, in equal places on their pages. */
#include "draw/booklet/parts.h"
#include "lib/packs/quote.h"

#include <glib/gi18n-lib.h>

#define NAME_LINE_HEIGHT 32.0
#define BLANK_HEIGHT 28.0
#define MIN_CELL 11.0 /* that a pencil can mark */
#define MAX_CELL 48.0

static const GsTextStyle goal_style = { .size = 10.5 };
static const GsTextStyle small_style = { .size = 9, .colour = GS_GREY, .max_lines = 2 };

/* Spare grids give way before the teacher's choice of puzzles a page does. */
static GsGrids
fit_grids (const GsBookletEntry *entry, double width, double height)
{
  for (guint count = entry->n_grids;; count--) {
    GsGrids grids = gs_grids_fit (entry->source->board, count, width, height, MAX_CELL);

    if (count == 1 || grids.cell_size >= MIN_CELL)
      return grids;
  }
}

/* Returns NULL if the cells would be smaller than @min_cell. */
static GsDisplayList *
make_question (const GsBookletDraft *draft, const GsBookletEntry *entry, GsBox place,
               double min_cell)
{
  const GsBoard *board = entry->source->board;
  g_autofree char *name = gs_text_to_one_line (draft->options->names ? entry->source->name : "");
  g_autofree char *label = g_strconcat (_ (gs_puzzle_get (board->kind)->answer_name), ":", NULL);
  g_autoptr (GsDisplayList) list = gs_display_list_new ();
  g_autoptr (GsOverlay) start = NULL;
  double y = gs_display_list_add_heading (list, entry, place.width > 200 ? 14 : 12, place.width);
  GsGrids grids;
  double x;

  y += gs_display_list_add_text (list, small_style, name, 0, y, place.width);
  y += gs_display_list_add_text (list, goal_style, entry->goal, 0, y, place.width);
  y += gs_display_list_add_text (list, small_style, entry->summary, 0, y, place.width) + 6;
  grids = fit_grids (entry, place.width, place.height - y - (entry->asks ? BLANK_HEIGHT : 0));
  if (grids.cell_size < min_cell)
    return NULL;

  x = (place.width - gs_grids_get_width (&grids)) / 2;
  if (draft->part != NULL)
    start = draft->part->show_position (board, NULL);
  y += gs_display_list_add_grids (list, &grids, &start, 1, x, y);
  if (entry->asks)
    gs_display_list_add_blank (list, label, 0, y + BLANK_HEIGHT / 2, MIN (place.width, 240));
  return g_steal_pointer (&list);
}

/* Pages get parted, so each has room for a name. */
static GsDisplayList *
start_page (GsBookletDraft *draft)
{
  GsDisplayList *page = gs_booklet_start_page (draft);
  double x = (GS_TEXT_WIDTH + GS_GUTTER) / 2;

  gs_display_list_add_blank (page, C_ ("of a student", "Name"), x, 0, GS_TEXT_WIDTH - x);
  return page;
}

static GsBox
find_place (const GsBookletDraft *draft, guint per_page, guint slot)
{
  guint across = per_page <= 2 ? 1 : per_page <= 8 ? 2 : 3;
  guint down = (per_page + across - 1) / across;
  guint row = slot / across;
  double width = (GS_TEXT_WIDTH + GS_GUTTER) / across;
  double height = (draft->height - NAME_LINE_HEIGHT + GS_GUTTER) / down;

  return (GsBox){ slot % across * width, NAME_LINE_HEIGHT + row * height, width - GS_GUTTER,
                  height - GS_GUTTER };
}

void
gs_booklet_add_questions (GsBookletDraft *draft)
{
  guint per_page = draft->options->per_page;
  GsDisplayList *page = NULL;
  guint slot = 0;

  for (guint i = 0; i < draft->entries->len; i++) {
    const GsBookletEntry *entry = &g_array_index (draft->entries, GsBookletEntry, i);
    GsBox place = find_place (draft, per_page, slot);
    GsDisplayList *question = make_question (draft, entry, place, MIN_CELL);

    if (question == NULL) {
      place = find_place (draft, 1, 0);
      gs_display_list_add_list (start_page (draft), make_question (draft, entry, place, 0), place.x,
                                place.y);
      slot = 0;
      continue;
    }
    if (slot == 0)
      page = start_page (draft);
    gs_display_list_add_list (page, question, place.x, place.y);
    slot = (slot + 1) % per_page;
  }
}
