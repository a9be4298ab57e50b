#include "app/views/design/design-pane.h"

#include "app/shell/application.h"
#include "app/views/contest/checks.h"
#include "app/views/puzzle-view.h"

#include <glib/gi18n.h>

struct _GsDesignPane {
  GtkBox parent_instance;

  GtkBox *sections;
  GtkButton *answer_mode;
};

G_DEFINE_FINAL_TYPE (GsDesignPane, gs_design_pane, GTK_TYPE_BOX)

static void
gs_design_pane_class_init (GsDesignPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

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

  gtk_button_set_label (self->answer_mode, _ (view->overlay_name));
  gtk_box_prepend (self->sections, GTK_WIDGET (card));
  gtk_box_append (self->sections, view->new_panel (workspace, card));
  gtk_box_append (self->sections, gs_checks_new (workspace));
  return GTK_WIDGET (self);
}
