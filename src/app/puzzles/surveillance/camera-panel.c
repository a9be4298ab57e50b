#include "app/puzzles/surveillance/camera-panel.h"

#include "app/puzzles/surveillance/camera-list.h"
#include "app/widgets/helpers.h"
#include "draw/surveillance/overlay.h"
#include "lib/base/signals.h"
#include "lib/surveillance/solver.h"

#include <glib/gi18n.h>

struct _GsCameraPanel {
  GtkBox parent_instance;

  GsWorkspace *workspace;
  GsAnswerCard *card;

  mpz_t index;       /* of the best layout on show */
  GsLayout *stepped; /* that layout, if the user has stepped to it on this board */
};

G_DEFINE_FINAL_TYPE (GsCameraPanel, gs_camera_panel, GTK_TYPE_BOX)

static const GsSurveillanceSolution *
get_solution (GsCameraPanel *self)
{
  const GsSolution *solution =
      gs_live_answer_get_solution (gs_workspace_get_answer (self->workspace));

  return solution != NULL && solution->has_answer ? gs_surveillance_solution (solution) : NULL;
}

static void
take_layout (GsLayout **field, GsLayout *layout)
{
  g_clear_pointer (field, gs_layout_unref);
  *field = layout;
}

static void
show_position (GsCameraPanel *self, const GsSurveillanceSolution *solution, gboolean can_step)
{
  if (solution == NULL || solution->uniqueness != GS_UNIQUENESS_SEVERAL) {
    const char *text = "";

    if (solution != NULL && solution->layout->n_cameras == 0)
      text = _ ("No cameras yet");
    else if (solution != NULL)
      text = solution->uniqueness == GS_UNIQUENESS_UNIQUE ? _ ("Unique best layout")
             : solution->base.proven                      ? _ ("A best layout")
                                                          : _ ("Best layout so far");
    gs_answer_card_set_position (self->card, text, FALSE, FALSE);
    return;
  }

  g_auto (GsCount) count = GS_COUNT_INIT (count);
  g_auto (GsCount) number = GS_COUNT_INIT (number);
  gboolean exact = gs_best_layouts_count (solution->best_layouts, count);

  mpz_add_ui (number, self->index, 1);

  g_autofree char *number_text = gs_count_format (number);
  g_autofree char *count_text = gs_count_format (count);
  g_autofree char *text =
      exact ? g_strdup_printf (_ ("Best layout %1$s of %2$s"), number_text, count_text)
            : g_strdup_printf (_ ("Best layout %s\n(more than one)"), number_text);

  gs_answer_card_set_position (self->card, text, can_step && mpz_sgn (self->index) > 0,
                               can_step && mpz_cmp (number, count) < 0);
}

/* Notes the facings of each camera that has several in the best layouts. */
static GsOverlay *
new_overlay (const GsLayout *layout, const GsSurveillanceSolution *solution, const GsGrade *grade)
{
  GsCameraOverlay *overlay = gs_camera_overlay_new (layout);
  const GsFacingSet *facings = solution->facings;

  if (facings == NULL && grade->candidates != NULL)
    facings = gs_surveillance_solution (grade->candidates)->facings;
  for (guint i = 0; facings != NULL && i < layout->n_cameras; i++) {
    if (facings[i] != 0 && !gs_facing_set_is_single (facings[i]))
      gs_camera_overlay_edit_note (overlay, i)->open = facings[i];
  }
  return &overlay->base;
}

static void
update (GsCameraPanel *self)
{
  const GsBoard *board = gs_workspace_get_board (self->workspace);
  const GsSurveillanceSolution *solution = get_solution (self);
  GsLiveAnswer *live = gs_workspace_get_answer (self->workspace);
  GsMode mode = gs_workspace_get_state (self->workspace)->mode;
  gboolean shows_best = mode != GS_MODE_OFF;
  const GsLayout *layout = NULL;

  if (solution == NULL || solution->best_layouts == NULL ||
      (self->stepped != NULL && self->stepped->board != board)) {
    take_layout (&self->stepped, NULL);
    mpz_set_ui (self->index, 0);
  }

  /* Before the first camera every cell is blind, which would only be glare. */
  if (shows_best && solution != NULL && solution->layout->n_cameras > 0)
    layout = self->stepped != NULL ? self->stepped : solution->layout;

  const GsGrade *grade = gs_workspace_get_grade (self->workspace);
  g_autoptr (GsOverlay) overlay = layout != NULL ? new_overlay (layout, solution, grade) : NULL;

  /* On a small board the open facings come at once, and would blink if they did not wait. */
  gs_workspace_offer_overlay (
      self->workspace, overlay,
      !shows_best || !gs_live_answer_is_working (live) ||
          (solution != NULL && (!grade->working || gs_board_area (board) > GS_SMALL_AREA)));

  /* While the work is quick, the words wait for it rather than flicker. */
  if (!gs_live_answer_is_working (live) || gs_live_answer_is_slow (live)) {
    guint floor_cells = solution != NULL ? solution->layout->floor_cells : 0;
    g_autofree char *floor = gs_number_format (floor_cells);
    g_autofree char *total =
        g_strdup_printf (ngettext ("of %s floor cell", "of %s floor cells", floor_cells), floor);

    gs_answer_card_set_total (self->card, solution != NULL ? total : NULL);
    show_position (self, solution, shows_best);
  }
}

static void
step (GsCameraPanel *self, int direction)
{
  const GsSurveillanceSolution *solution = get_solution (self);
  g_auto (GsCount) count = GS_COUNT_INIT (count);

  if (solution == NULL || solution->best_layouts == NULL ||
      gs_workspace_is_illustrating (self->workspace))
    return;
  gs_best_layouts_count (solution->best_layouts, count);
  if (gs_count_step (self->index, direction, count)) {
    take_layout (&self->stepped, gs_best_layouts_get (solution->best_layouts, self->index));
    update (self);
  }
}

static void
gs_camera_panel_finalize (GObject *object)
{
  GsCameraPanel *self = GS_CAMERA_PANEL (object);

  take_layout (&self->stepped, NULL);
  mpz_clear (self->index);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (gs_camera_panel_parent_class)->finalize (object);
}

static void
gs_camera_panel_class_init (GsCameraPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gs_camera_panel_finalize;
}

static void
gs_camera_panel_init (GsCameraPanel *self)
{
  mpz_init (self->index);
}

GtkWidget *
gs_camera_panel_new (GsWorkspace *workspace, GsAnswerCard *card)
{
  GsCameraPanel *self = g_object_new (GS_TYPE_CAMERA_PANEL, "orientation", GTK_ORIENTATION_VERTICAL,
                                      "spacing", 12, "vexpand", TRUE, NULL);

  self->workspace = g_object_ref (workspace);
  self->card = card;
  gtk_box_append (GTK_BOX (self), gs_camera_list_new (workspace));

  gs_follow (workspace, "step", step, self);
  gs_workspace_follow (workspace, GS_CHANGED_ANSWER | GS_CHANGED_GRADE | GS_CHANGED_TOOL,
                       G_CALLBACK (update), self);
  return GTK_WIDGET (self);
}
