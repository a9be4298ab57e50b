#include "app/views/canvas/toolbar.h"

#include "app/views/canvas/size-button.h"
#include "app/views/puzzle-view.h"
#include "app/widgets/helpers.h"

#include <glib/gi18n.h>

#define ICON_SIZE 32
#define WIDEST_BRUSH 54

struct _GsToolbar {
  GtkBox parent_instance;

  GsWorkspace *workspace; /* read only when it calls */
  GtkWidget *symmetry;
  AdwClamp *palette_clamp;
  GtkBox *palette;
};

G_DEFINE_FINAL_TYPE (GsToolbar, gs_toolbar, GTK_TYPE_BOX)

static GtkWidget *
new_brush_button (const GsBrush *brush)
{
  const char value[] = { brush->value, '\0' };
  g_autofree char *tooltip = g_strdup_printf ("%s (%s)", _ (brush->description), value);
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", content, "has-frame", FALSE, "hexpand", TRUE,
                    "focus-on-click", FALSE, "tooltip-text", tooltip, NULL);

  gtk_box_append (GTK_BOX (content), gs_brush_icon_new (brush, ICON_SIZE));
  gtk_box_append (GTK_BOX (content), g_object_new (GTK_TYPE_LABEL, "label", _ (brush->name),
                                                   "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", value);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "board.brush");
  gs_widget_set_accessible_name (button, tooltip);
  return button;
}

static void
show_symmetry (GsToolbar *self)
{
  gs_widget_set_css_class (self->symmetry, "in-use",
                           gs_workspace_get_state (self->workspace)->symmetry != GS_SYMMETRY_NONE);
}

static void
gs_toolbar_class_init (GsToolbarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "views/canvas/toolbar.ui");
  gtk_widget_class_bind_template_child (widget_class, GsToolbar, symmetry);
  gtk_widget_class_bind_template_child (widget_class, GsToolbar, palette_clamp);
  gtk_widget_class_bind_template_child (widget_class, GsToolbar, palette);
}

static void
gs_toolbar_init (GsToolbar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
gs_toolbar_new (GsWorkspace *workspace)
{
  GsToolbar *self = g_object_new (GS_TYPE_TOOLBAR, NULL);
  const GsBrush *brush = gs_puzzle_view_get (gs_workspace_get_kind (workspace))->brushes;
  int width = 0;

  for (; brush->name != NULL; brush++, width += WIDEST_BRUSH)
    gtk_box_append (self->palette, new_brush_button (brush));
  adw_clamp_set_maximum_size (self->palette_clamp, width);
  gtk_box_append (GTK_BOX (self), gs_size_button_new (workspace));
  self->workspace = workspace;
  gs_workspace_follow (workspace, GS_CHANGED_TOOL, G_CALLBACK (show_symmetry), self);
  return GTK_WIDGET (self);
}
