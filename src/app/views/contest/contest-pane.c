#include "app/views/contest/contest-pane.h"

#include "app/views/answer-line.h"
#include "app/views/contest/audit-panel.h"
#include "app/views/contest/checks.h"
#include "app/widgets/helpers.h"

struct _GsContestPane {
  GtkBox parent_instance;

  GtkBox *sections;
  AdwBin *answer;
};

G_DEFINE_FINAL_TYPE (GsContestPane, gs_contest_pane, GTK_TYPE_BOX)

static void
gs_contest_pane_class_init (GsContestPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "views/contest/contest-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, GsContestPane, sections);
  gtk_widget_class_bind_template_child (widget_class, GsContestPane, answer);
}

static void
gs_contest_pane_init (GsContestPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
gs_contest_pane_new (GsWorkspace *workspace)
{
  GsContestPane *self = g_object_new (GS_TYPE_CONTEST_PANE, NULL);

  adw_bin_set_child (self->answer, gs_answer_line_new (workspace));
  gtk_box_append (self->sections, gs_checks_new (workspace));
  if (gs_puzzle_get (gs_workspace_get_kind (workspace))->setter != NULL)
    gtk_box_append (self->sections, gs_audit_panel_new (workspace));
  return GTK_WIDGET (self);
}
