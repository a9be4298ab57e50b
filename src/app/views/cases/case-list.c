#include "app/views/cases/case-list.h"

#include "app/views/cases/case-row.h"
#include "app/widgets/helpers.h"
#include "app/widgets/lazy-list.h"
#include "lib/base/signals.h"

#include <glib/gi18n.h>

struct _GsCaseList {
  GtkBox parent_instance;

  GsWorkspace *workspace;
  GsCaseAnswers *answers;
  GsLazyList *rows;

  GtkLabel *heading;
  GtkWidget *add_button;
  GtkWidget *menu_button;
  GtkWidget *buttons;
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
  const GsDocument *document = gs_editor_get_document (gs_workspace_get_editor (self->workspace));

  /* An answer may be announced before the list has been shortened. */
  if (position >= document->cases->len)
    return NULL;

  const GsCase *item = gs_document_get_case (document, position);
  const GsCaseAnswer *answer = gs_case_answers_get (self->answers, position);

  if (gs_workspace_is_playing (self->workspace))
    return gs_case_row_show_puzzle (
        GS_CASE_ROW (row), item, position, answer->difficulty,
        gs_game_has_solved (gs_workspace_get_game (self->workspace), item->board, item->rules));
  return gs_case_row_show (GS_CASE_ROW (row), item, position, answer);
}

static void
rows_chosen (gpointer owner, const GArray *positions)
{
  gs_workspace_select_cases (GS_CASE_LIST (owner)->workspace, positions);
}

static void
row_activated (GsCaseList *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.case-details", NULL);
}

/* A menu that opened on the press would get the release, and GTK would lose count of both. */
static void
secondary_released (GsCaseList *self, int n_presses, double x, double y)
{
  GtkWidget *picked = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);
  GtkWidget *row = picked != NULL ? gtk_widget_get_ancestor (picked, GS_TYPE_CASE_ROW) : NULL;

  if (row == NULL || gs_workspace_is_playing (self->workspace))
    return;
  gs_case_row_select (GS_CASE_ROW (row));
  gtk_popover_set_pointing_to (self->context_menu, &(GdkRectangle){ (int) x, (int) y, 1, 1 });
  gtk_popover_popup (self->context_menu);
}

static void
update (GsCaseList *self)
{
  GsEditor *editor = gs_workspace_get_editor (self->workspace);
  g_autoptr (GArray) selected = gs_workspace_dup_selected_cases (self->workspace);
  gboolean playing = gs_workspace_is_playing (self->workspace);

  gs_lazy_list_reload (self->rows, gs_editor_get_document (editor)->cases->len);
  gs_lazy_list_select_several (self->rows, selected, gs_editor_get_current (editor));
  gs_label_show_text (self->note, playing ? NULL : gs_editor_get_case (editor)->note);
  gtk_label_set_text (self->heading, playing ? _ ("Puzzles") : _ ("Cases"));
  gtk_widget_set_visible (self->add_button, !playing);
  gtk_widget_set_visible (self->menu_button, !playing);
  gtk_widget_set_visible (self->buttons, !playing);
}

static void
gs_case_list_finalize (GObject *object)
{
  GsCaseList *self = GS_CASE_LIST (object);

  g_clear_object (&self->answers);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (gs_case_list_parent_class)->finalize (object);
}

static void
gs_case_list_class_init (GsCaseListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_case_list_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "views/cases/case-list.ui");
  gtk_widget_class_bind_template_child (widget_class, GsCaseList, view);
  gtk_widget_class_bind_template_child (widget_class, GsCaseList, heading);
  gtk_widget_class_bind_template_child (widget_class, GsCaseList, add_button);
  gtk_widget_class_bind_template_child (widget_class, GsCaseList, menu_button);
  gtk_widget_class_bind_template_child (widget_class, GsCaseList, buttons);
  gtk_widget_class_bind_template_child (widget_class, GsCaseList, note);
  gtk_widget_class_bind_template_child (widget_class, GsCaseList, context_menu);
  gtk_widget_class_bind_template_callback (widget_class, row_activated);
  gtk_widget_class_bind_template_callback (widget_class, secondary_released);
}

static void
gs_case_list_init (GsCaseList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
gs_case_list_new (GsWorkspace *workspace)
{
  static const GsLazyListType rows = { new_row, fill_row, .several_chosen = rows_chosen };
  GsCaseList *self = g_object_new (GS_TYPE_CASE_LIST, NULL);

  self->workspace = g_object_ref (workspace);
  self->answers = gs_case_answers_new (workspace);
  self->rows = gs_lazy_list_attach (self->view, &rows, self);
  gs_follow (self->answers, "changed", gs_lazy_list_refill, self->rows);
  gs_workspace_follow (workspace, GS_CHANGED_DOCUMENT | GS_CHANGED_GAME | GS_CHANGED_TOOL,
                       G_CALLBACK (update), self);
  return GTK_WIDGET (self);
}
