/* Seven Princesses in the booklet. */
#include "draw/princesses/handout.h"
#include "draw/princesses/overlay.h"
#include "lib/princesses/guide.h"
#include "lib/princesses/rules.h"

#include <glib/gi18n-lib.h>

/* So many copies of a larger board would be too small to use. */
#define MAX_COPIED_SIDE 12

static GsOverlay *
show_position (const GsBoard *board, const char *marks)
{
  g_autoptr (GArray) picks = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint cell = 0; marks != NULL && cell < gs_board_area (board); cell++) {
    if (marks[cell] == GS_MARK_PICKED)
      g_array_append_val (picks, cell);
  }
  return &gs_seat_overlay_new (NULL, picks)->base;
}

static gboolean
can_be_copied (const GsBoard *board)
{
  return MAX (board->rows, board->columns) <= MAX_COPIED_SIDE;
}

static gboolean
show_answer (const GsSolution *proven, const GsBudget *budget, GPtrArray *overlays, char **remark,
             GError **error)
{
  guint size = gs_group_size (proven->rules);
  gboolean few = mpz_cmp_ui (proven->answer, GS_MAX_GROUPS_TO_FIND) <= 0;
  guint most = few && can_be_copied (proven->board) ? GS_MAX_GROUPS_TO_FIND : 1;
  g_autoptr (GArray) cells = gs_list_first_groups (proven, most, budget, error);

  if (cells == NULL)
    return FALSE;
  for (guint i = 0; i < cells->len; i += size) {
    g_autoptr (GArray) group = g_array_new (FALSE, FALSE, sizeof (guint));

    g_array_append_vals (group, &g_array_index (cells, guint, i), size);
    g_ptr_array_add (overlays, gs_seat_overlay_new (NULL, group));
  }
  if (mpz_cmp_ui (proven->answer, most) > 0)
    *remark = g_strdup (_ ("One of them is shown."));
  return TRUE;
}

static guint
count_grids (const GsSolution *proven, gboolean stated)
{
  guint target = gs_princesses_guide.get_target (proven->answer);

  if (target <= 1 || !can_be_copied (proven->board))
    return 1;
  if (stated)
    return target;
  return mpz_cmp_ui (proven->answer, 4) <= 0 ? 4 : GS_MAX_GROUPS_TO_FIND;
}

const GsPuzzleBooklet gs_princesses_booklet = {
  .show_position = show_position,
  .show_answer = show_answer,
  .count_grids = count_grids,
  .pencil_guide = N_ (
      "Draw a line round each group that you find. Where a puzzle has several copies of its grid, use one for each group. You may not need them all."),
  .key_guide = N_ ("Each shaded shape is one group."),
};
