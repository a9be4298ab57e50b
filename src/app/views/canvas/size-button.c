#include "app/views/canvas/size-button.h"

#include "app/shell/application.h"
#include "app/widgets/helpers.h"
#include "lib/base/signals.h"
#include "lib/model/commands.h"
#include "lib/princesses/rules.h"

struct _GsSizeButton {
  AdwBin parent_instance;

  GsEditor *editor;
  GsStep step; /* for all that happens while the popover is up */
  gboolean syncing;

  GtkMenuButton *button;
  GtkWidget *rules;
  GtkAdjustment *rows;
  GtkAdjustment *columns;
  GtkAdjustment *group_size;
  GtkAdjustment *min_s;
};

G_DEFINE_FINAL_TYPE (GsSizeButton, gs_size_button, ADW_TYPE_BIN)

static guint
read_field (GtkAdjustment *field)
{
  return (guint) gtk_adjustment_get_value (field);
}

/* Starts again from the board as it was, so that passing through a smaller size loses nothing. */
static void
apply (GsSizeButton *self)
{
  if (self->syncing)
    return;
  self->syncing = TRUE;
  gs_editor_retract (self->editor, self->step);
  gs_editor_resize (self->editor, self->step, read_field (self->rows), read_field (self->columns));
  gs_editor_apply (
      self->editor, self->step,
      gs_edit_new_rules (gs_editor_get_document (self->editor),
                         gs_group_rules (read_field (self->group_size), read_field (self->min_s))));
  self->syncing = FALSE;
}

static void
popped_up (GsSizeButton *self)
{
  self->step = gs_editor_new_step (self->editor);
}

static void
follow_editor (GsSizeButton *self)
{
  const GsBoard *board = gs_editor_get_board (self->editor);
  GsRules rules = gs_editor_get_rules (self->editor);
  g_autoptr (GString) label = g_string_new (NULL);

  g_string_printf (label, "%u × %u", board->rows, board->columns);
  if (gs_puzzle_get (board->kind)->n_parameters > 0)
    g_string_append_printf (label, " · K %u · T %u", gs_group_size (rules), gs_min_s (rules));
  if (g_strcmp0 (label->str, gtk_menu_button_get_label (self->button)) != 0)
    gtk_menu_button_set_label (self->button, label->str);

  if (self->syncing)
    return;
  self->syncing = TRUE;
  gtk_adjustment_set_value (self->rows, board->rows);
  gtk_adjustment_set_value (self->columns, board->columns);
  gtk_adjustment_set_value (self->group_size, gs_group_size (rules));
  gtk_adjustment_set_value (self->min_s, gs_min_s (rules));
  self->syncing = FALSE;
}

static void
gs_size_button_class_init (GsSizeButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "views/canvas/size-button.ui");
  gtk_widget_class_bind_template_child (widget_class, GsSizeButton, button);
  gtk_widget_class_bind_template_child (widget_class, GsSizeButton, rules);
  gtk_widget_class_bind_template_child (widget_class, GsSizeButton, rows);
  gtk_widget_class_bind_template_child (widget_class, GsSizeButton, columns);
  gtk_widget_class_bind_template_child (widget_class, GsSizeButton, group_size);
  gtk_widget_class_bind_template_child (widget_class, GsSizeButton, min_s);
  gtk_widget_class_bind_template_callback (widget_class, apply);
  gtk_widget_class_bind_template_callback (widget_class, popped_up);
}

static void
gs_size_button_init (GsSizeButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_adjustment_set_upper (self->rows, GS_MAX_SIDE);
  gtk_adjustment_set_upper (self->columns, GS_MAX_SIDE);
  gtk_adjustment_set_upper (self->group_size, GS_MAX_GROUP_SIZE);
  gtk_adjustment_set_upper (self->min_s, GS_MAX_GROUP_SIZE);
}

GtkWidget *
gs_size_button_new (GsWorkspace *workspace)
{
  GsSizeButton *self = g_object_new (GS_TYPE_SIZE_BUTTON, NULL);

  self->editor = gs_keep (self, gs_workspace_get_editor (workspace));
  gtk_widget_set_visible (self->rules,
                          gs_puzzle_get (gs_workspace_get_kind (workspace))->n_parameters > 0);
  gs_follow (self->editor, "notify::current", follow_editor, self);
  follow_editor (self);
  return GTK_WIDGET (self);
}
