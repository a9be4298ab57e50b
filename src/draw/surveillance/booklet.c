/* Surveillance in the booklet. */
#include "draw/handout.h"
#include "draw/painter.h"
#include "draw/surveillance/handout.h"
#include "draw/surveillance/overlay.h"
#include "lib/surveillance/solver.h"

#include <glib/gi18n-lib.h>

static GsOverlay *
show_position (const GsBoard *board, const char *marks)
{
  g_autoptr (GByteArray) facings = g_byte_array_new ();
  g_autoptr (GsLayout) layout = NULL;
  GsCameraOverlay *overlay;

  for (guint cell = 0; cell < gs_board_area (board); cell++) {
    guint8 facing = marks != NULL ? MAX (g_ascii_xdigit_value (marks[cell]), 0) : 0;

    if (gs_is_camera (board->cells[cell]))
      g_byte_array_append (facings, &facing, 1);
  }
  layout = gs_layout_new (board, facings->data);
  overlay = gs_camera_overlay_new (layout);
  overlay->unfinished = TRUE;
  return &overlay->base;
}

static gboolean
show_answer (const GsSolution *proven, const GsBudget *budget, GPtrArray *overlays, char **remark,
             GError **error)
{
  g_autoptr (GsSolution) solution = gs_handout_solve_extras (proven, budget);
  GsUniqueness uniqueness = gs_surveillance_solution (solution)->uniqueness;

  if (uniqueness == GS_UNIQUENESS_SEVERAL)
    *remark = g_strdup (_ ("Other layouts are just as good."));
  else if (uniqueness == GS_UNIQUENESS_UNKNOWN)
    *remark = g_strdup (_ ("There may be others that are just as good."));
  g_ptr_array_add (overlays, gs_overlay_new_for_solution (solution, FALSE));
  return TRUE;
}

const GsPuzzleBooklet gs_surveillance_booklet = {
  .show_position = show_position,
  .show_answer = show_answer,
  .pencil_guide =
      N_ ("Use a pencil. Draw a line from each camera through the cells that it watches."),
  .key_guide = N_ (
      "Lines show what the cameras watch. Striped cells are blind, and those with a cross stay blind however the cameras turn."),
};
