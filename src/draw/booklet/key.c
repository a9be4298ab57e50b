/* The answer key: answers side by side, or each with its steps beside it. */
#include "draw/booklet/parts.h"
#include "lib/packs/quote.h"

#include <glib/gi18n-lib.h>

#define N_COLUMNS 3
#define ROW_GAP 20.0
#define MIN_CELL 14.0 /* at which arrows and outlines survive a photocopier */
#define MAX_CELL 26.0
#define HEADING_SIZE 11.0
#define STEPS_TOP 26.0 /* below the heading */
#define STEP_INDENT 20.0
#define STEP_GAP 3.0

/* Leaves room on the first page for the key's heading, and for an answer's own text. */
#define MAX_PICTURE_SHARE 0.55

static const GsTextStyle answer_style = { .size = 9.5, .bold = TRUE, .max_lines = 4 };
static const GsTextStyle remark_style = { .size = 8.5 };
static const GsTextStyle name_style = { .size = 8, .colour = GS_GREY, .max_lines = 2 };
static const GsTextStyle note_style = { .size = 8, .colour = GS_GREY, .max_lines = 12 };
static const GsTextStyle step_style = { .size = 9, .max_lines = 48 };

/* Where the next thing goes. */
typedef struct {
  GsBookletDraft *draft;
  GsDisplayList *page;
  double x;
  double y;
} Flow;

/* Returns whether it took a new page. */
static gboolean
make_room (Flow *flow, double height)
{
  if (flow->y + height <= flow->draft->height)
    return FALSE;
  flow->page = gs_booklet_start_page (flow->draft);
  flow->x = flow->y = 0;
  return TRUE;
}

static void
start_row (Flow *flow)
{
  flow->x = 0;
  flow->y = gs_display_list_get_height (flow->page) + ROW_GAP;
}

/* The pictures in the fewest columns of the page in which they are legible. */
static GsGrids
fit_pictures (const GsBookletDraft *draft, const GsBookletEntry *entry, double *width)
{
  GsGrids grids;

  for (guint columns = 1; columns <= N_COLUMNS; columns++) {
    double share = entry->pictures->len > 1 ? 0.3 : 0.3 * columns;

    *width = columns * (GS_TEXT_WIDTH + GS_GUTTER) / N_COLUMNS - GS_GUTTER;
    grids = gs_grids_fit (entry->source->board, MAX (entry->pictures->len, 1), *width,
                          (columns < N_COLUMNS ? share : MAX_PICTURE_SHARE) * draft->height,
                          entry->pictures->len > 1 ? 1.3 * MIN_CELL : MAX_CELL);
    if (grids.cell_size >= MIN_CELL)
      break;
  }
  return grids;
}

/* Names and notes tend to give answers away, so this is where they go. */
static GsDisplayList *
make_answer (const GsBookletDraft *draft, const GsBookletEntry *entry, double *width)
{
  g_autofree char *name = gs_text_to_one_line (entry->source->name);
  g_autofree char *note = gs_text_to_one_line (entry->source->note);
  GsGrids grids = fit_pictures (draft, entry, width);
  GsDisplayList *list = gs_display_list_new ();
  double y = gs_display_list_add_heading (list, entry, HEADING_SIZE,
                                          entry->explanation != NULL ? GS_TEXT_WIDTH : *width);

  y += gs_display_list_add_grids (list, &grids, (GsOverlay **) entry->pictures->pdata,
                                  entry->pictures->len, 0, y) +
       6;
  y += gs_display_list_add_text (list, answer_style, entry->answer, 0, y, *width);
  if (entry->remark != NULL)
    y += gs_display_list_add_text (list, remark_style, entry->remark, 0, y, *width);
  y += gs_display_list_add_text (list, name_style, name, 0, y, *width);
  gs_display_list_add_text (list, note_style, note, 0, y, *width);
  return list;
}

/* The steps start at @indent, beside the answer, and take the whole width once they are past it. */
static void
add_steps (Flow *flow, const GsBookletEntry *entry, double indent)
{
  const GsExplanation *explanation = entry->explanation;
  GsTextStyle number_style = { step_style.size, .bold = TRUE, .align = 1 };
  double bottom = gs_display_list_get_height (flow->page) + 2 * STEP_GAP;

  flow->y = indent < GS_TEXT_WIDTH / 2 ? flow->y + STEPS_TOP : bottom;
  for (guint i = 0; i <= explanation->steps->len; i++) {
    g_autofree char *number = g_strdup_printf ("%u.", i + 1);
    g_autofree char *text = i < explanation->steps->len
                                ? gs_deduction_dup_text (gs_explanation_get_step (explanation, i))
                                : g_strdup (explanation->conclusion);
    double x = (flow->y < bottom ? indent : 0) + STEP_INDENT;

    /* A step leaves room for a line after it, so that the conclusion is seldom alone on a page. */
    double spare = i < explanation->steps->len ? 2 * step_style.size : 0;

    if (make_room (flow, gs_measure_text_height (step_style, text, GS_TEXT_WIDTH - x) + spare)) {
      flow->y =
          gs_display_list_add_heading (flow->page, entry, HEADING_SIZE, GS_TEXT_WIDTH) + STEP_GAP;
      bottom = 0;
      x = STEP_INDENT;
    }
    gs_display_list_add_text (flow->page, number_style, number, x - 2 * STEP_INDENT, flow->y,
                              2 * STEP_INDENT - 5);
    flow->y +=
        gs_display_list_add_text (flow->page, step_style, text, x, flow->y, GS_TEXT_WIDTH - x);
    flow->y += STEP_GAP;
  }
  start_row (flow);
}

void
gs_booklet_add_key (GsBookletDraft *draft)
{
  static const GsTextStyle title_style = { .size = 20, .bold = TRUE };
  Flow flow = { draft, gs_booklet_start_page (draft), 0, 0 };
  double y =
      gs_display_list_add_text (flow.page, title_style, _ ("Answer Key"), 0, 0, GS_TEXT_WIDTH);

  if (draft->part != NULL)
    gs_display_list_add_text (flow.page, (GsTextStyle){ .size = 10 }, _ (draft->part->key_guide), 0,
                              y + 2, GS_TEXT_WIDTH);
  start_row (&flow);

  for (guint i = 0; i < draft->entries->len; i++) {
    const GsBookletEntry *entry = &g_array_index (draft->entries, GsBookletEntry, i);
    double width;
    GsDisplayList *answer = make_answer (draft, entry, &width);

    if (flow.x > 0 && (flow.x + width > GS_TEXT_WIDTH + 1 || entry->explanation != NULL))
      start_row (&flow);
    make_room (&flow, gs_display_list_get_height (answer));
    gs_display_list_add_list (flow.page, answer, flow.x, flow.y);
    flow.x += width + GS_GUTTER;
    if (entry->explanation != NULL)
      add_steps (&flow, entry, flow.x);
  }
}
