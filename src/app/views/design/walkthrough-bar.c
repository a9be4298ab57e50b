#include "app/views/design/walkthrough-bar.h"

#include "app/widgets/helpers.h"
#include "lib/base/signals.h"

#include <glib/gi18n.h>

struct _GsWalkthroughBar {
  GtkBox parent_instance;

  GsWorkspace *workspace;
  GsWalkthrough *walkthrough;

  GtkSpinner *spinner;
  GtkLabel *heading;
  GtkWidget *previous;
  GtkWidget *next;
  GtkWidget *apply_button;
  GtkButton *close_button;
  GtkScrolledWindow *scroller;
  GtkLabel *text;
};

G_DEFINE_FINAL_TYPE (GsWalkthroughBar, gs_walkthrough_bar, GTK_TYPE_BOX)

static void
update (GsWalkthroughBar *self)
{
  const GsWalkthroughState *state = gs_walkthrough_get_state (self->walkthrough);

  gtk_widget_set_visible (GTK_WIDGET (self), state->heading != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->spinner), state->working);
  gtk_spinner_set_spinning (self->spinner, state->working);
  gs_label_show_text (self->heading, state->heading);
  gs_label_show_text (self->text, state->text);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  gtk_widget_set_sensitive (self->previous, state->has_previous);
  gtk_widget_set_sensitive (self->next, state->has_next);
  gtk_widget_set_visible (self->apply_button, state->can_apply);
  gtk_button_set_label (self->close_button,
                        state->working || state->can_apply ? _ ("Cancel") : _ ("Done"));
}

static void
step (GsWalkthroughBar *self, GtkWidget *button)
{
  gs_workspace_step (self->workspace, button == self->next ? 1 : -1);
}

static void
apply (GsWalkthroughBar *self)
{
  gs_walkthrough_apply (self->walkthrough);
}

static void
end (GsWalkthroughBar *self)
{
  gs_walkthrough_end (self->walkthrough);
}

static void
gs_walkthrough_bar_finalize (GObject *object)
{
  GsWalkthroughBar *self = GS_WALKTHROUGH_BAR (object);

  g_clear_object (&self->walkthrough);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (gs_walkthrough_bar_parent_class)->finalize (object);
}

static void
gs_walkthrough_bar_class_init (GsWalkthroughBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gs_walkthrough_bar_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "views/design/walkthrough-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, GsWalkthroughBar, spinner);
  gtk_widget_class_bind_template_child (widget_class, GsWalkthroughBar, heading);
  gtk_widget_class_bind_template_child (widget_class, GsWalkthroughBar, previous);
  gtk_widget_class_bind_template_child (widget_class, GsWalkthroughBar, next);
  gtk_widget_class_bind_template_child (widget_class, GsWalkthroughBar, apply_button);
  gtk_widget_class_bind_template_child (widget_class, GsWalkthroughBar, close_button);
  gtk_widget_class_bind_template_child (widget_class, GsWalkthroughBar, scroller);
  gtk_widget_class_bind_template_child (widget_class, GsWalkthroughBar, text);
  gtk_widget_class_bind_template_callback (widget_class, step);
  gtk_widget_class_bind_template_callback (widget_class, apply);
  gtk_widget_class_bind_template_callback (widget_class, end);
}

static void
gs_walkthrough_bar_init (GsWalkthroughBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
gs_walkthrough_bar_new (GsWorkspace *workspace, GsWalkthrough *walkthrough)
{
  GsWalkthroughBar *self = g_object_new (GS_TYPE_WALKTHROUGH_BAR, NULL);

  self->workspace = g_object_ref (workspace);
  self->walkthrough = g_object_ref (walkthrough);
  gs_follow (walkthrough, "changed", update, self);
  return GTK_WIDGET (self);
}
