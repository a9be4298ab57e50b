#include "app/views/canvas/size-button.h"

#include "app/widgets/helpers.h"
#include "lib/base/signals.h"
#include "lib/model/commands.h"

#include <glib/gi18n.h>

struct _GsSizeButton {
  AdwBin parent_instance;

  GsWorkspace *workspace;
  GsStep step; /* for all that happens while the popover is up */
  gboolean syncing;
  GtkSpinButton *rows;
  GtkSpinButton *columns;
  GtkSpinButton *parameters[GS_MAX_PARAMETERS];

  GtkMenuButton *button;
  GtkBox *size;
  GtkBox *rules;
  GtkLabel *conflict;
  GtkCheckButton *for_all;
};

G_DEFINE_FINAL_TYPE (GsSizeButton, gs_size_button, ADW_TYPE_BIN)

static const GsPuzzle *
get_puzzle (GsSizeButton *self)
{
  return gs_puzzle_get (gs_workspace_get_kind (self->workspace));
}

static GsEdit *
new_rules_edit (GsSizeButton *self, GsEditor *editor)
{
  g_autoptr (GsCase) after = gs_case_copy (gs_editor_get_case (editor));

  for (guint i = 0; i < get_puzzle (self)->n_parameters; i++)
    after->rules.values[i] = gtk_spin_button_get_value_as_int (self->parameters[i]);
  if (gtk_check_button_get_active (self->for_all))
    return gs_edit_new_rules (gs_editor_get_document (editor), after->rules);
  return gs_edit_new_details (gs_editor_get_current (editor), gs_editor_get_case (editor), after);
}

/* Starts again from the board as it was, so that passing through a smaller size loses nothing. */
static void
apply (GsSizeButton *self)
{
  if (self->syncing)
    return;

  GsEditor *editor = gs_workspace_get_editor (self->workspace);

  gs_workspace_freeze (self->workspace);
  gs_editor_retract (editor, self->step);
  gs_editor_resize (editor, self->step, gtk_spin_button_get_value_as_int (self->rows),
                    gtk_spin_button_get_value_as_int (self->columns));
  gs_editor_apply (editor, self->step, new_rules_edit (self, editor));
  gs_workspace_thaw (self->workspace);
}

/* A set whose cases share their rules goes on sharing them, unless the user says otherwise. */
static void
popped_up (GsSizeButton *self)
{
  GsEditor *editor = gs_workspace_get_editor (self->workspace);
  const GsDocument *document = gs_editor_get_document (editor);

  self->step = gs_editor_new_step (editor);
  self->syncing = TRUE;
  gtk_check_button_set_active (self->for_all, gs_document_has_common_rules (document));
  self->syncing = FALSE;
  gtk_widget_set_visible (GTK_WIDGET (self->for_all),
                          get_puzzle (self)->n_parameters > 0 && document->cases->len > 1);
}

static void
follow_document (GsSizeButton *self)
{
  const GsCase *shown = gs_editor_get_case (gs_workspace_get_editor (self->workspace));
  const GsPuzzle *puzzle = get_puzzle (self);
  g_autofree char *size = g_strdup_printf ("%u × %u", shown->board->rows, shown->board->columns);
  g_autofree char *rules = puzzle->n_parameters > 0 ? puzzle->summarize_rules (shown->rules) : NULL;
  g_autofree char *label = g_strjoin (" · ", size, rules, NULL);
  g_autofree char *conflict = gs_rules_find_conflict (shown->board->kind, shown->rules);

  if (g_strcmp0 (label, gtk_menu_button_get_label (self->button)) != 0)
    gtk_menu_button_set_label (self->button, label);
  gs_label_show_text (self->conflict, conflict);

  self->syncing = TRUE;
  gtk_adjustment_set_value (gtk_spin_button_get_adjustment (self->rows), shown->board->rows);
  gtk_adjustment_set_value (gtk_spin_button_get_adjustment (self->columns), shown->board->columns);
  for (guint i = 0; i < puzzle->n_parameters; i++)
    gtk_adjustment_set_value (gtk_spin_button_get_adjustment (self->parameters[i]),
                              shown->rules.values[i]);
  self->syncing = FALSE;
}

static GtkSpinButton *
add_field (GsSizeButton *self, GtkBox *section, const char *label, guint least, guint most)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 18);
  GtkWidget *field = gtk_spin_button_new_with_range (least, most, 1);

  gtk_editable_set_width_chars (GTK_EDITABLE (field), 4);
  gs_widget_set_accessible_name (field, label);
  gs_follow (field, "value-changed", apply, self);
  gtk_box_append (GTK_BOX (row), g_object_new (GTK_TYPE_LABEL, "label", label, "hexpand", TRUE,
                                               "xalign", 0.0, NULL));
  gtk_box_append (GTK_BOX (row), field);
  gtk_box_append (section, row);
  return GTK_SPIN_BUTTON (field);
}

static void
gs_size_button_finalize (GObject *object)
{
  GsSizeButton *self = GS_SIZE_BUTTON (object);

  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (gs_size_button_parent_class)->finalize (object);
}

static void
gs_size_button_class_init (GsSizeButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_size_button_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "views/canvas/size-button.ui");
  gtk_widget_class_bind_template_child (widget_class, GsSizeButton, button);
  gtk_widget_class_bind_template_child (widget_class, GsSizeButton, size);
  gtk_widget_class_bind_template_child (widget_class, GsSizeButton, rules);
  gtk_widget_class_bind_template_child (widget_class, GsSizeButton, conflict);
  gtk_widget_class_bind_template_child (widget_class, GsSizeButton, for_all);
  gtk_widget_class_bind_template_callback (widget_class, apply);
  gtk_widget_class_bind_template_callback (widget_class, popped_up);
}

static void
gs_size_button_init (GsSizeButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
gs_size_button_new (GsWorkspace *workspace)
{
  GsSizeButton *self = g_object_new (GS_TYPE_SIZE_BUTTON, NULL);
  const GsPuzzle *puzzle = gs_puzzle_get (gs_workspace_get_kind (workspace));

  self->workspace = g_object_ref (workspace);
  self->rows = add_field (self, self->size, _ ("Rows"), 1, GS_MAX_SIDE);
  self->columns = add_field (self, self->size, _ ("Columns"), 1, GS_MAX_SIDE);
  for (guint i = 0; i < puzzle->n_parameters; i++) {
    const GsParameter *parameter = &puzzle->parameters[i];
    g_autofree char *label = g_strdup_printf ("%s (%s)", _ (parameter->label), parameter->symbol);

    self->parameters[i] = add_field (self, self->rules, label, parameter->least, parameter->most);
  }
  gtk_widget_set_visible (GTK_WIDGET (self->rules), puzzle->n_parameters > 0);
  gs_workspace_follow (workspace, GS_CHANGED_DOCUMENT, G_CALLBACK (follow_document), self);
  return GTK_WIDGET (self);
}
