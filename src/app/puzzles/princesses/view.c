#include "app/puzzles/princesses/group-panel.h"
#include "app/views/puzzle-view.h"
#include "draw/princesses/overlay.h"
#include "lib/princesses/rules.h"

#include <glib/gi18n.h>

static gboolean
is_outlined (const GArray *group, guint cell)
{
  for (guint i = 0; group != NULL && i < group->len; i++) {
    if (g_array_index (group, guint, i) == cell)
      return TRUE;
  }
  return FALSE;
}

static char *
describe_cell (const GsBoard *board, guint cell, const GsOverlay *overlay, const GsSolution *proven)
{
  if (board->cells[cell] == GS_NO_SEAT)
    return g_strdup (_ ("no seat"));

  GString *text = g_string_new_len (&board->cells[cell], 1);

  if (gs_seat_overlay (overlay)->heat != NULL && proven != NULL) {
    g_auto (GsCount) count = GS_COUNT_INIT (count);

    gs_heat_get (gs_seat_overlay (overlay)->heat, cell, count);

    g_autofree char *through = gs_count_format (count);
    g_autofree char *all = gs_count_format_short (proven->answer, GS_ASIDE_DIGITS);

    g_string_append (text, " · ");
    g_string_append_printf (text,
                            ngettext ("in %1$s of %2$s group", "in %1$s of %2$s groups",
                                      mpz_cmp_ui (proven->answer, 1) == 0 ? 1 : 2),
                            through, all);
  }
  if (is_outlined (gs_seat_overlay (overlay)->group, cell))
    g_string_append_printf (text, " · %s", _ ("outlined"));
  return g_string_free (text, FALSE);
}

static const GsBrush brushes[] = {
  { GS_KIND_PRINCESSES, GS_SEAT_S, N_ ("Ally"), N_ ("Ally") },
  { GS_KIND_PRINCESSES, GS_SEAT_Y, N_ ("Rival"), N_ ("Rival") },
  { GS_KIND_PRINCESSES, GS_NO_SEAT, N_ ("No seat"), N_ ("No seat") },
  { 0 },
};

const GsPuzzleView gs_princesses_view = {
  .brushes = brushes,
  .overlay_name = N_ ("Groups"),
  .invitation = N_ ("Click or drag on the seats to place allies"),
  .new_panel = gs_group_panel_new,
  .describe_cell = describe_cell,
  .summary = N_ ("Count the connected groups with enough allies"),
  .sample = "YSYY/SSYY/YYSY/YYYY",
  .example = "YYYYY/YYSYY/SYYYS/YYSYY/YYYYY",
  /* xgettext: c-format */
  .example_caption = N_ (
      "The picture outlines a valid group. This classroom has %s in all. The size button above the board sets the number of seats (K) and of allies (T)."),
};
