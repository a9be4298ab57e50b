#include "app/views/play/attempt-card.h"

#include "app/shell/application.h"
#include "app/widgets/helpers.h"
#include "lib/base/signals.h"

struct _GsAttemptCard {
  GtkBox parent_instance;

  GtkLabel *verdict;
  GtkLabel *remark;
  GtkButton *button;
};

static guint clicked_signal;

G_DEFINE_FINAL_TYPE (GsAttemptCard, gs_attempt_card, GTK_TYPE_BOX)

void
gs_attempt_card_set_button (GsAttemptCard *self, const char *label, gboolean sensitive)
{
  gtk_button_set_label (self->button, label);
  gtk_widget_set_sensitive (GTK_WIDGET (self->button), sensitive);
}

void
gs_attempt_card_show (GsAttemptCard *self, const char *verdict, const char *remark,
                      gboolean succeeded)
{
  gtk_label_set_text (self->verdict, verdict);
  gtk_label_set_text (self->remark, remark);
  gs_widget_set_css_class (self->verdict, "success", succeeded);
}

static void
clicked (GsAttemptCard *self)
{
  g_signal_emit (self, clicked_signal, 0);
}

static void
gs_attempt_card_class_init (GsAttemptCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  clicked_signal = gs_signal_new ("clicked", GS_TYPE_ATTEMPT_CARD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               GS_RESOURCE_PATH "views/play/attempt-card.ui");
  gtk_widget_class_bind_template_child (widget_class, GsAttemptCard, verdict);
  gtk_widget_class_bind_template_child (widget_class, GsAttemptCard, remark);
  gtk_widget_class_bind_template_child (widget_class, GsAttemptCard, button);
  gtk_widget_class_bind_template_callback (widget_class, clicked);
}

static void
gs_attempt_card_init (GsAttemptCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
