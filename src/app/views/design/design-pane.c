#include "app/views/design/design-pane.h"

#include "app/views/design/difficulty-card.h"
#include "app/views/puzzle-view.h"
#include "app/widgets/helpers.h"
#include "draw/painter.h"

#include <glib/gi18n.h>

struct _GsDesignPane {
  GtkBox parent_instance;

  GsWorkspace *workspace;

  GtkBox *sections;
  GtkButton *answer_mode;
};

G_DEFINE_FINAL_TYPE (GsDesignPane, gs_design_pane, GTK_TYPE_BOX)

/* For a puzzle that has no panel. */
static void
offer_plain_overlay (GsDesignPane *self)
{
  GsLiveAnswer *live = gs_workspace_get_answer (self->workspace);
  const GsSolution *proven = gs_live_answer_get_proven (live);
  gboolean wanted = gs_workspace_get_state (self->workspace)->mode != GS_MODE_OFF;
  g_autoptr (GsOverlay) overlay =
      wanted && proven != NULL ? gs_overlay_new_for_solution (proven, TRUE) : NULL;

  gs_workspace_offer_overlay (self->workspace, overlay,
                              !wanted || !gs_live_answer_is_working (live));
}

static void
gs_design_pane_finalize (GObject *object)
{
  GsDesignPane *self = GS_DESIGN_PANE (object);

  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (gs_design_pane_parent_class)->finalize (object);
}

static void
gs_design_pane_class_init (GsDesignPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_design_pane_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "views/design/design-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, GsDesignPane, sections);
  gtk_widget_class_bind_template_child (widget_class, GsDesignPane, answer_mode);
}

static void
gs_design_pane_init (GsDesignPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
gs_design_pane_new (GsWorkspace *workspace)
{
  GsDesignPane *self = g_object_new (GS_TYPE_DESIGN_PANE, NULL);
  const GsPuzzleView *view = gs_puzzle_view_get (gs_workspace_get_kind (workspace));
  GsAnswerCard *card = gs_answer_card_new (workspace);

  self->workspace = g_object_ref (workspace);
  gtk_button_set_label (self->answer_mode, _ (view->overlay_name));
  if (gs_puzzle_get (gs_workspace_get_kind (workspace))->reasoner != NULL)
    gtk_box_prepend (self->sections, gs_difficulty_card_new (workspace));
  gtk_box_prepend (self->sections, GTK_WIDGET (card));
  if (view->new_panel != NULL)
    gtk_box_append (self->sections, view->new_panel (workspace, card));
  else
    gs_workspace_follow (workspace, GS_CHANGED_ANSWER | GS_CHANGED_TOOL,
                         G_CALLBACK (offer_plain_overlay), self);
  return GTK_WIDGET (self);
}
