#include "app/views/cases/case-list.h"

#include "app/shell/application.h"
#include "app/views/cases/case-row.h"
#include "app/widgets/helpers.h"
#include "app/widgets/lazy-list.h"
#include "lib/base/signals.h"

struct _GsCaseList {
  GtkBox parent_instance;

  GsEditor *editor;
  GsCaseAnswers *answers;
  GsLazyList *rows;

  GtkWidget *view;
  GtkLabel *note;
  GtkPopover *context_menu;
};

G_DEFINE_FINAL_TYPE (GsCaseList, gs_case_list, GTK_TYPE_BOX)

static GtkWidget *
new_row (gpointer owner)
{
  return g_object_new (GS_TYPE_CASE_ROW, NULL);
}

static char *
fill_row (gpointer owner, GtkWidget *row, guint position)
{
  GsCaseList *self = owner;
  const GsDocument *document = gs_editor_get_document (self->editor);

  /* In the middle of a step the document can be shorter than the list. */
  if (position >= document->cases->len)
    return NULL;
  return gs_case_row_show (GS_CASE_ROW (row), gs_document_get_case (document, position), position,
                           gs_case_answers_get (self->answers, position));
}

static void
row_chosen (gpointer owner, guint position)
{
  gs_editor_set_current (GS_CASE_LIST (owner)->editor, position);
}

static void
row_activated (GsCaseList *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "case.details", NULL);
}

static void
secondary_pressed (GsCaseList *self, int n_presses, double x, double y)
{
  GtkWidget *picked = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);
  GtkWidget *row = picked != NULL ? gtk_widget_get_ancestor (picked, GS_TYPE_CASE_ROW) : NULL;

  if (row == NULL)
    return;
  row_chosen (self, gs_case_row_get_index (GS_CASE_ROW (row)));
  gtk_popover_set_pointing_to (self->context_menu, &(GdkRectangle){ (int) x, (int) y, 1, 1 });
  gtk_popover_popup (self->context_menu);
}

static void
follow_editor (GsCaseList *self)
{
  gs_lazy_list_reload (self->rows, gs_editor_get_document (self->editor)->cases->len);
  gs_lazy_list_select (self->rows, gs_editor_get_current (self->editor));
  gs_label_show_text (self->note, gs_editor_get_case (self->editor)->note);
}

static void
gs_case_list_class_init (GsCaseListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "views/cases/case-list.ui");
  gtk_widget_class_bind_template_child (widget_class, GsCaseList, view);
  gtk_widget_class_bind_template_child (widget_class, GsCaseList, note);
  gtk_widget_class_bind_template_child (widget_class, GsCaseList, context_menu);
  gtk_widget_class_bind_template_callback (widget_class, row_activated);
  gtk_widget_class_bind_template_callback (widget_class, secondary_pressed);
}

static void
gs_case_list_init (GsCaseList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
gs_case_list_new (GsWorkspace *workspace)
{
  static const GsLazyListType rows = { new_row, fill_row, row_chosen };
  GsCaseList *self = g_object_new (GS_TYPE_CASE_LIST, NULL);
  g_autoptr (GsCaseAnswers) answers = gs_case_answers_new (workspace);

  self->editor = gs_workspace_get_editor (workspace);
  self->answers = gs_keep (self, answers);
  self->rows = gs_lazy_list_attach (self->view, &rows, self);
  gs_follow (self->editor, "notify::current", follow_editor, self);
  gs_follow (answers, "changed", gs_lazy_list_refill, self->rows);
  follow_editor (self);
  return GTK_WIDGET (self);
}
